"""Darts that are fired from a crossbow."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work, output

UPGRADE = Number("Upgrade", 0, 100)


@dataclass(frozen=True)
class CrossbowDarts:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    extra_tip_uses: int = output("Extra uses of a charged tip", "bonus", main=True)


@Rule(
    slug="crossbow-darts",
    title="Crossbow dart damage",
    summary="What a dart deals while a crossbow is equipped.",
    group="Combat",
    editions=(SHATTERED_336,),
    record="items/crossbow",
    formula=(
        "From 4 + upgrade to 12 + 3 × upgrade. With the Duelist's Charged Shot, a tipped dart"
        " wears as if it had 3 + upgrade more uses, except for a rot dart."
    ),
    sources=(
        "code:items/weapon/melee/Crossbow.java#dartMin",
        "code:items/weapon/melee/Crossbow.java#dartMax",
        "code:items/weapon/missiles/darts/TippedDart.java#durabilityPerUse",
    ),
    leaves_out=("Misses and the enemy's armor.", "Spare strength and the Ring of Sharpshooting."),
    documented=False,
    sweep=Sweep("upgrade", range(16), ("min", "max")),
    examples=(
        Example({"upgrade": 0}, {"min": 4, "max": 12, "extra_tip_uses": 3}, "code"),
        Example({"upgrade": 6}, {"min": 10, "max": 30, "extra_tip_uses": 9}, "code"),
    ),
).declare
def crossbow_darts(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> CrossbowDarts:
    return CrossbowDarts(
        work.step("Least damage", f"4 + {upgrade}", 4 + upgrade),
        work.step("Most damage", f"12 + 3 × {upgrade}", 12 + 3 * upgrade),
        work.step("Extra uses of a charged tip", f"3 + {upgrade}", 3 + upgrade),
    )
