"""The talent points that a hero has earned in each tier."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.controls import LEVEL, MAX_LEVEL

TIER_STARTS = (2, 7, 13, 21, MAX_LEVEL + 1)


@dataclass(frozen=True)
class TalentPoints:
    tier_1: int = output("Tier 1", main=True)
    tier_2: int = output("Tier 2", main=True)
    tier_3: int = output("Tier 3", main=True)
    tier_4: int = output("Tier 4", main=True)


@Rule(
    slug="talent-points",
    title="Talent points",
    summary="How many talent points each tier has at a hero level.",
    group="Hero",
    editions=(SHATTERED_336,),
    record="mechanics/talent-points",
    formula="Each level gives a point: to tier 1 from level 2, and to the next from 7, 13 and 21.",
    sources=("code:actors/hero/Hero.java#talentPointsAvailable", "code:actors/hero/Talent.java"),
    leaves_out=(
        "Potions of Divine Inspiration.",
        "Tier 3 is locked without a subclass, and tier 4 without an armor ability.",
    ),
    documented=False,
    sweep=Sweep("level", range(1, MAX_LEVEL + 1), ("tier_1", "tier_2", "tier_3", "tier_4")),
    examples=(
        Example({"level": 1}, {"tier_1": 0}, "code"),
        Example({"level": 13}, {"tier_1": 5, "tier_2": 6, "tier_3": 1, "tier_4": 0}, "code"),
        Example({"level": 30}, {"tier_3": 8, "tier_4": 10}, "code"),
    ),
).declare
def talent_points(work: Work, level: Annotated[int, LEVEL] = 15) -> TalentPoints:
    points = [
        work.step(
            f"Tier {tier}",
            f"max(0, min({level}, {next_start - 1}) − {start - 1})",
            max(0, min(level, next_start - 1) - (start - 1)),
        )
        for tier, (start, next_start) in enumerate(pairwise(TIER_STARTS), 1)
    ]
    return TalentPoints(*points)
