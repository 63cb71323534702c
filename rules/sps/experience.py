"""Experience needed for each level."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL


@dataclass(frozen=True)
class Experience:
    to_next: int = output("XP to the next level", main=True)
    total: int = output("Total XP to reach this level", main=True)


@Rule(
    slug="experience",
    title="Experience by level",
    summary="How much XP a level takes.",
    group="Hero",
    editions=(SPS_094,),
    record="stats/level",
    formula="Leaving level L takes 4 + 6L XP.",
    code_formula="Leaving level L takes 7 + 8L XP.",
    sources=("sps-heroes#All classes and skins", "code:actors/hero/Hero.java#maxExp"),
    sweep=Sweep("level", range(1, 31), ("to_next",)),
    examples=(
        Example({"level": 1}, {"to_next": 10, "total": 0}),
        Example({"level": 5}, {"to_next": 34, "total": 76}),
        Example({"level": 30}, {"to_next": 247, "total": 3683}, "code"),
    ),
).declare
def experience(work: Work, level: Annotated[int, LEVEL] = 10) -> Experience:
    base, step = (7, 8) if work.by_code else (4, 6)
    return Experience(
        work.step("To the next level", f"{base} + {step} × {level}", base + step * level),
        work.step(
            "All earlier levels",
            f"({level} − 1) × ({base} + {step} × {level} / 2)",
            (level - 1) * (2 * base + step * level) // 2,
        ),
    )
