"""A mob's numbers where they are no constants: on each floor, and over its usual ones."""

import math
from collections import defaultdict

from rules.scaling import Scaling, rolled_range
from wiki.models.base import Facts
from wiki.models.creatures import COMBAT_STATS, BiggestHit, Mob
from wiki.models.dungeon import Floor
from wiki.models.entries import Catalog


def _usual_depths(mob: Mob, stair: set[int]) -> list[int]:
    """Where most players meet it: its regular or else its rare floors of the main dungeon.

    One far side floor would stretch every range until it said nothing.
    """
    main = [depth for depth in mob.depths if depth in stair]
    for how in ("regular", "rare"):
        floors = {int(spawn.floor) for spawn in mob.spawns if spawn.how == how}
        if usual := [depth for depth in main if depth in floors]:
            return usual
    return main or mob.depths


def _spans(low: Scaling | None, high: Scaling | None, depths: list[int]) -> list[tuple[int, int]]:
    """What can be rolled on each floor. Empty if the floors alone do not settle it."""
    if low is None or high is None or not {low.variable, high.variable} <= {None, "depth"}:
        return []
    varies = low.variable or high.variable
    return [rolled_range(low.span(at)[0], high.span(at)[1]) for at in (depths if varies else [0])]


def _biggest_hits(mob: Mob, depths: list[int]) -> list[BiggestHit]:
    attacks: dict[str | None, dict[str, Scaling | None]] = defaultdict(dict)
    attacks[None] = {
        "damage_min": mob.formula("damage_min"),
        "damage_max": mob.formula("damage_max"),
    }
    for row in mob.states:
        attacks[row.state][row.stat] = row.formula
    piercing = {row.state for row in mob.states if row.ignores_armor}
    hits = []
    for state, stats in attacks.items():
        if (high := stats.get("damage_max")) is None:
            continue
        # A minimum that floors do not settle must not hide a maximum that they do.
        spans = _spans(stats.get("damage_min"), high, depths) or _spans(high, high, depths)
        tops = [top for _, top in spans]
        hits.append(
            BiggestHit(
                state=state,
                least=min(tops, default=None),
                most=max(tops, default=None),
                formula=None if tops else str(high),
                ignores_armor=state in piercing,
            )
        )
    return sorted(hits, key=lambda hit: -(math.inf if hit.most is None else hit.most))


def _stats(mob: Mob, depths: list[int]) -> Facts:
    hits = _biggest_hits(mob, depths)
    stats = {"max_hit": hits[0].most or None if hits else None}
    for name, (_, low, high) in COMBAT_STATS.items():
        spans = _spans(mob.formula(low), mob.formula(high), depths)
        stats[f"{name}_min"] = min((least for least, _ in spans), default=None)
        stats[f"{name}_max"] = max((most for _, most in spans), default=None)
    return stats


def derive(catalog: Catalog) -> None:
    stair = {f.record.depth for f in catalog.of(Floor).values() if f.record.on_main_stair}
    for entry in catalog.of(Mob).values():
        mob = entry.record
        usual, anywhere = _usual_depths(mob, stair), _stats(mob, mob.depths)
        entry.fill(
            {
                "max_hit": anywhere["max_hit"],
                "max_hp": anywhere["hp_max"],
                "by_floor": [
                    _stats(mob, [depth]) | {"depth": depth, "usual": depth in usual}
                    for depth in mob.depths
                ],
                "usual_stats": [_stats(mob, usual)],
                "biggest_hits": [
                    hit.model_dump() | {"depth": depth}
                    for depth in (None, *(mob.depths if mob.grows_with_depth else ()))
                    for hit in _biggest_hits(mob, usual if depth is None else [depth])
                ],
            }
        )
