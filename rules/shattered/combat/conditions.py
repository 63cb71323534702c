"""Fire, poison, chill and the other conditions that either side can cause in the other."""

import numpy as np

from rules.combat.combatants import Combatant
from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.simulation import Simulated
from rules.combat.state import DISTANCE, HIT, HP, Clock, Fighter, Harm, Shield, State, Timer
from rules.combat.values import Values, either, rounded, times
from rules.shattered.combat.versions import is_old

BUFFS = "actors.buffs."
BURNING = Harm("Burning", f"{BUFFS}Burning")
BLEEDING = Harm("Bleeding", f"{BUFFS}Bleeding")
POISON = Harm("Poison", f"{BUFFS}Poison")
OOZE = Harm("Caustic ooze", f"{BUFFS}Ooze")
CORROSION = Harm("Corrosion", f"{BUFFS}Corrosion")
DEFERRED = Harm("Deferred damage", "items.armor.glyphs.Viscosity.DeferedDamage")
CHILL = Harm("Chill", f"{BUFFS}Chill")
FROST = Harm("Frost", f"{BUFFS}Frost")
PARALYSIS = Harm("Paralysis", f"{BUFFS}Paralysis")
CHARM = Harm("Charm", f"{BUFFS}Charm", magic=True)

STARVING = f"{BUFFS}Hunger"
ASCENSION = f"{BUFFS}AscensionChallenge"
ASCENT_DEPTH = 26
DOOM, DEATH_MARK = f"{BUFFS}Doom", "actors.hero.abilities.rogue.DeathMark.DeathMarkTracker"


def scaling_depth(who: Combatant) -> int:
    """The depth that fire, ooze and the like grow with."""
    enemy = who.hero.enemy
    return ASCENT_DEPTH if ASCENSION in enemy.levels else enemy.stats.depth


def has_type(who: Combatant, *types: str) -> bool:
    return not who.is_hero and any(each in who.hero.enemy.mob.types for each in types)


class Elemental(Modifier):
    """One that some conditions hurt, in place of taking hold."""

    hurt_by: tuple[Harm, ...] = ()


def _takes_hold(me: Simulated, harm: Harm) -> bool:
    if not me or me.who.resistance(harm) == 0:
        return False
    if any(isinstance(each, Elemental) and harm in each.hurt_by for each in me.who.modifiers.all):
        most = me.who.max_hp
        me.hurt(me.roll(Dice.triangular(most // 2, most * 3 // 5)), harm)
        return False
    return True


def _count_down(me: Simulated, turns: State, clock: Clock) -> None:
    left = me[turns] = me[turns] - 1
    me.where(left <= 0).stop(clock)


def fire_roll(who: Combatant) -> Dice:
    return Dice.triangular(1, 3 + scaling_depth(who) // 4)


def _burn(me: Simulated) -> None:
    me.hurt(me.roll(me.steady(_fire_roll)), BURNING)
    _count_down(me, BURNS_FOR, BURNS)


def _fire_roll(me: Simulated) -> Dice:
    return fire_roll(me.who)


BURNS, BURNS_FOR = Clock("burning", tick=_burn), State("turns of burning")
BURN_TURNS = 8


def ignite(me: Simulated, turns: float = BURN_TURNS) -> None:
    if me.ever(CHILLED):
        me[CHILLED] = CHILLED.start
    if _takes_hold(me, BURNING):
        me[BURNS_FOR] = np.maximum(me[BURNS_FOR], turns)
        me.start(BURNS)


def _extinguish(me: Simulated) -> None:
    if me.ever(BURNS):
        me[BURNS_FOR] = 0
        me.stop(BURNS)


def _bleed(me: Simulated) -> None:
    level = me[BLEEDS_BY]
    level = me.between(level / 2, level)
    damage = rounded(level)
    me[BLEEDS_BY] = np.where(damage > 0, level, 0)
    wounded, healed = me.split(damage > 0)
    wounded.hurt(wounded.part(damage), BLEEDING)
    healed.stop(BLEEDS)


BLEEDS, BLEEDS_BY = Clock("bleeding", tick=_bleed), State("strength of bleeding")


def bleed(me: Simulated, level: Values) -> None:
    if _takes_hold(me, BLEEDING):
        me[BLEEDS_BY] = np.maximum(me[BLEEDS_BY], level)
        me.start(BLEEDS)


def _poison(me: Simulated) -> None:
    me.hurt(me[POISONED_FOR] // 3 + 1, POISON)
    _count_down(me, POISONED_FOR, POISONED)


POISONED, POISONED_FOR = Clock("poisoned", tick=_poison), State("turns of poison")


def poison(me: Simulated, turns: Values) -> None:
    if _takes_hold(me, POISON):
        me[POISONED_FOR] = np.maximum(me[POISONED_FOR], turns)
        me.start(POISONED)


def _ooze(me: Simulated) -> None:
    depth = scaling_depth(me.who)
    (me.sometimes(1 / 2) if depth < 5 else me).hurt(1 + depth // 5 if depth > 5 else 1, OOZE)
    _count_down(me, OOZES_FOR, OOZES)


OOZES, OOZES_FOR = Clock("oozing", tick=_ooze), State("turns of ooze")
OOZE_TURNS = 20


def ooze(me: Simulated, turns: float = OOZE_TURNS) -> None:
    if _takes_hold(me, OOZE):
        me[OOZES_FOR] = turns
        me.start(OOZES)


def _corrode(me: Simulated) -> None:
    damage = me[CORRODES_BY]
    me.hurt(np.floor(damage), CORROSION)
    me[CORRODES_BY] = damage + either(damage < scaling_depth(me.who) // 2 + 2, 1, 0.5)
    _count_down(me, CORRODES_FOR, CORRODES)
    me.where(me[CORRODES_FOR] <= 0)[CORRODES_BY] = CORRODES_BY.start


CORRODES, CORRODES_FOR = Clock("corroding", tick=_corrode), State("turns of corrosion")
CORRODES_BY = State("damage of corrosion", 1)


def corrode(me: Simulated, turns: float, damage: int) -> None:
    if _takes_hold(me, CORROSION):
        me[CORRODES_FOR] = np.maximum(me[CORRODES_FOR], turns)
        me[CORRODES_BY] = np.maximum(me[CORRODES_BY], damage)
        me.start(CORRODES)


def _pay_deferred(me: Simulated) -> None:
    owed = me[OWED]
    damage = np.maximum(1, owed // 10)
    me[OWED] = owed - damage
    me.hurt(damage, DEFERRED)
    me.where(owed <= damage).stop(PAYS)


PAYS, OWED = Clock("paying deferred damage", tick=_pay_deferred), State("deferred damage")


def defer(me: Simulated, damage: Values) -> None:
    me[OWED] += damage
    me.where(damage > 0).start(PAYS, 1)


CHILLED, FROZEN, PARALYSED = Timer("chilled"), Timer("frozen"), Timer("paralysed")
CHARMED, SPARED_BY_CHARM = Timer("charmed"), State("the next damage keeps the charm", False)
PARALYSIS_DAMAGE = State("damage taken while paralysed")
MOST_CHILL = FROST_TURNS = CHARM_TURNS = 10


def turns_left(me: Fighter, timer: Timer) -> Values:
    return np.maximum(me[timer] - me.now, 0)


def _extend(me: Simulated, timer: Timer, harm: Harm, turns: Values) -> None:
    me[timer] = np.maximum(me[timer], me.now) + turns * me.who.resistance(harm)


def _prolong(me: Simulated, timer: Timer, harm: Harm, turns: Values) -> None:
    me[timer] = np.maximum(me[timer], me.now + turns * me.who.resistance(harm))


def chill(me: Simulated, turns: Values, *, adds: bool = True) -> None:
    _extinguish(me)
    thawed = me.where(np.logical_not(me.has(FROZEN)))
    if _takes_hold(thawed, CHILL):
        (_extend if adds else _prolong)(thawed, CHILLED, CHILL, thawed.part(turns))


def freeze(me: Simulated) -> None:
    _extinguish(me)
    if _takes_hold(me, FROST):
        _prolong(me, FROZEN, FROST, FROST_TURNS)
        me[CHILLED] = CHILLED.start


def paralyse(me: Simulated, turns: float, *, adds: bool = False) -> None:
    if _takes_hold(me, PARALYSIS):
        (_extend if adds else _prolong)(me, PARALYSED, PARALYSIS, turns)


def _forget_paralysis(me: Simulated) -> None:
    """The damage that helps to break the next paralysis fades while there is none."""
    damage = me[PARALYSIS_DAMAGE]
    faded = 0 if is_old(me.who) else damage - np.ceil(damage / 10)
    left = me[PARALYSIS_DAMAGE] = either(me.has(PARALYSED), damage, faded)
    me.where(left <= 0).stop(_FORGETS_PARALYSIS)


_FORGETS_PARALYSIS = Clock("forgetting paralysis", tick=_forget_paralysis)


def charm(me: Simulated, turns: Values, *, spares_next_hit: bool = False) -> None:
    if _takes_hold(me, CHARM):
        _extend(me, CHARMED, CHARM, turns)
        me[SPARED_BY_CHARM] = spares_next_hit


def helpless(me: Fighter) -> Values:
    return me.has(FROZEN) | me.has(PARALYSED)


def knock_back(me: Simulated, tiles: Values) -> None:
    """Into open ground, so that it hits nothing."""
    if not has_type(me.who, "immovable"):
        me.enemy[DISTANCE] += (tiles + 1) // 2 if has_type(me.who, "boss") else tiles


def _fade(me: Simulated) -> None:
    lost = me[BARRIER_FADED] + np.minimum(1, me[BARRIER] / 20)
    me[BARRIER_FADED] = either(lost >= 1, 0, lost)
    me[BARRIER] = np.maximum(me[BARRIER] - (lost >= 1), 0)
    me.where(me[BARRIER] <= 0).stop(BARRIER_FADES)


BARRIER, BARRIER_FADES = Shield("Barrier"), Clock("barrier fading", tick=_fade)
BARRIER_FADED = State("part of a point that the barrier has lost")


def shield(me: Simulated, amount: Values) -> None:
    if me:
        me[BARRIER_FADED] = either(amount >= me[BARRIER], 0, me[BARRIER_FADED])
        me[BARRIER] = np.maximum(me[BARRIER], amount)
        me.start(BARRIER_FADES)


CHARGES = State("charges of the wand")


def _stayed_by_charm(me: Fighter) -> Values:
    """A charm stops the hero's blows, but not his throws and zaps."""
    if not me.who.is_hero:
        return me.has(CHARMED)
    return not me.who.hero.throws and me.has(CHARMED) & (me[CHARGES] <= 0)


class Conditions(Modifier):
    """What the conditions above do to the side that has them. Both sides always have this."""

    order = 2
    shows_share = False

    def act(self, me: Simulated) -> Simulated:
        if not (me.ever(FROZEN) or me.ever(PARALYSED) or me.ever(CHARMED)):
            return me
        waiting, free = me.split(helpless(me) | _stayed_by_charm(me))
        waiting.spend(1)
        return free

    def evasion(self, me: Fighter, evasion: Values) -> Values:
        return either(helpless(me), evasion / 2 if me.who.is_hero else 0, evasion)

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        """The game rounds once, after Doom, a death mark and resistances."""
        factor = 1 if harm is HIT else me.who.resistance(harm)
        if factor != 1:
            return rounded(times(damage, factor))
        return rounded(damage) if DOOM in me.who.levels or DEATH_MARK in me.who.levels else damage

    def wounded(self, me: Simulated, damage: Values) -> None:
        if me.ever(FROZEN):
            me[FROZEN] = FROZEN.start
        if me.ever(CHARMED):
            me[CHARMED] -= either(me[SPARED_BY_CHARM], 0, 5)
            me[CHARMED] = either(me[CHARMED] <= me.now, CHARMED.start, me[CHARMED])
            me[SPARED_BY_CHARM] = False
        if held := me.where(me.has(PARALYSED)):
            total = held[PARALYSIS_DAMAGE] = held[PARALYSIS_DAMAGE] + held.part(damage)
            held.start(_FORGETS_PARALYSIS)
            hp = held[HP] + held.part(damage)
            frees = np.floor(held.between(0, total + 1)) >= np.floor(held.between(0, hp + 1))
            held.where(frees)[PARALYSED] = PARALYSED.start

    def pace(self, me: Fighter, turns: Values) -> Values:
        if not me.ever(CHILLED) or f"{BUFFS}Slow" in me.who.levels:
            return turns
        return turns / np.maximum(0.5, 1 - turns_left(me, CHILLED) / 10)
