"""Sets each record beside its class."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from wiki.compiler.records import Compiled
from wiki.verify.java.values import Unknown, Value
from wiki.verify.readings import Reading, Readings
from wiki.verify.slots import same, slots

CLASS_FIELD = "game_class"


class Status(Enum):
    AGREES = "agrees"
    DIFFERS = "differs"
    MISSING = "missing here"
    UNREADABLE = "cannot be read"


@dataclass(frozen=True)
class Finding:
    record: Compiled
    field: str
    status: Status
    ours: Value
    reading: Reading


def compare(record: Compiled, readings: Readings | None) -> Iterator[Finding]:
    ours = slots(record.readings["code"])
    if readings is None:
        yield Finding(record, CLASS_FIELD, Status.DIFFERS, ours[CLASS_FIELD], Reading(None, ""))
        return
    for name, reading in readings.items():
        value = ours.get(name)
        if isinstance(reading.value, Unknown):
            # These two only qualify a range. If that is unreadable too, it is one gap, not two.
            qualified = {"damage_roll": "damage_max", "armor_rolls": "armor_max"}.get(name)
            if qualified and isinstance(readings[qualified].value, Unknown):
                continue
            status = Status.UNREADABLE
        elif value is None:
            if reading.value is None:
                continue
            status = Status.MISSING
        else:
            status = Status.AGREES if same(value, reading.value) else Status.DIFFERS
        yield Finding(record, name, status, value, reading)
