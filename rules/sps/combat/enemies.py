"""Enemies that cut down the damage of a hit, before anything else changes it."""

from typing import ClassVar

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import Fighter, Harm
from rules.combat.values import Values, either
from rules.editions import SPS, SPS_094

MOBS = "actors.mobs."


class Cap(Modifier):
    """It takes a `share` of each damage, and at `most` this much. Energy is capped on its own."""

    order = -2
    share: ClassVar[float] = 1
    most: ClassVar[float] = np.inf

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return np.minimum(np.trunc(damage * self.share), self.most)


@modifier(SPS, f"{MOBS}LichDancer.BatteryTomb")
class NecroBattery(Cap):
    most = 50


@modifier(SPS, f"{MOBS}ElderAvatar.TheWarlock")
class TheWarlock(Cap):
    share = 0.5


@modifier((SPS_094,), f"{MOBS}UKing")
class PlantKing(Cap):
    share = 0.4


@modifier((SPS_094,), f"{MOBS}UIcecorps")
class IceCorps(Cap):
    """Every hit above 40 is alike, so capping them first leaves few outcomes to roll anew."""

    most = 41

    def prepare(self) -> None:
        self.owner.modifiers.add(_RolledAnew(self.name, 0, self.owner))


class _RolledAnew(Modifier):
    order = -1

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        too_big = damage >= IceCorps.most
        return either(too_big, me.roll(Dice.uniform(10, 39)), damage) if np.any(too_big) else damage
