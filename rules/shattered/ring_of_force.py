"""Punching with the Ring of Force."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.editions import SHATTERED_131, SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.java import java_round
from rules.shattered.rings import CURSED, UPGRADE, UPGRADES, ring_strength

STRENGTH = Number("Strength", 1, 100, "With any Ring of Might counted in.")
_FORMULA = (
    "Unarmed, you deal tier + n to (tier + 1) × (5 + n), each rounded, where n is upgrade + 1."
    " The tier is (strength − 8) / 2 and at least 1; past tier 5 it grows half as fast. With a"
    " melee weapon you deal n more. On a cursed ring n is upgrade − 2, and at most 0"
)


@dataclass(frozen=True)
class Punch:
    min: int = output("Unarmed min", main=True)
    max: int = output("Unarmed max", main=True)
    armed_bonus: int = output("With a melee weapon", "bonus", main=True)
    stance_bonus: int | None = output("In Brawler's Stance", "bonus", main=True)
    tier: float = output("Counts as tier")


def _tier(work: Work, strength: int) -> float:
    tier = work.step("Tier", f"max(1, ({strength} − 8) / 2)", max(1, (strength - 8) / 2))
    if tier > 5:
        return work.step("Slowed past tier 5", f"5 + ({tier:g} − 5) / 2", 5 + (tier - 5) / 2)
    return tier


def _punch(work: Work, times: int, tier: float) -> tuple[int, int, float]:
    if times <= 0 and work.edition != SHATTERED_131:
        tier = work.step("Tier of a cursed ring", "1", 1)
    low = work.step(
        "Least damage", f"max(0, round({tier:g} + {times}))", max(0, java_round(tier + times))
    )
    high = work.step(
        "Most damage",
        f"round(({tier:g} + 1) × (5 + {times}))",
        java_round((tier + 1) * (5 + times)),
    )
    return low, max(low, high), tier


def punch_range(work: Work, times: int, strength: int) -> tuple[int, int]:
    """`times` is the bonus of both worn rings."""
    return _punch(work, times, _tier(work, strength))[:2]


@Rule(
    slug="ring-of-force",
    title="Ring of Force damage",
    summary="What your fists deal with a Ring of Force, and what it adds to a weapon.",
    group="Rings",
    editions=(SHATTERED_336,),
    record="items/ring-of-force",
    formula=(
        f"{_FORMULA}, and the tier is 1. Brawler's Stance adds 3 + tier + n × (2 + tier) / 4,"
        " rounded."
    ),
    sources=(
        "code:items/rings/RingOfForce.java#damageRoll",
        "code:items/rings/Ring.java#soloBuffedBonus",
    ),
    leaves_out=("Misses and the enemy's armor.", "A second Ring of Force, talents and buffs."),
    documented=False,
    sweep=Sweep("upgrade", UPGRADES, ("min", "max")),
    examples=(
        Example({"upgrade": 3, "strength": 14}, {"min": 7, "max": 36, "stance_bonus": 11}, "code"),
        Example({"strength": 18, "cursed": True}, {"min": 0, "max": 6, "armed_bonus": -2}, "code"),
    ),
).declare
def ring_of_force(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 0,
    strength: Annotated[int, STRENGTH] = 10,
    cursed: Annotated[bool, CURSED] = False,
) -> Punch:
    times = ring_strength(work, upgrade, cursed)
    tier = _tier(work, strength)
    stance = None
    if work.edition != SHATTERED_131:
        stance = work.step(
            "In Brawler's Stance",
            f"round(3 + {tier:g} + {times} × (2 + {tier:g}) / 4)",
            java_round(3 + tier + times * (2 + tier) / 4),
        )
    low, high, tier = _punch(work, times, tier)
    return Punch(low, high, times, stance, tier)


replace(
    ring_of_force,
    editions=(SHATTERED_131,),
    formula=f"{_FORMULA}.",
    examples=(Example({"strength": 18, "cursed": True}, {"min": 3, "max": 18}, "code"),),
).declare(ring_of_force.function)
