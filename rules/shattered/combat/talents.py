"""Talents that bear on a trade of blows. A modifier's level is the points spent."""

import numpy as np

from rules.combat.combatants import Hero
from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import HP, MAX_HP, UNAWARE, Fighter, State, Timer
from rules.combat.values import Values, either, rounded, times
from rules.shattered.combat import conditions
from rules.shattered.combat.buffs import Draws, HerosBuff
from rules.shattered.combat.conditions import BUFFS
from rules.shattered.combat.versions import MODERN

TALENTS = "actors.hero.Talent."


def points(hero: Hero, talent: str) -> int:
    return hero.levels.get(f"{TALENTS}{talent}", 0)


def is_class(hero: Hero, hero_class: str) -> bool:
    return f"classes/{hero_class}" in hero.levels


# Talents that the modifier of a subclass, buff, wand or seal reads, and what must be there for it.
_IMPROVES = {
    "ENDLESS_RAGE": "subclasses/berserker",
    "DEATHLESS_FURY": "subclasses/berserker",
    "ENRAGED_CATALYST": "subclasses/berserker",
    "ENHANCED_LETHALITY": f"{BUFFS}Preparation",
    "PROJECTILE_MOMENTUM": f"{BUFFS}Momentum",
    "EVASIVE_ARMOR": f"{BUFFS}Momentum",
    "IRON_WILL": "seal",
    "DESPERATE_POWER": "zaps",
    "AURA_OF_PROTECTION": "actors.hero.spells.AuraOfProtection.AuraBuff",
}


class Improvement(Modifier):
    improves: str

    def applies(self) -> bool:
        return self.improves in self.hero.levels or self.improves in self.enemy.levels


for _name, _improved in _IMPROVES.items():
    modifier(MODERN, f"{TALENTS}{_name}")(type(_name, (Improvement,), {"improves": _improved}))


# The buff that shows that a talent is ready.
_READY = {
    "HOLD_FAST": f"{BUFFS}HoldFast",
    "PATIENT_STRIKE": f"{TALENTS}PatientStrikeTracker",
    "PROVOKED_ANGER": f"{TALENTS}ProvokedAngerTracker",
    "FOLLOWUP_STRIKE": f"{TALENTS}FollowupStrikeTracker",
    "DEADLY_FOLLOWUP": f"{TALENTS}DeadlyFollowupTracker",
}


class Readiness(HerosBuff):
    talent: str

    def applies(self) -> bool:
        return super().applies() and points(self.hero, self.talent) > 0


for _name, _buff in _READY.items():
    modifier(MODERN, _buff)(type(_name, (Readiness,), {"talent": _name}))


def _is_ready(hero: Hero, talent: str) -> bool:
    return _READY[talent] in hero.levels


@modifier(MODERN, f"{TALENTS}STRONGMAN")
class Strongman(Modifier):
    def strength(self, strength: int) -> int:
        return strength + int(times(self.hero.base.strength, 0.03 + 0.05 * self.level))


@modifier(MODERN, f"{TALENTS}POINT_BLANK")
class PointBlank(Modifier):
    def applies(self) -> bool:
        return self.hero.throws

    def point_blank(self, me: Fighter, factor: Values) -> Values:
        return factor + 0.25 * self.level


@modifier(MODERN, f"{TALENTS}BLESS")
class Bless(Draws):
    def applies(self) -> bool:
        return not is_class(self.hero, "cleric")

    def prepare(self) -> None:
        self.factor = 1.01 + 0.02 * self.level


@modifier(MODERN, f"{TALENTS}PRECISE_ASSAULT")
class PreciseAssault(Modifier):
    def applies(self) -> bool:
        return not is_class(self.hero, "duelist") and not self.hero.throws

    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return times(accuracy, 1 + 0.1 * self.level)


@modifier(MODERN, f"{TALENTS}SHIELD_OF_LIGHT")
class ShieldOfLight(Modifier):
    order = 2

    def applies(self) -> bool:
        """A Cleric's counts through the buff that his spell gives."""
        spell = "actors.hero.spells.ShieldOfLight.ShieldOfLightTracker"
        self.passive = spell not in self.hero.levels
        return not (self.passive and is_class(self.hero, "cleric"))

    def defend(self, me: Fighter, damage: Values) -> Values:
        if not self.passive:
            return damage
        return np.maximum(0, damage - me.chance((1 + self.level) / 6))


@modifier(MODERN, f"{TALENTS}HOLD_FAST")
class HoldFast(Modifier):
    caveat = "Its armor is counted, but not that it slows the fading of shields."

    def applies(self) -> bool:
        return "waited" in self.hero.levels or _is_ready(self.hero, "HOLD_FAST")

    def armor(self, roll: Dice) -> Dice:
        return roll + Dice.triangular(self.level, 2 * self.level)


class FirstHit(Modifier):
    """Adds from its points to 2 damage, once."""

    changes_hits = True

    def prepare(self) -> None:
        self.used = State(f"{self.name} has been used", False)

    def ready(self, me: Fighter) -> Values:
        return np.logical_not(me[self.used])

    def strike(self, me: Fighter, damage: Values) -> Values:
        ready = self.ready(me)
        if not np.any(ready):
            return damage
        me[self.used] = me[self.used] | ready
        return damage + ready * me.roll(self.bonus())

    def bonus(self) -> Dice:
        return Dice.uniform(min(self.level, 2), 2)


@modifier(MODERN, f"{TALENTS}SUCKER_PUNCH")
class SuckerPunch(FirstHit):
    def applies(self) -> bool:
        return self.hero.surprise

    def ready(self, me: Fighter) -> Values:
        return super().ready(me) & me.foe[UNAWARE]


@modifier(MODERN, f"{TALENTS}PATIENT_STRIKE")
class PatientStrike(FirstHit):
    def applies(self) -> bool:
        waited = "waited" in self.hero.levels or _is_ready(self.hero, "PATIENT_STRIKE")
        return waited and not self.hero.throws


# How long a thrown hit leaves its mark.
FOLLOWUP_TURNS = 5


@modifier(MODERN, f"{TALENTS}FOLLOWUP_STRIKE")
class FollowupStrike(FirstHit):
    def applies(self) -> bool:
        return _is_ready(self.hero, "FOLLOWUP_STRIKE") and not self.hero.throws

    def ready(self, me: Fighter) -> Values:
        return super().ready(me) & (me.now < FOLLOWUP_TURNS)

    def bonus(self) -> Dice:
        return Dice.flat(1 + self.level)


@modifier(MODERN, f"{TALENTS}DEADLY_FOLLOWUP")
class DeadlyFollowup(Modifier):
    order = 1
    changes_hits = True

    def applies(self) -> bool:
        return _is_ready(self.hero, "DEADLY_FOLLOWUP") and not self.hero.throws

    def strike(self, me: Fighter, damage: Values) -> Values:
        raised = rounded(times(damage, 1 + 0.1 * self.level))
        return either(me.now < FOLLOWUP_TURNS, raised, damage)


_ANGRY = Timer("provoked")


@modifier(MODERN, f"{TALENTS}PROVOKED_ANGER")
class ProvokedAnger(Modifier):
    def prepare(self) -> None:
        if _is_ready(self.hero, "PROVOKED_ANGER"):
            self.changes_hits = True
            self.owner.starts[_ANGRY] = 5

    def shield_broke(self, me: Simulated) -> None:
        me[_ANGRY] = me.now + 5

    def strike(self, me: Fighter, damage: Values) -> Values:
        if not me.ever(_ANGRY):
            return damage
        angry, me[_ANGRY] = me.has(_ANGRY), _ANGRY.start
        return damage + angry * (1 + 2 * self.level)


_BARRIER_COOLS = Timer("cooldown of Aggressive Barrier")


@modifier(MODERN, f"{TALENTS}AGGRESSIVE_BARRIER")
class AggressiveBarrier(Modifier):
    order = 3

    def applies(self) -> bool:
        return not is_class(self.hero, "duelist") and not self.hero.throws

    def act(self, me: Simulated) -> Simulated:
        cooled = np.logical_not(me.has(_BARRIER_COOLS))
        if low := me.where(cooled & (2 * me[HP] <= me[MAX_HP])):
            conditions.shield(low, 1 + 2 * self.level)
            low[_BARRIER_COOLS] = low.now + 50
        return me


@modifier(MODERN, f"{BUFFS}Recharging", f"{BUFFS}ArtifactRecharge")
class Recharging(HerosBuff):
    caveat = "It counts only for the Weapon Recharging talent."


@modifier(MODERN, f"{TALENTS}WEAPON_RECHARGING")
class WeaponRecharging(Modifier):
    order = 1

    def applies(self) -> bool:
        recharging = {f"{BUFFS}Recharging", f"{BUFFS}ArtifactRecharge"} & self.hero.levels.keys()
        return bool(recharging) and not is_class(self.hero, "duelist")

    def damage_roll(self, roll: Dice) -> Dice:
        """The game adds the points' share to the damage, and not to the factor."""
        return roll.map(lambda damage: rounded(times(damage, 1.025) + 0.025 * self.level))


LINGERS = Timer("magic lingering after a zap")


@modifier(MODERN, f"{TALENTS}LINGERING_MAGIC")
class LingeringMagic(Modifier):
    def applies(self) -> bool:
        return self.hero.zap is not None

    def strike(self, me: Fighter, damage: Values) -> Values:
        lingers, me[LINGERS] = me.has(LINGERS), LINGERS.start
        return damage + either(lingers, me.roll(Dice.uniform(min(self.level, 2), 2)), 0)
