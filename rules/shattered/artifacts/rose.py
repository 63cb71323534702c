"""The Dried Rose and its ghost."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import EVERY_LEVEL, FASTER_CHARGING, UPGRADE


@dataclass(frozen=True)
class Ghost:
    hp: int = output("Ghost's HP", main=True)
    strength: int = output("Ghost's strength", main=True)
    turns_per_hp: float = output("Heals 1 HP every", "turns", main=True, less=True)


@Rule(
    slug="dried-rose",
    title="Dried Rose",
    summary="The ghost's HP, strength and healing at each upgrade of the rose.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/dried-rose",
    formula=(
        "The ghost has 20 + 8 × upgrade HP and 13 + upgrade / 2 strength, rounded down. It"
        " regains all its HP in 500 turns."
    ),
    sources=(
        "code:items/artifacts/DriedRose.java#updateRose",
        "code:items/artifacts/DriedRose.java#ghostStrength",
    ),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("hp", "strength")),
    examples=(
        Example({"upgrade": 0}, {"hp": 20, "strength": 13, "turns_per_hp": 25}, "code"),
        Example(
            {"upgrade": 10}, {"hp": 100, "strength": 18, "turns_per_hp": 5}, "code", SHATTERED_336
        ),
    ),
).declare
def dried_rose(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Ghost:
    hp = work.step("Ghost's HP", f"20 + 8 × {upgrade}", 20 + 8 * upgrade)
    strength = work.step("Ghost's strength", f"13 + floor({upgrade} / 2)", 13 + upgrade // 2)
    return Ghost(hp, strength, work.step("Heals 1 HP every", f"500 / {hp}", 500 / hp))
