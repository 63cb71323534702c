"""Experience needed for each level."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, LEVELS

# Leaving level L takes base + step × L.
_BASE_AND_STEP = {(SPS_094, "docs"): (4, 6), (SPS_094, "code"): (7, 8), (SPS_098, "code"): (5, 10)}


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
    leaves_out=("Anything that changes how much XP a kill gives.",),
    sweep=Sweep("level", LEVELS, ("to_next",)),
    examples=(
        Example({"level": 1}, {"to_next": 10, "total": 0}),
        Example({"level": 2}, {"to_next": 16}),
        Example({"level": 3}, {"to_next": 22}),
        Example({"level": 4}, {"to_next": 28}),
        Example({"level": 5}, {"to_next": 34, "total": 76}),
        Example({"level": 30}, {"to_next": 247, "total": 3683}, "code"),
    ),
).declare
def experience(work: Work, level: Annotated[int, LEVEL] = 10) -> Experience:
    base, step = _BASE_AND_STEP[work.edition, work.basis]
    return Experience(
        work.step("To the next level", f"{base} + {step} × {level}", base + step * level),
        work.step(
            "All earlier levels",
            f"({level} − 1) × ({base} + {step} × {level} / 2)",
            (level - 1) * (2 * base + step * level) // 2,
        ),
    )


experience_098 = replace(
    experience,
    editions=(SPS_098,),
    formula="Leaving level L takes 5 + 10L XP.",
    code_formula=None,
    sources=("code:actors/hero/Hero.java#maxExp",),
    documented=False,
    examples=(Example({"level": 4}, {"to_next": 45, "total": 75}, "code"),),
).declare(experience.function)
