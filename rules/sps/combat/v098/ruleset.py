"""How 0.9.8's combat differs from 0.9.4's."""

from dataclasses import replace

import numpy as np

from rules.combat.combatants import Enemy, Hero
from rules.combat.dice import Dice
from rules.combat.gear import Weapon
from rules.combat.values import times
from rules.editions import SPS_098
from rules.engine import Work
from rules.sps.combat.ruleset import Sps
from rules.sps.combat.v098.enemies import CreatureType
from rules.sps.combat.v098.gear import is_bow
from rules.sps.combat.v098.heroes import SpareStrength, add_class_perks
from rules.sps.combat.v098.magic_hits import MagicBlock

# What is left of damage or block with any strength missing, however much.
TOO_HEAVY = 0.8


def _weakened(work: Work, label: str, roll: Dice) -> Dice:
    weakened = roll.map(lambda amount: np.trunc(times(amount, TOO_HEAVY)))
    work.step(label, f"floor(({roll}) × {TOO_HEAVY})", str(weakened))
    return weakened


class Sps098(Sps):
    def equip(self, hero: Hero, enemy: Enemy) -> None:
        if hero.loadout.armor:
            hero.modifiers.add(SpareStrength("Spare strength", 0, hero))
            hero.modifiers.add(MagicBlock("Magic block", 0, hero))
        super().equip(hero, enemy)
        add_class_perks(hero)
        enemy.modifiers.add(CreatureType.of(enemy))

    def assumptions(self, hero: Hero) -> list[str]:
        warnings = super().assumptions(hero)
        warnings.append("You count as neither hungry nor overfed, though a run begins overfed.")
        return warnings

    def as_wielded(self, weapon: Weapon) -> Weapon:
        """An arrow needs the strength of its bow's tier, even from a light or a heavy bow."""
        if is_bow(weapon) and weapon.tier and (needed := 8 + 2 * weapon.tier) != weapon.strength:
            note = f"It lists {weapon.strength} strength, but its arrows need {needed}."
            caveat = f"{note} {weapon.fight_caveat or ''}".strip()
            return replace(weapon, strength=needed, fight_caveat=caveat)
        return super().as_wielded(weapon)

    def heavy_weapon_roll(self, work: Work, weapon: Weapon, roll: Dice) -> Dice:
        """Guns and bows make their own roll, which skips the penalty as it does the bonus."""
        if weapon.excess_strength is False:
            return roll
        return _weakened(work, "Damage, too heavy", roll)

    def heavy_armor_block(self, work: Work, block: Dice, lacking: int) -> Dice:
        return _weakened(work, "Block, too heavy", block)


Sps098().register(SPS_098)
