"""Plays fights to their end. The hero strikes first, stands still and keeps attacking."""

from dataclasses import dataclass

import numpy as np

from rules.combat.attack import hit_chance
from rules.combat.combatants import Combatant, Enemy, Hero
from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.ruleset import ARMOR, Attackers, Fixed
from rules.combat.simulation import DEAD, OVERHEAD, Fights, Simulated
from rules.combat.state import DISTANCE, HIT, HP, NEXT_MOVE, NOW, UNAWARE, State
from rules.combat.values import Values, either, rounded

LANDED = State("hits landed")


def attack(me: Simulated) -> None:
    who, foe = me.who, me.who.foe
    aimed = foe.modifiers.narrow(Modifier.parry, me.foe).foe
    if aimed and (landed := aimed.sometimes(chance_to_hit(aimed))):
        _land(landed)
    who.modifiers.tell(Modifier.attacked, me)


def chance_to_hit(me: Simulated, factor: float = 1) -> Values:
    foe = me.who.foe
    dodge = me.foe.steady(foe.dodge) if foe.can_dodge else 0
    return hit_chance(me.steady(me.who.aim) * factor, dodge)


def _land(me: Simulated) -> None:
    who, foe = me.who, me.foe
    damage = who.roll_damage(me)
    for part in who.rules.hit_order:
        if not isinstance(part, Fixed):
            side = me if isinstance(part, Attackers) else foe
            for _, hook in side.who.modifiers.at(part.stage):
                changed = hook(side, damage)
                damage = damage if part.simulated else changed
        elif part is ARMOR:
            pierces = who.modifiers.apply(Modifier.pierces, me, False)
            armor = either(pierces, 0, me.roll(foe.who.armor))
            damage = np.maximum(damage - armor, who.rules.least_damage)
        else:
            damage = rounded(damage)
    if isinstance(foe.who, Enemy) and (taken := foe.who.mob.taken) is not None:
        damage = me.roll(Dice.uniform(*taken))
    foe.hurt(damage, HIT)
    who.modifiers.tell(Modifier.after_hit, me)
    count_hit(me)


def count_hit(me: Simulated) -> None:
    if me.fights.one_sided:
        me[LANDED] += 1


def _move(me: Simulated) -> None:
    who, enemy = me.who, me.enemy
    enemy[NOW] = me[NEXT_MOVE]
    if not who.is_hero and me.fights.one_sided:
        me.spend(1)
    elif free := who.modifiers.narrow(Modifier.act, me):
        near, far = free.split(free.enemy[DISTANCE] <= free.steady(who.reach))
        if near:
            attack(near)
            near.spend(near.steady(who.delay))
        if far:
            _close_in(far)
    if not who.is_hero and me.ever(UNAWARE) and not me.fights.one_sided:
        me[UNAWARE] = False
    who.modifiers.tell(Modifier.acted, me)


def _close_in(me: Simulated) -> None:
    """The hero waits for an enemy, unless it has no need or no means to come."""
    enemy = me.enemy
    mob = me.who.hero.enemy.mob
    if me.who.is_hero:
        stays = mob.ranged or not mob.speed or me.fights.one_sided
        enemy.where(stays or enemy[DISTANCE] <= enemy.steady(enemy.who.reach))[DISTANCE] -= 1
        me.spend(1)
    elif mob.speed and "immovable" not in mob.types:
        me[DISTANCE] -= 1
        me.spend(1 / mob.speed)
    else:
        me.spend(1)


@dataclass
class Endings:
    """How each fight ended. The ends of the `undecided` ones are estimates."""

    totals: dict[tuple[Combatant, str, str], float]
    won: Values
    hp_left: Values
    turns: Values
    hits: Values
    ended: int = 0
    undecided: int = 0

    def add(self, hero: Simulated, won: Values, hp: Values) -> None:
        rows = slice(self.ended, self.ended + hero.size)
        self.won[rows], self.hp_left[rows] = won, hp
        if hero.fights.one_sided:
            self.turns[rows], self.hits[rows] = np.maximum(hero[NEXT_MOVE], hero.now), hero[LANDED]
        self.ended = rows.stop


class Play:
    """Stops when all but `stragglers` are decided, or when its `effort` is spent."""

    def __init__(
        self, hero: Hero, count: int, effort: int, stragglers: int = 0, *, one_sided: bool = False
    ) -> None:
        self.fights = fights = Fights(hero, count, one_sided=one_sided)
        self.endings = Endings(fights.totals, np.zeros(count, bool), *np.zeros((3, count)))
        self.effort = effort
        while fights.count > stragglers and self._going:
            self._play(fights.hero)
            self._until_heros_move()
        if fights.count:
            self._estimate_the_rest()

    @property
    def _going(self) -> bool:
        return self.fights.count > 0 and self.fights.effort < self.effort

    def _until_heros_move(self) -> None:
        """At the same time, the hero moves first, then the enemy, and then effects tick."""
        fights = self.fights
        while self._going:
            self._tick()
            due = fights.enemy.where(fights.enemy[NEXT_MOVE] < fights.hero[NEXT_MOVE])
            if not due:
                return
            self._play(due)

    def _play(self, me: Simulated) -> None:
        self.fights.effort += 2 * OVERHEAD
        _move(me)
        self._settle()

    def _tick(self) -> None:
        fights, next_move = self.fights, None
        for who, clock in fights.clocks:
            while self._going:
                if next_move is None:
                    next_move = np.minimum(fights.hero[NEXT_MOVE], fights.enemy[NEXT_MOVE])
                side = fights.hero if who.is_hero else fights.enemy
                due = side.where(side[clock] < next_move)
                if not due:
                    break
                fights.effort += OVERHEAD
                now = due.enemy[NOW] = due[clock]
                due[clock] = now + 1
                clock.tick(due)
                self._settle()
                next_move = None

    def _settle(self) -> None:
        fights = self.fights
        if fights.someone_died:
            fights.someone_died = False
            over, going = fights.hero.split(fights.hero[DEAD] | fights.enemy[DEAD])
            self.endings.add(over, np.logical_not(over[DEAD]), over[HP])
            fights.hero[DEAD] = fights.enemy[DEAD] = False
            fights.keep(going.rows)

    def _estimate_the_rest(self) -> None:
        """What is left of the enemy costs the hero as much a point as the rest of it did."""
        hero, enemy = self.fights.hero, self.fights.enemy
        net = {hero.who: 0.0, enemy.who: 0.0}
        for (who, change, _), total in self.fights.totals.items():
            net[who] += {"lost": total, "gained": -total}.get(change, 0)
        to_go = enemy[HP] + sum(enemy[shield] for shield in self.fights.shields[enemy.who])
        hp = hero[HP] - to_go * max(0, net[hero.who]) / max(1, net[enemy.who])
        self.endings.undecided = hero.size
        self.endings.add(hero, hp > 0, np.maximum(hp, 0))
