"""Enemies whose hits are magic in part or in whole, and what the hero has against magic."""

from functools import cached_property
from typing import ClassVar

import numpy as np

from rules.combat.combatants import Enemy
from rules.combat.dice import NOTHING, Dice
from rules.combat.gear import Upgraded
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.state import HIT, Fighter, Harm
from rules.combat.values import Values
from rules.editions import SPS_098
from rules.sps.combat.enemies import MOBS, IceCorps

EDITIONS = (SPS_098,)
MAGIC_HIT = Harm("Magic damage", magic=True)
# Any other enemy's special attack that passes armor is magic.
PHYSICAL_SPECIALS = (f"{MOBS}Tank", f"{MOBS}UGoo.FireGoo", f"{MOBS}Yog.PinningFist")


def is_magic(enemy: Enemy, harm: Harm) -> bool:
    """Of what the enemy deals."""
    return harm.magic or (harm is not HIT and enemy.mob.game_class not in PHYSICAL_SPECIALS)


class MagicBlock(Modifier):
    """The armor's second roll. Spare strength adds nothing to it."""

    # After a Warrior's last stand.
    order = 2

    @cached_property
    def _block(self) -> Dice:
        hero, armor = self.hero, self.hero.loadout.armor
        if armor is None or armor.magic_block_min is None or armor.magic_block_max is None:
            return NOTHING
        worn = Upgraded.of(hero.work, armor, "armor", hero.loadout.armor_upgrade)
        block = Dice.triangular(
            worn.grown("Least magic block", armor.magic_block_min, armor.magic_block_min_step),
            worn.grown("Most magic block", armor.magic_block_max, armor.magic_block_max_step),
        )
        if hero.armor_lacking:
            return hero.rules.heavy_armor_block(hero.work, block, hero.armor_lacking)
        return block

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        if not is_magic(self.enemy, harm):
            return damage
        block, enough = self._block, np.max(damage)
        if block.high > enough:
            # Far fewer outcomes, for a robe of many upgrades.
            block = block.map(lambda amount: np.minimum(amount, enough))
        return np.maximum(damage - me.roll(block), 0)


class MagicHit(Modifier):
    """The magic part of a hit lands first, and then the physical part. Each is rounded down."""

    lands_first = True
    # Shares of what passed the hero's armor.
    physical: ClassVar[float]
    magic: ClassVar[float] = 0
    # The share of a second damage roll, which meets no armor.
    magic_roll: ClassVar[float] = 0

    @cached_property
    def _second_roll(self) -> Dice:
        return self.enemy.damage.map(lambda damage: np.trunc(damage * self.magic_roll))

    def strike(self, me: Fighter, damage: Values) -> Values:
        if self.magic_roll:
            me.foe.hurt_by(self._second_roll, MAGIC_HIT)
        else:
            me.foe.hurt(np.trunc(damage * self.magic), MAGIC_HIT)
        return np.trunc(damage * self.physical)


@modifier(
    EDITIONS,
    f"{MOBS}DustElement",
    f"{MOBS}FireElemental",
    f"{MOBS}FishProtector",
    f"{MOBS}PrisonWander.SeekBombP",
    f"{MOBS}Sufferer",
    f"{MOBS}TimeKeeper",
    f"{MOBS}VaultProtector",
)
class AllMagic(MagicHit):
    physical, magic_roll = 0, 1


@modifier(EDITIONS, f"{MOBS}DwarfLich", f"{MOBS}GnollShaman", f"{MOBS}LichDancer", f"{MOBS}Otiluke")
class HalfMagic(MagicHit):
    physical, magic_roll = 0.5, 0.5


@modifier(EDITIONS, f"{MOBS}UIcecorps")
class IceNova(HalfMagic):
    def prepare(self) -> None:
        self.owner.modifiers.add(IceCorps(self.name, 0, self.owner))


@modifier(EDITIONS, f"{MOBS}UIcecorps2")
class FinalIceNova(MagicHit):
    physical, magic_roll = 0.25, 0.75


@modifier(EDITIONS, f"{MOBS}ForestProtector")
class ForestProtector(MagicHit):
    physical, magic_roll = 3, 0.5


@modifier(EDITIONS, f"{MOBS}Hybrid", f"{MOBS}Warlock")
class HalfTurnedMagic(MagicHit):
    physical, magic = 0.5, 0.5


@modifier(EDITIONS, f"{MOBS}Hybrid.Mixers")
class HybridSpawn(MagicHit):
    physical, magic = 0.75, 0.25
