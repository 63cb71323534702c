"""Turns a new item into one whose fields hold their values at every upgrade level."""

from wiki.models.base import Facts
from wiki.verify import fitting
from wiki.verify.games import Game
from wiki.verify.java.operations import default
from wiki.verify.java.values import Unknown, Value, Varying, first_unknown, gather
from wiki.verify.ordinary import UPGRADE
from wiki.verify.readings import Subject

# Rows beyond this many mean that a value never settles.
MOST_CHANGES = 100


def spread_over_upgrades(item: Subject, game: Game) -> None:
    this = item.this
    if not game.upgrades_accumulate:
        this.assume("level", UPGRADE.value())
        return
    history = [dict(this.fields)]
    for _ in UPGRADE.span[1:]:
        item.machine.call(this, "upgrade", [])
        history.append(dict(this.fields))
    for field in this.fields:
        values = [fields.get(field, default(field.type)) for fields in history]
        nested = any(isinstance(value, Varying) for value in values)
        this.fields[field] = (
            Unknown("varies with more than upgrades") if nested else gather(UPGRADE, values)
        )


def changes(handling: dict[str, Value]) -> Value:
    """A row for each upgrade level at which one of the values changes, or None."""
    rows: dict[int, Facts] = {}
    for name, value in handling.items():
        if isinstance(value, Varying) and value.variable == UPGRADE:
            values = [fitting.constant(point) for point in value.values]
            for level in UPGRADE.span[1:]:
                if values[level] != values[level - 1]:
                    rows.setdefault(level, {"upgrade": level})[name] = values[level]
        else:
            values = [fitting.constant(value)]
        if unknown := first_unknown(values):
            return unknown
    if len(rows) > MOST_CHANGES:
        return Unknown("never stops changing")
    return [rows[level] for level in sorted(rows)] or None
