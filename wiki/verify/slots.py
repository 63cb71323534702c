"""A record's values as they are compared: a stat is one slot, be it a constant or a scaling row."""

import math
from typing import get_args

from wiki.models.base import Facts
from wiki.models.creatures import MobStat, Scaling
from wiki.verify.java.values import Value

STATS: tuple[str, ...] = get_args(MobStat)
SCALING = "scaling"
# 0.667 and 0.6667 are the same number.
TOLERANCE = 0.00051

_ROW_DEFAULTS = {name: field.default for name, field in Scaling.model_fields.items()}


def trimmed(value: Value) -> Value:
    """Without what a file leaves out: empty lists, and a row's empty or default cells."""
    if isinstance(value, list):
        return [trimmed(row) for row in value] or None
    if isinstance(value, dict):
        defaults = _ROW_DEFAULTS if "stat" in value else {}
        return {key: cell for key, cell in value.items() if cell not in (None, defaults.get(key))}
    return value


def slots(facts: Facts) -> Facts:
    found = {name: trimmed(value) for name, value in facts.items() if name != SCALING}
    return found | {row["stat"]: trimmed(row) for row in facts.get(SCALING) or ()}


def fields(values: Facts) -> Facts:
    """The reverse of `slots`."""
    rows = [values[stat] for stat in STATS if isinstance(values.get(stat), dict)]
    plain = {name: None if isinstance(value, dict) else value for name, value in values.items()}
    return plain | {SCALING: rows or None}


def field_of(name: str, value: Value) -> str:
    return SCALING if isinstance(value, dict) else name


def same(ours: Value, theirs: Value) -> bool:
    """Lists are compared in any order. A damage roll is triangular unless stated."""
    if isinstance(ours, list) and isinstance(theirs, list):
        pairs = zip(sorted(ours, key=_order), sorted(theirs, key=_order), strict=False)
        return len(ours) == len(theirs) and all(same(*pair) for pair in pairs)
    if isinstance(ours, dict) and isinstance(theirs, dict):
        ours, theirs = _in_lowest_terms(ours), _in_lowest_terms(theirs)
        return ours.keys() == theirs.keys() and all(same(ours[key], theirs[key]) for key in ours)
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return abs(ours - theirs) < TOLERANCE
    return bool(ours == theirs or (ours == "triangular" and theirs is None))


def _order(row: Value) -> Value:
    return list(row.values()) if isinstance(row, dict) else row


def _in_lowest_terms(row: Facts) -> Facts:
    if "stat" not in row:
        return row
    times, divisor = row.get("times", 1), row.get("divided_by", 1)
    common = math.gcd(times, divisor) or 1
    times, divisor = times // common, divisor // common
    base, offset = row.get("base", 0), row.get("offset", 0)
    if "roll_min" not in row:
        # Whole divisors in the offset may as well be written in the base.
        base, offset = base + offset // divisor * times, offset % divisor
    return row | {"base": base, "offset": offset, "times": times, "divided_by": divisor}
