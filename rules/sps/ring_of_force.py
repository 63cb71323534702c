"""The Ring of Force."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE


@dataclass(frozen=True)
class ForceDamage:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    base_min: int = output("Min before the multiplier")
    base_max: int = output("Max before the multiplier")
    multiplier: float = output("Multiplier", "factor")


def force_multiplier(work: Work, upgrade: int) -> float:
    cap = 3 if work.by_code else 4
    return work.step("Multiplier", f"min({cap}, 1 + {upgrade} / 10)", min(cap, 1 + upgrade / 10))


def multiplied(work: Work, label: str, damage: int, multiplier: float) -> int:
    # The game truncates a product of doubles, which can fall just short of a whole number.
    product = damage * multiplier if work.by_code else round(damage * multiplier, 6)
    return work.step(label, f"floor({damage} × {multiplier:g})", int(product))


@Rule(
    slug="ring-of-force",
    title="Ring of Force damage",
    summary="The damage of a punch with a Ring of Force.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-force",
    formula="A punch rolls 3 + u to 12 + 3u, times 1 + u / 10. The multiplier stops at ×4.",
    code_formula="The multiplier stops at ×3, and a +0 ring leaves the bare fist's 1 to 6.",
    sources=("sps-heroes#Birthday skin - Fighter", "code:actors/hero/Hero.java#damageRoll"),
    leaves_out=("The enemy's armor.", "Buffs and hunger."),
    sweep=Sweep("upgrade", range(0, 41, 2), ("min", "max")),
    examples=(
        Example({"upgrade": 10}, {"min": 26, "max": 84}),
        Example({"upgrade": 30}, {"min": 132, "max": 408}),
        Example({"upgrade": 100}, {"min": 412, "max": 1248}),
        Example({"upgrade": 30}, {"min": 99, "max": 306}, "code"),
    ),
).declare
def ring_of_force(work: Work, upgrade: Annotated[int, UPGRADE] = 10) -> ForceDamage:
    if work.by_code and upgrade == 0:
        base_min = work.step("Base minimum", "bare fist", 1)
        base_max = work.step("Base maximum", "bare fist", 6)
    else:
        base_min = work.step("Base minimum", f"3 + {upgrade}", 3 + upgrade)
        base_max = work.step("Base maximum", f"12 + 3 × {upgrade}", 12 + 3 * upgrade)
    multiplier = force_multiplier(work, upgrade)
    return ForceDamage(
        multiplied(work, "Minimum", base_min, multiplier),
        multiplied(work, "Maximum", base_max, multiplier),
        base_min,
        base_max,
        multiplier,
    )
