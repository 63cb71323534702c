"""What enchantments and glyphs share: a chance that grows with the item's level."""

from abc import abstractmethod

import numpy as np

from rules.combat.modifier import Modifier
from rules.combat.simulation import Simulated
from rules.combat.state import Fighter
from rules.combat.values import Values


class Proc(Modifier):
    """Past a chance of 100%, the excess makes the effect stronger."""

    @abstractmethod
    def power(self, me: Fighter) -> Values: ...

    @abstractmethod
    def base_chance(self, me: Fighter) -> Values: ...

    def chance(self, me: Fighter) -> Values:
        return self.base_chance(me) * self.power(me)

    def strength_of(self, me: Fighter) -> Values:
        return np.maximum(1, self.chance(me))

    @abstractmethod
    def trigger(self, me: Simulated, damage: Values) -> None: ...

    def _maybe_trigger(self, me: Simulated, damage: Values) -> None:
        if triggered := me.sometimes(self.chance(me)):
            self.trigger(triggered, triggered.part(damage))


def enchant_power(me: Fighter) -> Values:
    return me.who.modifiers.apply(Modifier.enchant_power, me, 1.0)


def glyph_power(me: Fighter) -> Values:
    return me.who.modifiers.apply(Modifier.glyph_power, me, 1.0)


class Enchantment(Proc):
    def power(self, me: Fighter) -> Values:
        return enchant_power(me)

    def on_hit(self, me: Simulated, damage: Values) -> None:
        self._maybe_trigger(me, damage)


class Glyph(Proc):
    def power(self, me: Fighter) -> Values:
        return glyph_power(me)

    def when_hit(self, me: Simulated, damage: Values) -> None:
        self._maybe_trigger(me, damage)


class NoDifference(Modifier):
    """Its effect is on loot, sight, movement or further enemies."""

    caveat = "It makes no difference to a trade of blows with one enemy."
