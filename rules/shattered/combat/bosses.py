"""What bosses do, and the marks at which their HP stops."""

from abc import abstractmethod

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import DISTANCE, HP, MAX_HP, NEXT_MOVE, Fighter, Harm, State
from rules.combat.turns import attack
from rules.combat.values import Values, either, rounded, times
from rules.shattered.combat import conditions
from rules.shattered.combat.buffs import OutlastsDoom
from rules.shattered.combat.casters import Bolts, Shooter
from rules.shattered.combat.champions import BADDER_BOSSES
from rules.shattered.combat.enemies import MOBS, Oozing
from rules.shattered.combat.versions import EDITIONS, MODERN, is_old


class Boss(Modifier):
    badder_hp: int

    @property
    def badder(self) -> bool:
        return BADDER_BOSSES in self.hero.levels

    def max_hp(self, hp: int) -> int:
        return self.badder_hp if self.badder else hp


@modifier(MODERN, f"{MOBS}Pylon")
class Pylon(Boss):
    badder_hp = 80


_PUMPS = State("turns spent pumping up")


@modifier(EDITIONS, f"{MOBS}Goo")
class Goo(Boss, Oozing):
    """Pumps up for two turns to hit three times as hard, and is fiercer from half HP down."""

    order = 3
    badder_hp = 120
    chance = 1 / 3
    changes_turns = True
    enraged_roll = Dice.triangular(1, 12)
    pumped_rolls = Dice.triangular(3, 24), Dice.triangular(3, 36)

    def _enraged(self, me: Fighter) -> Values:
        return 2 * me[HP] <= me[MAX_HP]

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return accuracy * either(self._enraged(me), 1.5, 1) * either(me[_PUMPS] > 0, 2, 1)

    def evasion(self, me: Fighter, evasion: Values) -> Values:
        return either(self._enraged(me), np.floor(evasion * 1.5), evasion)

    def rolled(self, me: Fighter, damage: Values) -> Values:
        enraged = self._enraged(me)
        if np.any(me[_PUMPS]):
            return either(enraged, me.roll(self.pumped_rolls[1]), me.roll(self.pumped_rolls[0]))
        return either(enraged, me.roll(self.enraged_roll), damage) if np.any(enraged) else damage

    def act(self, me: Simulated) -> Simulated:
        pumped, others = me.split((me[_PUMPS] > 0) & (me[DISTANCE] <= 2))
        others[_PUMPS] = 0
        striking, pumping = pumped.split(pumped[_PUMPS] >= 2)
        if striking:
            attack(striking)
            striking[_PUMPS] = 0
        pumping[_PUMPS] = 2
        pumped.spend(me.steady(me.who.delay))

        chance = either(self._enraged(others), 1 / 2, 1 / 5)
        starting, attacking = others.split(others.chance(chance) & others.adjacent)
        if starting:
            starting[_PUMPS] = 2 if self.badder else 1
            delay = starting.steady(me.who.delay)
            wait = np.ceil(starting.foe[NEXT_MOVE] - starting.now)
            starting.spend(np.clip(wait, delay, 3 * delay) if self.badder else delay)
        return attacking


@modifier(EDITIONS, f"{MOBS}Tengu")
class Tengu(Boss, Shooter):
    """No hit takes him through more than one eighth of his HP, nor past half."""

    badder_hp = 250

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return either(me.adjacent, accuracy, 2 * accuracy)

    def clamp(self, me: Fighter, hp: Values) -> Values:
        before, most = me[HP], me[MAX_HP]
        bracket = most // 8
        mark = (before // bracket - 1) * bracket
        hp = np.where(hp < mark if is_old(me.who) else hp <= mark, mark + 1, hp)
        return np.where(before > most // 2, np.maximum(hp, most // 2), hp)


def _stops_at(me: Fighter, hp: Values, marks: list[Values]) -> Values:
    for mark in marks:
        hp = np.where(me[HP] > mark, np.maximum(hp, mark), hp)
    return hp


@modifier(EDITIONS, f"{MOBS}DM300")
class DM300(Boss):
    """Stops at each mark to supercharge."""

    badder_hp = 400

    def clamp(self, me: Fighter, hp: Values) -> Values:
        parts = 4 if self.badder else 3
        marks = [me[MAX_HP] // parts * part for part in range(1, parts)]
        if is_old(me.who):
            # It must be taken below a mark, so a hit that ends just on one leaves that to the next.
            hp = hp + sum((hp == mark) & (me[HP] > mark + 1) for mark in marks)
        return _stops_at(me, hp, marks)


class Diverting(Modifier):
    """Turns damage into a lasting harm before Doom and the like, which scale only that harm."""

    order = -3
    changes_hits = True

    @abstractmethod
    def divert(self, me: Simulated, damage: Values, harm: Harm) -> Values: ...

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return self.divert(me, damage, harm) if isinstance(me, Simulated) else damage


@modifier(EDITIONS, f"{MOBS}DwarfKing")
class DwarfKing(Boss, Diverting, OutlastsDoom):
    """Stops at a mark to sit on his throne. From then on, all his damage is deferred."""

    badder_hp = 450

    @property
    def mark(self) -> int:
        return 100 if self.badder else 50

    def clamp(self, me: Fighter, hp: Values) -> Values:
        return _stops_at(me, hp, [self.mark])

    def past_doom(self, me: Fighter) -> Values:
        return me[HP] <= self.mark

    def divert(self, me: Simulated, damage: Values, harm: Harm) -> Values:
        defers = me[HP] <= self.mark
        if harm is conditions.DEFERRED or not np.any(defers):
            return damage
        conditions.defer(me, damage * defers)
        return either(defers, 0, damage)


@modifier(EDITIONS, f"{MOBS}YogDzewa")
class YogDzewa(Modifier):
    def clamp(self, me: Fighter, hp: Values) -> Values:
        return _stops_at(me, hp, [me[MAX_HP] - 300 * phase for phase in (1, 2, 3)])


FISTS = f"{MOBS}YogFist."


@modifier(EDITIONS, f"{FISTS}BrightFist", f"{FISTS}DarkFist")
class WarpingFist(Bolts):
    def clamp(self, me: Fighter, hp: Values) -> Values:
        return np.where(hp > 0, _stops_at(me, hp, [me[MAX_HP] // 2]), hp)


def _resisted(me: Fighter, damage: Values, harm: Harm) -> Values:
    return rounded(times(damage, me.who.resistance(harm)))


@modifier(EDITIONS, f"{FISTS}RustedFist")
class RustedFist(Diverting):
    def divert(self, me: Simulated, damage: Values, harm: Harm) -> Values:
        if harm is conditions.DEFERRED:
            return damage
        conditions.defer(me, _resisted(me, damage, harm))
        return 0


@modifier(EDITIONS, f"{FISTS}RottingFist")
class RottingFist(Oozing, Diverting):
    def divert(self, me: Simulated, damage: Values, harm: Harm) -> Values:
        if harm is conditions.BLEEDING:
            return damage
        conditions.bleed(me, times(_resisted(me, damage, harm), 0.6))
        return 0


@modifier(EDITIONS, f"{FISTS}SoiledFist")
class SoiledFist(Modifier):
    def resist(self, factor: float, harm: Harm) -> float:
        return 0 if harm is conditions.BURNING else factor
