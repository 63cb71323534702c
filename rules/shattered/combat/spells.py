"""Buffs from the Cleric's spells and the Duelist's weapon abilities."""

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import Fighter, Harm, State
from rules.combat.values import Values, either, rounded, times
from rules.shattered.combat.buffs import MAGIC_IMMUNE, EnemysBuff, HerosBuff
from rules.shattered.combat.procs import enchant_power, glyph_power
from rules.shattered.combat.rings import Furor
from rules.shattered.combat.talents import TALENTS, is_class, points
from rules.shattered.combat.versions import MODERN

SPELLS = "actors.hero.spells."
HOLY_WEAPON, HOLY_WARD = f"{SPELLS}HolyWeapon.HolyWepBuff", f"{SPELLS}HolyWard.HolyArmBuff"
ILLUMINATED = f"{SPELLS}GuidingLight.Illuminated"
SHIELD_OF_LIGHT = f"{SPELLS}ShieldOfLight.ShieldOfLightTracker"
PALADIN = "subclasses/paladin"


@modifier(MODERN, PALADIN)
class Paladin(HerosBuff):
    caveat = "His Holy Weapon and Holy Ward count if they are among your buffs."


@modifier(MODERN, HOLY_WEAPON)
class HolyWeapon(HerosBuff):
    order = 2

    def applies(self) -> bool:
        return super().applies() and not self.hero.throws

    def strike(self, me: Fighter, damage: Values) -> Values:
        amount = rounded((6 if PALADIN in me.who.levels else 2) * enchant_power(me))
        me.foe.hurt(amount, Harm(self.name, f"{SPELLS}HolyWeapon", magic=True))
        return damage


@modifier(MODERN, HOLY_WARD)
class HolyWard(HerosBuff):
    order = 1

    def defend(self, me: Fighter, damage: Values) -> Values:
        blocked = rounded((3 if PALADIN in me.who.levels else 1) * glyph_power(me))
        return np.maximum(0, damage - blocked)


@modifier(MODERN, SHIELD_OF_LIGHT)
class ShieldOfLight(HerosBuff):
    order = 2

    def defend(self, me: Fighter, damage: Values) -> Values:
        return np.maximum(0, damage - _light_block(me))


def _light_block(me: Fighter) -> Values:
    least = 1 + max(1, points(me.who.hero, "SHIELD_OF_LIGHT"))
    return me.roll(Dice.triangular(least, 2 * least))


def holy_block_of_blast(me: Fighter) -> Values:
    """Shield of Light and Holy Ward count twice against a skeleton's explosion."""
    hero = me.who.hero
    if MAGIC_IMMUNE in hero.levels:
        return 0
    blocked = (6 if PALADIN in hero.levels else 2) if HOLY_WARD in hero.levels else 0
    if SHIELD_OF_LIGHT in hero.levels:
        return blocked + _light_block(me) + _light_block(me)
    if (spent := points(hero, "SHIELD_OF_LIGHT")) and not is_class(hero, "cleric"):
        return blocked + 2 * me.chance((1 + spent) / 6)
    return blocked


@modifier(MODERN, f"{SPELLS}AuraOfProtection.AuraBuff")
class AuraOfProtection(HerosBuff):
    caveat = "It is counted against attacks, and not against other damage."

    def ward(self, me: Fighter, damage: Values) -> Values:
        return times(damage, 0.9 - 0.1 * max(1, points(self.hero, "AURA_OF_PROTECTION")))

    def glyph_power(self, me: Fighter, power: Values) -> Values:
        return power + 0.25 + 0.25 * max(1, points(self.hero, "AURA_OF_PROTECTION"))


_LIT = State("illuminated", True)


@modifier(MODERN, ILLUMINATED)
class Illuminated(EnemysBuff):
    order = 3
    changes_hits = True

    def evasion(self, me: Fighter, evasion: Values) -> Values:
        hero = self.hero
        sure = is_class(hero, "cleric") and (hero.held.strength or 0) <= hero.strength
        return either(me[_LIT], 0, evasion) if sure else evasion

    def when_hit(self, me: Simulated, damage: Values) -> None:
        me[_LIT] = False


@modifier(MODERN, f"{TALENTS}SEARING_LIGHT")
class SearingLight(Modifier):
    """Adds to the roll, so that every multiplier scales it."""

    order = -2

    def applies(self) -> bool:
        return ILLUMINATED in self.enemy.levels

    def boost(self, me: Fighter, damage: Values) -> Values:
        return damage + me.foe[_LIT] * (1 + 2 * self.level)


@modifier(MODERN, "items.weapon.melee.Scimitar.SwordDance")
class SwordDance(HerosBuff):
    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return times(accuracy, 1.5)

    def delay(self, me: Fighter, turns: Values) -> Values:
        """Its speed is added to a Ring of Furor's."""
        speed = next((m.speed for m in me.who.modifiers.all if isinstance(m, Furor)), 1)
        return turns * speed / (speed + 0.6)
