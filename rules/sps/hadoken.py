"""Ryu's Hadoken."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import BOSS, ENEMY_MAX_HP, LEVEL, LEVELS


@dataclass(frozen=True)
class HadokenDamage:
    min: int = output("Min on a wounded enemy", main=True)
    max: int = output("Max on a wounded enemy", main=True)
    unhurt_min: int = output("Min at full health", main=True)
    unhurt_max: int = output("Max at full health", main=True)


@Rule(
    slug="hadoken",
    title="Hadoken damage",
    summary="What Ryu's Hadoken deals to a wounded enemy and to one at full health.",
    group="Items",
    editions=(SPS_094,),
    record="items/ryus-hadoken",
    formula=(
        "It rolls 1 + level to 3 + 2 × level. An enemy at full health loses half its HP instead; "
        "a boss loses a quarter on top of the roll."
    ),
    code_formula="The roll stops at 2 + 2 × level, and the half comes on top of it too.",
    sources=("sps-heroes#Birthday skin - Fighter", "code:items/misc/AttackShield.java"),
    leaves_out=("The enemy's armor, rings and buffs, which change only the roll.",),
    sweep=Sweep("level", LEVELS, ("min", "max")),
    examples=(
        Example({"level": 1}, {"min": 2, "max": 5}),
        Example({"level": 2, "enemy_max_hp": 80}, {"min": 3, "max": 7, "unhurt_max": 40}),
        Example({"level": 1, "enemy_max_hp": 81}, {"max": 4, "unhurt_max": 44}, "code"),
        Example({"level": 1, "enemy_max_hp": 400, "boss": True}, {"unhurt_min": 102}, "code"),
    ),
).declare
def hadoken(
    work: Work,
    level: Annotated[int, LEVEL] = 10,
    enemy_max_hp: Annotated[int, ENEMY_MAX_HP] = 100,
    boss: Annotated[bool, BOSS] = False,
) -> HadokenDamage:
    top, divisor = 2 if work.by_code else 3, 4 if boss else 2
    low = work.step("Minimum", f"1 + {level}", 1 + level)
    high = work.step("Maximum", f"{top} + 2 × {level}", top + 2 * level)
    share = work.step(
        "Share of full health", f"floor({enemy_max_hp} / {divisor})", enemy_max_hp // divisor
    )
    if not (boss or work.by_code):
        return HadokenDamage(low, high, share, share)
    return HadokenDamage(
        low,
        high,
        work.step("Minimum at full health", f"{share} + {low}", share + low),
        work.step("Maximum at full health", f"{share} + {high}", share + high),
    )
