"""Experience needed for each level."""

from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work
from rules.shattered.controls import LEVEL, MAX_LEVEL
from rules.sps.experience import Experience


@Rule(
    slug="experience",
    title="Experience by level",
    summary="How much XP a level takes.",
    group="Hero",
    editions=SHATTERED,
    record="stats/level",
    formula=f"Leaving level L takes 5 + 5L XP. Level {MAX_LEVEL} is the last.",
    sources=("code:actors/hero/Hero.java#maxExp",),
    documented=False,
    sweep=Sweep("level", range(1, MAX_LEVEL + 1), ("to_next",)),
    examples=(
        Example({"level": 1}, {"to_next": 10, "total": 0}, "code", SHATTERED_131),
        Example({"level": 30}, {"to_next": 155, "total": 2320}, "code", SHATTERED_336),
    ),
).declare
def experience(work: Work, level: Annotated[int, LEVEL] = 10) -> Experience:
    if level == MAX_LEVEL:
        work.warn(f"Level {MAX_LEVEL} is the last. Filling the bar again blesses you instead.")
    return Experience(
        work.step("To the next level", f"5 + 5 × {level}", 5 + 5 * level),
        work.step(
            "All earlier levels",
            f"5 × ({level} − 1) × ({level} + 2) / 2",
            5 * (level - 1) * (level + 2) // 2,
        ),
    )
