"""The Ring of Evasion."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import ARMOR, UPGRADE


@dataclass(frozen=True)
class DodgingArmor:
    slug: str
    evasion_factor: float


@dataclass(frozen=True)
class Evasion:
    stealth: int = output("Stealth", "bonus", main=True)
    factor_bonus: int = output("Added to the armor's dodging factor", "bonus", main=True)
    evasion_factor: float | None = output("Dexterity in this armor", "factor")


def ring_stealth(work: Work, upgrade: int) -> int:
    return work.step("Stealth from the ring", f"min(6, floor({upgrade} / 5))", min(6, upgrade // 5))


@Rule(
    slug="ring-of-evasion",
    title="Ring of Evasion",
    summary="The Stealth and dodging that a Ring of Evasion adds to your armor.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-evasion",
    formula=(
        "Every 5 upgrades add 1 Stealth, and every 15 add 1 to the factor by which your armor "
        "multiplies Dexterity. Both stop at +30, and both need an armor."
    ),
    sources=(
        "sps-heroes#All classes and skins",
        "code:items/armor/Armor.java#dexterityFactor",
        "code:items/armor/Armor.java#stealthFactor",
    ),
    leaves_out=("Too little Strength for the armor.", "Cursed rings."),
    sweep=Sweep("upgrade", range(36), ("stealth", "factor_bonus")),
    examples=(
        Example({"upgrade": 5}, {"stealth": 1}),
        Example({"upgrade": 14}, {"stealth": 2, "factor_bonus": 0}, "code"),
        Example({"upgrade": 50, "armor": "vest"}, {"stealth": 6, "evasion_factor": 6}, "code"),
    ),
).declare
def ring_of_evasion(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 15,
    armor: Annotated[DodgingArmor | None, ARMOR] = None,
) -> Evasion:
    stealth = ring_stealth(work, upgrade)
    bonus = work.step("Dodging bonus", f"min(2, floor({upgrade} / 15))", min(2, upgrade // 15))
    if armor is None:
        return Evasion(stealth, bonus, None)
    own = armor.evasion_factor
    return Evasion(stealth, bonus, work.step("Dodging factor", f"{own:g} + {bonus}", own + bonus))
