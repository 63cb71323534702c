"""The rings that differ from 0.9.4's. A modifier's level is the sum of both rings' upgrades."""

from functools import cached_property

import numpy as np

from rules.combat.combatants import Hero
from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import Fighter, Harm
from rules.combat.values import Values, either, times
from rules.editions import SPS_098
from rules.sps.combat import rings
from rules.sps.combat.gear import is_missile
from rules.sps.combat.rings import RINGS
from rules.sps.combat.v098.gear import WITHOUT_CRITICAL_SHOTS, is_bow
from rules.sps.combat.v098.magic import RING_OF_MAGIC, deal_energy, ring_upgrades
from rules.sps.combat.v098.magic_hits import is_magic
from rules.sps.ring_of_force import FORCE_CRITICAL, punch_range
from rules.sps.ring_of_might import might_hp

FORCE, MIGHT, SHARPSHOOTING = f"{RINGS}Force", f"{RINGS}Might", f"{RINGS}Sharpshooting"
CAP = 30
CRITICAL_SHOT_CHANCE = 0.3


def _capped(hero: Hero, game_class: str) -> int:
    """Each ring has a cap of its own."""
    return sum(min(CAP, upgrade) for upgrade in ring_upgrades(hero, game_class))


@modifier((SPS_098,), f"{RINGS}Furor")
class Furor(rings.Furor):
    # Its damage is added before any critical hit of a Ring of Force.
    order = -3

    def boost(self, me: Fighter, damage: Values) -> Values:
        return damage + self.level


@modifier((SPS_098,), FORCE)
class Force(Modifier):
    order = -2

    @cached_property
    def _bonus(self) -> int:
        return _capped(self.hero, FORCE)

    def punch(self, roll: Dice) -> Dice:
        return Dice.triangular(*punch_range(self.hero.work.aside(), self._bonus))

    def boost(self, me: Fighter, damage: Values) -> Values:
        if not self._bonus:
            return damage
        critical = me.chance((5 + 2 * self._bonus) / 100)
        return either(critical, np.trunc(times(damage, FORCE_CRITICAL)), damage)


@modifier((SPS_098,), RING_OF_MAGIC)
class Magic(Modifier):
    def strike(self, me: Fighter, damage: Values) -> Values:
        for upgrade in ring_upgrades(self.hero, RING_OF_MAGIC):
            deal_energy(me, Dice.flat(upgrade))
        return damage


@modifier((SPS_098,), MIGHT)
class Might(Modifier):
    """Each ring gives what the upgrades of both are worth."""

    @property
    def _worn(self) -> int:
        return len(ring_upgrades(self.hero, MIGHT))

    def max_hp(self, hp: int) -> int:
        return hp + self._worn * might_hp(self.hero.work, self.level, self.hero.base.max_hp)

    def strength(self, strength: int) -> int:
        return strength + self._worn * (self.level // 5)


@modifier((SPS_098,), SHARPSHOOTING)
class Sharpshooting(rings.Sharpshooting):
    def applies(self) -> bool:
        return self.hero.throws or is_missile(self.hero.weapon)

    def damage_roll(self, roll: Dice) -> Dice:
        hero, bonus = self.hero, _capped(self.hero, SHARPSHOOTING)
        weapon = hero.weapon
        if not bonus or weapon is None or weapon.game_class in WITHOUT_CRITICAL_SHOTS:
            return roll
        if is_bow(weapon) and hero.strength < weapon.strength:
            hero.work.warn(
                f"{weapon.name} makes no critical shots below {weapon.strength} strength."
            )
            return roll
        critical = roll.map(lambda damage: np.trunc(damage * (1.5 + 0.25 * bonus)))
        return Dice.mixed((CRITICAL_SHOT_CHANCE, critical), (1 - CRITICAL_SHOT_CHANCE, roll))


@modifier((SPS_098,), f"{RINGS}Tenacity")
class Tenacity(rings.Tenacity):
    def armor(self, roll: Dice) -> Dice:
        return roll + Dice.flat(self.level)

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return damage if is_magic(self.enemy, harm) else super().take(me, damage, harm)


@modifier((SPS_098,), f"{RINGS}Elements")
class Elements(rings.Tenacity):
    """It does to magic damage what Tenacity does to physical damage."""

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return super().take(me, damage, harm) if is_magic(self.enemy, harm) else damage
