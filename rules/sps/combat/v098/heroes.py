"""What classes, subclasses and skins do to a trade of blows, where 0.9.4's differ."""

from functools import cached_property

import numpy as np

from rules.combat.combatants import Hero
from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import DAMAGE_TAKEN, HP, MAX_HP, Fighter, Harm, State
from rules.combat.values import Values, either, times
from rules.editions import SPS_098
from rules.sps.combat.gear import is_missile
from rules.sps.combat.inputs import SpsLoadout
from rules.sps.combat.v098.gear import ELF_BOW
from rules.sps.combat.v098.magic import ENERGY, deal_energy, magic_power
from rules.sps.combat.v098.weapons import HalfArmor

EDITIONS = (SPS_098,)


def add_class_perks(hero: Hero) -> None:
    assert isinstance(hero.loadout, SpsLoadout)
    if skin := hero.loadout.skin:
        slug = skin.hero_class.slug
        hero.add(f"classes/{slug}", slug.capitalize(), needed=False)


class SpareStrength(Modifier):
    order = -2

    def armor(self, roll: Dice) -> Dice:
        return roll + Dice.flat(max(0, self.hero.armor_spare))


class Caster(Modifier):
    @cached_property
    def power(self) -> int:
        return magic_power(self.hero)


@modifier(EDITIONS, "classes/warrior")
class LastStand(Modifier):
    # After every other reduction.
    order = 1

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        saved = np.logical_and(damage > me[HP], 3 * me[HP] > 2 * me[MAX_HP])
        # Only the first hit is worked out without following his HP, except between its parts.
        if (not me.ever(HP) or me.ever(DAMAGE_TAKEN)) and np.any(saved):
            self.hero.work.warn(
                "A Warrior's last stand cuts a hit of more than his HP to half of his max HP, but"
                " only while he has over two thirds of it. Its mean damage, its biggest hit and"
                " the hits and turns to kill you are those of a first hit."
            )
        return either(saved, np.maximum(1, me[MAX_HP] // 2), damage)


@modifier(EDITIONS, "classes/huntress")
class Huntress(Modifier):
    def applies(self) -> bool:
        return self.hero.throws or is_missile(self.hero.weapon)

    def prepare(self) -> None:
        if self.hero.throws:
            HalfArmor.grant(self)

    def delay(self, me: Fighter, turns: Values) -> Values:
        """Two missing points of strength do not slow her."""
        lacking = max(0, (self.hero.held.strength or 0) - self.hero.strength)
        return turns / 1.2 ** min(2, lacking)


@modifier(EDITIONS, "classes/ascetic")
class Ascetic(Caster):
    caveat = "The Glass Shield that she can gain below half HP is not counted."

    def strike(self, me: Fighter, damage: Values) -> Values:
        deal_energy(me, Dice.flat(self.power))
        return damage


@modifier(EDITIONS, "subclasses/monk")
class Monk(Caster):
    order = -1

    def boost(self, me: Fighter, damage: Values) -> Values:
        return either(me.chance(0.1), np.trunc(times(damage, (10 + self.power) / 10)), damage)


@modifier(EDITIONS, "subclasses/hacker")
class Hacker(Caster):
    caveat = "The shield against magic that her hits give her is not counted."
    lands_first = True

    def strike(self, me: Fighter, damage: Values) -> Values:
        if self.power > 0 and self.enemy.mob.taken is None:
            me.foe.hurt(self.power * damage // 10, ENERGY)
        return damage


@modifier(EDITIONS, "subclasses/battlemage")
class Battlemage(Modifier):
    def applies(self) -> bool:
        """His Magic Power helps no other weapon."""
        return ELF_BOW in self.hero.levels


@modifier(EDITIONS, "subclasses/pastor")
class Pastor(Modifier):
    caveat = "He has more HP. His healing, and the charm of one hit in six, are not counted."

    def max_hp(self, hp: int) -> int:
        return hp + self.hero.base.max_hp // 2


_HIT_NOW, _MARKED, _QUICK = (State(name, False) for name in ("just hit", "marked", "quick shot"))


@modifier(EDITIONS, "subclasses/sniper")
class Sniper(Modifier):
    changes_turns = True

    def applies(self) -> bool:
        return self.hero.throws

    def pierces(self, me: Fighter, pierces: Values) -> Values:
        if me.work:
            me.work.step("Its armor", "a Sniper's shot ignores it", 0)
        return True

    def on_hit(self, me: Simulated, damage: Values) -> None:
        me[_HIT_NOW] = True

    def attacked(self, me: Simulated) -> None:
        """A shot uses up the mark of the one before it."""
        me[_QUICK], me[_MARKED], me[_HIT_NOW] = me[_MARKED], me[_HIT_NOW], False

    def delay(self, me: Fighter, turns: Values) -> Values:
        return either(me[_QUICK], turns / 2, turns)


@modifier(EDITIONS, "traits/Iron fists")
class IronFists(Modifier):
    # Before any ring.
    order = -4

    def boost(self, me: Fighter, damage: Values) -> Values:
        hero = self.hero
        if hero.weapon:
            return damage
        # His own strength, without rings.
        full = hero.loadout.level * (hero.base.strength - 10)
        return damage + np.trunc(full * me[HP] / me[MAX_HP])


# The factor on damage at each fate from 0 to 99. From 70 to 94 a division of whole numbers loses
# the bonus that the game means to give.
_FATES = [0.5] * 40 + [(3 + fate) / 100 for fate in range(40, 70)] + [1] * 25 + [2, 3, 4, 5, 6]
_FACTORS, _COUNTS = np.unique(_FATES, return_counts=True)
_WHICH_FACTOR = Dice(0, _COUNTS / len(_FATES))


@modifier(EDITIONS, "traits/Fate")
class Fate(Modifier):
    def prepare(self) -> None:
        if self.hero.throws:
            self.hero.work.warn("Fate is not counted, as only a melee attack rolls it anew.")

    def boost(self, me: Fighter, damage: Values) -> Values:
        if self.hero.throws:
            return damage
        return np.trunc(times(damage, _FACTORS[np.intp(me.roll(_WHICH_FACTOR))]))
