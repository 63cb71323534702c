"""Glyphs and curses of armor. A modifier's level is the armor's."""

import numpy as np

from rules.combat.attack import hit_chance
from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import Fighter, Harm, State
from rules.combat.values import Values, either, rounded, times
from rules.java import java_round
from rules.shattered.combat import conditions
from rules.shattered.combat.procs import Glyph, NoDifference, glyph_power
from rules.shattered.combat.versions import EDITIONS, MODERN

GLYPHS, CURSES = "items.armor.glyphs.", "items.armor.curses."
ROOTS = State("damage that the roots can still block")

modifier(
    EDITIONS,
    *(f"{GLYPHS}{name}" for name in ("Camouflage", "Flow", "Obfuscation", "Swiftness")),
    f"{CURSES}Bulk",
)(NoDifference)


@modifier(MODERN, f"{GLYPHS}Affection")
class Affection(Glyph):
    def base_chance(self, me: Fighter) -> Values:
        return (self.level + 3) / (self.level + 20)

    def trigger(self, me: Simulated, damage: Values) -> None:
        conditions.charm(me.foe, rounded(conditions.CHARM_TURNS * self.strength_of(me)))


@modifier(MODERN, f"{GLYPHS}AntiMagic")
class AntiMagic(Modifier):
    order = 4

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        if not harm.magic:
            return damage
        power = glyph_power(me)
        ends = java_round(self.level * power), java_round((3 + 1.5 * self.level) * power)
        return np.maximum(0, damage - me.roll(Dice.triangular(*ends)))


@modifier(EDITIONS, f"{GLYPHS}Brimstone")
class Brimstone(Modifier):
    caveat = "It stops burning. Any shield that it makes of the flames is not counted."

    def resist(self, factor: float, harm: Harm) -> float:
        return 0 if harm is conditions.BURNING else factor


def root_block(me: Fighter, damage: Values) -> Values:
    """What Earthroot's armor leaves of a hit."""
    most = (conditions.scaling_depth(me.who) + 5) // 2
    blocked = np.minimum(damage, most) * (me[ROOTS] > 0)
    me[ROOTS] = np.maximum(0, me[ROOTS] - blocked)
    return damage - blocked


@modifier(MODERN, f"{GLYPHS}Entanglement")
class Entanglement(Modifier):
    def defend(self, me: Fighter, damage: Values) -> Values:
        chance = glyph_power(me) / 4
        grown = me.chance(chance) * rounded((5 + 2 * self.level) * np.maximum(1, chance))
        me[ROOTS] = np.maximum(me[ROOTS], grown)
        return root_block(me, damage)


@modifier(MODERN, f"{GLYPHS}Repulsion")
class Repulsion(Glyph):
    caveat = "The attacker is knocked into open ground, and walks back."

    def base_chance(self, me: Fighter) -> Values:
        return (self.level + 1) / (self.level + 5)

    def trigger(self, me: Simulated, damage: Values) -> None:
        conditions.knock_back(me.where(me.adjacent).foe, rounded(2 * self.strength_of(me)))


@modifier(MODERN, f"{GLYPHS}Stone")
class Stone(Modifier):
    """Every attack lands, and the evasion that is given up blocks a share of it."""

    def prepare(self) -> None:
        self.owner.can_dodge = False

    def defend(self, me: Fighter, damage: Values) -> Values:
        aim, dodge = me.foe.steady(me.who.foe.aim), me.steady(me.who.dodge)
        share = (1 + 3 * hit_chance(aim, dodge * glyph_power(me))) / 4
        return np.ceil(times(damage, share))


@modifier(MODERN, f"{GLYPHS}Thorns")
class Thorns(Glyph):
    def base_chance(self, me: Fighter) -> Values:
        return (self.level + 2) / (self.level + 12)

    def trigger(self, me: Simulated, damage: Values) -> None:
        conditions.bleed(me.foe, rounded((4 + self.level) * self.strength_of(me)))


@modifier(MODERN, f"{GLYPHS}Viscosity")
class Viscosity(Modifier):
    order = -1

    def prepare(self) -> None:
        self.changes_hits = not self.owner.is_hero

    def expose(self, me: Fighter, damage: Values) -> Values:
        share = times((self.level + 1) / (self.level + 6), glyph_power(me))
        if share > 1:
            deferred = damage = rounded(damage / share)
        else:
            deferred = np.ceil(times(damage, share))
        if isinstance(me, Simulated):
            conditions.defer(me, deferred)
        return damage - deferred


@modifier(MODERN, f"{CURSES}AntiEntropy")
class AntiEntropy(Glyph):
    def base_chance(self, me: Fighter) -> Values:
        return 1 / 8

    def trigger(self, me: Simulated, damage: Values) -> None:
        conditions.freeze(me.where(me.adjacent).foe)
        conditions.ignite(me, 4)


@modifier(MODERN, f"{CURSES}Corrosion")
class Corrosion(Glyph):
    def base_chance(self, me: Fighter) -> Values:
        return 1 / 10

    def trigger(self, me: Simulated, damage: Values) -> None:
        for splashed in (me, me.where(me.adjacent).foe):
            conditions.ooze(splashed, conditions.OOZE_TURNS / 2)


@modifier(MODERN, f"{CURSES}Displacement")
class Displacement(Modifier):
    caveat = "The hit that teleports you deals nothing, and the fight is taken to go on."

    def defend(self, me: Fighter, damage: Values) -> Values:
        return either(me.chance(glyph_power(me) / 20), 0, damage)


@modifier(MODERN, f"{CURSES}Metabolism")
class Metabolism(Glyph):
    def applies(self) -> bool:
        return conditions.STARVING not in self.owner.levels

    def base_chance(self, me: Fighter) -> Values:
        return 1 / 6

    def trigger(self, me: Simulated, damage: Values) -> None:
        me.heal(4, self.name)
