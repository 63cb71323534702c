"""The Warlock's Soul Mark."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import HIT
from rules.sps.revisions import in_098

WAND_UPGRADE = Number("Wand upgrade", 0, 1000)
CHARGES = Number("Charges that the zap spends", 1, 10)
ENEMY_HP = Number("Enemy's current HP", 1, 1_000_000)


@dataclass(frozen=True)
class SoulMark:
    chance: float = output("Chance to mark", "share", main=True)
    turns: int = output("The mark lasts", "turns", main=True)
    healing: int = output("HP healed by a hit", main=True)
    hunger: float = output("Hunger satisfied by a hit", main=True)


def _mark(work: Work, upgrade: int, charges: int) -> tuple[float, int]:
    chance = work.step(
        "Chance",
        f"min(1, 0.15 + 0.03 × {upgrade} × {charges})",
        min(1, 0.15 + 0.03 * upgrade * charges),
    )
    return chance, work.step("Duration", f"10 + {upgrade}", 10 + upgrade)


@Rule(
    slug="soul-mark",
    title="Soul Mark",
    summary="A Warlock's chance to mark an enemy, and what each hit on it gives back.",
    group="Wands",
    editions=(SPS_094,),
    record="subclasses/warlock",
    formula=(
        "A zap marks with a chance of 15% + 3% × upgrade × charges spent, for 10 + upgrade turns. "
        "A weapon hit then heals 25% of its damage and satisfies 50% of it in hunger."
    ),
    code_formula="Healing and hunger count the damage or the enemy's current HP, if that is more.",
    sources=(
        "sps-heroes#Subclasses",
        "code:items/wands/Wand.java#processSoulMark",
        "code:actors/mobs/Mob.java#defenseProc",
    ),
    leaves_out=("Healing stops at your max HP.",),
    sweep=Sweep("upgrade", range(31), ("chance",)),
    examples=(
        Example({"upgrade": 10}, {"turns": 20}),
        Example({"damage": 20, "enemy_hp": 100}, {"healing": 5, "hunger": 10}),
        Example({"damage": 20, "enemy_hp": 101}, {"healing": 26, "hunger": 50.5}, "code"),
        Example({"upgrade": 10, "charges": 2}, {"chance": 0.75}, "code"),
    ),
).declare
def soul_mark(
    work: Work,
    upgrade: Annotated[int, WAND_UPGRADE] = 10,
    charges: Annotated[int, CHARGES] = 1,
    damage: Annotated[int, HIT] = 20,
    enemy_hp: Annotated[int, ENEMY_HP] = 100,
) -> SoulMark:
    chance, turns = _mark(work, upgrade, charges)
    drained = damage
    if work.by_code:
        drained = work.step("Counted", f"max({damage}, {enemy_hp})", max(damage, enemy_hp))
    return SoulMark(
        chance,
        turns,
        work.step("Healing", f"ceil({drained} × 0.25)", math.ceil(drained / 4)),
        work.step("Hunger", f"{drained} × 0.5", drained / 2),
    )


@dataclass(frozen=True)
class WoundingMark:
    chance: float = output("Chance to mark", "share", main=True)
    turns: int = output("The mark lasts", "turns", main=True)
    healing: int = output("HP healed by a hit", main=True)
    dealt: int = output("Damage of that hit", main=True)


@in_098(
    soul_mark,
    formula=(
        "A zap marks with a chance of 15% + 3% × upgrade × charges spent, for 10 + upgrade turns. "
        "The enemy then takes 20% more damage. A weapon hit heals 15% of its plain damage or of "
        "the enemy's current HP, whichever is more."
    ),
    sources=(
        "code:items/wands/Wand.java#processSoulMark",
        "code:actors/mobs/Mob.java#defenseProc",
        "code:actors/Char.java#damage",
    ),
    leaves_out=(*soul_mark.leaves_out, "Enemies whose type shortens or lengthens debuffs."),
    examples=(
        Example({"upgrade": 10, "charges": 2}, {"chance": 0.75, "turns": 20}, "code"),
        Example({"damage": 21, "enemy_hp": 101}, {"healing": 16, "dealt": 26}, "code"),
        Example({"damage": 50, "enemy_hp": 10}, {"healing": 8, "dealt": 60}, "code"),
    ),
).declare
def soul_mark_098(
    work: Work,
    upgrade: Annotated[int, WAND_UPGRADE] = 10,
    charges: Annotated[int, CHARGES] = 1,
    damage: Annotated[int, HIT] = 20,
    enemy_hp: Annotated[int, ENEMY_HP] = 100,
) -> WoundingMark:
    chance, turns = _mark(work, upgrade, charges)
    drained = work.step("Counted", f"max({damage}, {enemy_hp})", max(damage, enemy_hp))
    return WoundingMark(
        chance,
        turns,
        work.step("Healing", f"ceil({drained} × 0.15)", math.ceil(drained * 15 / 100)),
        work.step("Damage", f"ceil({damage} × 1.2)", math.ceil(damage * 1.2)),
    )
