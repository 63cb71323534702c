"""What a weapon, or a bare fist, does in the hands of a hero."""

from dataclasses import dataclass, replace

from rules.combat.dice import NOTHING, Dice
from rules.combat.gear import Upgraded, Weapon
from rules.editions import SHATTERED_131, SPS
from rules.engine import Work
from rules.java import f32, java_round

SPS_FIST = 1, 6


@dataclass(frozen=True)
class Wielded:
    damage: Dice
    accuracy: float = 1
    delay: float = 1
    reach: int | None = 1
    strength: int | None = None
    block: Dice = NOTHING
    surprises: bool = False
    # `accuracy` as the game holds it, in a 32-bit float.
    stored_accuracy: float = 1


def unarmed(work: Work, strength: int, surprise: bool) -> Wielded:
    if work.edition in SPS:
        damage, shown = Dice.triangular(*SPS_FIST), "bare fist"
    else:
        damage, shown = Dice.triangular(1, max(strength - 8, 1)), f"1 to max(1, {strength} − 8)"
    work.step("Unarmed damage", shown, str(damage))
    return Wielded(damage, surprises=surprise)


def wield(
    work: Work,
    weapon: Weapon,
    upgrade: int,
    strength: int | None,
    *,
    relief: int = 0,
    surprise: bool = False,
) -> Wielded:
    """Without a `strength`, the hero has just what the weapon needs."""
    if work.edition in SPS and weapon.category == "thrown weapon" and not weapon.damage_max_step:
        # SPS's thrown weapons take no upgrades, unless their own class says how they grow.
        weapon = replace(weapon, upgradable=False)
    held = Upgraded.of(work, weapon, "weapon", upgrade)
    low = held.grown("Least weapon damage", weapon.damage_min, weapon.damage_min_step)
    high = held.grown("Most weapon damage", weapon.damage_max, weapon.damage_max_step)
    needed = held.strength(relief if weapon.is_melee else 0)
    spare = 0 if strength is None else strength - needed

    surprises = surprise and _can_surprise(work, weapon, spare)
    if surprises and weapon.surprise_bonus:
        low = work.step(
            "Least damage of a surprise",
            f"{low} + round({high - low} × {weapon.surprise_bonus:g})",
            low + java_round(f32((high - low) * f32(weapon.surprise_bonus))),
        )

    accuracy, delay, reach = weapon.accuracy, weapon.delay, weapon.reach
    stored = f32(accuracy)
    for change in held.changes:
        if change.accuracy is not None:
            # The game adds each gain to a float, so the sum can fall just short of the round value.
            stored = f32(stored + f32(round(change.accuracy - accuracy, 6)))
            accuracy = change.accuracy
        delay = delay if change.delay is None else change.delay
        reach = reach if change.reach is None else change.reach
    if spare < 0:
        work.warn(f"{weapon.name} needs {-spare} more strength, so it is slow and misses more.")
        accuracy = work.step(
            "Accuracy factor, too heavy", f"{accuracy:g} / 1.5^{-spare}", accuracy / 1.5**-spare
        )
        stored = f32(stored / 1.5**-spare)
        shown = f"{delay:g} × 1.2^{-spare}"
        delay = work.step("Attack time, too heavy", shown, delay * 1.2**-spare)

    block = NOTHING
    if work.edition not in SPS and (blocks := held.block()):
        block = (Dice.triangular(*blocks) + Dice.flat(2 * min(spare, 0))).at_least(0)
        if spare < 0:
            shown = f"max(0, ({blocks[0]} to {blocks[1]}) − 2 × {-spare})"
            work.step("Weapon's block, too heavy", shown, str(block))
    damage = _damage(work, weapon, low, high, spare)
    return Wielded(damage, accuracy, delay, reach, needed, block, surprises, stored)


def _can_surprise(work: Work, weapon: Weapon, spare: int) -> bool:
    if weapon.can_surprise is False:
        work.warn(f"{weapon.name} makes no surprise attacks, so this is an ordinary one.")
        return False
    if spare < 0 and work.edition not in SPS:
        work.warn("A weapon that is too heavy makes no surprise attacks.")
        return False
    return True


def _damage(work: Work, weapon: Weapon, low: int, high: int, spare: int) -> Dice:
    sps = work.edition in SPS
    if weapon.excess_strength is False:
        # SPS's guns and bows skip the strength bonus by making their own roll, which is uniform.
        return Dice.uniform(low, high) if sps else Dice.triangular(low, high)
    rolled = Dice.triangular(low, high)
    if spare <= 0:
        return rolled
    if sps:
        bonus = Dice.flat(spare)
    elif work.edition == SHATTERED_131:
        bonus = Dice.uniform(0, spare)
    else:
        bonus = Dice.triangular(0, spare)
    damage = rolled + bonus
    work.step(f"With {spare} spare strength", f"({rolled}) + ({bonus})", str(damage))
    return damage
