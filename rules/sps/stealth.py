"""How hard the hero is to notice."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import ARMOR, SKIN, SUBCLASS, ring
from rules.sps.ring_of_evasion import ring_stealth
from rules.sps.subclasses import Subclass, added_by, require_own_subclass
from rules.sps.sums import total

BASE_STEALTH = 1


@dataclass(frozen=True)
class Sneak:
    slug: str
    hero_class: str
    stealth: int


@dataclass(frozen=True)
class QuietArmor:
    slug: str
    stealth: float


@dataclass(frozen=True)
class Stealth:
    stealth: float = output("Stealth", main=True)


@Rule(
    slug="stealth",
    title="Stealth",
    summary="Stealth by skin, subclass, armor and Ring of Evasion.",
    group="Hero",
    editions=(SPS_094,),
    record="stats/stealth",
    formula="Add up the skin's Stealth, the subclass's, the armor's and, in armor, the ring's.",
    code_formula=(
        "The armor's value plus the ring's, without any fraction, replaces the base of 1. "
        "What the skin and subclass have above that base is added."
    ),
    sources=("sps-heroes#All classes and skins", "code:actors/hero/Hero.java#stealth"),
    leaves_out=("Too little Strength for the armor.",),
    sweep=Sweep("ring_of_evasion", range(0, 36, 5), ("stealth",)),
    examples=(
        Example({}, {"stealth": 1}),
        Example({"skin": "undead"}, {"stealth": 8}),
        Example({"subclass": "agent"}, {"stealth": 6}),
        Example({"armor": "vest"}, {"stealth": 13}),
        Example({"skin": "undead", "armor": "cloth-armor"}, {"stealth": 14}, "code"),
        Example({"armor": "machine-armor", "ring_of_evasion": 15}, {"stealth": 1}, "code"),
    ),
).declare
def stealth(
    work: Work,
    skin: Annotated[Sneak | None, SKIN] = None,
    subclass: Annotated[Subclass | None, SUBCLASS] = None,
    armor: Annotated[QuietArmor | None, ARMOR] = None,
    ring_of_evasion: Annotated[int | None, ring("Evasion")] = None,
) -> Stealth:
    if skin and subclass:
        require_own_subclass(skin.hero_class, subclass.slug, subclass.hero_class)
    own = skin.stealth if skin else BASE_STEALTH
    worn = 0.0
    if armor:
        worn = armor.stealth + (ring_stealth(work, ring_of_evasion) if ring_of_evasion else 0)
        if work.by_code:
            shown = f"whole part of {worn:g}, less the base of {BASE_STEALTH}"
            worn = work.step("Change from the armor", shown, int(worn) - BASE_STEALTH)
    elif ring_of_evasion:
        work.warn("The Ring of Evasion does nothing without an armor.")
    bonus = added_by(subclass, "stealth")
    return Stealth(total(work, "Stealth", float(own), armor=worn, subclass=bonus))
