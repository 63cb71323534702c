"""The Plumber's Shoes."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Flag, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL
from rules.sps.revisions import in_098


@dataclass(frozen=True)
class Landing:
    damage: int = output("Damage to each neighbor", main=True)
    per_turn: float = output("Damage a turn")


@Rule(
    slug="plumbers-shoes",
    title="Plumber's Shoes damage",
    summary="What a landing deals to everything next to the Plumber.",
    group="Items",
    editions=(SPS_094,),
    record="items/plumbers-shoes",
    formula="A landing deals 33 + 3 × level, and 30% more to a frozen enemy. It takes 2 turns.",
    code_formula="A landing deals 30 + 3 × level, and 50% more to a frozen enemy.",
    sources=("sps-heroes#Birthday skin - Plumber", "code:items/misc/AttackShoes.java"),
    leaves_out=("The enemy's buffs and shields. Its armor does not count.",),
    sweep=Sweep("level", (1, *range(5, 61, 5)), ("damage",)),
    examples=(
        Example({"level": 60}, {"damage": 213}),
        Example({"level": 9, "frozen": True}, {"damage": 78}),
        Example({"level": 1}, {"damage": 33}, "code"),
        Example({"level": 60}, {"damage": 210, "per_turn": 105}, "code"),
        Example({"level": 1, "frozen": True}, {"damage": 50}, "code"),
    ),
).declare
def plumbers_shoes(
    work: Work,
    level: Annotated[int, LEVEL] = 10,
    frozen: Annotated[bool, Flag("Frozen enemy")] = False,
) -> Landing:
    base, percent = (30, 150) if work.by_code else (33, 130)
    damage = work.step("Damage", f"{base} + 3 × {level}", base + 3 * level)
    if frozen:
        shown = f"ceil({damage} × {percent / 100})"
        damage = work.step("On a frozen enemy", shown, math.ceil(damage * percent / 100))
    return Landing(damage, work.step("A turn", f"{damage} / 2", damage / 2))


@in_098(
    plumbers_shoes,
    formula="A landing deals 30 + 3 × level as pure damage. It takes 2 turns.",
    leaves_out=("The enemy's type. Its armor and shields do not count, nor does freezing.",),
    examples=(Example({"level": 20}, {"damage": 90, "per_turn": 45}, "code"),),
).declare
def plumbers_shoes_098(work: Work, level: Annotated[int, LEVEL] = 10) -> Landing:
    landing: Landing = plumbers_shoes.function(work, level, frozen=False)
    return landing
