"""A weapon's damage and handling at any upgrade level."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.combat import controls
from rules.combat.gear import Weapon
from rules.combat.heroes import AT_A_DISTANCE, POINT_BLANK
from rules.combat.weapons import wield
from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336, SPS_094
from rules.engine import Example, Number, Pick, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE

WEAPON = Pick("Weapon", "items", start="dagger", where=controls.WEAPONS, featured=True)
STRENGTH_HELP = "If blank, just what the weapon needs."


@dataclass(frozen=True)
class WeaponDamage:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    strength: int | None = output("Strength needed", main=True, less=True)
    mean: float = output("Mean damage")
    accuracy: float = output("Accuracy", "factor")
    delay: float = output("Attack time", "turns", less=True)
    reach: int | None = output("Reach", "tiles")
    mean_per_turn: float = output("Mean damage a turn", main=True)
    min_per_turn: float = output("Min damage a turn")
    max_per_turn: float = output("Max damage a turn")


def _measure(work: Work, weapon: Weapon, upgrade: int, strength: int | None) -> WeaponDamage:
    held = wield(work, weapon, upgrade, strength)
    low, high = held.damage.low, held.damage.high
    mean = work.step("Mean damage", f"({low} + {high}) / 2", (low + high) / 2)
    return WeaponDamage(
        min=low,
        max=high,
        strength=held.strength,
        mean=mean,
        accuracy=held.accuracy,
        delay=held.delay,
        reach=held.reach,
        mean_per_turn=work.step("A turn", f"{mean:g} / {held.delay:.4g}", mean / held.delay),
        min_per_turn=low / held.delay,
        max_per_turn=high / held.delay,
    )


SPS_RULE = Rule(
    slug="weapon-damage",
    title="Weapon damage",
    summary="The damage, speed and strength need of a weapon at any upgrade level.",
    group="Combat",
    editions=(SPS_094,),
    record="mechanics/combat",
    formula=(
        "Each upgrade adds the weapon's own steps to its least and most damage. Each spare point"
        " of Strength adds 1, except to guns and bows. Each missing point divides accuracy by 1.5"
        " and makes attacks take 1.2 times as long."
    ),
    sources=(
        "sps-heroes#All classes and skins",
        "code:items/weapon/Weapon.java#damageRoll",
        "code:items/weapon/melee/MeleeWeapon.java#upgrade",
        "code:items/weapon/guns/GunWeapon.java#damageRoll2",
    ),
    leaves_out=(
        "Misses and the enemy's armor.",
        "The lower Strength need of Rogues and Artisans.",
        *controls.SPS_LEFT_OUT,
    ),
    sweep=Sweep("upgrade", range(31), ("max", "mean_per_turn")),
    examples=(
        Example(
            {"weapon": "lzayois-thousand-knives", "upgrade": 2},
            {"min": 4, "max": 8, "min_per_turn": 16, "max_per_turn": 32},
            "docs",
            SPS_094,
        ),
        Example({"weapon": "boomerang", "upgrade": 1}, {"min": 5, "max": 11}, "docs", SPS_094),
        Example({"weapon": "centaur-bow", "upgrade": 1}, {"min": 7, "max": 13}, "docs", SPS_094),
        Example(
            {"weapon": "lzayois-thousand-knives", "upgrade": 1},
            {"min": 3, "max": 6, "min_per_turn": 12, "max_per_turn": 24},
            "code",
            SPS_094,
        ),
        Example(
            {"weapon": "lzayois-thousand-knives", "upgrade": 10},
            {"min": 12, "max": 33, "mean_per_turn": 90},
            "code",
            SPS_094,
        ),
        Example({"weapon": "halberd"}, {"min": 5, "max": 49, "strength": 18}, "code", SPS_094),
        Example(
            {"weapon": "dagger", "upgrade": 5, "strength": 13},
            {"min": 14, "max": 23, "accuracy": 2},
            "code",
            SPS_094,
        ),
    ),
)

SHATTERED_RULE = replace(
    SPS_RULE,
    editions=SHATTERED,
    formula=(
        "Each upgrade adds the weapon's own steps to its least and most damage. The strength"
        " needed drops at +1, +3, +6, +10 and so on. Spare strength adds a roll from 0 to that"
        " much. Each missing point divides accuracy by 1.5 and makes attacks take 1.2 times as"
        " long."
    ),
    sources=(
        "code:items/weapon/Weapon.java#STRReq",
        "code:items/weapon/melee/MeleeWeapon.java#damageRoll",
        "code:items/weapon/missiles/MissileWeapon.java#damageRoll",
    ),
    leaves_out=("Misses and the enemy's armor.", controls.SHATTERED_LEFT_OUT[0]),
    sweep=Sweep("upgrade", range(16), ("max", "mean_per_turn")),
    examples=(
        Example(
            {"weapon": "hand-axe", "upgrade": 1, "strength": 12},
            {"min": 3, "max": 16, "strength": 11, "accuracy": 1.32},
            "code",
            SHATTERED_131,
        ),
        Example(
            {"weapon": "shortsword", "strength": 10},
            {"min": 2, "max": 15, "accuracy": 1 / 2.25, "delay": 1.44},
            "code",
            SHATTERED_336,
        ),
    ),
)


@SPS_RULE.declare
def sps_weapon_damage(
    work: Work,
    weapon: Annotated[Weapon, WEAPON],
    upgrade: Annotated[int, UPGRADE] = 0,
    strength: Annotated[int | None, Number("Strength", 1, controls.SPS_MOST, STRENGTH_HELP)] = None,
) -> WeaponDamage:
    return _measure(work, weapon, upgrade, strength)


@SHATTERED_RULE.declare
def shattered_weapon_damage(
    work: Work,
    weapon: Annotated[Weapon, WEAPON],
    upgrade: Annotated[int, controls.SHATTERED_UPGRADE] = 0,
    strength: Annotated[
        int | None, Number("Strength", 1, controls.SHATTERED_MOST, STRENGTH_HELP)
    ] = None,
) -> WeaponDamage:
    if not weapon.is_melee:
        work.warn(
            f"When thrown, accuracy is a further ×{AT_A_DISTANCE} from a distance"
            f" and ×{POINT_BLANK} at point blank."
        )
    return _measure(work, weapon, upgrade, strength)
