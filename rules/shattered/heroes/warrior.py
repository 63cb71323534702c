"""The Berserker's rage, the Gladiator's combo and Shockwave."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.java import f32, java_round, times_float

SLAM_COMBO, CRUSH_COMBO, FURY_COMBO = 4, 8, 10


@dataclass(frozen=True)
class Rage:
    shield: int | None = output("Berserk shield", main=True)
    damage: float = output("Damage", "factor", main=True)
    recovery: int | None = output("Recovery", "turns", less=True)


@Rule(
    slug="berserk",
    title="Berserker's rage",
    summary="The damage that rage adds, and the shield from going berserk.",
    group="Hero",
    editions=(SHATTERED_336,),
    record="subclasses/berserker",
    formula=(
        "Damage is multiplied by 1 + rage / 2, up to 1.5. The shield is (8 + 2 × armor upgrade) ×"
        " (1 + 2 × missing share of HP³) × rage. Recovery takes 100 × (2 − rage) turns."
    ),
    sources=(
        "code:actors/buffs/Berserk.java#damageFactor",
        "code:actors/buffs/Berserk.java#currentShieldBoost",
    ),
    leaves_out=("Deathless Fury, whose shield is that of 0 HP and whose recovery takes levels.",),
    documented=False,
    sweep=Sweep("hp_percent", range(10, 101, 10), ("shield",)),
    examples=(
        Example({"armor_upgrade": 3, "hp_percent": 50}, {"shield": 18, "recovery": 100}, "code"),
        Example({"armor_upgrade": 0, "hp_percent": 1}, {"shield": 24}, "code"),
        Example(
            {"armor_upgrade": 4, "hp_percent": 100, "rage_percent": 150},
            {"shield": 24, "damage": 1.5, "recovery": 50},
            "code",
        ),
        Example({"rage_percent": 40}, {"shield": None, "damage": 1.2}, "code"),
    ),
).declare
def berserk(
    work: Work,
    armor_upgrade: Annotated[int, Number("Armor upgrade", 0, 100)] = 3,
    hp_percent: Annotated[int, Number("HP left, in percent", 1, 100)] = 50,
    rage_percent: Annotated[
        int, Number("Rage, in percent", 0, 150, "Over 100 needs Endless Rage.")
    ] = 100,
) -> Rage:
    rage = rage_percent / 100
    damage = work.step("Damage", f"min(1.5, 1 + {rage:g} / 2)", min(1.5, 1 + rage / 2))
    if rage < 1:
        work.warn("Going berserk takes full rage.")
        return Rage(None, damage, None)
    base = work.step("Base shield", f"8 + 2 × {armor_upgrade}", 8 + 2 * armor_upgrade)
    missing = (100 - hp_percent) / 100
    boost = work.step("For missing HP", f"1 + 2 × {missing:g}³", 1 + 2 * missing**3)
    exact = f32(base * f32(f32(boost) * f32(rage)))
    shield = work.step("Shield", f"round({base} × {boost:g} × {rage:g})", java_round(exact))
    recovery = work.step("Recovery", f"100 × (2 − {rage:g})", times_float(100, 2 - f32(rage)))
    return Rage(shield, damage, recovery)


@dataclass(frozen=True)
class Finishers:
    slam: float = output("Slam: share of your armor roll added", "share", main=True)
    crush: float | None = output("Crush: damage", "factor", main=True)
    crush_splash: float | None = output("Crush: damage to others", "factor")
    fury: float | None = output("Fury: damage of all hits", "factor", main=True)


@Rule(
    slug="gladiator-combo",
    title="Gladiator's finishers",
    summary="How hard Slam, Crush and Fury hit at a combo count.",
    group="Hero",
    editions=(SHATTERED_336,),
    record="subclasses/gladiator",
    formula=(
        "For each point of combo, Slam adds 20% of your armor roll to a hit, Crush deals 25% of a"
        " hit (half of that to others), and Fury strikes once for 60% of a hit."
    ),
    sources=("code:actors/buffs/Combo.java#doAttack",),
    leaves_out=("The enemy's armor, which reduces each of Fury's hits separately.",),
    documented=False,
    sweep=Sweep("combo", range(FURY_COMBO, 21), ("crush", "fury")),
    examples=(
        Example({"combo": 4}, {"slam": 0.8, "crush": None, "fury": None}, "code"),
        Example({"combo": 10}, {"slam": 2, "crush": 2.5, "crush_splash": 1.25, "fury": 6}, "code"),
    ),
).declare
def gladiator_combo(
    work: Work, combo: Annotated[int, Number("Combo", SLAM_COMBO, 100)] = FURY_COMBO
) -> Finishers:
    slam = work.step("Slam", f"{combo} / 5", combo / 5)
    crush = splash = fury = None
    if combo >= CRUSH_COMBO:
        crush = work.step("Crush", f"0.25 × {combo}", 0.25 * combo)
        splash = work.step("Crush, to others", f"{crush:g} / 2", crush / 2)
    if combo >= FURY_COMBO:
        fury = work.step("Fury", f"0.6 × {combo}", 0.6 * combo)
    return Finishers(slam, crush, splash, fury)


@dataclass(frozen=True)
class Shockwave:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)


@Rule(
    slug="shockwave",
    title="Shockwave damage",
    summary="What the Warrior's Shockwave deals at a strength.",
    group="Skills",
    editions=(SHATTERED_336,),
    record="skills/shockwave",
    formula="From strength − 5 to twice that, plus 20% for each point in Shock Force.",
    sources=("code:actors/hero/abilities/warrior/Shockwave.java#activate",),
    leaves_out=("The enemy's armor, and enchantments from Striking Wave.",),
    documented=False,
    sweep=Sweep("strength", range(14, 25), ("min", "max")),
    examples=(
        Example({"strength": 10}, {"min": 5, "max": 10}, "code"),
        Example({"strength": 18, "shock_force": 4}, {"min": 23, "max": 47}, "code"),
    ),
).declare
def shockwave(
    work: Work,
    strength: Annotated[int, Number("Strength", 5, 100)] = 18,
    shock_force: Annotated[int, Number("Points in Shock Force", 0, 4)] = 0,
) -> Shockwave:
    base = work.step("Base damage", f"{strength} − 5", strength - 5)
    power = work.step("Shock Force", f"1 + 0.2 × {shock_force}", 1 + 0.2 * shock_force)
    return Shockwave(
        work.step("Least damage", f"round({base} × {power:g})", java_round(base * power)),
        work.step("Most damage", f"round(2 × {base} × {power:g})", java_round(2 * base * power)),
    )
