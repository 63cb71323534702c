"""One attack, exactly: whether it lands, and what it then deals."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from rules.combat.combatants import Combatant, Enemy, Hero
from rules.combat.dice import NOTHING, Dice
from rules.combat.modifier import Modifier, Stage, show_change
from rules.combat.ruleset import ARMOR, Attackers, Defenders, Fixed
from rules.combat.state import DAMAGE_TAKEN, HIT, Fighter, Harm, State
from rules.combat.values import Values, rounded
from rules.engine import Work


@dataclass
class _Outcomes:
    """Each roll adds an axis, so that arithmetic on its values covers every combination."""

    chances: Values = 1.0
    states: dict[tuple[Combatant, State], Values] = field(default_factory=dict)

    def axis(self, values: Values) -> Values:
        return np.reshape(values, (-1,) + (1,) * max(1, np.ndim(self.chances)))


class ExactFighter(Fighter):
    """A side at the start of the fight, in every outcome of the rolls that are made through it."""

    def __init__(self, who: Combatant, outcomes: _Outcomes | None = None, mask: Values = True):
        self.who, self.work, self.outcomes, self._mask = (
            who,
            who.work,
            outcomes or _Outcomes(),
            mask,
        )

    def __getitem__(self, state: State) -> Values:
        known = self.outcomes.states.get((self.who, state))
        return state.start_of(self.who) if known is None else known

    def __setitem__(self, state: State, value: Values) -> None:
        self.outcomes.states[self.who, state] = np.where(self._mask, value, self[state])

    def __bool__(self) -> bool:
        return bool(np.any(self._mask))

    @property
    def foe(self) -> Self:
        return type(self)(self.who.foe, self.outcomes, self._mask)

    def where(self, condition: Values) -> Self:
        return type(self)(self.who, self.outcomes, np.logical_and(self._mask, condition))

    def part(self, values: Values) -> Values:
        return values

    def chance(self, chance: Values) -> Values:
        happens, chance = self.outcomes.axis([True, False]), np.clip(chance, 0, 1)
        self.outcomes.chances = self.outcomes.chances * np.where(happens, chance, 1 - chance)
        return happens

    def roll(self, dice: Dice) -> Values:
        values = self.outcomes.axis(dice.values)
        self.outcomes.chances = self.outcomes.chances * self.outcomes.axis(dice.chances)
        return values

    def hurt(self, amount: Values, harm: Harm) -> None:
        for _, take in self.who.modifiers.at(Modifier.take):
            amount = take(self, amount, harm)
        self[DAMAGE_TAKEN] += amount


def hit_chance(work: Work, label: str, accuracy: float, evasion: float) -> float:
    """Each side draws a real number from 0 to its stat, and ties go to the attacker."""
    if accuracy < 0 and evasion < 0:
        return hit_chance(work, label, -evasion, -accuracy)
    aim, dodge = f"{accuracy:z.8g}", f"{evasion:z.8g}"
    if evasion <= 0 <= accuracy:
        return work.step(label, f"{aim} against {dodge} never misses", 1.0)
    if accuracy <= 0:
        return work.step(label, f"{aim} against {dodge} never hits", 0.0)
    if accuracy >= evasion:
        return work.step(label, f"1 − {dodge} / (2 × {aim})", 1 - evasion / (2 * accuracy))
    return work.step(label, f"{aim} / (2 × {dodge})", accuracy / (2 * evasion))


def chance_to_hit(attacker: Combatant, accuracy: float, evasion: float) -> float:
    label = f"{attacker.whose} chance to hit"
    return hit_chance(attacker.work, label, float(accuracy), float(evasion))


class _LandedHit:
    """Follows the damage of a hit through the ruleset's stages, and shows each modifier's share."""

    def __init__(self, attacker: Combatant) -> None:
        self.attacker, self.rolled = attacker, attacker.damage
        self.values: Values = self.rolled.values
        self.chances: Values = self.rolled.chances
        self.armor = self.beside = NOTHING
        for part in attacker.rules.hit_order:
            self._pass(part)
        for each, take in attacker.foe.modifiers.at(Modifier.take):
            self._change(each, attacker.foe, take, HIT)
        self.damage = Dice.of(self.values, self.chances) + self.beside

    def _pass(self, part: Attackers | Defenders | Fixed) -> None:
        attacker = self.attacker
        if not isinstance(part, Fixed):
            who = attacker if isinstance(part, Attackers) else attacker.foe
            for each, hook in who.modifiers.at(part.stage):
                self._change(each, who, hook)
        elif part is ARMOR:
            me = ExactFighter(attacker)
            if attacker.modifiers.apply(Modifier.pierces, me, False):
                self.armor = NOTHING
            else:
                self.armor = attacker.foe.armor
            left = Dice.of(self.values, self.chances) - self.armor
            left = left.at_least(attacker.rules.least_damage)
            self.values, self.chances = left.values, left.chances
        else:
            self.values = rounded(self.values)

    @property
    def _mean(self) -> float:
        return float((self.values * self.chances).sum()) + self.beside.mean

    def _change(self, each: Modifier, who: Combatant, hook: Stage, *more: object) -> None:
        before, outcomes = self._mean, _Outcomes(self.chances)
        changed = hook(ExactFighter(who, outcomes), self.values, *more)
        if (dealt := outcomes.states.get((self.attacker.foe, DAMAGE_TAKEN))) is not None:
            self.beside += Dice.of(dealt, outcomes.chances)
        if outcomes.chances is self.chances:
            self.values = np.broadcast_to(changed, self.chances.shape)
        else:
            values, chances = np.broadcast_arrays(changed, outcomes.chances)
            self.values, index = np.unique(values.ravel(), return_inverse=True)
            self.chances = np.bincount(index, chances.ravel())
        if each.shows_share:
            about = f"{self.attacker.whose.lower()} mean damage"
            show_change(who.work, each.name, about, before, self._mean)

    def __str__(self) -> str:
        least = self.attacker.rules.least_damage
        if self.armor.high or self.rolled.low < least:
            return f"max({least}, ({self.rolled}) − ({self.armor}))"
        return str(self.rolled)


def damage_of_hit(attacker: Combatant) -> Dice:
    work, label = attacker.work, f"{attacker.whose} mean damage"
    mob = attacker.foe.mob if isinstance(attacker.foe, Enemy) else None
    if mob and mob.taken_min is not None and mob.taken_max is not None:
        taken = Dice.uniform(mob.taken_min, mob.taken_max)
        shown = f"{mob.taken_min} to {mob.taken_max}"
        work.step("It takes", "from any hit, whatever the weapon", shown)
        work.step(label, f"mean of {taken}", taken.mean)
        return taken
    hit = _LandedHit(attacker)
    shown = f"mean of {hit}"
    if mob and mob.softens_from:
        shown += f", softened from {mob.softens_from}"
        work.warn(
            f"{mob.name} softens big hits: each point of damage past {mob.softens_from}"
            " takes a bigger roll than the one before."
        )
    work.step(label, shown, hit.damage.mean)
    return hit.damage


@dataclass(frozen=True)
class Attack:
    """`hit_chance` is None if a stat that it needs is unknown, and so are the others."""

    hit_chance: float | None = None
    damage: Dice | None = None
    delay: float | None = None


def heros_attack(hero: Hero, enemy: Enemy) -> Attack:
    me = ExactFighter(hero)
    accuracy = hero.accuracy(me)
    return Attack(
        enemy.stats.known(
            lambda: chance_to_hit(hero, accuracy, enemy.evasion(me.foe)), "your chance to hit"
        ),
        enemy.stats.known(lambda: damage_of_hit(hero), "the damage that you deal"),
        float(hero.delay(me)),
    )


def enemys_attack(hero: Hero, enemy: Enemy) -> Attack:
    work, mob, me = enemy.work, enemy.mob, ExactFighter(enemy)
    evasion, _ = hero.evasion(me.foe), hero.armor
    if mob.has_only_special_attacks:
        work.warn(f"{mob.name} has no plain attack, so only its worst hit is given.")
        return Attack()
    if not mob.attacks:
        work.warn(f"{mob.name} makes no attack that rolls to hit.")
        return Attack()
    if enemy.stats.known(lambda: enemy.damage, "what it does to you") is None:
        return Attack()
    chance = enemy.stats.known(
        lambda: chance_to_hit(enemy, enemy.accuracy(me), evasion), "its chance to hit"
    )
    damage = damage_of_hit(enemy)
    if not mob.attack_speed:
        work.warn(f"{mob.name} has no fixed attack speed, so its turns are not given.")
        return Attack(chance, damage)
    return Attack(chance, damage, 1 / mob.attack_speed)
