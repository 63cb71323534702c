"""The results of a fight, in both directions."""

from dataclasses import dataclass

import numpy as np

from rules.combat import danger
from rules.combat.attack import enemys_attack, heros_attack
from rules.combat.combatants import Enemy, Hero
from rules.combat.dice import Dice
from rules.combat.odds import CLOSE, ROUGH, Odds, odds
from rules.combat.time_to_kill import time_to_kill, time_to_kill_enemy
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
    death_chance: float | None = output("One plain attack kills you", "share", less=True)
    worst_hit: int | None = output("Its worst hit, specials included", main=True, less=True)
    worst_hit_kills: bool | None = output("It can kill you before you move", main=True, less=True)
    damage_distribution: Distribution = output("Damage that you deal")  # noqa: RUF009
    mob_damage_distribution: Distribution = output("Damage that you take")  # noqa: RUF009
    win_chance: float | None = output("Chance to win", "share", main=True, optional=True)
    win_chance_margin: float | None = output(
        "Margin of that chance", "share", less=True, optional=True
    )
    hp_lost: float | None = output("HP that it costs", main=True, less=True, optional=True)
    hp_lost_if_won: float | None = output("HP that a win costs", less=True, optional=True)
    turn_death_chance: float | None = output(
        "Plain attacks kill you before you move", "share", main=True, less=True, optional=True
    )
    attack_time: float | None = output("Your attack time", "turns", less=True, optional=True)
    mob_attacks: int | None = output("Its attacks before you move", less=True, optional=True)
    worst_turn: int | None = output(
        "The most that it deals before you move", less=True, optional=True
    )


@dataclass(frozen=True)
class FightOdds:
    win_chance: float | None = output("Chance to win", "share", main=True)
    win_chance_margin: float | None = output("Margin of that chance", "share", less=True)
    hp_lost: float | None = output("HP that it costs", main=True, less=True)
    turn_death_chance: float | None = output(
        "Plain attacks kill you before you move", "share", main=True, less=True
    )
    worst_hit: int | None = output("Its worst hit, specials included", less=True)
    worst_hit_kills: bool | None = output("It can kill you before you move", less=True)
    hit_chance: float | None = output("Your chance to hit", "share")
    mean_damage: float | None = output("Your mean damage a hit")


class _Threat:
    """Both sides' attacks, and what the enemy's can do before the hero's move."""

    def __init__(self, hero: Hero, enemy: Enemy) -> None:
        self.hero, self.enemy = hero, enemy
        self.yours = yours = heros_attack(hero, enemy)
        self.its = its = enemys_attack(hero, enemy)
        self.hp = hp = danger.hp_and_shields(hero)
        self.attacks = attacks = danger.attacks_before_move(hero, yours, its)
        self.death_chance = self.turn_death_chance = None
        if its.hit_chance is not None and its.damage:
            chance, deadly = its.hit_chance, its.damage.chance_of_at_least(hp)
            shown = f"{chance:.4g} to hit × {deadly:.4g} to deal {hp} or more"
            self.death_chance = hero.work.step("A plain attack kills you", shown, chance * deadly)
            self.turn_death_chance = self.death_chance
            if attacks > 1:
                self.turn_death_chance = danger.turn_death_chance(
                    hero, chance, its.damage, attacks, hp
                )
        plain = its.damage.high if its.damage else None
        self.worst_hit = worst = danger.worst_hit(hero, enemy, plain)
        if worst is None and yours.hit_chance is None and yours.damage is None:
            name = enemy.mob.name
            raise enemy.stats.refusal(f"The almanac has too few numbers for {name} to work with.")
        self.worst_turn = None if worst is None else danger.worst_turn(enemy, worst, plain, attacks)
        self.kills = None if self.worst_turn is None else self.worst_turn >= hp
        self.knows_hp = bool(
            yours.damage and enemy.stats.known(lambda: enemy.hp_roll, "the hits to kill it")
        )

    def odds(self, *, rough: bool = False) -> Odds:
        hero, enemy, precision = self.hero, self.enemy, ROUGH if rough else CLOSE
        if not self.knows_hp:
            return Odds()
        found = enemy.stats.known(
            lambda: odds(hero, enemy, self.yours, self.its, precision), "the chance to win"
        )
        return found or Odds()


def fight_results(hero: Hero, enemy: Enemy) -> Fight:
    threat = _Threat(hero, enemy)
    work, yours, its = hero.work, threat.yours, threat.its
    hits = turns = its_hits = its_turns = None
    if yours.damage and threat.knows_hp:
        hits, turns = time_to_kill_enemy(hero, enemy, yours, yours.damage)
    if its.damage:
        its_hits, its_turns = time_to_kill(hero, its, its.damage, Dice.flat(threat.hp))
    played = threat.odds()
    return Fight(
        hit_chance=yours.hit_chance,
        mean_damage=yours.damage.mean if yours.damage else None,
        max_damage=yours.damage.high if yours.damage else None,
        hits_to_kill=hits,
        turns_to_kill=turns,
        mob_hit_chance=its.hit_chance,
        mob_mean_damage=its.damage.mean if its.damage else None,
        mob_max_damage=its.damage.high if its.damage else None,
        mob_hits_to_kill=its_hits,
        mob_turns_to_kill=its_turns,
        death_chance=threat.death_chance,
        worst_hit=threat.worst_hit,
        worst_hit_kills=threat.kills,
        damage_distribution=_chart(work, yours.damage),
        mob_damage_distribution=_chart(work, its.damage),
        win_chance=played.win_chance,
        win_chance_margin=played.margin,
        hp_lost=played.hp_lost,
        hp_lost_if_won=played.hp_lost_if_won,
        turn_death_chance=threat.turn_death_chance,
        attack_time=yours.delay,
        mob_attacks=None if threat.worst_hit is None else threat.attacks,
        worst_turn=threat.worst_turn,
    )


def rough_odds(hero: Hero, enemy: Enemy) -> FightOdds:
    threat = _Threat(hero, enemy)
    played, yours = threat.odds(rough=True), threat.yours
    return FightOdds(
        win_chance=played.win_chance,
        win_chance_margin=played.margin,
        hp_lost=played.hp_lost,
        turn_death_chance=threat.turn_death_chance,
        worst_hit=threat.worst_hit,
        worst_hit_kills=threat.kills,
        hit_chance=yours.hit_chance,
        mean_damage=yours.damage.mean if yours.damage else None,
    )


def _chart(work: Work, damage: Dice | None) -> Distribution:
    """A very wide one is thinned. Each point that is kept has its own exact chance."""
    if damage is None:
        return ()
    kept = np.arange(len(damage.chances))
    if len(kept) > MOST_POINTS:
        kept = kept[damage.chances > 0]
    stride = -(-len(kept) // MOST_POINTS)
    if stride > 1:
        work.warn(f"The chart of damage from {damage} lists 1 value in {stride}.")
        kept = np.append(kept[:-1:stride], kept[-1])
    return tuple(zip((damage.low + kept).tolist(), damage.chances[kept].tolist(), strict=True))
