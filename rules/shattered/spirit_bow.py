"""The Huntress's bow, which grows with her level instead of with upgrades."""

from dataclasses import dataclass
from typing import Annotated

from rules.combat.dice import triangular_root
from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.shattered.controls import LEVEL, MAX_LEVEL

STRENGTH = Number("Strength", 1, 100)


@dataclass(frozen=True)
class SpiritBow:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    strength: int = output("Strength needed", less=True)


def bow_at(work: Work, level: int) -> SpiritBow:
    """Before spare strength."""
    low = work.step("Least damage", f"1 + floor({level} / 5)", 1 + level // 5)
    high = work.step("Most damage", f"6 + floor({level} / 2.5)", 6 + 2 * level // 5)
    upgrade = work.step("Counts as upgrade", f"floor({level} / 5)", level // 5)
    drop = f"floor((√(8 × {upgrade} + 1) − 1) / 2)"
    needed = work.step("Strength needed", f"10 − {drop}", 10 - triangular_root(upgrade))
    return SpiritBow(low, high, needed)


@Rule(
    slug="spirit-bow",
    title="Spirit Bow damage",
    summary="What the Spirit Bow deals at a hero level.",
    group="Combat",
    editions=SHATTERED,
    record="items/spirit-bow",
    formula=(
        "From 1 + level / 5 to 6 + level / 2.5, each rounded down, plus a roll from 0 to your spare"
        " Strength. It needs 10 Strength, 9 from level 5, 8 from level 15 and 7 at level 30."
    ),
    sources=(
        "code:items/weapon/SpiritBow.java#min",
        "code:items/weapon/SpiritBow.java#max",
        "code:items/weapon/SpiritBow.java#damageRoll",
        "code:items/weapon/Weapon.java#STRReq",
    ),
    leaves_out=(
        "Misses and the enemy's armor.",
        "The Ring of Sharpshooting, augments, curse infusion, talents and a Sniper's shots.",
    ),
    documented=False,
    sweep=Sweep("level", range(1, MAX_LEVEL + 1), ("min", "max")),
    examples=(
        Example({"level": 1}, {"min": 1, "max": 6, "strength": 10}, "code", SHATTERED_131),
        Example({"level": 5}, {"min": 2, "max": 9, "strength": 9}, "code", SHATTERED_131),
        Example(
            {"level": 30, "strength": 18},
            {"min": 7, "max": 29, "strength": 7},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def spirit_bow(
    work: Work,
    level: Annotated[int, LEVEL] = 1,
    strength: Annotated[int, STRENGTH] = 10,
) -> SpiritBow:
    bow = bow_at(work, level)
    low, high, needed = bow.min, bow.max, bow.strength
    spare = strength - needed
    if spare > 0:
        high = work.step(f"With {spare} spare strength", f"{high} + {spare}", high + spare)
    elif spare < 0:
        work.warn(f"The bow needs {-spare} more strength.")
    return SpiritBow(low, high, needed)
