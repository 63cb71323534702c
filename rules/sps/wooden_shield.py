"""The Wooden Shield."""

from dataclasses import astuple, dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, LEVELS
from rules.sps.revisions import in_098


@dataclass(frozen=True)
class ShieldThrow:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    shield: int = output("Alien Shield from Defense", main=True)


@Rule(
    slug="wooden-shield",
    title="Wooden Shield",
    summary="The damage of a thrown Wooden Shield, and the shield that its Defense gives.",
    group="Items",
    editions=(SPS_094,),
    record="items/wooden-shield",
    formula="A throw deals 1 + level / 6 to 1 + level / 3. Defense shields you for your level.",
    code_formula="A throw deals 1 + level / 5 to level / 2, and at least 1.",
    sources=("sps-heroes#Classic Hero skin - Warrior", "code:items/misc/MissileShield.java"),
    leaves_out=("Bosses and minibosses take the hit twice.", "The enemy's armor, rings and buffs."),
    sweep=Sweep("level", LEVELS, ("min", "max")),
    examples=(
        Example({"level": 30}, {"min": 6, "max": 11, "shield": 30}),
        Example({"level": 1}, {"min": 1, "max": 1}, "code"),
        Example({"level": 30}, {"min": 7, "max": 15}, "code"),
    ),
).declare
def wooden_shield(work: Work, level: Annotated[int, LEVEL] = 10) -> ShieldThrow:
    if work.by_code:
        low = work.step("Minimum", f"1 + floor({level} / 5)", 1 + level // 5)
        high = work.step("Maximum", f"max({low}, floor({level} / 2))", max(low, level // 2))
    else:
        low = work.step("Minimum", f"1 + floor({level} / 6)", 1 + level // 6)
        high = work.step("Maximum", f"1 + floor({level} / 3)", 1 + level // 3)
    return ShieldThrow(low, high, work.step("Shield", "your level", level))


@dataclass(frozen=True)
class ShieldThrow098(ShieldThrow):
    shield: int = output("Melee Shield from Defense", main=True)


@in_098(
    wooden_shield,
    formula=(
        "A throw deals 1 + level / 5 to level / 2, and at least 1. Defense shields you for your "
        "level."
    ),
    examples=(
        Example({"level": 1}, {"min": 1, "max": 1, "shield": 1}, "code"),
        Example({"level": 30}, {"min": 7, "max": 15, "shield": 30}, "code"),
    ),
).declare
def wooden_shield_098(work: Work, level: Annotated[int, LEVEL] = 10) -> ShieldThrow098:
    return ShieldThrow098(*astuple(wooden_shield.function(work, level)))
