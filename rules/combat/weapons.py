"""What a weapon, or a bare fist, does in the hands of a hero."""

from dataclasses import dataclass, replace

from rules.combat.dice import NOTHING, Dice
from rules.combat.gear import Upgraded, Weapon
from rules.combat.modifier import Modifier
from rules.combat.modifiers import Modifiers
from rules.combat.ruleset import ruleset_for
from rules.engine import Work
from rules.java import f32, java_round

_NONE = Modifiers()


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


def wield(
    work: Work,
    weapon: Weapon,
    upgrade: int,
    strength: int | None,
    relief: int = 0,
    surprise: bool = False,
    modifiers: Modifiers = _NONE,
) -> Wielded:
    """Without a `strength`, the hero has just what the weapon needs."""
    rules = ruleset_for(work)
    weapon = rules.as_wielded(weapon)
    held = Upgraded.of(work, weapon, "weapon", upgrade)
    level = modifiers.settle(Modifier.upgrade, held.level, work, "your weapon's upgrade")
    working = replace(held, level=level)
    level = modifiers.settle(Modifier.damage_upgrade, level, work, "the upgrade of your damage")
    dealing = replace(held, level=level)
    low = max(0, dealing.grown("Least weapon damage", weapon.damage_min, weapon.damage_min_step))
    high = max(low, dealing.grown("Most weapon damage", weapon.damage_max, weapon.damage_max_step))
    needed = rules.strength_needed(held, relief if weapon.is_melee else 0)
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

    block = rules.weapon_block(working, max(0, -spare))
    rolled = modifiers.settle(
        Modifier.die, rules.weapon_roll(weapon, low, high), work, "the weapon's roll"
    )
    damage = rolled = modifiers.settle(Modifier.weapon_roll, rolled, work, "the weapon's roll")
    if spare > 0 and weapon.excess_strength is not False:
        bonus = modifiers.settle(Modifier.die, rules.spare_strength(spare))
        damage = rolled + bonus
        work.step(f"With {spare} spare strength", f"({rolled}) + ({bonus})", str(damage))
    elif spare < 0:
        damage = rules.heavy_weapon_roll(work, weapon, rolled)
    return Wielded(damage, accuracy, delay, reach, needed, block, surprises, stored)


def _can_surprise(work: Work, weapon: Weapon, spare: int) -> bool:
    if weapon.can_surprise is False:
        work.warn(f"{weapon.name} makes no surprise attacks, so this is an ordinary one.")
        return False
    if spare < 0 and not ruleset_for(work).heavy_weapons_surprise:
        work.warn("A weapon that is too heavy makes no surprise attacks.")
        return False
    return True
