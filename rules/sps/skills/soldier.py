"""The Soldier's skills."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, LEVELS, SKILL_LEVELS, SKILL_UPGRADE_LEVEL
from rules.sps.revisions import in_098


@dataclass(frozen=True)
class MechShield:
    shield: int = output("Alien Shield", main=True)


@Rule(
    slug="summon-mech",
    title="Summon Mech",
    summary="The shield that comes with the Soldier's Summon Mech.",
    group="Skills",
    editions=(SPS_094,),
    record="skills/summon-mech",
    formula="The shield absorbs 3 × level damage.",
    sources=("sps-heroes#Soldier Vest", "code:items/skills/SoldierSkill.java#doSpecial2"),
    leaves_out=("The Drive Mech buff, which is the same at every level.",),
    sweep=Sweep("level", LEVELS, ("shield",)),
    examples=(
        Example({"level": 20}, {"shield": 60}),
        Example({"level": 7}, {"shield": 21}, "code"),
    ),
).declare
def summon_mech(work: Work, level: Annotated[int, LEVEL] = 15) -> MechShield:
    return MechShield(work.step("Shield", f"3 × {level}", 3 * level))


@dataclass(frozen=True)
class MechAndShield(MechShield):
    shield: int = output("Melee Shield", main=True)
    mech: int = output("Drive Mech points", main=True)


@in_098(
    summon_mech,
    formula="The shield is 3 × level and the mech has 300 points. Level 56 doubles both.",
    leaves_out=("The mech loses a point each turn, and one for each point of damage it absorbs.",),
    sweep=Sweep("level", SKILL_LEVELS, ("shield", "mech")),
    examples=(
        Example({"level": 55}, {"shield": 165, "mech": 300}, "code"),
        Example({"level": 56}, {"shield": 336, "mech": 600}, "code"),
    ),
).declare
def summon_mech_098(work: Work, level: Annotated[int, LEVEL] = 25) -> MechAndShield:
    each, mech = (6, 600) if level >= SKILL_UPGRADE_LEVEL else (3, 300)
    return MechAndShield(
        work.step("Shield", f"{each} × {level}", each * level),
        work.step("Mech", f"at level {level}", mech),
    )
