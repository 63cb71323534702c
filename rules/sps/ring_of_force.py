"""The Ring of Force."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, InputError, Pick, Rule, Sweep, Work, output
from rules.java import times_float
from rules.sps.controls import UPGRADE, UPGRADES, WEAPON_CATEGORIES, WEAPON_UPGRADE
from rules.sps.revisions import in_098
from rules.sps.sums import average_multiplier

WEAPON = Pick("Weapon", "items", "Blank for bare fists.", where={"category": WEAPON_CATEGORIES})


@dataclass(frozen=True)
class ForcedWeapon:
    slug: str
    damage_min: int
    damage_max: int
    damage_min_step: float | None = None
    damage_max_step: float | None = None


@dataclass(frozen=True)
class ForceDamage:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    base_min: int = output("Min before the multiplier")
    base_max: int = output("Max before the multiplier")
    multiplier: float = output("Multiplier", "factor")


def force_multiplier(work: Work, upgrade: int) -> float:
    cap = 3 if work.by_code else 4
    shown = f"min({cap}, 1 + {upgrade} / 10)"
    return work.step("Force multiplier", shown, min(cap, 1 + upgrade / 10))


def punch_range(work: Work, upgrade: int) -> tuple[int, int]:
    if work.by_code and upgrade == 0:
        return work.step("Base minimum", "bare fist", 1), work.step("Base maximum", "bare fist", 6)
    return (
        work.step("Base minimum", f"3 + {upgrade}", 3 + upgrade),
        work.step("Base maximum", f"12 + 3 × {upgrade}", 12 + 3 * upgrade),
    )


def _weapon_roll(work: Work, weapon: ForcedWeapon, upgrade: int) -> tuple[int, int]:
    def upgraded(label: str, base: int, step: float | None) -> int:
        if upgrade == 0:
            return work.step(label, "the weapon at +0", base)
        if step is None:
            raise InputError("weapon_upgrade", f"Must be 0: {weapon.slug} has no known scaling.")
        gain = int(round(upgrade * step, 6) // 1)
        return work.step(label, f"{base} + floor({upgrade} × {step:g})", base + gain)

    return (
        upgraded("Base minimum", weapon.damage_min, weapon.damage_min_step),
        upgraded("Base maximum", weapon.damage_max, weapon.damage_max_step),
    )


@Rule(
    slug="ring-of-force",
    title="Ring of Force damage",
    summary="The damage of a punch or a weapon with a Ring of Force.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-force",
    formula=(
        "With a ring at +u, a punch rolls 3 + u to 12 + 3u, and a weapon its own damage. Either "
        "is multiplied by 1 + u / 10, which stops at ×4."
    ),
    code_formula="The multiplier stops at ×3, and a +0 ring leaves the bare fist's 1 to 6.",
    sources=("sps-heroes#Birthday skin - Fighter", "code:actors/hero/Hero.java#damageRoll"),
    leaves_out=(
        "The enemy's armor.",
        "Spare Strength, which a weapon adds before the multiplier.",
        "Buffs and hunger.",
    ),
    sweep=Sweep("upgrade", UPGRADES, ("min", "max")),
    examples=(
        Example({"upgrade": 1}, {"base_min": 4, "base_max": 15}),
        Example({"upgrade": 5}, {"base_min": 8, "base_max": 27, "multiplier": 1.5}),
        Example({"upgrade": 10}, {"base_min": 13, "base_max": 42, "min": 26, "max": 84}),
        Example({"upgrade": 20}, {"base_min": 23, "base_max": 72, "min": 69, "max": 216}),
        Example({"upgrade": 30}, {"base_min": 33, "base_max": 102, "min": 132, "max": 408}),
        Example({"upgrade": 100}, {"base_min": 103, "base_max": 312, "min": 412, "max": 1248}),
        Example(
            {"upgrade": 10, "weapon": "legend-of-hyrule", "weapon_upgrade": 2},
            {"min": 10, "max": 36},
        ),
        Example({"upgrade": 0}, {"min": 1, "max": 6}, "code"),
        Example({"upgrade": 30}, {"min": 99, "max": 306}, "code"),
        Example({"upgrade": 100}, {"min": 309, "max": 936}, "code"),
    ),
).declare
def ring_of_force(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 10,
    weapon: Annotated[ForcedWeapon | None, WEAPON] = None,
    weapon_upgrade: Annotated[int, WEAPON_UPGRADE] = 0,
) -> ForceDamage:
    low, high = _weapon_roll(work, weapon, weapon_upgrade) if weapon else punch_range(work, upgrade)
    multiplier = force_multiplier(work, upgrade)
    # The wiki does not say how to round, so both bases truncate a product of doubles as Java does.
    return ForceDamage(
        work.step("Minimum", f"floor({low} × {multiplier:g})", int(low * multiplier)),
        work.step("Maximum", f"floor({high} × {multiplier:g})", int(high * multiplier)),
        low,
        high,
        multiplier,
    )


@dataclass(frozen=True)
class CriticalForce:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    critical_chance: float = output("Critical hit chance", "share", main=True)
    critical_min: int = output("Min of a critical hit")
    critical_max: int = output("Max of a critical hit")
    multiplier: float = output("Average multiplier", "factor", main=True)


FORCE_CRITICAL = 2.2


def force_critical_chance(work: Work, upgrade: int) -> float:
    """0.9.8's ring rolls for a critical hit where 0.9.4's multiplies every hit."""
    if upgrade == 0:
        return work.step("Force critical chance", "none at +0", 0.0)
    shown = f"5% + 2% × min({upgrade}, 30)"
    return work.step("Force critical chance", shown, (5 + 2 * min(upgrade, 30)) / 100)


@in_098(
    ring_of_force,
    formula=(
        "With a ring at +u, a punch rolls 3 + u to 12 + 3u, and a weapon its own damage. Either "
        "has a chance of 5% + 2% × u to deal ×2.2. The ring stops at +30, and does nothing at +0."
    ),
    leaves_out=(
        "The enemy's armor.",
        "Spare Strength and a Ring of Furor, which add damage before a critical hit.",
        "A second ring, which has a cap of its own.",
        "Buffs and hunger.",
    ),
    examples=(
        Example({"upgrade": 0}, {"min": 1, "max": 6, "critical_chance": 0}, "code"),
        Example({"upgrade": 10}, {"min": 13, "max": 42, "critical_max": 92}, "code"),
        Example({"upgrade": 10}, {"critical_chance": 0.25, "multiplier": 1.3}, "code"),
        Example({"upgrade": 100}, {"min": 33, "max": 102, "critical_chance": 0.65}, "code"),
    ),
).declare
def ring_of_force_098(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 10,
    weapon: Annotated[ForcedWeapon | None, WEAPON] = None,
    weapon_upgrade: Annotated[int, WEAPON_UPGRADE] = 0,
) -> CriticalForce:
    if weapon:
        low, high = _weapon_roll(work, weapon, weapon_upgrade)
    else:
        low, high = punch_range(work, min(upgrade, 30))
    chance = force_critical_chance(work, upgrade)

    def critical(label: str, roll: int) -> int:
        shown = f"floor({roll} × {FORCE_CRITICAL})"
        return work.step(label, shown, times_float(roll, FORCE_CRITICAL))

    return CriticalForce(
        low,
        high,
        chance,
        critical("Critical minimum", low),
        critical("Critical maximum", high),
        average_multiplier(work, "Average multiplier", chance, FORCE_CRITICAL),
    )
