"""Runs modifiers on every outcome of their rolls."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from rules.combat.combatants import Combatant
from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.state import DAMAGE_TAKEN, Fighter, Harm, State
from rules.combat.values import Values, either
from rules.engine import Work


@dataclass
class Outcomes:
    """Each roll adds an axis, so that arithmetic on its values covers every combination."""

    chances: Values = 1.0
    states: dict[tuple[Combatant, State], Values] = field(default_factory=dict)
    # Damage that is rolled on its own needs no axis, which would multiply the outcomes.
    apart: list[Dice] = field(default_factory=list)

    def axis(self, values: Values) -> Values:
        return np.reshape(values, (-1,) + (1,) * max(1, np.ndim(self.chances)))


@dataclass
class Exact(Fighter):
    """A side at the start of the fight."""

    who: Combatant
    outcomes: Outcomes = field(default_factory=Outcomes)
    work: Work | None = None
    mask: Values = True

    def __getitem__(self, state: State) -> Values:
        known = self.outcomes.states.get((self.who, state))
        return state.start_of(self.who) if known is None else known

    def __setitem__(self, state: State, value: Values) -> None:
        self.outcomes.states[self.who, state] = either(self.mask, value, self[state])

    def __bool__(self) -> bool:
        return bool(np.any(self.mask))

    def ever(self, state: State) -> bool:
        return state in self.who.starts or (self.who, state) in self.outcomes.states

    @property
    def foe(self) -> Self:
        return type(self)(self.who.foe, self.outcomes, self.work, self.mask)

    def where(self, condition: Values) -> Self:
        return type(self)(self.who, self.outcomes, self.work, np.logical_and(self.mask, condition))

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
        self[DAMAGE_TAKEN] += self.taken(amount, harm)

    def hurt_by(self, dice: Dice, harm: Harm) -> None:
        """It has outcomes of its own, as taking it may call for further rolls."""
        shared = {key: each for key, each in self.outcomes.states.items() if not np.ndim(each)}
        apart = Outcomes(dice.chances, shared)
        taken = type(self)(self.who, apart).taken(dice.values, harm)
        self.outcomes.apart.append(Dice.of(taken, apart.chances))

    def taken(self, amount: Values, harm: Harm) -> Values:
        for _, take in self.who.modifiers.at(Modifier.take):
            amount = take(self, amount, harm)
        return amount
