"""SPS's rings. A modifier's level is the sum of the upgrades of both worn rings of its kind."""

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import Fighter, Harm
from rules.combat.values import Values, times
from rules.editions import SPS
from rules.sps.combat.ruleset import EDITIONS
from rules.sps.ring_of_force import force_multiplier, punch_range
from rules.sps.ring_of_might import might_hp

RINGS = "items.rings.RingOf"
# It rolls its own damage, without the Ring of Sharpshooting.
UNAIMED = ("items.weapon.guns.ToyGun",)


@modifier(SPS, f"{RINGS}Accuracy")
class Accuracy(Modifier):
    def foe_evasion(self, me: Fighter, evasion: Values) -> Values:
        return np.trunc(evasion * 0.75**self.level)


@modifier(SPS, f"{RINGS}Evasion")
class Evasion(Modifier):
    def applies(self) -> bool:
        return self.hero.loadout.armor is not None

    def armor_evasion(self, me: Fighter, bonus: Values) -> Values:
        return bonus + min(2, self.level // 15)


@modifier(EDITIONS, f"{RINGS}Force")
class Force(Modifier):
    order = 1

    def punch(self, roll: Dice) -> Dice:
        return Dice.triangular(*punch_range(self.hero.work.aside(), self.level))

    def damage_roll(self, roll: Dice) -> Dice:
        multiplier = force_multiplier(self.hero.work.aside(), self.level)
        return roll.map(lambda damage: np.trunc(damage * multiplier))


@modifier(EDITIONS, f"{RINGS}Furor")
class Furor(Modifier):
    def delay(self, me: Fighter, turns: Values) -> Values:
        return turns / min(4, 1 + self.level / 10)


@modifier(EDITIONS, f"{RINGS}Might")
class Might(Modifier):
    def max_hp(self, hp: int) -> int:
        return hp + might_hp(self.hero.work, self.level)

    def strength(self, strength: int) -> int:
        """Each ring is rounded down on its own."""
        rings = [worn for worn in self.hero.loadout.rings if worn.ring.name == self.name]
        return strength + sum(worn.upgrade // 5 for worn in rings)


@modifier(EDITIONS, f"{RINGS}Sharpshooting")
class Sharpshooting(Modifier):
    def applies(self) -> bool:
        return self.hero.throws

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return times(accuracy, 1.1**self.level)

    def damage_roll(self, roll: Dice) -> Dice:
        if self.hero.weapon and self.hero.weapon.game_class in UNAIMED:
            return roll
        return roll.map(lambda damage: np.trunc(damage * (1 + 0.05 * self.level)))


@modifier(EDITIONS, f"{RINGS}Tenacity")
class Tenacity(Modifier):
    order = -1

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return np.ceil(damage * max(0.6, 1 - self.level / 75))
