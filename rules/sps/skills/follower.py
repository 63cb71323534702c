"""The Follower's skills."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import HIT, LEVEL


@dataclass(frozen=True)
class Prayer:
    multiplier: float = output("Your damage", "factor", main=True)
    damage: int = output("Damage of a hit", main=True)
    taken_factor: float = output("Damage taken", "factor", main=True, less=True)


@dataclass(frozen=True)
class Funds:
    gold: int = output("Gold", main=True)


@Rule(
    slug="pray",
    title="Pray",
    summary="The Follower's damage after some turns on one tile.",
    group="Skills",
    editions=(SPS_094,),
    record="skills/pray",
    formula="The buff's counter rises by 0.4 a turn, and is your damage multiplier once above 1.",
    code_formula=(
        "The multiplier is 1 more than the counter. You also take 2% less damage for each turn, "
        "down to half."
    ),
    sources=(
        "sps-heroes#Follower's Overcoat",
        "code:actors/hero/Hero.java#damageRoll",
        "code:actors/Char.java#damage",
    ),
    leaves_out=("The enemy's armor, which comes off after the multiplier.",),
    sweep=Sweep("turns", range(1, 31), ("multiplier",)),
    examples=(
        Example({"turns": 10}, {"multiplier": 4, "taken_factor": 1}),
        Example({"turns": 10, "damage": 20}, {"damage": 100, "taken_factor": 0.8}, "code"),
        Example({"turns": 40}, {"multiplier": 17, "taken_factor": 0.5}, "code"),
    ),
).declare
def pray(
    work: Work,
    turns: Annotated[int, Number("Turns on one tile", 1, 1000)] = 10,
    damage: Annotated[int, HIT] = 20,
) -> Prayer:
    counter = work.step("Counter", f"0.4 × {turns}", 0.4 * turns)
    taken = 1.0
    if work.by_code:
        factor = work.step("Multiplier", f"1 + {counter:g}", 1 + counter)
        taken = work.step("Damage taken", f"max(0.5, 1 − 0.02 × {turns})", max(0.5, 1 - turns / 50))
    else:
        factor = work.step("Multiplier", f"max(1, {counter:g})", max(1, counter))
    dealt = work.step("Damage", f"floor({damage} × {factor:g})", int(damage * factor))
    return Prayer(factor, dealt, taken)


@Rule(
    slug="fund-raising",
    title="Fund Raising",
    summary="The gold that the Follower raises from a floor's enemies.",
    group="Skills",
    editions=(SPS_094,),
    record="skills/fund-raising",
    formula="Each enemy on the floor gives 100 gold, and 1 more for every 10 of your levels.",
    sources=("sps-heroes#Follower's Overcoat", "code:items/skills/FollowerSkill.java#doSpecial2"),
    leaves_out=("Pets and other friendly characters, which give nothing.",),
    sweep=Sweep("enemies", range(1, 31), ("gold",)),
    examples=(
        Example({"enemies": 1, "level": 9}, {"gold": 100}),
        Example({"enemies": 12, "level": 25}, {"gold": 1224}, "code"),
    ),
).declare
def fund_raising(
    work: Work,
    enemies: Annotated[int, Number("Enemies on the floor", 0, 1000)] = 10,
    level: Annotated[int, LEVEL] = 15,
) -> Funds:
    each = work.step("From each", f"100 + floor({level} / 10)", 100 + level // 10)
    return Funds(work.step("Gold", f"{enemies} × {each}", enemies * each))
