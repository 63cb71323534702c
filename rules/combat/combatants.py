"""The two sides of a fight. Each stat is worked out, and shown, when it is first needed."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

import numpy as np

from rules.combat.dice import NOTHING, Dice
from rules.combat.gear import Gear, Upgraded, Weapon
from rules.combat.loadout import Encounter, Loadout
from rules.combat.mobs import Mob, MobStats
from rules.combat.modifier import Modifier
from rules.combat.modifiers import Modifiers, modifier_for
from rules.combat.records import Named
from rules.combat.ruleset import ruleset_for
from rules.combat.state import DISTANCE, UNAWARE, Fighter, Harm, State
from rules.combat.values import Values, either, times
from rules.combat.weapons import Wielded, wield
from rules.engine import InputError, Work
from rules.java import f32

THROWING_DISTANCE = 3


class Combatant(ABC):
    is_hero: ClassVar[bool]
    # "Your" or "Its", to begin a step's label.
    whose: ClassVar[str]
    hero: "Hero"
    foe: "Combatant"
    can_dodge = True

    def __init__(self, work: Work) -> None:
        self.work, self.rules, self.modifiers = work, ruleset_for(work), Modifiers()
        self.starts: dict[State, float] = {}
        # The level of everything that is counted, by its key.
        self.levels: dict[str, int] = {}

    def add(self, key: str | None, name: str, level: int = 0, *, needed: bool = True) -> None:
        """Adds a record's modifier. If it was `needed` and there is none, the answer says so."""
        kind = modifier_for(self.work.edition, key)
        if key and kind and (added := kind(name, level, self)).applies():
            self.levels[key] = level
            self.modifiers.add(added)
            if added.caveat:
                self.work.warn(f"{name}: {added.caveat}")
        elif needed:
            self.work.warn(f"{name} is not counted.")

    def add_record(self, record: Named | None, level: int = 0) -> None:
        if record:
            self.add(record.game_class, record.name, level)

    def resistance(self, harm: Harm) -> float:
        factor = 1.0
        for _, resist in self.modifiers.at(Modifier.resist):
            factor = resist(factor, harm)
        return factor

    def aim(self, me: Fighter) -> Values:
        """The top of its draw to hit."""
        return self.modifiers.apply(Modifier.aim, me, self.accuracy(me), "accuracy")

    def dodge(self, me: Fighter) -> Values:
        """The top of its draw to evade, if it can."""
        evasion = self.evasion(me)
        for each, lower in self.foe.modifiers.at(Modifier.foe_evasion):
            before, evasion = evasion, lower(me.foe, evasion)
            if me.work and before != evasion:
                me.work.step(each.name, f"its evasion, from {before:g}", int(evasion))
        return self.modifiers.apply(Modifier.dodge, me, evasion, "evasion")

    def delay(self, me: Fighter) -> Values:
        return self.modifiers.apply(Modifier.delay, me, self.base_delay, "attack time")

    def reach(self, me: Fighter) -> Values:
        return self.modifiers.apply(Modifier.reach, me, 1)

    def roll_damage(self, me: Fighter) -> Values:
        return me.roll(self.damage)

    @property
    @abstractmethod
    def max_hp(self) -> int: ...

    @property
    @abstractmethod
    def hp(self) -> int: ...

    @property
    @abstractmethod
    def damage(self) -> Dice: ...

    @property
    @abstractmethod
    def armor(self) -> Dice: ...

    @property
    @abstractmethod
    def base_delay(self) -> float: ...

    @abstractmethod
    def accuracy(self, me: Fighter) -> Values: ...

    @abstractmethod
    def evasion(self, me: Fighter) -> Values: ...


@dataclass(frozen=True)
class Zap:
    """What the hero opens with in place of an attack. It takes a turn and never misses."""

    damage: Dice
    harm: Harm


class Hero(Combatant):
    is_hero, whose = True, "Your"
    enemy: "Enemy"
    zap: Zap | None = None

    def __init__(self, work: Work, loadout: Loadout, encounter: Encounter) -> None:
        super().__init__(work)
        self.hero, self.loadout, self.encounter = self, loadout, encounter
        self.surprise = encounter.surprise
        self.base = self.rules.base_stats(work, loadout)

    def wear_rings(self) -> None:
        """Two rings of a kind add up their bonuses."""
        bonuses: Counter[Named] = Counter()
        for worn in self.loadout.rings:
            working = replace(worn, upgrade=self.working_level(worn.upgrade))
            bonuses[worn.ring] += self.rules.ring_bonus(working)
        for ring, bonus in bonuses.items():
            self.add_record(ring, bonus)

    def working_level(self, upgrade: int) -> int:
        return self.modifiers.settle(Modifier.upgrade, upgrade)

    @property
    def weapon_level(self) -> int:
        upgradable = self.weapon is not None and self.weapon.upgradable is not False
        return self.working_level(self.loadout.weapon_upgrade) if upgradable else 0

    @property
    def armor_level(self) -> int:
        return self.working_level(self.loadout.armor_upgrade) if self.loadout.armor else 0

    @property
    def armor_tier(self) -> int:
        return (self.loadout.armor.tier or 0) if self.loadout.armor else 0

    @cached_property
    def max_hp(self) -> int:
        return self.modifiers.settle(Modifier.max_hp, self.base.max_hp, self.work, "your max HP")

    @property
    def hp(self) -> int:
        return self.loadout.hp or self.max_hp

    @cached_property
    def strength(self) -> int:
        strength = self.base.strength
        return self.modifiers.settle(Modifier.strength, strength, self.work, "your strength")

    @cached_property
    def weapon(self) -> Weapon | None:
        if not isinstance(self.loadout.weapon, Gear):
            return None
        listed: Gear = self.loadout.weapon
        weapon = self.modifiers.settle(Modifier.weapon, listed)
        if not isinstance(weapon, Weapon):
            raise InputError("weapon", f"The almanac has no number for what {weapon.name} deals.")
        return weapon

    @property
    def throws(self) -> bool:
        return self.weapon is not None and not self.weapon.is_melee

    def _hold(self, work: Work, surprise: bool) -> Wielded:
        modifiers, strength = self.modifiers, self.strength
        if self.weapon:
            upgrade, relief = self.loadout.weapon_upgrade, self.base.weapon_relief
            held = wield(work, self.weapon, upgrade, strength, relief, surprise, modifiers)
        else:
            punch = self.rules.punch(work, strength)
            punch = modifiers.settle(Modifier.punch, punch, work, "your punch")
            punch = modifiers.settle(Modifier.die, punch, work, "your punch")
            held = Wielded(punch, surprises=surprise)
        damage = modifiers.settle(Modifier.damage_roll, held.damage, work, "your damage roll")
        return held if damage is held.damage else replace(held, damage=damage.at_least(0))

    @cached_property
    def held(self) -> Wielded:
        return self._hold(self.work, self.surprise)

    @property
    def damage(self) -> Dice:
        return self.held.damage

    @cached_property
    def _damage_once_seen(self) -> Dice:
        return self._hold(self.work.aside(), surprise=False).damage

    def roll_damage(self, me: Fighter) -> Values:
        if not self.held.surprises:
            return me.roll(self.damage)
        unaware, seen = me.foe[UNAWARE], me.roll(self._damage_once_seen)
        return either(unaware, me.roll(self.damage), seen) if np.any(unaware) else seen

    @cached_property
    def _worn(self) -> tuple[Dice, int]:
        """The armor's own block, and the hero's strength less what it needs."""
        armor, work = self.loadout.armor, self.work
        if armor is None:
            return NOTHING, 0
        worn = Upgraded.of(work, armor, "armor", self.loadout.armor_upgrade)
        level = self.modifiers.settle(Modifier.upgrade, worn.level, work, "your armor's upgrade")
        ends = replace(worn, level=level).block() or (0, 0)
        ends = self.modifiers.settle(Modifier.block_range, ends, work, "your armor's block")
        spare = self.strength - self.rules.strength_needed(worn, self.base.armor_relief)
        if spare < 0:
            work.warn(f"{armor.name} needs {-spare} more strength, so it protects you less.")
        return Dice.triangular(*ends), spare

    @property
    def armor_spare(self) -> int:
        return self._worn[1]

    @property
    def armor_lacking(self) -> int:
        return max(0, -self.armor_spare)

    @cached_property
    def armor(self) -> Dice:
        block, lacking = self._worn[0], self.armor_lacking
        if lacking:
            block = self.rules.heavy_armor_block(self.work, block, lacking)
        block = block + Dice.flat(self.base.innate_armor) + self.held.block
        return self.modifiers.settle(Modifier.armor, block, self.work, "your block")

    @property
    def base_delay(self) -> float:
        return self.held.delay

    def reach(self, me: Fighter) -> Values:
        tiles = np.inf if self.throws else self.held.reach or 1
        return self.modifiers.apply(Modifier.reach, me, tiles)

    def accuracy(self, me: Fighter) -> Values:
        factor = self.modifiers.apply(Modifier.accuracy, me, 1.0, "accuracy factor")
        return self.rules.accuracy(self, me, factor)

    def shown_accuracy(self, factor: float) -> str:
        """The product behind his accuracy. A float that falls just short is shown in full."""
        base, held = self.base.accuracy, self.held
        short = int(f32(base * held.stored_accuracy)) < int(round(base * held.accuracy, 9))
        weapon = f"{held.stored_accuracy:.8g}" if short else f"{held.accuracy:.4g}"
        return f"{base} × {weapon}" + ("" if factor == 1 else f" × {factor:.4g}")

    def evasion(self, me: Fighter) -> Values:
        evasion = self.modifiers.apply(Modifier.evasion, me, self.base.evasion, "evasion")
        bonus = 0
        if self.loadout.armor:
            bonus = self.modifiers.apply(Modifier.armor_evasion, me, 0, "armor's evasion bonus")
        return self.rules.evasion(self, me, evasion, bonus)


class Softening(Modifier):
    """From a hit of `level` on, each further point takes a bigger roll than the one before."""

    order = -1
    shows_share = False

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        scale, whole = self.enemy.scale, self.level - 1
        scaled = damage / scale
        softened = whole + (np.sqrt(8 * np.maximum(scaled - whole, 0) + 1) - 1) / 2
        return np.where(scaled < self.level, damage, np.floor(times(softened, scale)))


class Enemy(Combatant):
    is_hero, whose = False, "Its"
    # How many times stronger than its record it is.
    scale = 1.0

    def __init__(self, hero: Hero, mob: Mob) -> None:
        super().__init__(hero.work)
        self.hero = self.foe = hero
        hero.enemy = hero.foe = self
        self.stats = MobStats(self.work, mob, hero.encounter.variables)

    def take_position(self) -> None:
        """Once both sides have their modifiers."""
        hero, stats = self.hero, self.stats
        stats.given |= {"hero level": hero.loadout.level, "hero max HP": hero.max_hp}
        stats.mob = mob = self.modifiers.settle(Modifier.record, stats.mob)
        if mob.softens_from:
            self.modifiers.add(Softening(mob.name, mob.softens_from, self))
        if hero.held.surprises:
            self.starts[UNAWARE] = True
        if (hero.throws or hero.zap) and not hero.encounter.point_blank:
            self.starts[DISTANCE] = THROWING_DISTANCE

    @property
    def mob(self) -> Mob:
        return self.stats.mob

    @cached_property
    def max_hp_roll(self) -> Dice:
        rolled = self.stats.hp()
        if rolled.low != rolled.high:
            return rolled
        return Dice.flat(self.modifiers.settle(Modifier.max_hp, rolled.low, self.work, "its HP"))

    @cached_property
    def hp_roll(self) -> Dice:
        now = self.hero.encounter.mob_hp
        if now is None:
            return self.max_hp_roll
        if now > self.max_hp:
            raise InputError("mob_hp", f"{self.mob.name} has at most {self.max_hp} HP, not {now}.")
        return Dice.flat(now)

    @property
    def max_hp(self) -> int:
        return self.max_hp_roll.high

    @property
    def hp(self) -> int:
        return self.hp_roll.high

    @cached_property
    def damage(self) -> Dice:
        return self.stats.damage()

    @cached_property
    def armor(self) -> Dice:
        return self.modifiers.settle(Modifier.armor, self.stats.armor(), self.work, "its armor")

    @property
    def base_delay(self) -> float:
        return 1 / (self.mob.attack_speed or 1)

    @cached_property
    def _accuracy(self) -> int:
        return self.stats.stat("accuracy")

    @cached_property
    def _evasion(self) -> int:
        return self.stats.stat("evasion")

    def accuracy(self, me: Fighter) -> Values:
        return self.modifiers.apply(Modifier.accuracy, me, self._accuracy, "accuracy")

    def evasion(self, me: Fighter) -> Values:
        unaware = me[UNAWARE]
        if unaware is True:
            return me.work.step("Its evasion", "surprised", 0) if me.work else 0
        evasion = either(unaware, 0, self._evasion)
        return self.modifiers.apply(Modifier.evasion, me, evasion, "evasion")


def meet(work: Work, mob: Mob, loadout: Loadout, encounter: Encounter) -> tuple[Hero, Enemy]:
    hero = Hero(work, loadout, encounter)
    enemy = Enemy(hero, mob)
    if isinstance(loadout.weapon, Gear):
        hero.add(loadout.weapon.game_class, loadout.weapon.name, needed=False)
    enemy.add(mob.game_class, mob.name, needed=False)
    hero.rules.equip(hero, enemy)
    enemy.take_position()
    return hero, enemy
