"""One attack, exactly: whether it lands, and what it then deals."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from rules.combat.combatants import Combatant, Enemy, Hero
from rules.combat.dice import NOTHING, Dice
from rules.combat.exact import Exact, Outcomes
from rules.combat.modifier import Modifier
from rules.combat.modifiers import Stage, show_change
from rules.combat.ruleset import ARMOR, Attackers, Defenders, Fixed
from rules.combat.state import DAMAGE_TAKEN, DISTANCE, HIT, HP, Harm, State
from rules.combat.values import Values, rounded
from rules.engine import Work

# Two rolls with more pairs of values than this would take seconds to add up pair by pair.
MOST_PAIRS = 50_000_000
# With more outcomes than this, it pays to look for equal ones at every stage.
MANY_OUTCOMES = 50_000


@dataclass(frozen=True)
class Attack:
    """Each part is None if a stat that it needs is unknown."""

    hit_chance: float | None = None
    damage: Dice | None = None
    delay: float | None = None


def hit_chance(accuracy: Values, evasion: Values) -> Values:
    """Each side draws a real number from 0 to its stat, and ties go to the attacker."""
    if isinstance(accuracy, np.ndarray) or isinstance(evasion, np.ndarray):
        ratio = np.maximum(evasion / np.maximum(accuracy, 1e-9), 1e-12)
        return np.where(ratio <= 1, 1 - ratio / 2, 0.5 / ratio)
    return _worked_chance(float(accuracy), float(evasion))[1]


@lru_cache(maxsize=256)
def _worked_chance(accuracy: float, evasion: float) -> tuple[str, float]:
    if accuracy < 0 and evasion < 0:
        return _worked_chance(-evasion, -accuracy)
    aim, dodge = f"{accuracy:z.8g}", f"{evasion:z.8g}"
    if evasion <= 0 <= accuracy:
        return f"{aim} against {dodge} never misses", 1.0
    if accuracy <= 0:
        return f"{aim} against {dodge} never hits", 0.0
    if accuracy >= evasion:
        return f"1 − {dodge} / (2 × {aim})", 1 - evasion / (2 * accuracy)
    return f"{aim} / (2 × {dodge})", accuracy / (2 * evasion)


def _chance_to_hit(attacker: Combatant, aim: float, dodge: float) -> float:
    worked = _worked_chance(float(aim), float(dodge) if attacker.foe.can_dodge else 0)
    return attacker.work.step(f"{attacker.whose} chance to hit", *worked)


def _opening(attacker: Combatant) -> dict[tuple[Combatant, State], Values]:
    """An enemy's plain attack is the one that it makes once it has closed in."""
    return {} if attacker.is_hero else {(attacker, DISTANCE): 1}


def _added(first: Dice, second: Dice) -> Dice:
    """Very wide ones go through a Fourier transform, which is right to some 15 decimals."""
    if len(first.chances) * np.count_nonzero(second.chances) <= MOST_PAIRS:
        return first + second
    size = len(first.chances) + len(second.chances) - 1
    padded = 1 << size.bit_length()
    product = np.fft.rfft(first.chances, padded) * np.fft.rfft(second.chances, padded)
    return Dice(first.low + second.low, np.maximum(np.fft.irfft(product, padded)[:size], 0))


class LandedHit:
    """Follows a roll of damage through the ruleset's stages. `work` shows each modifier's share.

    `hp` is the hero's, if the hit finds him with less than he began with.
    """

    def __init__(
        self, attacker: Combatant, rolled: Dice, work: Work | None = None, hp: int | None = None
    ) -> None:
        self.attacker, self.rolled, self.work, self.hp = attacker, rolled, work, hp
        self.values: Values = rolled.values
        self.chances: Values = rolled.chances
        # `beside` is what procs deal on their own.
        self.armor = self.beside = NOTHING
        # For each of `values`, what was taken just before it from a modifier that `lands_first`.
        self.first: Values = None
        self.modified = False

    def as_attack(self, *, rerolls: bool = True) -> "LandedHit":
        for part in self.attacker.rules.hit_order:
            if isinstance(part, Fixed):
                self._fixed(part)
            elif not part.simulated and (rerolls or part.stage is not Modifier.rolled):
                self._modify(part)
        return self

    def taken(self, harm: Harm = HIT) -> Dice:
        for each, take in self.attacker.foe.modifiers.at(Modifier.take):
            self._change(each, self.attacker.foe, take, harm)
        return _added(Dice.of(self._with_first, self.chances), self.beside)

    @property
    def so_far(self) -> Dice:
        return Dice.of(self.values, self.chances)

    def _modify(self, part: Attackers | Defenders) -> None:
        who = self.attacker if isinstance(part, Attackers) else self.attacker.foe
        for each, hook in who.modifiers.at(part.stage):
            self._change(each, who, hook)

    def _fixed(self, part: Fixed) -> None:
        attacker = self.attacker
        if part is not ARMOR:
            self.values = rounded(self.values)
            return
        if not attacker.modifiers.apply(Modifier.pierces, Exact(attacker, work=self.work), False):
            self.armor = attacker.foe.armor
        left = (self.so_far - self.armor).at_least(attacker.rules.least_damage)
        self.values, self.chances = left.values, left.chances

    @property
    def _with_first(self) -> Values:
        return self.values if self.first is None else self.values + self.first

    @property
    def _mean(self) -> float:
        return float((self._with_first * self.chances).sum()) + self.beside.mean

    def _states(self) -> dict[tuple[Combatant, State], Values]:
        states, foe = _opening(self.attacker), self.attacker.foe
        if self.hp is not None:
            states[foe, HP] = self.hp
        if self.first is not None:
            states[foe, DAMAGE_TAKEN] = self.first
            # No modifier of an exact attack asks for an enemy's HP, which may be unknown.
            if foe.is_hero:
                states[foe, HP] = states.get((foe, HP), foe.hp) - self.first
        return states

    def _follow_apart(self, changed: Values, dealt: Values, outcomes: Outcomes) -> None:
        if dealt is not None:
            self.beside += Dice.of(dealt, outcomes.chances)
        if outcomes.chances is self.chances:
            self.values = np.broadcast_to(changed, self.chances.shape)
        elif changed is not self.values:
            values, chances = np.broadcast_arrays(changed, outcomes.chances)
            self.values, index = np.unique(values.ravel(), return_inverse=True)
            self.chances = np.bincount(index, chances.ravel())

    def _follow_together(self, changed: Values, dealt: Values, outcomes: Outcomes) -> None:
        arrays = np.broadcast_arrays(changed, dealt, outcomes.chances)
        values, first, chances = (array.ravel() for array in arrays)
        if outcomes.chances is not self.chances or len(values) > MANY_OUTCOMES:
            # Each pair as one number, so that equal pairs can be merged.
            span = first.max() + 1
            pairs, index = np.unique(values * span + first, return_inverse=True)
            (values, first), chances = np.divmod(pairs, span), np.bincount(index, chances)
        self.values, self.first, self.chances = values, first, chances

    def _change(self, each: Modifier, who: Combatant, hook: Stage, *more: object) -> None:
        outcomes = Outcomes(self.chances, self._states())
        me, foe = Exact(who, outcomes), Exact(self.attacker.foe, outcomes)
        changed = hook(me, self.values, *more)
        while each.lands_first and outcomes.apart:
            foe[DAMAGE_TAKEN] += foe.roll(outcomes.apart.pop())
        dealt = outcomes.states.get((foe.who, DAMAGE_TAKEN))
        if changed is self.values and dealt is self.first and not outcomes.apart:
            return
        before = self._mean
        self.beside = sum(outcomes.apart, self.beside)
        if dealt is not None and (each.lands_first or self.first is not None):
            self._follow_together(changed, dealt, outcomes)
        else:
            self._follow_apart(changed, dealt, outcomes)
        if self.work and each.shows_share and abs(self._mean - before) > 1e-9:
            self.modified = True
            about = f"{self.attacker.whose.lower()} mean damage so far"
            show_change(self.work, each.name, about, before, self._mean)

    def __str__(self) -> str:
        least, shown = self.attacker.rules.least_damage, str(self.rolled)
        if self.armor.high or self.rolled.low < least:
            shown = f"max({least}, ({self.rolled}) − ({self.armor}))"
        return f"{shown}, changed as above" if self.modified else shown


def _heros_damage(hero: Hero, enemy: Enemy) -> Dice:
    work, mob, label = hero.work, enemy.mob, "Your mean damage"
    if mob.taken:
        taken = Dice.uniform(*mob.taken)
        shown = f"{mob.taken_min} to {mob.taken_max}"
        work.step("It takes", "from any hit, whatever the weapon", shown)
        work.step(label, f"mean of {taken}", taken.mean)
        return taken
    if hero.zap:
        hit = LandedHit(hero, hero.zap.damage, work)
        damage = hit.taken(hero.zap.harm)
    else:
        hit = LandedHit(hero, hero.damage, work).as_attack()
        damage = hit.taken()
    shown = f"mean of {hit}"
    if mob.softens_from:
        shown += f", softened from {mob.softens_from}"
        work.warn(
            f"{mob.name} softens big hits: each point of damage past {mob.softens_from}"
            " takes a bigger roll than the one before."
        )
    work.step(label, shown, damage.mean)
    return damage


def _paced(me: Exact, turns: float) -> float:
    return float(me.who.modifiers.apply(Modifier.pace, me, turns, "attack time"))


def heros_attack(hero: Hero, enemy: Enemy) -> Attack:
    me, known = Exact(hero, work=hero.work), enemy.stats.known
    chance: float | None
    if hero.zap:
        chance = hero.work.step("Your chance to hit", "a zap never misses", 1.0)
    else:
        aim = hero.aim(me)
        chance = known(lambda: _chance_to_hit(hero, aim, enemy.dodge(me.foe)), "your chance to hit")
    damage = known(lambda: _heros_damage(hero, enemy), "the damage that you deal")
    return Attack(chance, damage, _paced(me, 1 if hero.zap else hero.delay(me)))


def enemys_attack(hero: Hero, enemy: Enemy) -> Attack:
    work, mob, known = enemy.work, enemy.mob, enemy.stats.known
    me = Exact(enemy, Outcomes(states=_opening(enemy)), work)
    dodge, _ = hero.dodge(me.foe), hero.armor
    if mob.has_only_special_attacks:
        work.warn(f"{mob.name} has no plain attack, so only its worst hit is given.")
        return Attack()
    if not mob.attacks:
        work.warn(f"{mob.name} makes no attack that rolls to hit.")
        return Attack()
    if known(lambda: enemy.damage, "what it does to you") is None:
        return Attack()
    chance = known(lambda: _chance_to_hit(enemy, enemy.aim(me), dodge), "its chance to hit")
    hit = LandedHit(enemy, enemy.damage, work).as_attack()
    damage = hit.taken()
    work.step("Its mean damage", f"mean of {hit}", damage.mean)
    if not mob.attack_speed:
        work.warn(f"{mob.name} has no fixed attack speed, so its turns are not given.")
        return Attack(chance, damage)
    return Attack(chance, damage, _paced(me, enemy.delay(me)))
