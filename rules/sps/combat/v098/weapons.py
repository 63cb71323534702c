"""Weapons that deal more than their record's roll."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from rules.combat.dice import Dice
from rules.combat.gear import Gear
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import Fighter
from rules.combat.values import Values
from rules.editions import SPS_098
from rules.sps.combat.v098.gear import ELF_BOW, GUNS, ROEK_CANNON
from rules.sps.combat.v098.magic import deal_energy, magic_power


class HalfArmor(Modifier):
    """The enemy's, against a bullet or a Huntress's shot. Both together halve it only once."""

    @classmethod
    def grant(cls, by: Modifier) -> None:
        enemy = by.enemy
        if not any(isinstance(each, cls) for each in enemy.modifiers.all):
            enemy.modifiers.add(cls(by.name, 0, enemy))

    def armor(self, roll: Dice) -> Dice:
        return roll.map(lambda block: block // 2)


@modifier((SPS_098,), *GUNS)
class Gun(Modifier):
    def prepare(self) -> None:
        HalfArmor.grant(self)

    def weapon(self, weapon: Gear) -> Gear:
        """The record's caveat names the energy damage too, which a fight does count."""
        return replace(weapon, fight_caveat="Reloading time and any special ammo are not counted.")

    @cached_property
    def _energy(self) -> Dice:
        """Half of a second roll, which can be a critical shot of its own."""
        return self.hero.damage.map(lambda damage: damage // 2)

    def strike(self, me: Fighter, damage: Values) -> Values:
        deal_energy(me, self._energy)
        return damage


@modifier((SPS_098,), ELF_BOW)
class ElfBow(Modifier):
    order = 1

    def weapon(self, weapon: Gear) -> Gear:
        """The record's caveat is about Magic Power, which a fight does count."""
        return replace(weapon, fight_caveat=None)

    @cached_property
    def _factor(self) -> float:
        return 1 + 0.1 * magic_power(self.hero)

    def damage_roll(self, roll: Dice) -> Dice:
        return roll.map(lambda damage: np.trunc(damage * self._factor))


@modifier((SPS_098,), ROEK_CANNON)
class RoekCannon(Modifier):
    caveat = (
        "Its roll counts as the hit, but really lands beside a hit of no damage of its own."
        " That adds about 1 damage, and keeps a Ring of Force or Furor, a class or a subclass"
        " from helping the roll as is shown."
    )
