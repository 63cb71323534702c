"""The Follower's skills."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import HIT, LEVEL, SKILL_UPGRADE_LEVEL
from rules.sps.revisions import in_098

TURNS = Number("Turns on one tile", 1, 1000)
ENEMIES = Number("Enemies on the floor", 0, 1000)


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
    turns: Annotated[int, TURNS] = 10,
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
    enemies: Annotated[int, ENEMIES] = 10,
    level: Annotated[int, LEVEL] = 15,
) -> Funds:
    each = work.step("From each", f"100 + floor({level} / 10)", 100 + level // 10)
    return Funds(work.step("Gold", f"{enemies} × {each}", enemies * each))


@dataclass(frozen=True)
class PaidPrayer(Prayer):
    gold_needed: int = output("Gold needed to go on", main=True, less=True)
    gold_cost: int = output("Gold spent this turn", less=True)


@dataclass(frozen=True)
class Donations(Funds):
    items: float = output("Items on average", main=True)


@in_098(
    pray,
    formula=(
        "A counter rises by 1 a turn, or 2 from level 56. Each point adds 40% to your damage and "
        "takes 2% off the damage that you take, down to half. It ends unless you hold 10 gold a "
        "point, and above 100 points it spends that much every turn."
    ),
    sources=(*pray.sources[1:], "code:actors/buffs/ParyAttack.java#act"),
    examples=(
        Example({"turns": 10}, {"damage": 100, "taken_factor": 0.8, "gold_needed": 100}, "code"),
        Example({"turns": 50, "level": 56}, {"multiplier": 41, "gold_cost": 0}, "code"),
        Example({"turns": 101}, {"taken_factor": 0.5, "gold_cost": 1010}, "code"),
    ),
).declare
def pray_098(
    work: Work,
    turns: Annotated[int, TURNS] = 10,
    damage: Annotated[int, HIT] = 20,
    level: Annotated[int, LEVEL] = 15,
) -> PaidPrayer:
    rate = 2 if level >= SKILL_UPGRADE_LEVEL else 1
    counter = work.step("Counter", f"{rate} × {turns}", rate * turns)
    factor = work.step("Multiplier", f"1 + 0.4 × {counter}", 1 + counter * 0.4)
    dealt = work.step("Damage", f"floor({damage} × {factor:g})", int(damage * factor))
    taken = work.step("Damage taken", f"max(0.5, 1 − 0.02 × {counter})", max(0.5, 1 - counter / 50))
    gold = work.step("Gold needed", f"10 × {counter}", 10 * counter)
    return PaidPrayer(factor, dealt, taken, gold, gold if counter > 100 else 0)


@in_098(
    fund_raising,
    summary="The items and gold that the Follower raises from a floor's enemies.",
    formula=(
        "Each enemy on the floor gives a random item one time in four. From level 56 each also "
        "gives 100 gold, and 1 more for every 10 of your levels."
    ),
    leaves_out=("Pets and townsfolk, which give nothing. Some summoned allies do count.",),
    sweep=Sweep("enemies", range(1, 31), ("items",)),
    examples=(
        Example({"enemies": 12, "level": 55}, {"gold": 0, "items": 3}, "code"),
        Example({"enemies": 12, "level": 56}, {"gold": 1260, "items": 3}, "code"),
    ),
).declare
def fund_raising_098(
    work: Work, enemies: Annotated[int, ENEMIES] = 10, level: Annotated[int, LEVEL] = 25
) -> Donations:
    items = work.step("Items", f"{enemies} / 4", enemies / 4)
    if level < SKILL_UPGRADE_LEVEL:
        return Donations(work.step("Gold", f"none below level {SKILL_UPGRADE_LEVEL}", 0), items)
    funds: Funds = fund_raising.function(work, enemies, level)
    return Donations(funds.gold, items)
