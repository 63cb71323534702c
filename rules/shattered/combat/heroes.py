"""What comes with a hero: healing, the seal, augments, trinkets and subclasses."""

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import HP, MAX_HP, Clock, Fighter, Harm, Shield, State
from rules.combat.values import Values, either, rounded, times
from rules.shattered.combat.buffs import HerosBuff
from rules.shattered.combat.conditions import BUFFS, has_type
from rules.shattered.combat.procs import NoDifference
from rules.shattered.combat.talents import points
from rules.shattered.combat.versions import EDITIONS, MODERN

TRINKETS = "items.trinkets."
SALT_CUBE = f"{TRINKETS}SaltCube"
HEALING_TURNS = 10
SALTED_HEALING = (0.84, 0.73, 0.66, 0.6)


def _heal(me: Simulated) -> None:
    me.heal(1, "Natural healing")
    me[HEALS] = me.now + _healing_turns(me.who.levels, has_type(me.who.foe, "boss"))


def _healing_turns(levels: dict[str, int], locked_in: bool) -> float:
    salted = SALT_CUBE in levels and not locked_in
    return HEALING_TURNS / SALTED_HEALING[levels[SALT_CUBE]] if salted else HEALING_TURNS


HEALS = Clock("natural healing", tick=_heal)


class NaturalHealing(Modifier):
    """The first point comes just before the enemy's move in the tenth turn of being hurt."""

    def prepare(self) -> None:
        # An unhurt hero is taken to be hurt from the second turn.
        hurt_from = 0 if self.hero.hp < self.hero.max_hp else 1
        turns = _healing_turns(self.hero.levels, has_type(self.enemy, "boss"))
        self.owner.starts[HEALS] = hurt_from + turns - 1.01


@modifier(MODERN, SALT_CUBE)
class SaltCube(Modifier):
    """Natural healing counts it."""


modifier(
    MODERN,
    *(
        f"{TRINKETS}{name}"
        for name in (
            *("DimensionalSundial", "ExoticCrystals", "EyeOfNewt", "MimicTooth", "MossyClump"),
            *("ParchmentScrap", "PetrifiedSeed", "RatSkull", "ShardOfOblivion", "TrapMechanism"),
            *("VialOfBlood", "WondrousResin", "CrackedSpyglass"),
        )
    ),
)(NoDifference)


@modifier(MODERN, f"{TRINKETS}ThirteenLeafClover")
class Clover(Modifier):
    def die(self, roll: Dice) -> Dice:
        altered = 0.25 + 0.25 * self.level
        return Dice.mixed(
            (1 - altered, roll),
            (0.6 * altered, Dice.flat(roll.high)),
            (0.4 * altered, Dice.flat(roll.low)),
        )


@modifier(MODERN, f"{TRINKETS}FerretTuft")
class FerretTuft(Modifier):
    """It helps enemies too."""

    def prepare(self) -> None:
        if self.owner.is_hero:
            self.enemy.modifiers.add(FerretTuft(self.name, self.level, self.enemy))

    def dodge(self, me: Fighter, evasion: Values) -> Values:
        return evasion * (1 + 0.125 * (self.level + 1))


class WeaponAugment(Modifier):
    order = -2
    damage_factor = delay_factor = 1.0

    def weapon_roll(self, roll: Dice) -> Dice:
        return roll.map(lambda damage: rounded(times(damage, self.damage_factor)))

    def delay(self, me: Fighter, turns: Values) -> Values:
        return turns * self.delay_factor


@modifier(EDITIONS, "weapon_augment/speed")
class SpeedAugment(WeaponAugment):
    damage_factor, delay_factor = 0.7, 2 / 3


@modifier(EDITIONS, "weapon_augment/damage")
class DamageAugment(WeaponAugment):
    damage_factor, delay_factor = 1.5, 5 / 3


@modifier(EDITIONS, "armor_augment/evasion")
class EvasionAugment(Modifier):
    """Its level is the armor's."""

    sign = 1

    def armor_evasion(self, me: Fighter, bonus: Values) -> Values:
        return bonus + self.sign * 2 * (2 + self.level)

    def block_range(self, ends: tuple[int, int]) -> tuple[int, int]:
        level, most = self.level, ends[1] - self.sign * (2 + self.level)
        if level > most:
            most = (level - most + 1) // 2
        least = level - most if level >= most else level
        if "Challenges.NO_ARMOR" in self.owner.levels:
            return 0, max(0, ends[1] - self.sign * (2 + level))
        return min(least, most), max(least, most)


@modifier(EDITIONS, "armor_augment/defense")
class DefenseAugment(EvasionAugment):
    sign = -1


SEAL = Shield("Broken Seal", priority=2)
_SEAL_USED = State("the seal has been used", False)


@modifier(MODERN, "seal")
class Seal(Modifier):
    """Raises a shield of `level` once, as a hit would take him to half HP."""

    def shielding(self, shielding: int) -> int:
        return shielding + self.level

    def absorb(self, me: Simulated, damage: Values, harm: Harm) -> Values:
        shields = sum(me[each] for each in me.fights.shields[me.who])
        low = np.minimum(me[HP], me[HP] + shields - damage) <= me[MAX_HP] // 2
        if raised := me.where(low & (damage > 0) & np.logical_not(me[_SEAL_USED])):
            raised[SEAL], raised[_SEAL_USED] = self.level, True
        return damage


@modifier(EDITIONS, "subclasses/sniper")
class Sniper(Modifier):
    caveat = "Her throws from a distance ignore armor. Her special shots are not counted."

    def pierces(self, me: Fighter, pierces: Values) -> Values:
        pierces = self.hero.throws and np.logical_not(me.adjacent)
        if me.work and pierces:
            me.work.step(self.name, "its armor, against a throw from a distance", 0)
        return pierces


def _calm(me: Simulated) -> None:
    berserk, others = me.split(me[FRENZY] > 0)
    if berserk:
        drained = np.ceil(berserk[FRENZY] * 0.025)
        berserk[FRENZY] = np.maximum(0, berserk[FRENZY] - drained)
        berserk.where(berserk[FRENZY] <= 0).defeat()
    others[_CALM_IN] -= 1
    if calming := others.where(others[_CALM_IN] < 0):
        rage, health = calming[RAGE], calming[HP] / calming[MAX_HP]
        calming[RAGE] = np.maximum(0, rage - np.clip(rage, 0.1, 1) * 0.05 * health**2)


RAGE, _CALM_IN = State("rage"), State("turns until rage fades")
_CALMS = Clock("rage fading", tick=_calm)
FRENZY, _WENT_BERSERK = Shield("Berserk", priority=-1), State("went berserk", False)


@modifier(MODERN, "subclasses/berserker")
class Berserker(Modifier):
    order = -1
    caveat = "His rage is counted, but he goes berserk only through Deathless Fury."

    def prepare(self) -> None:
        self.owner.starts[_CALMS] = 0

    def boost(self, me: Fighter, damage: Values) -> Values:
        return damage * np.minimum(1.5, 1 + me[RAGE] / 2)

    def enchant_power(self, me: Fighter, power: Values) -> Values:
        catalyst = points(self.hero, "ENRAGED_CATALYST")
        return power + np.minimum(1, me[RAGE]) * 0.15 * catalyst if catalyst else power

    def defend(self, me: Fighter, damage: Values) -> Values:
        if isinstance(me, Simulated):
            hit = me.where((damage > 0) & np.logical_not(me[_WENT_BERSERK]))
            most = 1 + 0.1667 * points(self.hero, "ENDLESS_RAGE")
            hit[RAGE] = np.minimum(most, hit[RAGE] + hit.part(damage) / hit[MAX_HP] / 4)
            hit[_CALM_IN] = 3
        return damage

    def survives(self, me: Simulated, survives: Values) -> Values:
        if points(self.hero, "DEATHLESS_FURY"):
            rising = me.where((me[RAGE] >= 1) & np.logical_not(me[_WENT_BERSERK]))
            base = 8 + 2 * self.hero.armor_level
            rising[FRENZY], rising[_WENT_BERSERK] = rounded(3 * base * rising[RAGE]), True
        return me[FRENZY] > 0


@modifier(MODERN, f"{BUFFS}Berserk")
class StartingRage(HerosBuff):
    def applies(self) -> bool:
        return "subclasses/berserker" in self.owner.levels

    def prepare(self) -> None:
        most = 1 + 0.1667 * points(self.hero, "ENDLESS_RAGE")
        self.owner.starts[RAGE] = min(most, self.amount(100, "percent") / 100)


PREPARED = State("prepared", True)
# Turns spent invisible, the damage bonus, the rolls of which the best counts, and by points of
# Enhanced Lethality the share of its HP below which the enemy dies outright.
_PREPARATIONS: tuple[tuple[int, float, int, tuple[float, ...]], ...] = (
    (9, 0.5, 3, (0.5, 0.67, 0.83, 1)),
    (5, 0.35, 2, (0.2, 0.27, 0.33, 0.4)),
    (3, 0.2, 1, (0.1, 0.13, 0.17, 0.2)),
    (1, 0.1, 1, (0.03, 0.04, 0.05, 0.06)),
)


@modifier(MODERN, f"{BUFFS}Preparation")
class Preparation(HerosBuff):
    changes_hits = True

    def prepare(self) -> None:
        self.hero.surprise = True
        turns = self.amount(9, "turns of invisibility")
        _, self.bonus, self.rolls, self.lethal = next(p for p in _PREPARATIONS if turns >= p[0])

    def rolled(self, me: Fighter, damage: Values) -> Values:
        if not np.any(me[PREPARED]):
            return damage
        best = me.roll(self.hero.damage.best_of(self.rolls))
        return either(me[PREPARED], rounded(times(best, 1 + self.bonus)), damage)

    def after_hit(self, me: Simulated) -> None:
        share = self.lethal[points(self.hero, "ENHANCED_LETHALITY")]
        if has_type(self.enemy, "boss", "miniboss"):
            share /= 5
        me.foe.where(me[PREPARED] & (me.foe[HP] / me.foe[MAX_HP] < share)).defeat(self.name)

    def attacked(self, me: Simulated) -> None:
        me[PREPARED] = False


@modifier(MODERN, f"{BUFFS}Momentum")
class Freerunning(HerosBuff):
    def weapon_bonus(self, per_point: float) -> float:
        return 1 + per_point * points(self.hero, "PROJECTILE_MOMENTUM") if self.hero.throws else 1

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return times(accuracy, self.weapon_bonus(0.5))

    def damage_roll(self, roll: Dice) -> Dice:
        if self.hero.weapon and self.hero.weapon.category == "thrown weapon":
            return roll.map(lambda damage: rounded(times(damage, self.weapon_bonus(0.15))))
        return roll

    def armor_evasion(self, me: Fighter, bonus: Values) -> Values:
        spare = max(0, self.hero.armor_spare) * points(self.hero, "EVASIVE_ARMOR")
        return bonus + self.hero.loadout.level // 2 + spare


@modifier(MODERN, "subclasses/assassin")
class Assassin(Modifier):
    caveat = "His preparation counts if it is among your buffs."


@modifier(MODERN, "subclasses/freerunner")
class Freerunner(Modifier):
    caveat = "His momentum counts if it is among your buffs."
