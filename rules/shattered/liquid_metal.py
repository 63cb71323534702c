"""Melting thrown weapons down, and mending them."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.java import f32, java_round

TIER = Number("Tier", 1, 5)
UPGRADE = Number("Upgrade", 0, 30)
WEAPONS = Number("Weapons left in the set", 1, 3)
DURABILITY = Number("Durability of the worn one, in percent", 1, 100)

GROWTH = f32(1.35)
LAST_UPGRADE_THAT_YIELDS_MORE = 5


@dataclass(frozen=True)
class LiquidMetal:
    melted: int = output("Metal from melting the set", main=True)
    replacement: int = output("Metal to replace one weapon", main=True, less=True)


@Rule(
    slug="liquid-metal",
    title="Liquid Metal",
    summary="How much metal a set of thrown weapons gives, and how much a new one costs.",
    group="Items",
    editions=(SHATTERED_336,),
    record="items/liquid-metal",
    formula=(
        "One weapon takes 5 × (tier + 1) × 1.35^upgrade metal to replace, rounded up. Melting gives"
        " the same for each, but counts upgrades only to +5, and the worn one as 0.25 + 0.75 × its"
        " durability."
    ),
    sources=("code:items/LiquidMetal.java#metalQuantity", "code:items/LiquidMetal.java#onSelect"),
    leaves_out=("Darts, which can be neither melted nor mended.",),
    documented=False,
    sweep=Sweep("upgrade", range(11), ("melted", "replacement")),
    examples=(
        Example({"tier": 1}, {"melted": 30, "replacement": 10}, "code", SHATTERED_336),
        Example(
            {"tier": 3, "upgrade": 2}, {"melted": 109, "replacement": 37}, "code", SHATTERED_336
        ),
        Example(
            {"tier": 5, "upgrade": 6}, {"melted": 404, "replacement": 182}, "code", SHATTERED_336
        ),
        Example({"tier": 3, "weapons": 2, "durability": 40}, {"melted": 31}, "code", SHATTERED_336),
    ),
).declare
def liquid_metal(
    work: Work,
    tier: Annotated[int, TIER] = 2,
    upgrade: Annotated[int, UPGRADE] = 0,
    weapons: Annotated[int, WEAPONS] = 3,
    durability: Annotated[int, DURABILITY] = 100,
) -> LiquidMetal:
    base = work.step("Metal in one weapon at +0", f"5 × ({tier} + 1)", 5 * (tier + 1))
    worn = f32(0.25 + f32(f32(0.0075) * durability))
    count = f32(weapons - 1 + worn)
    work.step("Weapons counted", f"{weapons - 1} + 0.25 + 0.0075 × {durability}", count)
    counted = min(upgrade, LAST_UPGRADE_THAT_YIELDS_MORE)
    melted = java_round(f32(count * f32(base * GROWTH**counted)))
    replacement = math.ceil(f32(base * GROWTH**upgrade))
    return LiquidMetal(
        work.step("From melting", f"round({count:.5g} × {base} × 1.35^{counted})", melted),
        work.step("To replace one", f"ceil({base} × 1.35^{upgrade})", replacement),
    )
