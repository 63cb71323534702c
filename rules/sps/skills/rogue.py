"""The Rogue's skills."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import HIT, HITS, LEVEL


@dataclass(frozen=True)
class Fall:
    damage: int = output("Damage", main=True)
    multiplier: int = output("Multiplier", "factor", main=True)


@dataclass(frozen=True)
class Loot:
    gold: int = output("Gold a hit", main=True)


@Rule(
    slug="falling-attack",
    title="Falling Attack",
    summary="The Rogue's damage after some turns beside a wall.",
    group="Skills",
    editions=(SPS_094,),
    record="skills/falling-attack",
    formula="Damage is multiplied by the number of turns spent beside a wall.",
    code_formula="The same, but for one hit only.",
    sources=("sps-heroes#Rogue Garb", "code:actors/hero/Hero.java#damageRoll"),
    leaves_out=("The enemy's armor, which comes off after the multiplier.",),
    sweep=Sweep("turns", range(1, 31), ("damage",)),
    examples=(
        Example({"turns": 5, "damage": 20}, {"multiplier": 5, "damage": 100}),
        Example({"turns": 1, "damage": 7}, {"damage": 7}, "code"),
    ),
).declare
def falling_attack(
    work: Work,
    turns: Annotated[int, Number("Turns beside a wall", 1, 1000)] = 10,
    damage: Annotated[int, HIT] = 20,
) -> Fall:
    return Fall(work.step("Damage", f"{damage} × {turns}", damage * turns), turns)


@Rule(
    slug="steal-gold",
    title="Steal Gold",
    summary="The gold that a melee hit earns under Gold Touch.",
    group="Skills",
    editions=(SPS_094,),
    record="skills/steal-gold",
    formula="A hit earns its damage in gold, up to 1,000 × level.",
    sources=("code:actors/hero/Hero.java#attackProc",),
    leaves_out=(
        "It pays nothing once you hold 1,000,000 / (20 − deepest floor) gold, or a million from "
        "floor 19 on.",
    ),
    documented=False,
    sweep=Sweep("damage", HITS, ("gold",)),
    examples=(
        Example({"damage": 45, "level": 12}, {"gold": 45}, "code"),
        Example({"damage": 50_000, "level": 12}, {"gold": 12_000}, "code"),
    ),
).declare
def steal_gold(
    work: Work, damage: Annotated[int, HIT] = 20, level: Annotated[int, LEVEL] = 15
) -> Loot:
    return Loot(work.step("Gold", f"min({damage}, 1000 × {level})", min(damage, 1000 * level)))
