"""The Performer's skills. Fans Accompaniment is with the other sources of healing."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, LEVELS


@dataclass(frozen=True)
class CurtainCall:
    damage: int = output("Damage to each enemy", main=True)


@Rule(
    slug="curtain-call",
    title="Curtain Call",
    summary="What the Performer's Curtain Call deals to each enemy in sight.",
    group="Skills",
    editions=(SPS_094,),
    record="skills/curtain-call",
    formula="The damage equals your level.",
    code_formula="It deals no damage; it blinds and slows instead.",
    sources=("sps-heroes#Performer Jacket", "code:items/skills/PerformerSkill.java#doSpecial2"),
    leaves_out=("Its effects on buffs.",),
    sweep=Sweep("level", LEVELS, ("damage",)),
    examples=(
        Example({"level": 20}, {"damage": 20}),
        Example({"level": 20}, {"damage": 0}, "code"),
    ),
).declare
def curtain_call(work: Work, level: Annotated[int, LEVEL] = 15) -> CurtainCall:
    if work.by_code:
        return CurtainCall(work.step("Damage", "none at any level", 0))
    return CurtainCall(work.step("Damage", "your level", level))
