"""The Skeleton Key artifact."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import (
    EVERY_LEVEL,
    FASTER_CHARGING,
    UPGRADE,
    Charges,
    recharge,
    to_next_level,
)


@dataclass(frozen=True)
class Key(Charges):
    points_to_level: int | None = output("Points to level up", main=True, less=True)


@Rule(
    slug="skeleton-key-artifact",
    title="Skeleton Key",
    summary="How many charges the key holds, and how fast it charges and levels up.",
    group="Artifacts",
    editions=(SHATTERED_336,),
    record="items/skeleton-key-artifact",
    formula=(
        "It holds 3 + upgrade / 2 charges, rounded down. A charge returns in 120 − 7.5 × missing"
        " charges turns. It levels up on reaching 5 + upgrade points, and keeps one of them."
    ),
    sources=("code:items/artifacts/SkeletonKey.java",),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("charges",)),
    examples=(
        Example({"upgrade": 0}, {"charges": 3, "refill_turns": 315, "points_to_level": 5}, "code"),
        Example({"upgrade": 10}, {"charges": 8, "refill_turns": 690}, "code"),
    ),
).declare
def skeleton_key(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Key:
    charges = work.step("Charges", f"3 + floor({upgrade} / 2)", 3 + upgrade // 2)
    last, refill = recharge(work, charges, 120, 7.5)
    points = to_next_level(work, upgrade, "Points to level up", f"5 + {upgrade}", 5 + upgrade)
    return Key(charges, last, refill, points)
