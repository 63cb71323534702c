"""What ordinary enemies do when the hero stands and fights."""

import math
from dataclasses import replace

import numpy as np

from rules.combat.dice import Dice
from rules.combat.mobs import Mob
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import (
    DISTANCE,
    HIT,
    HP,
    MAX_HP,
    NEXT_MOVE,
    UNAWARE,
    Clock,
    Fighter,
    Harm,
    Shield,
    State,
)
from rules.combat.values import Values, either, rounded, times
from rules.java import java_round
from rules.shattered.combat import conditions
from rules.shattered.combat.conditions import CHARMED, POISONED_FOR, helpless
from rules.shattered.combat.glyphs import root_block
from rules.shattered.combat.spells import SPELLS, holy_block_of_blast
from rules.shattered.combat.versions import EDITIONS, MODERN, is_old

MOBS = "actors.mobs."
# How far an enemy that runs away can get.
ROOM = 8


class Behavior(Modifier):
    def special_roll(self) -> Dice:
        """Of the one special attack that its record has."""
        return Dice.triangular(*self.enemy.stats.state_range(self.enemy.mob.special_attacks[0]))


def _drain_rage(me: Simulated) -> None:
    me[RAGE] = np.maximum(0, me[RAGE] - me[_DRAIN])
    me[_RAGE_DRAINS] = me.now + me[_DRAIN_TURNS]
    me.where(me[RAGE] <= 0).defeat()


RAGE, RAGED = Shield("Rage"), State("has raged", False)
_RAGE_DRAINS = Clock("rage draining", tick=_drain_rage)
_DRAIN, _DRAIN_TURNS = State("shield that rage loses"), State("turns between losses")


@modifier(EDITIONS, f"{MOBS}Brute")
class Brute(Behavior):
    """At 0 HP it takes a turn to fly into a rage, and lives while a draining shield lasts."""

    repeats_special = True
    extra_shield, drain, drain_turns = 4, 4, 1

    @property
    def shield(self) -> int:
        return self.owner.max_hp // 2 + self.extra_shield

    @property
    def drained(self) -> int:
        return self.drain if is_old(self.owner) else java_round(self.drain * self.enemy.scale)

    def rolled(self, me: Fighter, damage: Values) -> Values:
        if not me.ever(RAGED):
            return damage
        return either(me[RAGED], me.roll(self.special_roll()), damage)

    def survives(self, me: Simulated, survives: Values) -> Values:
        if enraged := me.where(np.logical_not(me[RAGED])):
            enraged[RAGED], enraged[RAGE] = True, self.shield
            enraged[_DRAIN], enraged[_DRAIN_TURNS] = self.drained, self.drain_turns
            enraged.start(_RAGE_DRAINS)
            enraged.spend(1)
        return me[RAGE] > 0

    def last_stand(self, damage: Dice, chance: float, delay: float) -> float:
        attack = Dice.mixed((chance, damage), (1 - chance, Dice.flat(0)))
        dealt, hits, attacks = Dice.flat(0), 0.0, 1
        while True:
            drains = math.ceil(attacks * delay / self.drain_turns - 1e-9)
            alive = 1 - dealt.chance_of_at_least(self.shield - drains * self.drained)
            if alive < 1e-9:
                return hits
            hits, attacks = hits + alive * chance, attacks + 1
            dealt = (dealt + attack).map(lambda total: np.minimum(total, self.shield))


@modifier(EDITIONS, f"{MOBS}ArmoredBrute")
class ArmoredBrute(Brute):
    extra_shield, drain, drain_turns = 1, 1, 3


_FOCUSED, _FOCUS_AT = State("focused", True), State("time from which it can focus")


@modifier(EDITIONS, f"{MOBS}Monk")
class Monk(Modifier):
    """Parries one attack, and is ready to again after 6 to 7 turns."""

    order = 3
    changes_turns = True
    # The turns that each step takes off that wait.
    step_gain = 0.67

    def act(self, me: Simulated) -> Simulated:
        if walking := me.where(me[DISTANCE] > me.steady(me.who.reach)):
            walking[_FOCUS_AT] -= self.step_gain
        return me

    def parry(self, me: Simulated) -> Simulated:
        ready = me[_FOCUSED] & np.logical_not(helpless(me) | me[UNAWARE])
        parrying, others = me.split(ready)
        if parrying:
            parrying[_FOCUSED] = False
            parrying[_FOCUS_AT] = parrying[NEXT_MOVE] + parrying.between(6, 7)
        return others

    def prepare(self) -> None:
        self.owner.starts[_FOCUSED] = not self.hero.surprise

    def acted(self, me: Simulated) -> None:
        me[_FOCUSED] = me[_FOCUSED] | (me[NEXT_MOVE] >= me[_FOCUS_AT])


@modifier(EDITIONS, f"{MOBS}Senior")
class Senior(Monk):
    step_gain = 0.67 + 1.66


@modifier(EDITIONS, f"{MOBS}Bat")
class Bat(Modifier):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        me.heal(damage - 4, "Its bites")


@modifier(EDITIONS, f"{MOBS}Albino")
class Albino(Modifier):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        cut = me.foe.where(me.chance(1 / 2) & (damage > 0))
        conditions.bleed(cut, cut.part(damage) if is_old(me.who) else cut.between(2, 3))


@modifier(EDITIONS, f"{MOBS}CausticSlime")
class Oozing(Modifier):
    chance = 1 / 2

    def on_hit(self, me: Simulated, damage: Values) -> None:
        conditions.ooze(me.foe.sometimes(self.chance))


@modifier(EDITIONS, f"{MOBS}FetidRat")
class FetidRat(Oozing):
    chance = 1 / 3


@modifier(EDITIONS, f"{MOBS}Skeleton", f"{MOBS}Necromancer.NecroSkeleton")
class Skeleton(Behavior):
    """Explodes as it dies. Armor counts twice against that."""

    def died(self, me: Simulated) -> None:
        if hero := me.where(me.adjacent).foe:
            blast = rounded(times(hero.roll(self.special_roll()), self.enemy.scale))
            if not is_old(me.who):
                blast = 2 * root_block(hero, blast) - blast - holy_block_of_blast(hero)
            blocked = hero.roll(hero.who.armor) + hero.roll(hero.who.armor)
            hero.hurt(np.maximum(0, blast - blocked), Harm("Its explosion"))


_FLEEING = State("fleeing", False)


@modifier(EDITIONS, f"{MOBS}Spinner")
class Spinner(Modifier):
    """Poisons, and keeps away until the poison has run its course."""

    order = 3
    turns = Dice.uniform(7, 8)

    def on_hit(self, me: Simulated, damage: Values) -> None:
        if biting := me.sometimes(1 / 2):
            turns = rounded(biting.roll(self.turns) * (self.enemy.scale / 2 + 0.5))
            conditions.poison(biting.foe, turns)
            biting[_FLEEING] = True

    def act(self, me: Simulated) -> Simulated:
        me[_FLEEING] = me[_FLEEING] & (me.foe[POISONED_FOR] > 0)
        fleeing, hunting = me.split(me[_FLEEING])
        fleeing[DISTANCE] = np.minimum(ROOM, fleeing[DISTANCE] + 1)
        fleeing.spend(1)
        return hunting


@modifier(EDITIONS, f"{MOBS}Succubus")
class Succubus(Modifier):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        feeding, others = me.split(me.foe.has(CHARMED))
        if feeding:
            gained = 5 + feeding.part(damage)
            beyond = feeding[HP] + gained - feeding[MAX_HP]
            feeding.heal(gained, "Its feeding")
            full = feeding.where(beyond > 0)
            conditions.shield(full, full.part(beyond))
        charmed = others.foe.sometimes(1 / 3)
        conditions.charm(charmed, conditions.CHARM_TURNS / 2, spares_next_hit=True)


@modifier(EDITIONS, f"{MOBS}GreatCrab")
class GreatCrab(Modifier):
    """Blocks every attack and zap that it sees coming."""

    def record(self, mob: Mob) -> Mob:
        return replace(mob, evasion=0) if self.hero.surprise else mob

    def parry(self, me: Simulated) -> Simulated:
        return me.where(me[UNAWARE] | helpless(me))

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        if harm.key.startswith("items.wands."):
            return damage * (me[UNAWARE] | helpless(me))
        return damage


@modifier(MODERN, f"{MOBS}PhantomPiranha")
class PhantomPiranha(Modifier):
    order = -1

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        """All is halved but blows, zaps and spells from next to it."""
        heros = harm is HIT or harm.key.startswith(("items.wands.", SPELLS))
        return either(heros and me.adjacent, damage, rounded(damage / 2))


@modifier(MODERN, f"{MOBS}GnollExile")
class Spear(Modifier):
    def reach(self, me: Fighter, tiles: Values) -> Values:
        return np.maximum(tiles, 2)


@modifier(MODERN, f"{MOBS}GnollGuard")
class GnollGuard(Spear, Behavior):
    def rolled(self, me: Fighter, damage: Values) -> Values:
        if np.all(me.adjacent):
            return damage
        return either(me.adjacent, damage, me.roll(self.special_roll()))


@modifier(EDITIONS, f"{MOBS}RotLasher", f"{MOBS}RotHeart")
class Flammable(Modifier):
    def absorb(self, me: Simulated, damage: Values, harm: Harm) -> Values:
        if harm is conditions.BURNING:
            me.defeat(harm.name)
        return damage


@modifier(EDITIONS, f"{MOBS}GoldenMimic")
class GoldenMimic(Modifier):
    """Its own level is the depth × 1.33, rounded, so a level that is given settles the depth."""

    def record(self, mob: Mob) -> Mob:
        stats = self.enemy.stats
        if (level := stats.given["own level"]) is not None:
            stats.given["depth"] = max(1, java_round(level / 1.33))
        reached = java_round(times(stats.depth, 1.33))
        shown = f"round({stats.depth} × 1.33)"
        stats.given["own level"] = stats.work.step("Its level", shown, reached)
        if level not in (None, reached):
            stats.work.warn(f"No floor gives {mob.name} level {level}, so it has level {reached}.")
        return mob
