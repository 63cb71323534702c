"""Enchantments and curses of weapons. A modifier's level is the weapon's."""

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import HP, MAX_HP, Clock, Fighter, Harm, Shield, State, Timer
from rules.combat.values import Values, either, rounded, times
from rules.shattered.combat import conditions
from rules.shattered.combat.conditions import BURNS_FOR, CHILLED, has_type, turns_left
from rules.shattered.combat.procs import Enchantment, NoDifference, enchant_power
from rules.shattered.combat.resistances import BLAZING, GRIM
from rules.shattered.combat.versions import EDITIONS, MODERN

ENCHANTMENTS, CURSES = "items.weapon.enchantments.", "items.weapon.curses."

modifier(
    EDITIONS,
    *(f"{ENCHANTMENTS}{name}" for name in ("Blooming", "Lucky", "Shocking")),
    *(f"{CURSES}{name}" for name in ("Annoying", "Dazzling")),
)(NoDifference)


@modifier(MODERN, f"{ENCHANTMENTS}Blazing")
class Blazing(Modifier):
    """Sets fire, and burns at once whoever is already alight."""

    order = 1
    changes_hits = True

    def strike(self, me: Fighter, damage: Values) -> Values:
        chance = (self.level + 1) / (self.level + 3) * enchant_power(me)
        if lit := me.sometimes(chance):
            strength = np.maximum(1, lit.part(chance))
            catches = lit.foe[BURNS_FOR] <= 0
            if isinstance(lit, Simulated):
                conditions.ignite(lit.foe.where(catches))
            if np.count_nonzero(strength > catches):
                fire = lit.roll(conditions.fire_roll(me.who))
                burn = rounded(times(times(fire, 0.67), strength - catches))
                scorched = lit.where(burn > 0)
                scorched.foe.hurt(scorched.part(burn), BLAZING)
        return damage


def _end_block(me: Simulated) -> None:
    me[BLOCK] = 0
    me.stop(BLOCK_ENDS)


BLOCK, BLOCK_ENDS = Shield("Blocking", priority=2), Clock("end of blocking", tick=_end_block)


@modifier(MODERN, f"{ENCHANTMENTS}Blocking")
class Blocking(Enchantment):
    def base_chance(self, me: Fighter) -> Values:
        return (self.level + 4) / (self.level + 40)

    def trigger(self, me: Simulated, damage: Values) -> None:
        me[BLOCK] = np.maximum(me[BLOCK], rounded(self.strength_of(me) * (2 + self.level)))
        me[BLOCK_ENDS] = me.now + 4


@modifier(MODERN, f"{ENCHANTMENTS}Chilling")
class Chilling(Enchantment):
    def prepare(self) -> None:
        self.changes_hits = conditions.has_type(self.owner.foe, "fiery")

    def base_chance(self, me: Fighter) -> Values:
        return (self.level + 1) / (self.level + 4)

    def trigger(self, me: Simulated, damage: Values) -> None:
        strength = self.strength_of(me)
        room = 6 * strength - turns_left(me.foe, CHILLED)
        conditions.chill(me.foe, np.clip(room, 0, 3 * strength))


@modifier(MODERN, f"{ENCHANTMENTS}Corrupting")
class Corrupting(Enchantment):
    """A hit that would kill wins the enemy over, so that it neither rages nor explodes."""

    changes_hits = True

    def base_chance(self, me: Fighter) -> Values:
        return (self.level + 5) / (self.level + 25)

    def trigger(self, me: Simulated, damage: Values) -> None:
        foe = me.who.foe
        champion = any(key.startswith(f"{conditions.BUFFS}ChampionEnemy") for key in foe.levels)
        if not (foe.is_hero or champion or has_type(foe, "boss", "miniboss", "static")):
            me.foe.where(damage >= me.foe[HP]).defeat(self.name)


@modifier(MODERN, f"{ENCHANTMENTS}Elastic")
class Elastic(Enchantment):
    caveat = "It is knocked into open ground, and walks back."

    def base_chance(self, me: Fighter) -> Values:
        return (self.level + 1) / (self.level + 5)

    def trigger(self, me: Simulated, damage: Values) -> None:
        conditions.knock_back(me.foe, rounded(2 * self.strength_of(me)))


@modifier(MODERN, f"{ENCHANTMENTS}Grim")
class Grim(Modifier):
    changes_hits = True

    def after_hit(self, me: Simulated) -> None:
        foe = me.foe
        missing = np.maximum(0, 1 - foe[HP] / foe[MAX_HP])
        chance = (0.5 + 0.05 * self.level) * enchant_power(me) * missing**2
        if doomed := foe.sometimes(chance * (foe[HP] > 0)):
            share = min(1, foe.who.resistance(GRIM))
            doomed.lose(rounded(doomed[HP] * share), self.name)


@modifier(MODERN, f"{ENCHANTMENTS}Kinetic")
class Kinetic(Modifier):
    caveat = "Damage that it has stored from an earlier kill is not counted."


@modifier(MODERN, f"{ENCHANTMENTS}Projecting")
class Projecting(Modifier):
    caveat = "Its reach counts only against an enemy that steps away."

    def reach(self, me: Fighter, tiles: Values) -> Values:
        return tiles + rounded(enchant_power(me))


@modifier(MODERN, f"{ENCHANTMENTS}Vampiric")
class Vampiric(Enchantment):
    def base_chance(self, me: Fighter) -> Values:
        return 0.05 + 0.25 * np.maximum(0, 1 - me[HP] / me[MAX_HP])

    def trigger(self, me: Simulated, damage: Values) -> None:
        me.heal(rounded(damage * 0.5 * self.strength_of(me)), self.name)


_DRAWN = State("the enchantment that Unstable drew")


@modifier(MODERN, f"{ENCHANTMENTS}Unstable")
class Unstable(Modifier):
    """Each hit is one of eleven enchantments. Four of them make no difference here."""

    order = 1
    changes_hits = True
    draw = Dice.uniform(0, 10)

    def prepare(self) -> None:
        made = (self.name, self.level, self.owner)
        self.blazing, self.grim = Blazing(*made), Grim(*made)
        self.others = [kind(*made) for kind in (Blocking, Chilling, Corrupting, Elastic, Vampiric)]

    def strike(self, me: Fighter, damage: Values) -> Values:
        drawn = me[_DRAWN] = me.roll(self.draw)
        if blazing := me.where(drawn == 0):
            self.blazing.strike(blazing, blazing.part(damage))
        return damage

    def on_hit(self, me: Simulated, damage: Values) -> None:
        for number, enchantment in enumerate(self.others, 2):
            if chosen := me.where(me[_DRAWN] == number):
                enchantment.on_hit(chosen, chosen.part(damage))

    def after_hit(self, me: Simulated) -> None:
        if chosen := me.where(me[_DRAWN] == 1):
            self.grim.after_hit(chosen)


_FUSE = State("hits' wear until the weapon explodes", 100)


@modifier(MODERN, f"{CURSES}Explosive")
class Explosive(Modifier):
    caveat = "It is taken to be cool, as it is just after a blast."
    changes_hits = True
    wear = Dice.uniform(0, 10)

    def on_hit(self, me: Simulated, damage: Values) -> None:
        me[_FUSE] -= rounded(me.roll(self.wear) * enchant_power(me))
        if blast := me.where(me[_FUSE] <= 0):
            blast[_FUSE] += 100
            depth = conditions.scaling_depth(me.who)
            bomb = Dice.triangular(4 + depth, 12 + 3 * depth)
            for caught in (blast.foe, blast.where(blast.adjacent)):
                dealt = np.maximum(0, caught.roll(bomb) - caught.roll(caught.who.armor))
                caught.hurt(dealt, Harm(self.name))


@modifier(MODERN, f"{CURSES}Friendly")
class Friendly(Enchantment):
    changes_turns = True

    def base_chance(self, me: Fighter) -> Values:
        return 1 / 10

    def trigger(self, me: Simulated, damage: Values) -> None:
        conditions.charm(me, conditions.CHARM_TURNS)
        conditions.charm(me.foe, conditions.CHARM_TURNS / 2, spares_next_hit=True)


@modifier(MODERN, f"{CURSES}Polarized")
class Polarized(Modifier):
    # After every talent.
    order = 2

    def strike(self, me: Fighter, damage: Values) -> Values:
        return either(me.chance(enchant_power(me) / 2), rounded(1.5 * damage), 0)


@modifier(MODERN, f"{CURSES}Sacrificial")
class Sacrificial(Enchantment):
    def base_chance(self, me: Fighter) -> Values:
        return 1 / 10

    def trigger(self, me: Simulated, damage: Values) -> None:
        amount = me[HP] ** 2 / me[MAX_HP] / 8
        cut = me.sometimes(amount)
        conditions.bleed(cut, np.maximum(1, cut.part(amount)))


_WAYWARD = Timer("wayward")


@modifier(MODERN, f"{CURSES}Wayward")
class Wayward(Modifier):
    changes_turns = True

    def applies(self) -> bool:
        """An arrow has no enchantment of its own, so the bow's never spoils its aim."""
        weapon = self.hero.weapon
        return not (self.owner.is_hero and weapon and weapon.category == "missile weapon")

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return either(me.has(_WAYWARD), accuracy / 5, accuracy)

    def on_hit(self, me: Simulated, damage: Values) -> None:
        begins = me.chance(enchant_power(me) / 4) & np.logical_not(me.has(_WAYWARD))
        me[_WAYWARD] = either(begins, me.now + 10, _WAYWARD.start)
