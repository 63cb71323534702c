"""The Spirit Bow, and thrown weapons that do more than hit."""

from dataclasses import replace

import numpy as np

from rules.combat.dice import Dice
from rules.combat.gear import Gear, Weapon
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import HP, Fighter, Harm, Timer
from rules.combat.values import Values, either
from rules.shattered.combat import conditions
from rules.shattered.combat.conditions import has_type, scaling_depth
from rules.shattered.combat.heroes import WeaponAugment
from rules.shattered.combat.resistances import ELECTRICITY
from rules.shattered.combat.versions import EDITIONS, MODERN
from rules.shattered.spirit_bow import bow_at

BOW, MISSILES = "items.weapon.SpiritBow", "items.weapon.missiles."
DARTS = f"{MISSILES}darts."


@modifier(EDITIONS, BOW)
class SpiritBow(Modifier):
    def weapon(self, weapon: Gear) -> Gear:
        bow = bow_at(self.hero.work, self.hero.loadout.level)
        return Weapon(
            slug=weapon.slug,
            name=weapon.name,
            category="missile weapon",
            strength=bow.strength,
            damage_min=bow.min,
            damage_max=bow.max,
            # For a Ring of Sharpshooting.
            damage_min_step=1,
            damage_max_step=2,
            upgradable=False,
            game_class=BOW,
        )


@modifier(EDITIONS, f"{MISSILES}FishingSpear")
class FishingSpear(Modifier):
    # After the talents' extra damage.
    order = 1

    def applies(self) -> bool:
        return (self.enemy.mob.game_class or "").endswith("Piranha")

    def prepare(self) -> None:
        self.changes_hits = True

    def strike(self, me: Fighter, damage: Values) -> Values:
        return np.maximum(damage, me.foe[HP] // 2)


@modifier(MODERN, f"{MISSILES}Tomahawk")
class Tomahawk(Modifier):
    changes_hits = True

    def on_hit(self, me: Simulated, damage: Values) -> None:
        hero = self.hero
        level = hero.modifiers.settle(Modifier.damage_upgrade, hero.weapon_level)
        augments = [each for each in hero.modifiers.all if isinstance(each, WeaponAugment)]
        factor = augments[0].damage_factor if augments else 1
        conditions.bleed(me.foe, me.between(3 + level / 2, 6 + level) * factor)


_NO_FREE_THROW = Timer("waiting for the next free throw")


@modifier(MODERN, f"{MISSILES}Shuriken")
class Shuriken(Modifier):
    """One throw in 20 turns takes no time."""

    changes_turns = True

    def delay(self, me: Fighter, turns: Values) -> Values:
        if not isinstance(me, Simulated):
            return turns
        waiting = me.has(_NO_FREE_THROW)
        me[_NO_FREE_THROW] = either(waiting, me[_NO_FREE_THROW], me.now + 19)
        return turns * waiting


@modifier(
    EDITIONS,
    *(
        f"{DARTS}{tip}Dart"
        for tip in ("", "Tipped", "Adrenaline", "Blinding", "Cleansing", "Displacing", "Healing")
    ),
)
class Dart(Modifier):
    """Darts take no upgrades, but a Ring of Sharpshooting gives them levels."""

    def weapon(self, weapon: Gear) -> Gear:
        if isinstance(weapon, Weapon):
            return replace(weapon, damage_min_step=1, damage_max_step=2)
        return weapon


class TippedDart(Dart):
    changes_hits = True


@modifier(MODERN, f"{DARTS}ChillingDart")
class ChillingDart(TippedDart):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        conditions.chill(me.foe, 6, adds=False)


@modifier(MODERN, f"{DARTS}HolyDart")
class HolyDart(Dart):
    def strike(self, me: Fighter, damage: Values) -> Values:
        if has_type(self.enemy, "undead", "demonic"):
            bonus = scaling_depth(me.who) // 3
            holy = me.roll(Dice.triangular(10 + bonus, 20 + bonus))
            me.foe.hurt(holy, Harm(self.name, magic=True))
        else:
            self.owner.work.warn(f"{self.name}: that it blesses a living enemy is not counted.")
        return damage


@modifier(MODERN, f"{DARTS}IncendiaryDart")
class IncendiaryDart(TippedDart):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        conditions.ignite(me.foe)


@modifier(MODERN, f"{DARTS}ParalyticDart")
class ParalyticDart(TippedDart):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        conditions.paralyse(me.foe, 5)


@modifier(MODERN, f"{DARTS}PoisonDart")
class PoisonDart(TippedDart):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        conditions.poison(me.foe, 3 + scaling_depth(me.who) // 2)


@modifier(MODERN, f"{DARTS}RotDart")
class RotDart(TippedDart):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        depth = scaling_depth(me.who)
        if has_type(self.enemy, "boss", "miniboss"):
            conditions.corrode(me.foe, 5, depth // 3)
        else:
            conditions.corrode(me.foe, 10, depth)


@modifier(MODERN, f"{DARTS}ShockingDart")
class ShockingDart(Dart):
    def strike(self, me: Fighter, damage: Values) -> Values:
        bonus = scaling_depth(me.who) // 4
        me.foe.hurt(me.roll(Dice.triangular(5 + bonus, 10 + bonus)), ELECTRICITY)
        return damage
