"""A mob's numbers where they are no constants: on one floor, or over all of its floors."""

from dataclasses import dataclass

from rules.scaling import Scaling
from wiki.formatting import UNKNOWN, show_span
from wiki.models.base import Facts
from wiki.queries.entries import Entry

Span = tuple[int, int]

# The stats as players name them, each with the columns of its two ends.
COMBAT_STATS = {
    "hp": ("HP", "hp", "hp"),
    "damage": ("Damage", "damage_min", "damage_max"),
    "accuracy": ("Accuracy", "accuracy", "accuracy"),
    "evasion": ("Evasion", "evasion", "evasion"),
    "armor": ("Armor", "armor_min", "armor_max"),
    "exp": ("XP", "exp", "exp"),
}


def formula_of(row: Facts) -> Scaling:
    return Scaling(**{name: value for name, value in row.items() if name != "state"})


def depths(mob: Entry) -> list[int]:
    return sorted({int(row["floor"]) for row in mob.facts["spawns"]})


def _formula(mob: Entry, stat: str) -> Scaling | None:
    if (constant := mob.facts.get(stat)) is not None:
        return Scaling(stat, constant)
    return next((formula_of(row) for row in mob.facts["scaling"] if row["stat"] == stat), None)


def _span(formula: Scaling | None, floors: list[int]) -> Span | None:
    """None if the floors alone do not settle it."""
    if formula is None or formula.variable not in (None, "depth"):
        return None
    spans = [formula.span(depth) for depth in (floors if formula.variable else [0])]
    return (min(low for low, _ in spans), max(high for _, high in spans)) if spans else None


def stat_span(mob: Entry, low: str, high: str, depth: int | None = None) -> Span | None:
    """From the least of one column to the most of another, on one floor or on all of its own."""
    floors = depths(mob) if depth is None else [depth]
    least, most = _span(_formula(mob, low), floors), _span(_formula(mob, high), floors)
    return (least[0], most[1]) if least and most else None


def stat_text(mob: Entry, low: str, high: str, depth: int | None = None) -> str:
    if span := stat_span(mob, low, high, depth):
        return show_span(*span)
    ends = [_formula(mob, name) for name in dict.fromkeys((low, high))]
    return " to ".join(map(str, ends)) if all(ends) else UNKNOWN


def scales_with_depth(mob: Entry) -> bool:
    return any(row["variable"] == "depth" for row in (*mob.facts["scaling"], *mob.facts["states"]))


@dataclass(frozen=True)
class MaxHit:
    """The most that one attack deals before armor. `most` is None if floors do not settle it."""

    state: str | None
    most: int | None
    text: str


def max_hits(mob: Entry, depth: int | None = None) -> list[MaxHit]:
    """The plain attack's, then those of special states."""
    floors = depths(mob) if depth is None else [depth]
    attacks = [(None, _formula(mob, "damage_max"))]
    attacks += [
        (r["state"], formula_of(r)) for r in mob.facts["states"] if r["stat"] == "damage_max"
    ]
    hits = []
    for state, formula in attacks:
        if span := _span(formula, floors):
            hits.append(MaxHit(state, span[1], show_span(*span)))
        elif formula:
            hits.append(MaxHit(state, None, str(formula)))
    return hits


def max_hit(mob: Entry, depth: int | None = None) -> int | None:
    mosts = [hit.most for hit in max_hits(mob, depth)]
    return None if None in mosts else max(filter(None, mosts), default=None)
