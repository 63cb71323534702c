"""How SPS's combat differs from other games'."""

from dataclasses import replace

import numpy as np

from rules.combat.combatants import Enemy, Hero
from rules.combat.dice import NOTHING, Dice
from rules.combat.gear import Upgraded, Weapon
from rules.combat.heroes import BaseStats
from rules.combat.loadout import Loadout, WornRing
from rules.combat.modifier import Modifier
from rules.combat.ruleset import ARMOR, Attackers, Defenders, Ruleset
from rules.combat.state import Fighter
from rules.combat.values import Values, times
from rules.editions import SPS_094
from rules.engine import InputError, Work
from rules.java import f32
from rules.sps.combat.gear import is_makeshift
from rules.sps.combat.inputs import SpsLoadout
from rules.sps.combat.skins import PLAIN_SKIN, add_traits, warn_of_traits
from rules.sps.hero_stats import hero_stats

EDITIONS = (SPS_094,)
FIST = 1, 6
NO_BLOCK_FROM = 3


class Sps(Ruleset):
    least_damage = 1
    hit_order = (
        Attackers(Modifier.boost),
        ARMOR,
        Attackers(Modifier.strike),
        Attackers(Modifier.on_hit, simulated=True),
        Defenders(Modifier.defend),
    )
    heavy_weapons_surprise = True

    def base_stats(self, work: Work, loadout: Loadout) -> BaseStats:
        assert isinstance(loadout, SpsLoadout)
        skin, level, strength = loadout.skin, loadout.level, loadout.strength
        if loadout.subclass:
            loadout.subclass.require_class(skin.hero_class.slug if skin else None)
        if skin is None:
            work.step("Hero", "no skin given", "no class or skin bonuses")
            skin = PLAIN_SKIN
        else:
            warn_of_traits(work, skin)
        # Its own steps would list stats that play no part in a fight.
        stats = hero_stats.function(work.aside(), skin=skin, level=level)
        work.step("HP", f"at level {level}", stats.hp)
        work.step(
            "Strength", "as given" if strength else "at the start", strength or stats.strength
        )
        if stats.armor:
            work.step("Innate armor", f"{skin.armor_per_level} × {level}", stats.armor)
        bearers = [each for each in (skin.hero_class, loadout.subclass) if each]
        return BaseStats(
            stats.hp,
            strength or stats.strength,
            stats.accuracy,
            stats.dexterity,
            max(each.weapon_strength_relief or 0 for each in bearers),
            max(each.armor_strength_relief or 0 for each in bearers),
            stats.armor,
        )

    def equip(self, hero: Hero, enemy: Enemy) -> None:
        loadout = hero.loadout
        assert isinstance(loadout, SpsLoadout)
        add_traits(hero, loadout.skin or PLAIN_SKIN)
        if loadout.subclass:
            hero.add(loadout.subclass.key, loadout.subclass.name)
        hero.wear_rings()

    def assumptions(self, hero: Hero) -> list[str]:
        return [
            "In SPS the chance to win counts plain attacks alone: no healing, no effect of a hit,"
            " and none of the enemy's special attacks or phases."
        ]

    def ring_bonus(self, ring: WornRing) -> int:
        return ring.upgrade

    def strength_needed(self, gear: Upgraded, relief: int = 0) -> int:
        label, base = f"Strength for the {gear.role}", gear.gear.strength
        for change in gear.changes:
            base = base if change.strength is None else change.strength
        if relief and base > relief and not is_makeshift(gear.gear):
            return gear.work.step(label, f"{base} − {relief} for the class", base - relief)
        return gear.work.step(label, f"{gear.gear.name} +{gear.level}", base)

    def punch(self, work: Work, strength: int) -> Dice:
        damage = Dice.triangular(*FIST)
        work.step("Unarmed damage", "bare fist", str(damage))
        return damage

    def as_wielded(self, weapon: Weapon) -> Weapon:
        """Thrown weapons take no upgrades, unless their own class says how they grow."""
        if weapon.category == "thrown weapon" and not weapon.damage_max_step:
            return replace(weapon, upgradable=False)
        return weapon

    def weapon_roll(self, weapon: Weapon, low: int, high: int) -> Dice:
        """Guns and bows skip the strength bonus by making their own roll, which is uniform."""
        roll = Dice.uniform if weapon.excess_strength is False else Dice.triangular
        return roll(low, high)

    def spare_strength(self, spare: int) -> Dice:
        return Dice.flat(spare)

    def weapon_block(self, weapon: Upgraded, lacking: int) -> Dice:
        return NOTHING

    def heavy_armor_block(self, work: Work, block: Dice, lacking: int) -> Dice:
        """The game means to scale the block down, but divides whole numbers."""
        if lacking < NO_BLOCK_FROM:
            return block
        work.step("Block, too heavy", f"{lacking} strength short", 0)
        return NOTHING

    def accuracy(self, hero: Hero, me: Fighter, factor: Values) -> Values:
        accuracy = np.trunc(times(hero.base.accuracy, times(hero.held.stored_accuracy, factor)))
        if me.work:
            me.work.step("Your accuracy", f"floor({hero.shown_accuracy(factor)})", int(accuracy))
        return accuracy

    def evasion(self, hero: Hero, me: Fighter, evasion: Values, bonus: Values) -> Values:
        armor, lacking, shown = hero.loadout.armor, hero.armor_lacking, "no armor"
        if armor:
            if armor.evasion_factor is None:
                raise InputError("armor", f"{armor.name} has no known evasion factor.")
            burden = f" / 1.5^{lacking}" if lacking else ""
            factor = armor.evasion_factor + bonus
            shown = f"{evasion} × {factor:g}{burden}, without the fraction"
            evasion = np.trunc(times(evasion, f32(factor) / 1.5**lacking))
        if me.work:
            me.work.step("Your evasion", shown, int(evasion))
        return evasion


Sps().register(*EDITIONS)
