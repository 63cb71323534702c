"""Buffs and debuffs that a side has when the fight begins. Most last to its end.

A modifier's level is the amount that was typed after the buff's name, or 0.
"""

from abc import abstractmethod

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import HIT, HP, NEVER, Fighter, Harm, State, Timer
from rules.combat.values import Values, either, rounded, times
from rules.java import java_round
from rules.shattered.combat import conditions
from rules.shattered.combat.conditions import BUFFS, STARVING
from rules.shattered.combat.glyphs import ROOTS, root_block
from rules.shattered.combat.versions import EDITIONS, MODERN, OLD

MAGIC_IMMUNE = f"{BUFFS}MagicImmune"


class Buff(Modifier):
    def amount(self, usual: int, unit: str) -> int:
        if not self.level:
            self.owner.work.warn(
                f"{self.name} is taken to be {usual} {unit}. Put a colon and a number after its"
                " name to say otherwise."
            )
        return self.level or usual


class HerosBuff(Buff):
    def applies(self) -> bool:
        return self.owner.is_hero


class EnemysBuff(Buff):
    def applies(self) -> bool:
        return not self.owner.is_hero


class MagicalDebuff(Modifier):
    """A debuff that cannot take hold of one who is immune to magic."""

    def applies(self) -> bool:
        return self.owner.resistance(Harm(self.name, magic=True)) > 0


class Draws(Modifier):
    """Scales both of its owner's draws."""

    factor = 1.0

    def aim(self, me: Fighter, accuracy: Values) -> Values:
        return accuracy * self.factor

    def dodge(self, me: Fighter, evasion: Values) -> Values:
        return evasion * self.factor


@modifier(EDITIONS, f"{BUFFS}Bless")
class Bless(Draws):
    factor = 1.25


@modifier(EDITIONS, f"{BUFFS}Hex")
class Hex(Draws, MagicalDebuff):
    factor = 0.8


@modifier(MODERN, f"{BUFFS}Daze")
class Daze(Draws):
    factor = 0.5


@modifier(EDITIONS, f"{BUFFS}Fury")
class Fury(Modifier):
    def boost(self, me: Fighter, damage: Values) -> Values:
        return times(damage, 1.5)


@modifier(EDITIONS, f"{BUFFS}Weakness")
class Weakness(MagicalDebuff):
    order = 2

    def boost(self, me: Fighter, damage: Values) -> Values:
        return times(damage, 0.67)


@modifier(EDITIONS, f"{BUFFS}Vulnerable")
class Vulnerable(MagicalDebuff):
    def expose(self, me: Fighter, damage: Values) -> Values:
        return np.floor(times(damage, 1.33))


class OutlastsDoom(Modifier):
    """An enemy that becomes immune to Doom in the course of a fight."""

    @abstractmethod
    def past_doom(self, me: Fighter) -> Values: ...


@modifier(MODERN, conditions.DOOM)
class Doom(EnemysBuff):
    """`Conditions` rounds what this and a death mark leave."""

    factor = 1.67

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        doomed = times(damage, self.factor)
        for each in me.who.modifiers.all:
            if isinstance(each, OutlastsDoom):
                doomed = either(each.past_doom(me), damage, doomed)
        return doomed


@modifier(OLD, conditions.DOOM)
class OldDoom(Doom):
    # After the ascent's share.
    order = 1
    factor = 2


@modifier(MODERN, conditions.DEATH_MARK)
class DeathMark(EnemysBuff):
    order = 1
    caveat = "A marked enemy fights on at 0 HP until the mark ends, which is not counted."

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return times(damage, 1.25)


@modifier(MODERN, "items.scrolls.exotic.ScrollOfChallenge.ChallengeArena")
class ChallengeArena(HerosBuff):
    order = -1

    def ward(self, me: Fighter, damage: Values) -> Values:
        return times(damage, 0.67)

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return damage if harm is HIT else rounded(times(damage, 0.67))


@modifier(EDITIONS, f"{BUFFS}Adrenaline")
class Adrenaline(EnemysBuff):
    def delay(self, me: Fighter, turns: Values) -> Values:
        return turns / 1.5


@modifier(EDITIONS, f"{BUFFS}Slow")
class Slow(Modifier):
    def applies(self) -> bool:
        return not conditions.has_type(self.owner, "static")

    def pace(self, me: Fighter, turns: Values) -> Values:
        return turns * 2


@modifier(EDITIONS, f"{BUFFS}AdrenalineSurge")
class AdrenalineSurge(HerosBuff):
    def strength(self, strength: int) -> int:
        return strength + self.amount(1, "strength")


@modifier(MODERN, "items.potions.elixirs.ElixirOfMight.HTBoost")
class MaxHpBoost(HerosBuff):
    order = 1

    def max_hp(self, hp: int) -> int:
        return hp + self.amount(5, "HP")


@modifier(EDITIONS, f"{BUFFS}Degrade")
class Degrade(MagicalDebuff):
    def applies(self) -> bool:
        return self.owner.is_hero and super().applies()

    def upgrade(self, upgrade: int) -> int:
        return java_round((2 * (upgrade - 1)) ** 0.5 + 1) if upgrade > 0 else upgrade


@modifier(EDITIONS, f"{BUFFS}Invisibility", "items.artifacts.CloakOfShadows.cloakStealth")
class Invisibility(HerosBuff):
    def prepare(self) -> None:
        self.hero.surprise = True


@modifier(EDITIONS, f"{BUFFS}Barkskin")
class Barkskin(Buff):
    def armor(self, roll: Dice) -> Dice:
        return roll + Dice.triangular(0, self.amount(self.hero.loadout.level + 5, "armor"))


@modifier(MODERN, f"{BUFFS}ArcaneArmor")
class ArcaneArmor(Buff):
    order = 4

    def prepare(self) -> None:
        self.block = Dice.triangular(0, self.amount(5, "armor"))

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return np.maximum(0, damage - me.roll(self.block)) if harm.magic else damage


@modifier(EDITIONS, f"{BUFFS}Barrier")
class Barrier(Buff):
    def prepare(self) -> None:
        self.changes_hits = not self.owner.is_hero
        self.owner.starts[conditions.BARRIER] = self.amount(10, "shielding")
        self.owner.starts[conditions.BARRIER_FADES] = 0


@modifier(MODERN, "plants.Earthroot.Armor")
class HerbalArmor(HerosBuff):
    order = 1

    def prepare(self) -> None:
        self.owner.starts[ROOTS] = self.amount(self.hero.base.max_hp, "damage left to block")

    def defend(self, me: Fighter, damage: Values) -> Values:
        entangles = "items.armor.glyphs.Entanglement" in me.who.levels
        return damage if entangles else root_block(me, damage)


@modifier(MODERN, MAGIC_IMMUNE)
class MagicImmune(Modifier):
    def resist(self, factor: float, harm: Harm) -> float:
        return 0 if harm.magic else factor


@modifier(EDITIONS, STARVING)
class Starving(HerosBuff):
    caveat = "You are taken to be starving, so you do not heal. Its slow damage is not counted."


SOUL_MARK = f"{BUFFS}SoulMark"


@modifier(MODERN, SOUL_MARK)
class SoulMark(EnemysBuff):
    def when_hit(self, me: Simulated, damage: Values) -> None:
        left = me[HP] + sum(me[shield] for shield in me.fights.shields[me.who])
        me.foe.heal(np.ceil(times(np.minimum(damage, left), 0.4)), self.name)


@modifier(MODERN, f"{BUFFS}FireImbue")
class FireImbue(HerosBuff):
    changes_hits = True

    def resist(self, factor: float, harm: Harm) -> float:
        return 0 if harm is conditions.BURNING else factor

    def after_hit(self, me: Simulated) -> None:
        conditions.ignite(me.foe.sometimes(1 / 2))


@modifier(MODERN, f"{BUFFS}FrostImbue")
class FrostImbue(HerosBuff):
    def resist(self, factor: float, harm: Harm) -> float:
        return 0 if harm in (conditions.CHILL, conditions.FROST) else factor

    def after_hit(self, me: Simulated) -> None:
        conditions.chill(me.foe, 3)


_EMPOWERED_HITS = State("empowered hits left", 2)


@modifier(MODERN, f"{BUFFS}PhysicalEmpower")
class PhysicalEmpower(HerosBuff):
    order = -2
    changes_hits = True
    caveat = "It is taken to last two hits."

    def prepare(self) -> None:
        self.bonus = self.amount(3, "damage")

    def boost(self, me: Fighter, damage: Values) -> Values:
        me[_EMPOWERED_HITS] -= 1
        return damage + self.bonus * (me[_EMPOWERED_HITS] >= 0)


@modifier(MODERN, "items.weapon.melee.Quarterstaff.DefensiveStance")
class DefensiveStance(HerosBuff):
    def evasion(self, me: Fighter, evasion: Values) -> Values:
        return evasion * 3


class Condition(Buff):
    """One that runs its course from the start of the fight, unless its owner is immune."""

    harm: Harm

    def applies(self) -> bool:
        return self.owner.resistance(self.harm) > 0


@modifier(EDITIONS, f"{BUFFS}Burning")
class Burning(Condition):
    harm = conditions.BURNING

    def prepare(self) -> None:
        self.changes_hits = not self.owner.is_hero
        turns = self.amount(conditions.BURN_TURNS, "turns")
        self.owner.starts |= {conditions.BURNS: 0, conditions.BURNS_FOR: turns}


@modifier(EDITIONS, f"{BUFFS}Poison")
class Poison(Condition):
    harm = conditions.POISON

    def prepare(self) -> None:
        self.changes_hits = not self.owner.is_hero
        turns = self.amount(6, "turns")
        self.owner.starts |= {conditions.POISONED: 0, conditions.POISONED_FOR: turns}


@modifier(EDITIONS, f"{BUFFS}Bleeding")
class Bleeding(Condition):
    harm = conditions.BLEEDING

    def prepare(self) -> None:
        self.changes_hits = not self.owner.is_hero
        self.owner.starts |= {conditions.BLEEDS: 0, conditions.BLEEDS_BY: self.amount(5, "damage")}


@modifier(EDITIONS, f"{BUFFS}Ooze")
class Ooze(Condition):
    harm = conditions.OOZE

    def prepare(self) -> None:
        self.changes_hits = not self.owner.is_hero
        turns = self.amount(conditions.OOZE_TURNS, "turns")
        self.owner.starts |= {conditions.OOZES: 0, conditions.OOZES_FOR: turns}


@modifier(EDITIONS, f"{BUFFS}Corrosion")
class Corrosion(Condition):
    harm = conditions.CORROSION
    caveat = "It is taken to last the whole fight."

    def prepare(self) -> None:
        self.changes_hits = not self.owner.is_hero
        self.owner.starts |= {
            conditions.CORRODES: 0,
            conditions.CORRODES_FOR: NEVER,
            conditions.CORRODES_BY: self.amount(2, "damage"),
        }


class Timed(Condition):
    timer: Timer

    def prepare(self) -> None:
        self.changes_turns = True
        self.owner.starts[self.timer] = self.amount(10, "turns")


@modifier(EDITIONS, f"{BUFFS}Chill")
class Chill(Timed):
    harm, timer = conditions.CHILL, conditions.CHILLED


@modifier(EDITIONS, f"{BUFFS}Frost")
class Frost(Timed):
    harm, timer = conditions.FROST, conditions.FROZEN


@modifier(EDITIONS, f"{BUFFS}Paralysis")
class Paralysis(Timed):
    harm, timer = conditions.PARALYSIS, conditions.PARALYSED


@modifier(EDITIONS, f"{BUFFS}Charm")
class Charm(Timed):
    harm, timer = conditions.CHARM, conditions.CHARMED


@modifier(EDITIONS, f"{BUFFS}MagicalSleep")
class MagicalSleep(Condition):
    harm = Harm("Magical sleep", f"{BUFFS}MagicalSleep", magic=True)

    def applies(self) -> bool:
        return super().applies() and not self.owner.is_hero

    def prepare(self) -> None:
        self.hero.surprise = True
