"""The results of a fight, in both directions."""

from dataclasses import dataclass

from rules.combat.attack import Attack, enemys_attack, heros_attack
from rules.combat.combatants import Enemy, Hero
from rules.combat.dice import Dice
from rules.combat.hits_to_kill import hits_to_remove
from rules.combat.worst_hit import worst_hit
from rules.engine import Distribution, Work, output

MOST_POINTS = 3000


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


def fight_results(hero: Hero, enemy: Enemy) -> Fight:
    yours = _yours(hero, enemy, heros_attack(hero, enemy))
    its = _its(hero, enemys_attack(hero, enemy))
    worst, hp = worst_hit(hero, enemy, its.max_damage), hero.hp
    if yours == its == _Side() and worst is None:
        name = enemy.mob.name
        raise enemy.stats.refusal(f"The almanac has too few numbers for {name} to work with.")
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


def _yours(hero: Hero, enemy: Enemy, attack: Attack) -> _Side:
    work, chance, damage = hero.work, attack.hit_chance, attack.damage
    if damage is None:
        return _Side(chance)
    hits = turns = None
    if hp := enemy.stats.known(lambda: enemy.hp_roll, "the hits to kill it"):
        if hero.held.surprises:
            work.warn("Hits and turns to kill it count every attack as a surprise.")
        hits, turns = _time_to_kill(work, "it", attack, damage, hp)
    return _Side(chance, damage.mean, damage.high, hits, turns, None, _chart(work, damage))


def _its(hero: Hero, attack: Attack) -> _Side:
    work, chance, damage, hp = hero.work, attack.hit_chance, attack.damage, hero.hp
    if damage is None:
        return _Side()
    hits, turns = _time_to_kill(work, "you", attack, damage, Dice.flat(hp))
    kill_chance = None
    if chance is not None:
        deadly = damage.chance_of_at_least(hp)
        shown = f"{chance:.4g} to hit × {deadly:.4g} to deal {hp} or more"
        kill_chance = work.step("A plain attack kills you", shown, chance * deadly)
    return _Side(chance, damage.mean, damage.high, hits, turns, kill_chance, _chart(work, damage))


def _time_to_kill(
    work: Work, target: str, attack: Attack, damage: Dice, hp: Dice
) -> tuple[float | None, float | None]:
    """Expected landed hits, and expected turns with the misses."""
    if damage.high <= 0:
        work.warn(f"No hit on {target} deals any damage.")
        return None, None
    hits, chance, delay = hits_to_remove(damage, hp), attack.hit_chance, attack.delay
    amounts = " or ".join(str(int(amount)) for amount in hp.values[hp.chances > 0])
    work.step(f"Hits to kill {target}", f"expected hits until {amounts} HP is gone", hits)
    if chance == 0:
        work.warn(f"Every attack on {target} misses.")
    if not chance or delay is None:
        return hits, None
    shown = f"{hits:.6g} / {chance:.4g} × {delay:.4g}"
    return hits, work.step(f"Turns to kill {target}", shown, hits / chance * delay)


def _chart(work: Work, damage: Dice) -> Distribution:
    """A very wide one is thinned. Each point that is kept has its own exact chance."""
    size = len(damage.chances)
    stride = -(-size // MOST_POINTS)
    if stride > 1:
        work.warn(f"The chart of damage from {damage} lists 1 value in {stride}.")
    kept = [*range(0, size - 1, stride), size - 1]
    chances = damage.chances[kept].tolist()
    return tuple((damage.low + index, chance) for index, chance in zip(kept, chances, strict=True))
