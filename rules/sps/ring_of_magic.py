"""The Ring of Magic."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE, UPGRADES
from rules.sps.revisions import in_098


@dataclass(frozen=True)
class Magic:
    magic_power: int = output("Magic Power", "bonus", main=True)
    wand_bonus: float = output("Added to the wand multiplier", "bonus", main=True)


def ring_magic_power(work: Work, upgrade: int) -> int:
    label = "Magic Power from the ring"
    if work.edition == SPS_098:
        return work.step(label, f"min(15, floor({upgrade} / 2))", min(15, upgrade // 2))
    return work.step(label, f"min(30, {upgrade})", min(30, upgrade))


@Rule(
    slug="ring-of-magic",
    title="Ring of Magic",
    summary="The Magic Power that a Ring of Magic adds.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-magic",
    formula="Each upgrade up to +30 adds 1 Magic Power, which adds 0.1 to the wand multiplier.",
    sources=("sps-heroes#Mage", "code:actors/hero/Hero.java#magicSkill"),
    leaves_out=("A second ring, which has a cap of its own.", "Cursed rings."),
    sweep=Sweep("upgrade", UPGRADES, ("magic_power",)),
    examples=(
        Example({"upgrade": 10}, {"magic_power": 10, "wand_bonus": 1}),
        Example({"upgrade": 45}, {"magic_power": 30, "wand_bonus": 3}, "code"),
    ),
).declare
def ring_of_magic(work: Work, upgrade: Annotated[int, UPGRADE] = 10) -> Magic:
    power = ring_magic_power(work, upgrade)
    return Magic(power, work.step("Wand bonus", f"0.1 × {power}", power / 10))


@dataclass(frozen=True)
class DamagingMagic(Magic):
    energy_damage: int = output("Energy damage with each hit", main=True)


@in_098(
    ring_of_magic,
    summary="The Magic Power that a Ring of Magic adds, and its damage on weapon hits.",
    formula=(
        "Every two upgrades, up to +30, add 1 Magic Power, which adds 0.1 to the wand multiplier. "
        "Each attack that lands also deals 1 energy damage an upgrade, without a cap."
    ),
    sources=("code:actors/hero/Hero.java#magicSkill", "code:actors/hero/Hero.java#attackProc"),
    examples=(
        Example({"upgrade": 11}, {"magic_power": 5, "wand_bonus": 0.5}, "code"),
        Example({"upgrade": 45}, {"magic_power": 15, "energy_damage": 45}, "code"),
    ),
).declare
def ring_of_magic_098(work: Work, upgrade: Annotated[int, UPGRADE] = 10) -> DamagingMagic:
    magic: Magic = ring_of_magic.function(work, upgrade)
    damage = work.step("Energy damage", "1 an upgrade", upgrade)
    return DamagingMagic(magic.magic_power, magic.wand_bonus, damage)
