"""The Warlock's soul mark and Elemental Blast."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Choice, Example, Number, Rule, Sweep, Work, output
from rules.java import f32, java_round

BLAST_FACTORS = {
    "magic missile": 0.5,
    "lightning": 1,
    "disintegration": 1,
    "fireblast": 1,
    "corrosion": 0,
    "blast wave": 0.67,
    "living earth": 0.5,
    "frost": 1,
    "prismatic light": 0.67,
    "warding": 0,
    "transfusion": 1,  # against the undead only
    "corruption": 0,
    "regrowth": 0,
}


@dataclass(frozen=True)
class SoulMark:
    chance: float = output("Chance to mark", "share", main=True)
    turns: int = output("Mark lasts", "turns", main=True)


@Rule(
    slug="soul-mark",
    title="Soul mark",
    summary="How often a Warlock's zap marks its target, and for how long.",
    group="Hero",
    editions=(SHATTERED_336,),
    record="subclasses/warlock",
    formula="The chance is 1.07 − 0.92^(upgrade × charges + 1). It lasts 10 + upgrade turns.",
    sources=("code:items/wands/Wand.java#wandProc",),
    leaves_out=("Temporary wand levels. Add them to the upgrade.",),
    documented=False,
    sweep=Sweep("upgrade", range(16), ("chance",)),
    examples=(
        Example({"upgrade": 0}, {"chance": 0.15, "turns": 10}, "code"),
        Example({"upgrade": 1, "charges": 2}, {"chance": 0.291312, "turns": 11}, "code"),
        Example({"upgrade": 12, "charges": 3}, {"chance": 1, "turns": 22}, "code"),
    ),
).declare
def soul_mark(
    work: Work,
    upgrade: Annotated[int, Number("Wand upgrade", 0, 100)] = 3,
    charges: Annotated[int, Number("Charges spent", 1, 3)] = 1,
) -> SoulMark:
    chance = work.step(
        "Chance",
        f"min(1, 1.07 − 0.92^({upgrade} × {charges} + 1))",
        min(1.0, 1.07 - 0.92 ** (upgrade * charges + 1)),
    )
    return SoulMark(chance, work.step("Turns", f"10 + {upgrade}", 10 + upgrade))


@dataclass(frozen=True)
class Blast:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)


@Rule(
    slug="elemental-blast",
    title="Elemental Blast damage",
    summary="What Elemental Blast deals with each wand in the staff.",
    group="Skills",
    editions=(SHATTERED_336,),
    record="skills/elemental-blast",
    formula="15 to 25, times the wand's factor, plus 25% for each point in Elemental Power.",
    sources=("code:actors/hero/abilities/mage/ElementalBlast.java#activate",),
    leaves_out=(
        "Later damage from fire, corrosion and collisions, and resistances.",
        "Transfusion's damage is to the undead alone.",
    ),
    documented=False,
    sweep=Sweep("wand", tuple(BLAST_FACTORS), ("min", "max")),
    examples=(
        Example({"wand": "magic missile"}, {"min": 8, "max": 13}, "code"),
        Example({"wand": "blast wave", "elemental_power": 4}, {"min": 20, "max": 34}, "code"),
        Example({"wand": "warding"}, {"min": 0, "max": 0}, "code"),
    ),
).declare
def elemental_blast(
    work: Work,
    wand: Annotated[str, Choice("Wand in the staff", tuple(BLAST_FACTORS))] = "fireblast",
    elemental_power: Annotated[int, Number("Points in Elemental Power", 0, 4)] = 0,
) -> Blast:
    power = work.step("Power", f"1 + 0.25 × {elemental_power}", 1 + 0.25 * elemental_power)
    factor = BLAST_FACTORS[wand]

    def scaled(label: str, roll: int) -> int:
        damage = java_round(f32(roll * power * f32(factor)))
        return work.step(label, f"round({roll} × {power:g} × {factor:g})", damage)

    if wand == "transfusion":
        work.warn("Only the undead take this damage.")
    return Blast(scaled("Least damage", 15), scaled("Most damage", 25))
