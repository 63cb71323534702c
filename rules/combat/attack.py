"""The hero's attack on an enemy, which a fight and a weapon ranking share."""

from dataclasses import dataclass

from rules.combat.blow import Blow, hit_chance
from rules.combat.dice import NOTHING, Dice
from rules.combat.gear import Weapon
from rules.combat.heroes import Hero, aim
from rules.combat.mobs import Enemy, Mob
from rules.combat.weapons import Wielded, unarmed, wield
from rules.editions import SPS
from rules.engine import Work


@dataclass(frozen=True)
class Attack:
    """`hit_chance` is None if the enemy's evasion is unknown, and `blow` if its armor is."""

    held: Wielded
    hit_chance: float | None
    blow: Blow | None


def least_damage(work: Work) -> int:
    """What a landed hit deals however good the armor is."""
    return 1 if work.edition in SPS else 0


def meet(
    work: Work, mob: Mob, hero: Hero, depth: int | None, level: int | None, **others: int | None
) -> Enemy:
    """`level` is the mob's own, and `others` are the further variables that the game has."""
    given = {"hero level": hero.level, "hero max HP": hero.max_hp, "own level": level}
    return Enemy(work, mob, given | {"depth": depth} | others)


def _hold(work: Work, hero: Hero, weapon: Weapon | None, upgrade: int, surprise: bool) -> Wielded:
    if weapon is None:
        return unarmed(work, hero.strength, surprise)
    return wield(work, weapon, upgrade, hero.strength, relief=hero.weapon_relief, surprise=surprise)


def _chance_to_hit(work: Work, enemy: Enemy, held: Wielded, accuracy: int) -> float:
    evasion = work.step("Its evasion", "surprised", 0) if held.surprises else enemy.stat("evasion")
    return hit_chance(work, "Your chance to hit", accuracy, evasion)


def _landed_hit(work: Work, hero: Hero, enemy: Enemy, held: Wielded) -> Blow:
    mob = enemy.mob
    if mob.taken_min is None or mob.taken_max is None:
        if hero.ignores_armor:
            work.step("Its armor", "your skin ignores it", 0)
        armor = NOTHING if hero.ignores_armor else enemy.armor()
        blow = Blow(held.damage, armor, least_damage(work), mob.softens_from)
        if mob.softens_from:
            work.warn(
                f"{mob.name} softens big hits: each point of damage past {mob.softens_from}"
                " takes a bigger roll than the one before."
            )
    else:
        work.step(
            "It takes", "from any hit, whatever the weapon", f"{mob.taken_min} to {mob.taken_max}"
        )
        blow = Blow(Dice.uniform(mob.taken_min, mob.taken_max), NOTHING, 0)
    work.step("Your mean damage", f"mean of {blow}", blow.mean)
    return blow


def attack(
    work: Work,
    hero: Hero,
    enemy: Enemy,
    weapon: Weapon | None,
    upgrade: int,
    surprise: bool,
    point_blank: bool = False,
) -> Attack:
    held = _hold(work, hero, weapon, upgrade, surprise)
    accuracy = aim(work, hero, weapon, held, point_blank)
    return Attack(
        held,
        enemy.known(lambda: _chance_to_hit(work, enemy, held, accuracy), "your chance to hit"),
        enemy.known(lambda: _landed_hit(work, hero, enemy, held), "the damage that you deal"),
    )
