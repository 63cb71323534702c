"""The charges that pay for the Duelist's weapon abilities."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Flag, Rule, Sweep, Work, output
from rules.shattered.controls import LEVEL, MAX_LEVEL

CHAMPION = Flag("Champion")


@dataclass(frozen=True)
class WeaponCharges:
    charges: int = output("Charges", main=True)
    first_charge: float = output("First charge, from empty", "turns", main=True, less=True)
    refill: float = output("Full refill", "turns", main=True, less=True)


@Rule(
    slug="weapon-charges",
    title="Duelist's weapon charges",
    summary="How many weapon charges the Duelist holds at a level, and how fast they return.",
    group="Skills",
    editions=(SHATTERED_336,),
    record="classes/duelist",
    formula=(
        "She holds 2 + (level − 1) / 3 charges, rounded down, and at most 8. A charge takes"
        " 60 − 1.5 × missing turns. A Champion holds 2 more and charges 1.5 times as fast."
    ),
    sources=("code:items/weapon/melee/MeleeWeapon.java#chargeCap",),
    leaves_out=("Talents, and the Brawler's Stance of a Ring of Force, which halves the speed.",),
    documented=False,
    sweep=Sweep("level", range(1, MAX_LEVEL + 1, 3), ("charges",)),
    examples=(
        Example({"level": 3}, {"charges": 2, "first_charge": 57, "refill": 115.5}, "code"),
        Example({"level": 4}, {"charges": 3}, "code"),
        Example({"level": 30, "champion": True}, {"charges": 10, "first_charge": 30}, "code"),
    ),
).declare
def weapon_charges(
    work: Work,
    level: Annotated[int, LEVEL] = 1,
    champion: Annotated[bool, CHAMPION] = False,
) -> WeaponCharges:
    charges = work.step(
        "Charges", f"min(8, 2 + floor(({level} − 1) / 3))", min(8, 2 + (level - 1) // 3)
    )
    if champion:
        charges = work.step("As a Champion", f"{charges} + 2", charges + 2)
    speed = 1.5 if champion else 1
    waits = [(60 - 1.5 * missing) / speed for missing in range(charges, 0, -1)]
    return WeaponCharges(
        charges,
        work.step("First charge", f"(60 − 1.5 × {charges}) / {speed}", waits[0]),
        work.step("Full refill", " + ".join(f"{wait:g}" for wait in waits), sum(waits)),
    )
