"""Both directions of a fight, once the hero and the enemy are known."""

from dataclasses import dataclass

from rules.combat.attack import Attack, least_damage
from rules.combat.blow import Blow, hit_chance
from rules.combat.gear import Armor
from rules.combat.heroes import Hero, defend
from rules.combat.mobs import Enemy
from rules.engine import Distribution, Work, output


@dataclass(frozen=True)
class Fight:
    hit_chance: float = output("Your chance to hit", "share", main=True)
    mean_damage: float = output("Your mean damage a hit")
    max_damage: int = output("Your biggest hit")
    hits_to_kill: float | None = output("Hits to kill it", main=True, less=True)
    turns_to_kill: float | None = output("Turns to kill it", "turns", less=True)
    mob_hit_chance: float | None = output("Its chance to hit", "share", main=True, less=True)
    mob_mean_damage: float | None = output("Its mean damage a hit", less=True)
    mob_max_damage: int | None = output("Its biggest hit", main=True, less=True)
    mob_hits_to_kill: float | None = output("Hits to kill you")
    mob_turns_to_kill: float | None = output("Turns to kill you", "turns")
    death_chance: float | None = output("Its next attack kills you", "share", main=True, less=True)
    damage_distribution: Distribution = output("Damage that you deal")  # noqa: RUF009
    mob_damage_distribution: Distribution = output("Damage that you take")  # noqa: RUF009


@dataclass(frozen=True)
class _Side:
    """What one side's attacks come to. It is empty for a mob that makes none."""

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
    if attack.held.surprises:
        work.warn("Hits and turns to kill it count every attack as a surprise.")
    hits, turns = _time_to_kill(
        work, "it", attack.blow, enemy.hp(), attack.hit_chance, attack.held.delay
    )
    if enemy.mob.attacks:
        reply = _reply(work, hero, enemy, attack, armor, armor_upgrade, hp or hero.max_hp)
    else:
        work.warn(f"{enemy.mob.name} makes no attack that rolls to hit.")
        reply = _Side()
    return Fight(
        hit_chance=attack.hit_chance,
        mean_damage=attack.mean_damage,
        max_damage=attack.blow.high,
        hits_to_kill=hits,
        turns_to_kill=turns,
        mob_hit_chance=reply.hit_chance,
        mob_mean_damage=reply.mean_damage,
        mob_max_damage=reply.max_damage,
        mob_hits_to_kill=reply.hits,
        mob_turns_to_kill=reply.turns,
        death_chance=reply.kill_chance,
        damage_distribution=attack.blow.distribution(work),
        mob_damage_distribution=reply.distribution,
    )


def _reply(
    work: Work,
    hero: Hero,
    enemy: Enemy,
    attack: Attack,
    armor: Armor | None,
    armor_upgrade: int,
    hp: int,
) -> _Side:
    damage = enemy.damage()
    evasion, block = defend(work, hero, armor, armor_upgrade)
    chance = hit_chance(work, "Its chance to hit", enemy.stat("accuracy"), evasion)
    blow = Blow(damage, block + attack.held.block, least_damage(work))
    mean = work.step("Its mean damage", f"mean of {blow}", blow.mean)
    speed = enemy.mob.attack_speed
    if not speed:
        work.warn(f"{enemy.mob.name} has no fixed attack speed, so its turns are not given.")
    hits, turns = _time_to_kill(work, "you", blow, {hp: 1}, chance, 1 / speed if speed else None)
    deadly = blow.chance_of_at_least(hp)
    kill_chance = work.step(
        "Its next attack kills you",
        f"{chance:.4g} to hit × {deadly:.4g} to deal {hp} or more",
        chance * deadly,
    )
    return _Side(chance, mean, blow.high, hits, turns, kill_chance, blow.distribution(work))


def _time_to_kill(
    work: Work, target: str, blow: Blow, hp: dict[int, float], chance: float, delay: float | None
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
    if chance == 0 or delay is None:
        return hits, None
    shown = f"{hits:.6g} / {chance:.4g} × {delay:.4g}"
    return hits, work.step(f"Turns to kill {target}", shown, hits / chance * delay)
