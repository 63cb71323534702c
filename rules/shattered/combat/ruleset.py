"""How Shattered's combat differs from other games', and 1.3.1's from the later versions'."""

import numpy as np

from rules.combat.combatants import Enemy, Hero
from rules.combat.dice import NOTHING, Dice, triangular_root
from rules.combat.gear import Upgraded, Weapon
from rules.combat.heroes import BaseStats
from rules.combat.loadout import Loadout, WornRing
from rules.combat.modifier import Modifier
from rules.combat.ruleset import ARMOR, ROUNDING, Attackers, Defenders, Ruleset
from rules.combat.state import Fighter
from rules.combat.values import Values, either, rounded, times
from rules.engine import Work
from rules.shattered.combat.equip import equip
from rules.shattered.combat.inputs import ShatteredEncounter, ShatteredLoadout
from rules.shattered.combat.versions import MODERN, OLD
from rules.shattered.hero_stats import ANY_CLASS, stats_at

# The accuracy factors of a thrown weapon.
AT_A_DISTANCE, POINT_BLANK = 1.5, 0.5


class Shattered(Ruleset):
    least_damage = 0
    hit_order = (
        Attackers(Modifier.rolled),
        Attackers(Modifier.boost),
        Defenders(Modifier.ward),
        ROUNDING,
        Defenders(Modifier.when_hit, simulated=True),
        Defenders(Modifier.defend),
        ARMOR,
        Defenders(Modifier.expose),
        Attackers(Modifier.strike),
        Attackers(Modifier.on_hit, simulated=True),
    )
    heavy_weapons_surprise = False
    least_evasion = 1

    def base_stats(self, work: Work, loadout: Loadout) -> BaseStats:
        stats = stats_at(work, ANY_CLASS, loadout.level)
        strength = loadout.strength or stats.strength
        return BaseStats(stats.hp, strength, stats.accuracy, stats.dexterity)

    def equip(self, hero: Hero, enemy: Enemy) -> None:
        loadout, encounter = hero.loadout, hero.encounter
        assert isinstance(loadout, ShatteredLoadout) and isinstance(encounter, ShatteredEncounter)
        equip(hero, enemy, loadout, encounter)

    def assumptions(self, hero: Hero) -> list[str]:
        if hero.weapon and hero.weapon.category == "thrown weapon":
            return [f"In the whole fight it closes in, and your {hero.weapon.name} never runs out."]
        return []

    def ring_bonus(self, ring: WornRing) -> int:
        return min(0, ring.upgrade - 2) if ring.cursed else ring.upgrade + 1

    def strength_needed(self, gear: Upgraded, relief: int = 0) -> int:
        base, drop = gear.gear.strength, f"floor((√(8 × {gear.level} + 1) − 1) / 2)"
        needed = base - triangular_root(gear.level)
        return gear.work.step(f"Strength for the {gear.role}", f"{base} − {drop}", needed)

    def punch(self, work: Work, strength: int) -> Dice:
        damage = Dice.triangular(1, max(strength - 8, 1))
        work.step("Unarmed damage", f"1 to max(1, {strength} − 8)", str(damage))
        return damage

    def weapon_roll(self, weapon: Weapon, low: int, high: int) -> Dice:
        return Dice.triangular(low, high)

    def spare_strength(self, spare: int) -> Dice:
        return Dice.triangular(0, spare)

    def weapon_block(self, weapon: Upgraded, lacking: int) -> Dice:
        ends = weapon.block()
        if ends is None:
            return NOTHING
        block = (Dice.triangular(*ends) - Dice.flat(2 * lacking)).at_least(0)
        if lacking:
            shown = f"max(0, ({ends[0]} to {ends[1]}) − 2 × {lacking})"
            weapon.work.step("Weapon's block, too heavy", shown, str(block))
        return block

    def heavy_armor_block(self, work: Work, block: Dice, lacking: int) -> Dice:
        reduced = (block - Dice.flat(2 * lacking)).at_least(0)
        work.step("Block, too heavy", f"max(0, ({block}) − 2 × {lacking})", str(reduced))
        return reduced

    def accuracy(self, hero: Hero, me: Fighter, factor: Values) -> Values:
        distance: Values = 1
        if hero.throws:
            distance, adjacent = AT_A_DISTANCE, me.adjacent
            if np.any(adjacent):
                about = "accuracy factor at point blank"
                near = hero.modifiers.apply(Modifier.point_blank, me, POINT_BLANK, about)
                distance = either(adjacent, near, distance)
        accuracy, formula = self._whole_accuracy(hero, factor, distance)
        if me.work:
            shown = hero.shown_accuracy(factor)
            if hero.throws:
                where = "at point blank" if me.adjacent else "from a distance"
                shown += f" × {float(distance):g} {where}"
            me.work.step("Your accuracy", formula.format(shown), int(accuracy))
        return accuracy

    def _whole_accuracy(self, hero: Hero, factor: Values, distance: Values) -> tuple[Values, str]:
        exact = times(times(hero.base.accuracy, factor), times(hero.held.stored_accuracy, distance))
        return np.maximum(1, rounded(exact)), "max(1, round({}))"

    def evasion(self, hero: Hero, me: Fighter, evasion: Values, bonus: Values) -> Values:
        lacking, least = hero.armor_lacking, self.least_evasion
        whole = np.maximum(least, rounded(times(evasion / 1.5**lacking, 1) + bonus))
        if me.work:
            shown = f"at level {hero.loadout.level}" if hero.loadout.armor else "no armor"
            if lacking or bonus or evasion != hero.base.evasion:
                burden = f" / 1.5^{lacking}" if lacking else ""
                added = f" {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else ""
                shown = f"max({least}, round({evasion:g}{burden}{added}))"
            me.work.step("Your evasion", shown, int(whole))
        return whole


class OldShattered(Shattered):
    least_evasion = 0

    def spare_strength(self, spare: int) -> Dice:
        return Dice.uniform(0, spare)

    def _whole_accuracy(self, hero: Hero, factor: Values, distance: Values) -> tuple[Values, str]:
        exact = times(times(hero.base.accuracy, times(factor, distance)), hero.held.stored_accuracy)
        return np.floor(exact), "floor({})"


Shattered().register(*MODERN)
OldShattered().register(*OLD)
