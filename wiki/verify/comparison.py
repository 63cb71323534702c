"""Sets each record beside its class."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from wiki.compiler.content import Content
from wiki.compiler.records import Compiled
from wiki.verify.games import ARMOR, MOB, WEAPON, Game
from wiki.verify.items import CATEGORIES, read_item
from wiki.verify.java.classes import Sources
from wiki.verify.java.machine import Unfollowable
from wiki.verify.java.values import Unknown, Value
from wiki.verify.mobs import ATTACK_FIELDS, read_mob
from wiki.verify.readings import Reading, Readings
from wiki.verify.slots import same, slots

KINDS = ("mobs", "items")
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


def candidates(content: Content, edition: str) -> Iterator[Compiled]:
    """The records that describe a mob, weapon or armor that the game's code has."""
    for kind in KINDS:
        for record in content.by_kind[edition, kind].values():
            facts = record.readings["code"]
            if facts["exists"] and (kind == "mobs" or facts["category"] in CATEGORIES):
                yield record


def read_class(record: Compiled, game: Game, sources: Sources) -> Readings | None:
    """None if the checkout has no such class."""
    facts = record.readings["code"]
    cls = sources.find(facts[CLASS_FIELD])
    if cls is None:
        return None
    is_mob = record.kind.name == "mobs"
    bases = (MOB,) if is_mob else (WEAPON, ARMOR)
    try:
        if not cls.descends_from(*bases):
            raise Unfollowable(f"{cls.name} is not a kind of {' or '.join(bases)}")
        readings = read_mob(cls, game) if is_mob else read_item(cls, game)
    except Unfollowable as error:
        return {"stats": Reading(Unknown(str(error)), cls.file.name)}
    except RecursionError:
        return {"stats": Reading(Unknown("its code nests too deeply"), cls.file.name)}
    skipped = ATTACK_FIELDS if is_mob and not facts["attacks"] else ()
    return {name: reading for name, reading in readings.items() if name not in skipped}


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
