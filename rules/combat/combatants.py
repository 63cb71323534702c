"""The two sides of a fight. Each stat is worked out, and shown, when it is first needed."""

from abc import ABC, abstractmethod
from collections import Counter
from functools import cached_property
from typing import ClassVar

import numpy as np

from rules.combat.dice import NOTHING, Dice
from rules.combat.gear import Upgraded
from rules.combat.loadout import Encounter, Loadout, Named
from rules.combat.mobs import Mob, MobStats
from rules.combat.modifier import Modifier, Modifiers, modifier_for
from rules.combat.ruleset import ruleset_for
from rules.combat.state import UNAWARE, Fighter, Harm
from rules.combat.values import Values
from rules.combat.weapons import Wielded, wield
from rules.engine import Work
from rules.java import f32

THROWING_DISTANCE = 3


class Combatant(ABC):
    is_hero: ClassVar[bool]
    # "Your" or "Its", to begin a step's label.
    whose: ClassVar[str]
    foe: "Combatant"
    distance = 1
    unaware = False

    def __init__(self, work: Work) -> None:
        self.work, self.rules, self.modifiers = work, ruleset_for(work), Modifiers()

    def add(self, source: Named, level: int = 0) -> None:
        """Adds a record's modifier, or says that it has none."""
        if kind := modifier_for(self.work.edition, source.game_class):
            self.modifiers.add(kind(source.name, level, self))
        else:
            self.work.warn(f"{source.name} is not counted.")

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

    @abstractmethod
    def accuracy(self, me: Fighter) -> Values: ...

    @abstractmethod
    def evasion(self, me: Fighter) -> Values: ...


class Hero(Combatant):
    is_hero, whose = True, "Your"

    def __init__(self, work: Work, loadout: Loadout, encounter: Encounter) -> None:
        super().__init__(work)
        self.loadout, self.encounter = loadout, encounter
        self.base = self.rules.base_stats(work, loadout)
        self.rules.equip(self)
        # Two rings of a kind add up their bonuses.
        bonuses: Counter[Named] = Counter()
        for worn in loadout.rings:
            bonuses[worn.ring] += self.rules.ring_bonus(worn)
        for ring, bonus in bonuses.items():
            self.add(ring, bonus)

    @property
    def max_hp(self) -> int:
        return self.base.max_hp

    @property
    def hp(self) -> int:
        return self.loadout.hp or self.max_hp

    @property
    def strength(self) -> int:
        return self.base.strength

    @property
    def throws(self) -> bool:
        return self.loadout.weapon is not None and not self.loadout.weapon.is_melee

    @cached_property
    def held(self) -> Wielded:
        weapon, surprise = self.loadout.weapon, self.encounter.surprise
        if weapon is None:
            return Wielded(self.rules.punch(self.work, self.strength), surprises=surprise)
        upgrade, relief = self.loadout.weapon_upgrade, self.base.weapon_relief
        return wield(self.work, weapon, upgrade, self.strength, relief=relief, surprise=surprise)

    @property
    def damage(self) -> Dice:
        return self.held.damage

    @cached_property
    def _worn(self) -> tuple[Dice, int]:
        """The armor's own block, and the strength that the hero lacks for it."""
        armor = self.loadout.armor
        if armor is None:
            return NOTHING, 0
        worn = Upgraded.of(self.work, armor, "armor", self.loadout.armor_upgrade)
        block = Dice.triangular(*worn.block() or (0, 0))
        lacking = max(0, self.rules.strength_needed(worn, self.base.armor_relief) - self.strength)
        if lacking:
            self.work.warn(f"{armor.name} needs {lacking} more strength, so it protects you less.")
        return block, lacking

    @property
    def armor_lacking(self) -> int:
        return self._worn[1]

    @cached_property
    def armor(self) -> Dice:
        block, lacking = self._worn
        if lacking:
            block = self.rules.heavy_armor_block(self.work, block, lacking)
        return block + Dice.flat(self.base.innate_armor) + self.held.block

    def accuracy(self, me: Fighter) -> Values:
        factor = self.modifiers.apply(Modifier.accuracy, me, 1.0, "your accuracy factor")
        return self.rules.accuracy(self, me, factor)

    def shown_accuracy(self, factor: float) -> str:
        """The product behind his accuracy. A float that falls just short is shown in full."""
        base, held = self.base.accuracy, self.held
        short = int(f32(base * held.stored_accuracy)) < int(round(base * held.accuracy, 9))
        weapon = f"{held.stored_accuracy:.8g}" if short else f"{held.accuracy:.4g}"
        return f"{base} × {weapon}" + ("" if factor == 1 else f" × {factor:.4g}")

    def evasion(self, me: Fighter) -> Values:
        evasion = self.modifiers.apply(Modifier.evasion, me, self.base.evasion, "your evasion")
        return self.rules.evasion(self, me, evasion)

    def delay(self, me: Fighter) -> Values:
        return self.modifiers.apply(Modifier.delay, me, self.held.delay, "your attack time")


class Softening(Modifier):
    """From a hit of `level` on, each further point takes a bigger roll than the one before."""

    shows_share = False

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        whole = self.level - 1
        beyond = np.floor((np.sqrt(8 * np.maximum(damage - whole, 0) + 1) - 1) / 2)
        return np.where(damage < self.level, damage, whole + beyond)


class Enemy(Combatant):
    is_hero, whose = False, "Its"

    def __init__(self, hero: Hero, mob: Mob) -> None:
        super().__init__(hero.work)
        self.mob, self.foe, hero.foe = mob, hero, self
        of_hero = {"hero level": hero.loadout.level, "hero max HP": hero.max_hp}
        self.stats = MobStats(self.work, mob, of_hero | hero.encounter.variables)
        if mob.softens_from:
            self.modifiers.add(Softening(mob.name, mob.softens_from, self))
        self.unaware = hero.held.surprises
        if hero.throws and not hero.encounter.point_blank:
            self.distance = THROWING_DISTANCE

    @cached_property
    def hp_roll(self) -> Dice:
        return self.stats.hp()

    @property
    def max_hp(self) -> int:
        return self.hp_roll.high

    @property
    def hp(self) -> int:
        return self.max_hp

    @cached_property
    def damage(self) -> Dice:
        return self.stats.damage()

    @cached_property
    def armor(self) -> Dice:
        return self.stats.armor()

    def accuracy(self, me: Fighter) -> Values:
        accuracy = self.stats.stat("accuracy")
        return self.modifiers.apply(Modifier.accuracy, me, accuracy, "its accuracy")

    def evasion(self, me: Fighter) -> Values:
        if me[UNAWARE]:
            return self.work.step("Its evasion", "surprised", 0)
        return self.modifiers.apply(Modifier.evasion, me, self.stats.stat("evasion"), "its evasion")


def meet(work: Work, mob: Mob, loadout: Loadout, encounter: Encounter) -> tuple[Hero, Enemy]:
    hero = Hero(work, loadout, encounter)
    return hero, Enemy(hero, mob)
