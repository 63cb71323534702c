"""The state of many fights at once, as arrays with one value for each fight."""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import Any, Self, TypeVar

import numpy as np

from rules.combat.combatants import Combatant, Hero
from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.sampling import SEED, even_fractions
from rules.combat.state import HP, MAX_HP, NEVER, NEXT_MOVE, Clock, Fighter, Harm, Shield, State
from rules.combat.values import Values, either

T = TypeVar("T")

DEAD = State("dead", False)
# A time this close to a whole turn is that turn, as in the game.
SNAP = 0.001
# An operation costs about as much as it does for this many more fights.
OVERHEAD = 1000


class Fights:
    """The fights that are still undecided. A value that all of them share stays a plain number.

    In `one_sided` ones the enemy only stands there, and the hero cannot be hurt.
    """

    def __init__(self, hero: Hero, count: int, *, one_sided: bool = False) -> None:
        self.count, self.one_sided = count, one_sided
        self.random = Random(SEED)
        sides = (hero, hero.enemy)
        self.states: dict[Combatant, dict[State, Values]] = {who: {} for who in sides}
        self.clocks: list[tuple[Combatant, Clock]] = []
        self.shields: dict[Combatant, list[Shield]] = {who: [] for who in sides}
        # HP lost, gained or saved, by side, change and cause, summed over all fights.
        self.totals: dict[tuple[Combatant, str, str], float] = defaultdict(float)
        self.someone_died = False
        self.remembered: dict[object, Any] = {}
        self.reads = self.effort = 0
        self.hero, self.enemy = Simulated(self, hero), Simulated(self, hero.enemy)
        for side in (self.hero, self.enemy):
            for state, value in side.who.starts.items():
                side[state] = value
            side[HP] = side.who.hp
        if hero.encounter.mob_hp is None:
            self.enemy[HP] = self.enemy[MAX_HP] = self.enemy.roll(hero.enemy.max_hp_roll)

    def introduce(self, who: Combatant, state: State) -> None:
        self.states[who][state] = state.start_of(who)
        self.remembered.clear()
        if isinstance(state, Clock):
            self.clocks.append((who, state))
        elif isinstance(state, Shield):
            self.shields[who].append(state)
            self.shields[who].sort(key=lambda shield: -shield.priority)

    def keep(self, rows: Values) -> None:
        self.count = len(rows)
        for states in self.states.values():
            for state, values in states.items():
                if type(values) is np.ndarray:
                    states[state] = values.take(rows)
        self.hero, self.enemy = Simulated(self, self.hero.who), Simulated(self, self.enemy.who)


class Simulated(Fighter):
    """One side in some of the fights: in all, unless `rows` lists them."""

    def __init__(
        self, fights: Fights, who: Combatant, rows: Values = None, chosen: Values = None
    ) -> None:
        self.fights, self.who, self.rows, self._chosen = fights, who, rows, chosen
        self.size = fights.count if rows is None else len(rows)
        self._states = fights.states[who]
        self._foe: Self | None = None

    def __bool__(self) -> bool:
        return self.size > 0

    def __getitem__(self, state: State) -> Values:
        values = self._states.get(state)
        if values is None:
            return state.start_of(self.who)
        self.fights.reads += 1
        return values[self.rows] if self.rows is not None and type(values) is np.ndarray else values

    def __setitem__(self, state: State, value: Values) -> None:
        if not self.size:
            return
        if state not in self._states:
            self.fights.introduce(self.who, state)
        if self.rows is None:
            shared = type(value) is np.ndarray and not value.ndim
            self._states[state] = value.item() if shared else value
            return
        # A copy, as a modifier or another state may still hold the old array.
        old = self._states[state]
        kind = np.bool_ if isinstance(state.start, bool) else np.float64
        new = np.empty(self.fights.count, kind)
        new[:] = old
        new[self.rows] = value
        self._states[state] = new

    def ever(self, state: State) -> bool:
        return state in self._states

    @property
    def foe(self) -> Self:
        if self._foe is None:
            self._foe = type(self)(self.fights, self.who.foe, self.rows, self._chosen)
        return self._foe

    def where(self, condition: Values) -> Self:
        if type(condition) is np.ndarray and condition.ndim:
            self.fights.effort += OVERHEAD + self.size
            (chosen,) = condition.nonzero()
            if len(chosen) < len(condition):
                rows = chosen if self.rows is None else self.rows[chosen]
                return type(self)(self.fights, self.who, rows, chosen)
        elif not condition:
            return type(self)(self.fights, self.who, _NONE, _NONE)
        return self if self._chosen is None else type(self)(self.fights, self.who, self.rows)

    def split(self, condition: Values) -> tuple[Self, Self]:
        """Where it holds, and where it does not."""
        opposite = ~condition if type(condition) is np.ndarray else not condition
        return self.where(condition), self.where(opposite)

    def part(self, values: Values) -> Values:
        varies = type(values) is np.ndarray and values.ndim
        return values[self._chosen] if varies and self._chosen is not None else values

    def fraction(self) -> Values:
        """Uniform for each fight, and spread evenly among them, which steadies every mean."""
        self.fights.effort += OVERHEAD + self.size
        return even_fractions(self.fights.random, self.size)

    def between(self, low: Values, high: Values) -> Values:
        """Random.NormalFloat."""
        return low + (high - low) * (self.fraction() + self.fraction()) / 2

    def chance(self, chance: Values) -> Values:
        if type(chance) is not np.ndarray and not 0 < chance < 1:
            return chance >= 1
        return self.fraction() < chance

    def roll(self, dice: Dice) -> Values:
        return dice.low if dice.low == dice.high else dice.at(self.fraction())

    def steady(self, find: Callable[[Self], T]) -> T:
        fights = self.fights
        if find in fights.remembered:
            remembered: T = fights.remembered[find]
            return remembered
        reads = fights.reads
        found = find(self)
        if fights.reads == reads:
            fights.remembered[find] = found
        return found

    def spend(self, turns: Values) -> None:
        if not self.size:
            return
        time = self[NEXT_MOVE] + self.who.modifiers.apply(Modifier.pace, self, turns)
        whole = np.floor(time + SNAP)
        self[NEXT_MOVE] = either(time - whole < SNAP, whole, time)

    def start(self, clock: Clock, delay: float = 0) -> None:
        """Unless it is running."""
        running = self[clock]
        self[clock] = either(running == NEVER, self.now + delay, running)

    def stop(self, clock: Clock) -> None:
        self[clock] = NEVER

    def _note(self, change: str, cause: str, amount: Values) -> None:
        total = (
            np.add.reduce(amount)
            if type(amount) is np.ndarray and amount.ndim
            else amount * self.size
        )
        self.fights.totals[self.who, change, cause] += float(total)

    def heal(self, amount: Values, cause: str) -> None:
        hp = self[HP]
        healed = np.maximum(0, np.minimum(amount, self[MAX_HP] - hp)) * (hp > 0)
        self._note("gained", cause, healed)
        self[HP] = hp + healed

    def hurt(self, amount: Values, harm: Harm) -> None:
        if not self or (self.who.is_hero and self.fights.one_sided):
            return
        modifiers = self.who.modifiers
        for _, change in (*modifiers.at(Modifier.take), *modifiers.at(Modifier.absorb)):
            amount = change(self, amount, harm)
        left = amount
        for shield in self.fights.shields[self.who]:
            strength = self[shield]
            absorbed = np.minimum(strength, left)
            self[shield], left = strength - absorbed, left - absorbed
            self._note("saved", shield.name, absorbed)
            if modifiers.at(Modifier.shield_broke):
                modifiers.tell(
                    Modifier.shield_broke, self.where((strength > 0) & (self[shield] <= 0))
                )
        self.lose(left, harm.name)
        modifiers.tell(Modifier.wounded, self, amount)

    def lose(self, amount: Values, cause: str) -> None:
        """HP, past every reduction and shield."""
        modifiers, before = self.who.modifiers, self[HP]
        after = modifiers.apply(Modifier.clamp, self, np.maximum(before - amount, 0))
        self[HP] = after
        self._note("lost", cause, before - after)
        if fallen := self.where(after <= 0):
            lives_on = modifiers.apply(Modifier.survives, fallen, False) | fallen[DEAD]
            if dying := fallen.where(np.logical_not(lives_on)):
                dying.defeat()
                modifiers.tell(Modifier.died, dying)

    def defeat(self, cause: str = "") -> None:
        """Ends the fight against this side, whatever HP it has left."""
        if self:
            if cause:
                self._note("lost", cause, self[HP])
            self[HP], self[DEAD] = 0, True
            self.fights.someone_died = True


_NONE = np.zeros(0, dtype=np.intp)
