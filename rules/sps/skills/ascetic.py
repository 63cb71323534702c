"""The Ascetic's skills."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_098
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import MAGIC_POWER


@dataclass(frozen=True)
class Quake:
    damage: int = output("Damage to each enemy", main=True)


@Rule(
    slug="earthquake",
    title="Earthquake",
    summary="What the Ascetic's Earthquake deals to each enemy near her.",
    group="Skills",
    editions=(SPS_098,),
    record="skills/earthquake",
    formula="It deals the floor's number × (1 + 0.1 × Magic Power).",
    sources=("code:items/skills/AsceticSkill.java#doSpecial4",),
    leaves_out=("The enemy's type, buffs and shields. Its armor does not count.",),
    documented=False,
    sweep=Sweep("magic_power", range(0, 61, 3), ("damage",)),
    examples=(
        Example({"depth": 21, "magic_power": 5}, {"damage": 31}, "code"),
        Example({"depth": 40, "magic_power": 20}, {"damage": 120}, "code"),
    ),
).declare
def earthquake(
    work: Work,
    depth: Annotated[int, Number("Floor", 1, 100)] = 21,
    magic_power: Annotated[int, MAGIC_POWER] = 3,
) -> Quake:
    shown = f"floor({depth} × (1 + 0.1 × {magic_power}))"
    return Quake(work.step("Damage", shown, int(depth * (1 + 0.1 * magic_power))))
