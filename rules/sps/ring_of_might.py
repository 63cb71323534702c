"""The Ring of Might."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE, UPGRADES
from rules.sps.revisions import in_098


@dataclass(frozen=True)
class Might:
    hp: int = output("Max HP", "bonus", main=True)
    strength: int = output("Strength", "bonus", main=True)


def might_strength(work: Work, upgrade: int) -> int:
    return work.step("Strength from the ring", f"floor({upgrade} / 5)", upgrade // 5)


def might_hp(work: Work, upgrade: int, own_hp: int = 0) -> int:
    """In 0.9.8 the ring gives a share of the hero's own HP, and in 0.9.4 a flat amount."""
    if work.edition == SPS_098:
        shown = f"floor({own_hp} × min({upgrade}, 30) / 15)"
        return work.step("HP from the ring", shown, own_hp * min(upgrade, 30) // 15)
    return work.step("HP from the ring", f"10 × {upgrade}", 10 * upgrade)


@Rule(
    slug="ring-of-might",
    title="Ring of Might",
    summary="The max HP and Strength that a Ring of Might adds.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-might",
    formula="Each upgrade adds 10 max HP, and every fifth adds 1 Strength.",
    sources=(
        "sps-heroes#All classes and skins",
        "code:actors/hero/Hero.java#STR",
        "code:actors/hero/Hero.java#add",
    ),
    leaves_out=("A second ring, whose Strength is rounded down on its own.", "Cursed rings."),
    sweep=Sweep("upgrade", UPGRADES, ("hp",)),
    examples=(
        Example({"upgrade": 5}, {"strength": 1}),
        Example({"upgrade": 14}, {"hp": 140, "strength": 2}, "code"),
    ),
).declare
def ring_of_might(work: Work, upgrade: Annotated[int, UPGRADE] = 10) -> Might:
    return Might(might_hp(work, upgrade), might_strength(work, upgrade))


OWN_HP = Number("Your own max HP", 1, 1_000_000, "Without the ring, the subclass or buffs.")


@in_098(
    ring_of_might,
    formula=(
        "Each upgrade up to +30 adds a fifteenth of your own max HP, and every fifth adds "
        "1 Strength, without a cap."
    ),
    sources=("code:actors/hero/Hero.java#STR", "code:actors/hero/Hero.java#updateHT"),
    leaves_out=(
        "A second ring: each then counts the upgrades of both.",
        "Cursed rings.",
    ),
    examples=(
        Example({"upgrade": 14, "own_hp": 100}, {"hp": 93, "strength": 2}, "code"),
        Example({"upgrade": 40, "own_hp": 100}, {"hp": 200, "strength": 8}, "code"),
    ),
).declare
def ring_of_might_098(
    work: Work, upgrade: Annotated[int, UPGRADE] = 10, own_hp: Annotated[int, OWN_HP] = 100
) -> Might:
    return Might(might_hp(work, upgrade, own_hp), might_strength(work, upgrade))
