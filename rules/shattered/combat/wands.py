"""Wands that deal damage. The hero zaps until the charges run out, and then attacks."""

import math
from functools import cache

import numpy as np

from rules.combat.combatants import Zap
from rules.combat.dice import Dice
from rules.combat.exact import Exact
from rules.combat.gear import Wand
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import Fighter, Harm, State, Timer
from rules.combat.turns import count_hit
from rules.combat.values import Values, either, rounded, times
from rules.shattered.combat import conditions
from rules.shattered.combat.buffs import SOUL_MARK, SoulMark
from rules.shattered.combat.conditions import BUFFS, CHARGES, CHILLED, FROZEN, has_type, turns_left
from rules.shattered.combat.heroes import PREPARED
from rules.shattered.combat.inputs import ShatteredLoadout
from rules.shattered.combat.talents import LINGERS, points
from rules.shattered.combat.versions import EDITIONS, MODERN

WANDS = "items.wands.WandOf"
MOST_CHARGES = 10
_MARKED = Timer("soul marked")


@modifier(EDITIONS, f"{WANDS}MagicMissile", f"{WANDS}Disintegration")
class DamageWand(Modifier):
    """Its level is the wand's upgrade."""

    order = 3
    changes_hits = True
    wand: Wand

    def prepare(self) -> None:
        hero, loadout = self.hero, self.hero.loadout
        assert isinstance(loadout, ShatteredLoadout) and loadout.zapped
        self.wand = wand = loadout.zapped[0]
        self.harm = Harm(wand.name, wand.game_class or "", magic=True)
        charges = min(wand.max_charges + self.level, wand.charge_cap or MOST_CHARGES)
        hero.starts[CHARGES] = hero.levels["zaps"] = charges
        self.roll_with = cache(self._roll_with)
        hero.zap = Zap(self.first_zap(self.roll_with(charges)), self.harm)
        hero.work.step(
            wand.name, f"damage of the first zap of {charges} charges", str(hero.zap.damage)
        )
        hero.work.warn(
            f"Your hit chance and damage are those of the first zap of {wand.name}. It does not"
            f" recharge, and when it is empty you {'attack' if hero.weapon else 'punch'}."
        )
        if f"{BUFFS}Preparation" in hero.levels:
            hero.work.warn("Preparation is not counted, as the first zap ends it.")

    def first_zap(self, roll: Dice) -> Dice:
        """What `zap` makes of the roll as the fight begins."""
        return roll

    def cost(self, charges: int) -> int:
        return 1

    def ends(self, level: int, charges: int) -> tuple[int, int]:
        wand = self.wand
        return (
            wand.damage_min + math.floor(level * (wand.damage_min_step or 0)),
            wand.damage_max + math.floor(level * (wand.damage_max_step or 0)),
        )

    def _level_with(self, charges: int) -> int:
        desperate = points(self.hero, "DESPERATE_POWER") if charges == 1 else 0
        return self.hero.working_level(self.level) + desperate

    def _roll_with(self, charges: int) -> Dice:
        roll = Dice.triangular(*self.ends(self._level_with(charges), charges))
        return self.hero.modifiers.settle(Modifier.die, roll)

    def zap(self, foe: Simulated, damage: Values, level: int, cost: int) -> None:
        foe.hurt(damage, self.harm)

    def act(self, me: Simulated) -> Simulated:
        zapping, empty = me.split(me[CHARGES] > 0)
        left = zapping[CHARGES]
        for charges in np.unique(left).astype(int).tolist() if zapping else ():
            each = zapping.where(left == charges)
            level, cost = self._level_with(charges), self.cost(charges)
            if "subclasses/warlock" in me.who.levels:
                marked = each.foe.sometimes(1.07 - 0.92 ** (level * cost + 1))
                marked[_MARKED] = marked.now + 10 + level
            self.zap(each.foe, each.roll(self.roll_with(charges)), level, cost)
            each[CHARGES], each[LINGERS] = charges - cost, each.now + 5
            if f"{BUFFS}Preparation" in me.who.levels:
                each[PREPARED] = False
            count_hit(each)
            each.spend(1)
        return empty


@modifier(MODERN, "subclasses/warlock")
class Warlock(Modifier):
    """His zaps may mark a soul, and his hits on it then heal him."""

    def applies(self) -> bool:
        loadout = self.hero.loadout
        return isinstance(loadout, ShatteredLoadout) and loadout.zapped is not None

    def prepare(self) -> None:
        self.enemy.modifiers.add(_WhileMarked("Soul mark", 0, self.enemy))


class _WhileMarked(SoulMark):
    def when_hit(self, me: Simulated, damage: Values) -> None:
        if SOUL_MARK not in me.who.levels:
            super().when_hit(me, damage * me.has(_MARKED))


@modifier(MODERN, f"{WANDS}BlastWave")
class BlastWave(DamageWand):
    caveat = "It knocks the enemy into open ground. A collision, or being caught, is not counted."

    def zap(self, foe: Simulated, damage: Values, level: int, cost: int) -> None:
        foe.hurt(damage, self.harm)
        conditions.knock_back(foe, level + 3)


@modifier(MODERN, f"{WANDS}Fireblast")
class Fireblast(DamageWand):
    caveat = "Its crippling, and the fire that stays on the floor, are not counted."

    def cost(self, charges: int) -> int:
        return min(3, max(1, math.ceil(times(charges, 0.3))))

    def ends(self, level: int, charges: int) -> tuple[int, int]:
        cost = self.cost(charges)
        return (1 + level) * cost, cost * 2 * (cost + level)

    def zap(self, foe: Simulated, damage: Values, level: int, cost: int) -> None:
        foe.hurt(damage, self.harm)
        conditions.ignite(foe)
        if cost == 3:
            conditions.paralyse(foe, 4, adds=True)


def _dulled(foe: Fighter, damage: Values) -> Values:
    return rounded(damage * 0.9333 ** np.minimum(conditions.MOST_CHILL, turns_left(foe, CHILLED)))


@modifier(EDITIONS, f"{WANDS}Frost")
class Frost(DamageWand):
    def first_zap(self, roll: Dice) -> Dice:
        foe = Exact(self.enemy)
        if foe.has(FROZEN):
            self.hero.work.warn(f"{self.name} does nothing to an enemy that is frozen.")
            return Dice.flat(0)
        return roll.map(lambda damage: _dulled(foe, damage)) if foe.has(CHILLED) else roll

    def zap(self, foe: Simulated, damage: Values, level: int, cost: int) -> None:
        thawed = foe.where(np.logical_not(foe.has(FROZEN)))
        thawed.hurt(_dulled(thawed, thawed.part(damage)), self.harm)
        conditions.chill(thawed, 2 + level)


@modifier(EDITIONS, f"{WANDS}PrismaticLight")
class PrismaticLight(DamageWand):
    caveat = "The blindness that it causes is not counted."

    def _roll_with(self, charges: int) -> Dice:
        roll = super()._roll_with(charges)
        if has_type(self.enemy, "undead", "demonic"):
            return roll.map(lambda damage: rounded(times(damage, 1.333)))
        return roll


@modifier(EDITIONS, f"{WANDS}Lightning")
class Lightning(DamageWand):
    """Next to its target it arcs back, and both get less."""

    def first_zap(self, roll: Dice) -> Dice:
        if not self.hero.encounter.point_blank:
            return roll
        self.hero.work.warn(f"What {self.name} arcs back at you counts only in a whole fight.")
        return roll.map(lambda damage: rounded(times(damage, 0.7)))

    def zap(self, foe: Simulated, damage: Values, level: int, cost: int) -> None:
        if near := foe.where(foe.adjacent):
            roll = Dice.triangular(*self.ends(level, cost))
            arc = near.roll(self.hero.modifiers.settle(Modifier.die, roll))
            near.foe.hurt(rounded(times(arc, 0.35)), self.harm)
        foe.hurt(either(foe.adjacent, rounded(times(damage, 0.7)), damage), self.harm)


_ROCK = State("rock armor")


@modifier(MODERN, f"{WANDS}LivingEarth")
class LivingEarth(DamageWand):
    caveat = "Its rock armor is counted, but it never becomes a guardian."

    def zap(self, foe: Simulated, damage: Values, level: int, cost: int) -> None:
        foe.foe[_ROCK] = np.minimum(foe.foe[_ROCK] + damage, 16 + 8 * level)
        foe.hurt(damage, self.harm)

    def defend(self, me: Fighter, damage: Values) -> Values:
        blocked = np.minimum(me[_ROCK], damage - damage // 2)
        me[_ROCK] -= blocked
        return damage - blocked


@modifier(MODERN, f"{WANDS}Transfusion")
class Transfusion(DamageWand):
    def applies(self) -> bool:
        """It charms the living, heals the charmed, and only hurts the undead."""
        return has_type(self.enemy, "undead") and conditions.CHARM.key not in self.enemy.levels

    def zap(self, foe: Simulated, damage: Values, level: int, cost: int) -> None:
        conditions.shield(foe.foe, 5 + level)
        foe.hurt(damage, self.harm)
