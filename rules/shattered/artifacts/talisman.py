"""The Talisman of Foresight."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import (
    EVERY_LEVEL,
    FASTER_CHARGING,
    UPGRADE,
    to_next_level,
)


@dataclass(frozen=True)
class Talisman:
    charge_rate: float = output("Charge per turn", main=True)
    refill_turns: int = output("Empty to full in", "turns", main=True, less=True)
    range: int = output("Longest scan", "tiles", main=True)
    scan_cost: float = output("Charge for that scan", main=True, less=True)
    vision_turns: int = output("Shows enemies and items for", "turns", main=True)
    points_to_level: int | None = output("Points to level up", main=True, less=True)


@Rule(
    slug="talisman-of-foresight",
    title="Talisman of Foresight",
    summary="How fast the talisman charges, and how far it scans.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/talisman-of-foresight",
    formula=(
        "It gains 0.05 + 0.005 × upgrade charge a turn, up to 100. A scan reaches 5 + 2 × upgrade"
        " tiles, shows what it finds for as many turns, and costs 3 + 1.08 for each tile. A level"
        " takes 100 + 50 × upgrade points."
    ),
    sources=("code:items/artifacts/TalismanOfForesight.java",),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("range",)),
    examples=(
        Example({"upgrade": 0}, {"charge_rate": 0.05, "refill_turns": 2000, "range": 5}, "code"),
        Example(
            {"upgrade": 10},
            {"charge_rate": 0.1, "refill_turns": 1000, "range": 25, "scan_cost": 30},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def talisman_of_foresight(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Talisman:
    rate = work.step("Charge per turn", f"0.05 + 0.005 × {upgrade}", (10 + upgrade) / 200)
    refill = work.step("Empty to full in", f"ceil(100 / {rate:g})", math.ceil(round(100 / rate, 6)))
    reach = work.step("Longest scan", f"5 + 2 × {upgrade}", 5 + 2 * upgrade)
    cost = work.step("Charge for that scan", f"3 + 1.08 × {reach}", 3 + 1.08 * reach)
    points = to_next_level(
        work, upgrade, "Points to level up", f"100 + 50 × {upgrade}", 100 + 50 * upgrade
    )
    return Talisman(rate, refill, reach, cost, reach, points)
