"""The Huntress's skills. Hunter Instinct is with the other sources of Regeneration."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL


@dataclass(frozen=True)
class Grove:
    trees: int = output("Little trees", main=True)


@Rule(
    slug="living-root",
    title="Living Root",
    summary="How many little trees the Huntress's Living Root summons.",
    group="Skills",
    editions=(SPS_094,),
    not_in=(SPS_098,),  # it summons one tree at any level
    record="skills/living-root",
    formula="One tree for every 15 levels, and at least one.",
    code_formula="One tree for every 15 levels, so none before level 15.",
    sources=("sps-heroes#Huntress Cloak", "code:items/skills/HuntressSkill.java#doSpecial4"),
    leaves_out=("The rooting and the Leech Seed, which do not grow with levels.",),
    sweep=Sweep("level", range(5, 61, 5), ("trees",)),
    examples=(
        Example({"level": 10}, {"trees": 1}),
        Example({"level": 30}, {"trees": 2}),
        Example({"level": 45}, {"trees": 3}),
        Example({"level": 14}, {"trees": 0}, "code"),
    ),
).declare
def living_root(work: Work, level: Annotated[int, LEVEL] = 15) -> Grove:
    if work.by_code:
        return Grove(work.step("Trees", f"floor({level} / 15)", level // 15))
    return Grove(work.step("Trees", f"max(1, floor({level} / 15))", max(1, level // 15)))
