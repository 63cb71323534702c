"""A mob's numbers where they are no constants: on one floor, or over its usual ones."""

import math
from collections import defaultdict
from dataclasses import dataclass, fields

from rules.scaling import Scaling, rolled_range
from wiki.formatting import show_span
from wiki.models.base import Facts
from wiki.models.shapes import Column
from wiki.queries.entries import Entry
from wiki.queries.routes import main_stair

Span = tuple[int, int]
_TERMS = {field.name for field in fields(Scaling)}

# The stats as players name them, each with the columns of its two ends.
COMBAT_STATS = {
    "hp": ("HP", "hp", "hp"),
    "damage": ("Damage", "damage_min", "damage_max"),
    "accuracy": ("Accuracy", "accuracy", "accuracy"),
    "evasion": ("Evasion", "evasion", "evasion"),
    "armor": ("Armor", "armor_min", "armor_max"),
    "exp": ("XP", "exp", "exp"),
}


# Numbers that are worked out from a mob's facts, yet filter and sort like its columns.
WORKED_OUT = {
    "max_hit": Column(
        "max_hit", "Max hit", "Its biggest hit on any floor, in any state.", int, True
    ),
    "max_hp": Column("max_hp", "Most HP", "The most HP that it can have on any floor.", int, True),
}


def formula_of(row: Facts) -> Scaling:
    return Scaling(**{name: value for name, value in row.items() if name in _TERMS})


def depths(mob: Entry) -> list[int]:
    return sorted({int(row["floor"]) for row in mob.facts["spawns"]})


def usual_depths(mob: Entry) -> list[int]:
    """Where most players meet it: its regular floors of the main dungeon, if it has any.

    One far side floor would stretch every range until it said nothing.
    """
    stair = len(main_stair(mob.shelves["floors"]))
    main = [depth for depth in depths(mob) if depth <= stair]
    regular = {int(row["floor"]) for row in mob.facts["spawns"] if row["how"] == "regular"}
    return [depth for depth in main if depth in regular] or main or depths(mob)


def _floors(mob: Entry, depth: int | None) -> list[int]:
    if depth is None:
        return usual_depths(mob) if scales_with_depth(mob) else []
    return [depth]


def _formula(mob: Entry, stat: str) -> Scaling | None:
    if (constant := mob.facts.get(stat)) is not None:
        return Scaling(stat, constant)
    return next((formula_of(row) for row in mob.facts["scaling"] if row["stat"] == stat), None)


def _spans(low: Scaling | None, high: Scaling | None, floors: list[int]) -> list[Span]:
    """What can be rolled on each floor. Empty if the floors alone do not settle it."""
    if low is None or high is None or not {low.variable, high.variable} <= {None, "depth"}:
        return []
    varies = low.variable or high.variable
    return [rolled_range(low.span(at)[0], high.span(at)[1]) for at in (floors if varies else [0])]


def stat_span(mob: Entry, low: str, high: str, depth: int | None = None) -> Span | None:
    """From the least of one column to the most of another, on one floor or on its usual ones."""
    least, most = mob.facts[low], mob.facts[high]
    if least is not None and most is not None:
        return rolled_range(least, most)
    spans = _spans(_formula(mob, low), _formula(mob, high), _floors(mob, depth))
    return (min(span[0] for span in spans), max(span[1] for span in spans)) if spans else None


def formula_text(mob: Entry, low: str, high: str) -> str:
    """For a stat that floors do not settle. Blank if it is unknown."""
    ends = [_formula(mob, name) for name in (low, high)]
    return " to ".join(dict.fromkeys(map(str, ends))) if all(ends) else ""


def scales_with_depth(mob: Entry) -> bool:
    return any(row["variable"] == "depth" for row in (*mob.facts["scaling"], *mob.facts["states"]))


@dataclass(frozen=True)
class MaxHit:
    """The most that one attack deals before armor. `most` is None if floors do not settle it."""

    state: str | None
    most: int | None
    text: str
    ignores_armor: bool


def max_hits(mob: Entry, depth: int | None = None) -> list[MaxHit]:
    """The plain attack's and those of special states, the biggest first."""
    floors = _floors(mob, depth)
    attacks: dict[str | None, dict[str, Scaling | None]] = defaultdict(dict)
    attacks[None] = {stat: _formula(mob, stat) for stat in ("damage_min", "damage_max")}
    for row in mob.facts["states"]:
        attacks[row["state"]][row["stat"]] = formula_of(row)
    piercing = {row["state"] for row in mob.facts["states"] if row["ignores_armor"]}
    hits = []
    for state, stats in attacks.items():
        high = stats.get("damage_max")
        # A minimum that floors do not settle must not hide a maximum that they do.
        spans = _spans(stats.get("damage_min"), high, floors) or _spans(high, high, floors)
        if tops := [top for _, top in spans]:
            hits.append(
                MaxHit(state, max(tops), show_span(min(tops), max(tops)), state in piercing)
            )
        elif high:
            hits.append(MaxHit(state, None, str(high), state in piercing))
    return sorted(hits, key=lambda hit: -(math.inf if hit.most is None else hit.most))


def max_hit(mob: Entry, depth: int | None = None) -> int | None:
    """On one floor, or on any of its floors."""
    floors: list[int | None] = [*depths(mob)] if depth is None else [depth]
    mosts = [hit.most for at in floors or [None] for hit in max_hits(mob, at)]
    return None if None in mosts else max(filter(None, mosts), default=None)


def worked_out(mob: Entry) -> Facts:
    floors: list[int | None] = [*depths(mob)]
    tops = [span[1] for at in floors or [None] if (span := stat_span(mob, "hp", "hp", at))]
    return {"max_hit": max_hit(mob), "max_hp": max(tops, default=None)}
