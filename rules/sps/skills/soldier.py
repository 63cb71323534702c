"""The Soldier's skills."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, LEVELS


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
