"""What an enemy can do to the hero before his next move."""

import math
from functools import cache, partial

import numpy as np

from rules.combat.attack import Attack, LandedHit
from rules.combat.combatants import Enemy, Hero
from rules.combat.dice import Dice
from rules.combat.exact import Exact
from rules.combat.hits_to_kill import chance_to_total
from rules.combat.mobs import StateStat
from rules.combat.modifier import Modifier
from rules.combat.state import HIT, HP, Harm, Shield
from rules.engine import InputError

# Content gives speeds to four decimals.
SPEED_SLACK = 1e-3
# The most combinations of HP, damage and attacks that are followed one by one.
MOST_FOLLOWED = 2_000_000
# The most HP for each point of which a hit in two parts is worked out anew.
MOST_HP_FOLLOWED = 500


def hp_and_shields(hero: Hero) -> int:
    shields = sum(int(value) for state, value in hero.starts.items() if isinstance(state, Shield))
    shields = hero.modifiers.settle(Modifier.shielding, shields, hero.work, "your shielding")
    return hero.hp + shields


def attacks_before_move(hero: Hero, yours: Attack, its: Attack) -> int:
    """The most that can come between an attack of the hero's and his next move."""
    if yours.delay is None:
        return 1
    its_delay = its.delay or hero.enemy.base_delay
    count = max(1, math.ceil(yours.delay / its_delay - SPEED_SLACK))
    if count > 1:
        shown = f"{yours.delay:.4g} turns / {its_delay:.4g}, rounded up"
        hero.work.step("Its attacks before your move", shown, count)
    return count


def turn_death_chance(hero: Hero, chance: float, damage: Dice, attacks: int, hp: int) -> float:
    """`hp` includes shields."""
    if attacks * _later_hit(hero, damage.high) < hp:
        return 0.0
    few = attacks * hp * len(hero.enemy.damage.chances) <= MOST_FOLLOWED
    follows, in_parts = few and _follows_hp(hero), _hits_in_parts(hero.enemy)
    if follows and not in_parts:
        deadly = _death_chance_by_hp(hero, chance, attacks, hp)
    elif follows and hp <= MOST_HP_FOLLOWED:
        deadly = _death_chance_in_parts(hero, chance, attacks, hp)
    else:
        each = Dice.mixed((chance, damage), (1 - chance, Dice.flat(0)))
        deadly = chance_to_total(each, attacks, hp)
    shown = f"{attacks} attacks deal {hp} or more"
    return hero.work.step("You die before your move", shown, deadly)


def _follows_hp(hero: Hero) -> bool:
    """Whether what he takes from a hit changes as his HP falls."""
    full, hurt, hit = Exact(hero), Exact(hero), np.array([1e3, 1e6])
    full[HP], hurt[HP] = hero.hp, 1
    return bool(np.any(full.taken(hit, HIT) != hurt.taken(hit, HIT)))


def _hits_in_parts(enemy: Enemy) -> bool:
    return any(each.lands_first for each in enemy.modifiers.all)


def _hit_at(hero: Hero, hp: int) -> Dice:
    return LandedHit(hero.enemy, hero.enemy.damage, hp=min(hp, hero.hp)).as_attack().taken()


def _later_hit(hero: Hero, first: int) -> int:
    """The biggest plain hit once he is hurt. It is more than the `first` if that one was cut."""
    if not _follows_hp(hero):
        return first
    if _hits_in_parts(hero.enemy):
        return max(first, _hit_at(hero, 1).high)
    rolled, hurt = LandedHit(hero.enemy, hero.enemy.damage).as_attack().so_far, Exact(hero)
    hurt[HP] = 1
    return max(first, int(np.max(hurt.taken(rolled.values, HIT))))


def _death_chance_by_hp(hero: Hero, chance: float, attacks: int, hp: int) -> float:
    rolled = LandedHit(hero.enemy, hero.enemy.damage).as_attack().so_far
    me, before = Exact(hero), np.arange(hp + 1)[:, None]
    me[HP] = np.minimum(before, hero.hp)
    after = np.maximum(before - me.taken(rolled.values, HIT), 0).astype(np.intp)
    left = np.zeros(hp + 1)
    left[hp] = 1
    for _ in range(attacks):
        hit = np.bincount(after.ravel(), np.outer(left, rolled.chances).ravel(), hp + 1)
        left = chance * hit + (1 - chance) * left
    return min(1.0, float(left[0]))


def _death_chance_in_parts(hero: Hero, chance: float, attacks: int, hp: int) -> float:
    """The first part of a hit lowers the HP that its second part finds."""
    hit_at = cache(partial(_hit_at, hero))
    left = np.zeros(hp + 1)
    left[hp] = 1
    for _ in range(attacks):
        hit = np.zeros(hp + 1)
        hit[0] = left[0]
        for before in (left[1:].nonzero()[0] + 1).tolist():
            damage = hit_at(before)
            after = np.maximum(before - damage.values, 0).astype(np.intp)
            hit += left[before] * np.bincount(after, damage.chances, hp + 1)
        left = chance * hit + (1 - chance) * left
    return min(1.0, float(left[0]))


def worst_hit(hero: Hero, enemy: Enemy, plain: int | None) -> int | None:
    """`plain` is the plain attack's biggest hit after armor, if it has a known one."""
    work, mob = enemy.work, enemy.mob
    if plain is None and not mob.has_only_special_attacks:
        return None
    hits = [] if plain is None else [("Plain attack", plain)]
    for attack in mob.special_attacks:
        try:
            ends = enemy.stats.state_range(attack)
        except InputError:
            needs = {row.variable for row in mob.states if row.state == attack.state}
            named = " and ".join(sorted(filter(None, needs)))
            work.warn(f"Its worst hit is unknown, as {attack.state} depends on {named}.")
            return None
        hits.append((attack.state, _biggest(hero, enemy, attack, *ends)))
    state, most = max(hits, key=lambda hit: hit[1])
    return work.step("Its worst hit", state, most)


def _biggest(hero: Hero, enemy: Enemy, attack: StateStat, fewest: int, most: int) -> int:
    """Every roll is tried, since a modifier may cut only the biggest."""
    least, block = hero.rules.least_damage, hero.armor.low
    if attack.ignores_armor:
        shown, plain = f"{most}, ignoring armor", most
        rolled = Dice.uniform(*(math.floor(end * enemy.scale + 0.5) for end in (fewest, most)))
        dealt = LandedHit(enemy, rolled).taken(Harm(attack.state)).high
    else:
        shown, plain = f"max({least}, {most} − {block} armor)", max(least, most - block)
        dealt = LandedHit(enemy, Dice.uniform(fewest, most)).as_attack(rerolls=False).taken().high
    if dealt != plain:
        shown += ", with both sides' modifiers"
    return enemy.work.step(f"Its biggest hit: {attack.state}", shown, dealt)


def worst_turn(enemy: Enemy, worst: int, plain: int | None, attacks: int) -> int:
    """Its worst hit, and then the biggest that can follow."""
    if attacks == 1:
        return worst
    repeats = any(each.repeats_special for each in enemy.modifiers.all)
    later = worst if repeats or plain is None else _later_hit(enemy.hero, plain)
    shown = f"{worst} + {attacks - 1} × {later}"
    return enemy.work.step("The most before your move", shown, worst + (attacks - 1) * later)
