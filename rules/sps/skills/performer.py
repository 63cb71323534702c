"""The Performer's skills. Fans Accompaniment is with the other sources of healing."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, LEVELS, MAGIC_POWER, SKILL_LEVELS
from rules.sps.revisions import in_098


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


@in_098(
    curtain_call,
    formula="It deals level × (1 + 0.1 × Magic Power) as energy damage.",
    leaves_out=("The enemy's resistances.", "The debuffs, and the plant that grows under it."),
    sweep=Sweep("level", SKILL_LEVELS, ("damage",)),
    examples=(
        Example({"level": 21, "magic_power": 0}, {"damage": 21}, "code"),
        Example({"level": 25, "magic_power": 5}, {"damage": 37}, "code"),
    ),
).declare
def curtain_call_098(
    work: Work, level: Annotated[int, LEVEL] = 25, magic_power: Annotated[int, MAGIC_POWER] = 0
) -> CurtainCall:
    shown = f"floor({level} × (1 + 0.1 × {magic_power}))"
    return CurtainCall(work.step("Damage", shown, int(level * (1 + 0.1 * magic_power))))
