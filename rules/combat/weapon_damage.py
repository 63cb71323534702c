"""A weapon's damage and handling at any upgrade level."""

from dataclasses import dataclass, replace
from math import isclose
from typing import Annotated

from rules.combat.gear import Weapon
from rules.combat.weapons import wield
from rules.engine import Work, output
from rules.shattered.combat import descriptions as shattered
from rules.shattered.combat import inputs as shattered_inputs
from rules.shattered.combat.ruleset import AT_A_DISTANCE, POINT_BLANK
from rules.sps.combat import descriptions as sps
from rules.sps.combat import inputs as sps_inputs
from rules.sps.controls import UPGRADE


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
    shown, mean = f"({low} + {high}) / 2", (low + high) / 2
    if not isclose(mean, held.damage.mean):
        shown, mean = f"mean of {held.damage}", held.damage.mean
    work.step("Mean damage", shown, mean)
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


@sps.WEAPON_DAMAGE.declare
def sps_weapon_damage(
    work: Work,
    weapon: Annotated[Weapon, replace(sps_inputs.WEAPON, featured=True)],
    upgrade: Annotated[int, UPGRADE] = 0,
    strength: Annotated[int | None, sps_inputs.NEEDED_STRENGTH] = None,
) -> WeaponDamage:
    return _measure(work, weapon, upgrade, strength)


@shattered.WEAPON_DAMAGE.declare
def shattered_weapon_damage(
    work: Work,
    weapon: Annotated[Weapon, replace(shattered_inputs.WEAPON, featured=True)],
    upgrade: Annotated[int, shattered_inputs.UPGRADE] = 0,
    strength: Annotated[int | None, shattered_inputs.NEEDED_STRENGTH] = None,
) -> WeaponDamage:
    if not weapon.is_melee:
        work.warn(
            f"When thrown, accuracy is a further ×{AT_A_DISTANCE} from a distance"
            f" and ×{POINT_BLANK} at point blank."
        )
    return _measure(work, weapon, upgrade, strength)
