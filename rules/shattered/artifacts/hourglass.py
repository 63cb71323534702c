"""The Timekeeper's Hourglass."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import (
    EVEN_LEVELS,
    FASTER_CHARGING,
    UPGRADE,
    Charges,
    recharge,
    times_raised,
)


@dataclass(frozen=True)
class Hourglass(Charges):
    frozen_turns: int = output("Freezes time for", "turns", main=True)


@Rule(
    slug="timekeepers-hourglass",
    title="Timekeeper's Hourglass",
    summary="How long the hourglass freezes time, and how fast it charges.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/timekeepers-hourglass",
    formula=(
        "It holds 5 charges, and one more for each bag of sand, which is two upgrades. Each"
        " charge freezes time for 2 turns, and returns in 90 − 3 × missing charges turns."
    ),
    sources=("code:items/artifacts/TimekeepersHourglass.java",),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVEN_LEVELS, ("charges", "frozen_turns")),
    examples=(
        Example({"upgrade": 0}, {"charges": 5, "refill_turns": 405}, "code"),
        Example(
            {"upgrade": 10},
            {"charges": 10, "frozen_turns": 20, "refill_turns": 735},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def timekeepers_hourglass(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Hourglass:
    bags = times_raised(work, upgrade, EVEN_LEVELS)
    charges = work.step("Charges", f"5 + {bags}", 5 + bags)
    last, refill = recharge(work, charges, 90, 3)
    frozen = work.step("Freezes time for", f"2 × {charges}", 2 * charges)
    return Hourglass(charges, last, refill, frozen)
