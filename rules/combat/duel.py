"""Both directions of a fight, once the hero and the enemy are known."""

from dataclasses import dataclass

from rules.combat.attack import Attack, least_damage
from rules.combat.blow import Blow, hit_chance
from rules.combat.dice import Dice
from rules.combat.gear import Armor
from rules.combat.heroes import Hero, defend
from rules.combat.mobs import Enemy
from rules.combat.worst_hit import worst_hit
from rules.engine import Distribution, Work, output


@dataclass(frozen=True)
class Fight:
    hit_chance: float | None = output("Your chance to hit", "share", main=True)
    mean_damage: float | None = output("Your mean damage a hit")
    max_damage: int | None = output("Your biggest hit")
    hits_to_kill: float | None = output("Hits to kill it", main=True, less=True)
    turns_to_kill: float | None = output("Turns to kill it", "turns", less=True)
    mob_hit_chance: float | None = output("Its chance to hit", "share", main=True, less=True)
    mob_mean_damage: float | None = output("Its mean damage a hit", less=True)
    mob_max_damage: int | None = output("Its biggest plain hit", less=True)
    mob_hits_to_kill: float | None = output("Hits to kill you")
    mob_turns_to_kill: float | None = output("Turns to kill you", "turns")
    death_chance: float | None = output("A plain attack kills you", "share", main=True, less=True)
    worst_hit: int | None = output("Its worst hit, specials included", main=True, less=True)
    worst_hit_kills: bool | None = output("Its worst hit kills you", main=True, less=True)
    damage_distribution: Distribution = output("Damage that you deal")  # noqa: RUF009
    mob_damage_distribution: Distribution = output("Damage that you take")  # noqa: RUF009


@dataclass(frozen=True)
class _Side:
    """What one side's attacks come to. What cannot be known is left empty."""

    hit_chance: float | None = None
    mean_damage: float | None = None
    max_damage: int | None = None
    hits: float | None = None
    turns: float | None = None
    kill_chance: float | None = None
    distribution: Distribution = ()


def duel(
    work: Work,
    hero: Hero,
    enemy: Enemy,
    attack: Attack,
    armor: Armor | None,
    armor_upgrade: int,
    hp: int | None,
) -> Fight:
    hp = hp or hero.max_hp
    yours = _strike(work, enemy, attack)
    evasion, block = defend(work, hero, armor, armor_upgrade)
    block += attack.held.block
    its = _reply(work, enemy, evasion, block, hp)
    worst = worst_hit(work, enemy, block, its.max_damage)
    if yours == its == _Side() and worst is None:
        raise enemy.refusal(f"The almanac has too few numbers for {enemy.mob.name} to work with.")
    return Fight(
        hit_chance=yours.hit_chance,
        mean_damage=yours.mean_damage,
        max_damage=yours.max_damage,
        hits_to_kill=yours.hits,
        turns_to_kill=yours.turns,
        mob_hit_chance=its.hit_chance,
        mob_mean_damage=its.mean_damage,
        mob_max_damage=its.max_damage,
        mob_hits_to_kill=its.hits,
        mob_turns_to_kill=its.turns,
        death_chance=its.kill_chance,
        worst_hit=worst,
        worst_hit_kills=None if worst is None else worst >= hp,
        damage_distribution=yours.distribution,
        mob_damage_distribution=its.distribution,
    )


def _strike(work: Work, enemy: Enemy, attack: Attack) -> _Side:
    chance, blow = attack.hit_chance, attack.blow
    if blow is None:
        return _Side(chance)
    hits = turns = None
    if hp := enemy.known(enemy.hp, "the hits to kill it"):
        if attack.held.surprises:
            work.warn("Hits and turns to kill it count every attack as a surprise.")
        hits, turns = _time_to_kill(work, "it", blow, hp, chance, attack.held.delay)
    return _Side(chance, blow.mean, blow.high, hits, turns, None, blow.distribution(work))


def _reply(work: Work, enemy: Enemy, evasion: int, block: Dice, hp: int) -> _Side:
    mob = enemy.mob
    if mob.has_only_special_attacks:
        work.warn(f"{mob.name} has no plain attack, so only its worst hit is given.")
        return _Side()
    if not mob.attacks:
        work.warn(f"{mob.name} makes no attack that rolls to hit.")
        return _Side()
    damage = enemy.known(enemy.damage, "what it does to you")
    if damage is None:
        return _Side()
    chance = enemy.known(
        lambda: hit_chance(work, "Its chance to hit", enemy.stat("accuracy"), evasion),
        "its chance to hit",
    )
    blow = Blow(damage, block, least_damage(work))
    mean = work.step("Its mean damage", f"mean of {blow}", blow.mean)
    speed = mob.attack_speed
    if not speed:
        work.warn(f"{mob.name} has no fixed attack speed, so its turns are not given.")
    hits, turns = _time_to_kill(work, "you", blow, {hp: 1}, chance, 1 / speed if speed else None)
    kill_chance = None
    if chance is not None:
        deadly = blow.chance_of_at_least(hp)
        shown = f"{chance:.4g} to hit × {deadly:.4g} to deal {hp} or more"
        kill_chance = work.step("A plain attack kills you", shown, chance * deadly)
    return _Side(chance, mean, blow.high, hits, turns, kill_chance, blow.distribution(work))


def _time_to_kill(
    work: Work,
    target: str,
    blow: Blow,
    hp: dict[int, float],
    chance: float | None,
    delay: float | None,
) -> tuple[float | None, float | None]:
    """Expected landed hits, and expected turns with the misses."""
    hits = blow.hits_to_remove(hp)
    if hits is None:
        work.warn(f"No hit on {target} deals any damage.")
        return None, None
    amounts = " or ".join(map(str, hp))
    work.step(f"Hits to kill {target}", f"expected hits until {amounts} HP is gone", hits)
    if chance == 0:
        work.warn(f"Every attack on {target} misses.")
    if not chance or delay is None:
        return hits, None
    shown = f"{hits:.6g} / {chance:.4g} × {delay:.4g}"
    return hits, work.step(f"Turns to kill {target}", shown, hits / chance * delay)
