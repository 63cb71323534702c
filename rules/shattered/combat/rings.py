"""Shattered's rings. A modifier's level is the bonus of both worn rings of its kind."""

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import HP, MAX_HP, Fighter, Harm
from rules.combat.values import Values, times
from rules.java import f32, java_round
from rules.shattered.combat import conditions
from rules.shattered.combat.resistances import ELECTRICITY
from rules.shattered.combat.versions import EDITIONS, MODERN, OLD, is_old
from rules.shattered.ring_of_force import punch_range

RINGS = "items.rings.RingOf"


@modifier(EDITIONS, f"{RINGS}Accuracy")
class Accuracy(Modifier):
    order = -1

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return times(accuracy, f32(1.3) ** self.level)


@modifier(MODERN, f"{RINGS}Arcana")
class Arcana(Modifier):
    order = -1

    def enchant_power(self, me: Fighter, power: Values) -> Values:
        return times(power, f32(1.175) ** self.level)

    def glyph_power(self, me: Fighter, power: Values) -> Values:
        return self.enchant_power(me, power)


@modifier(EDITIONS, f"{RINGS}Elements")
class Elements(Modifier):
    resisted = (
        conditions.BURNING,
        conditions.CHILL,
        conditions.FROST,
        conditions.OOZE,
        conditions.PARALYSIS,
        conditions.POISON,
        conditions.CORROSION,
        ELECTRICITY,
    )

    def resist(self, factor: float, harm: Harm) -> float:
        return factor * 0.825**self.level if harm.magic or harm in self.resisted else factor


@modifier(MODERN, f"{RINGS}Evasion")
class Evasion(Modifier):
    order = -1
    factor = 1.125

    def evasion(self, me: Fighter, evasion: Values) -> Values:
        return times(evasion, self.factor**self.level)


@modifier(OLD, f"{RINGS}Evasion")
class OldEvasion(Evasion):
    factor = 1.15


@modifier(EDITIONS, f"{RINGS}Force")
class Force(Modifier):
    order = -1

    def punch(self, roll: Dice) -> Dice:
        return Dice.triangular(*punch_range(self.hero.work.aside(), self.level, self.hero.strength))

    def damage_roll(self, roll: Dice) -> Dice:
        return roll + Dice.flat(self.level) if self.hero.weapon and not self.hero.throws else roll


@modifier(EDITIONS, f"{RINGS}Furor")
class Furor(Modifier):
    order = -1

    @property
    def speed(self) -> float:
        return f32((1.105 if is_old(self.owner) else 1.09051) ** self.level)

    def delay(self, me: Fighter, turns: Values) -> Values:
        return turns / self.speed


@modifier(EDITIONS, f"{RINGS}Might")
class Might(Modifier):
    def max_hp(self, hp: int) -> int:
        return max(1, java_round(times(hp, 1.035**self.level)))

    def strength(self, strength: int) -> int:
        """From the rings' true upgrades, which Degraded does not lower."""
        rings = [worn for worn in self.hero.loadout.rings if worn.ring.name == self.name]
        return strength + sum(map(self.hero.rules.ring_bonus, rings))


@modifier(EDITIONS, f"{RINGS}Sharpshooting")
class Sharpshooting(Modifier):
    def applies(self) -> bool:
        return self.hero.throws

    def damage_upgrade(self, upgrade: int) -> int:
        return upgrade + self.level


@modifier(EDITIONS, f"{RINGS}Tenacity")
class Tenacity(Modifier):
    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        missing = np.maximum(0, 1 - me[HP] / me[MAX_HP])
        return np.ceil(times(damage, 0.85 ** (self.level * missing)))
