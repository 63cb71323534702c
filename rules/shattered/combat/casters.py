"""Enemies that attack from a distance."""

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import Stage, modifier
from rules.combat.simulation import Simulated
from rules.combat.state import Fighter, Harm, State, Timer
from rules.combat.turns import chance_to_hit
from rules.combat.values import Values, either, rounded, times
from rules.shattered.combat import conditions
from rules.shattered.combat.buffs import Hex, Vulnerable, Weakness
from rules.shattered.combat.conditions import BURNS_FOR, CHILLED, FROZEN, Elemental, turns_left
from rules.shattered.combat.enemies import MOBS, Behavior
from rules.shattered.combat.versions import EDITIONS, MODERN

# A spell's accuracy is doubled.
SPELL_AIM = 2


class Spellcaster(Behavior):
    order = 3

    def curse(self, hero: Simulated) -> None:
        """What else a spell that lands does."""

    def cast(self, me: Simulated) -> None:
        if struck := me.sometimes(chance_to_hit(me, SPELL_AIM)).foe:
            self.curse(struck)
            damage = rounded(times(struck.roll(self.special_roll()), self.enemy.scale))
            struck.hurt(damage, Harm(self.enemy.mob.special_attacks[0].state, magic=True))


@modifier(EDITIONS, f"{MOBS}DM100", f"{MOBS}Shaman", f"{MOBS}Warlock", f"{MOBS}CrystalWisp")
class Bolts(Spellcaster):
    """Casts in place of closing in."""

    repeats_special = True

    def act(self, me: Simulated) -> Simulated:
        near, far = me.split(me.adjacent)
        if far:
            self.cast(far)
            far.spend(1)
        return near


_CURSED = Timer("cursed by a shaman")


class _WhileCursed(Modifier):
    """Gives the hero a debuff's changes, in the fights in which a bolt has caused it."""

    debuff: Modifier

    def _changed(self, me: Fighter, stage: Stage, value: Values) -> Values:
        if not me.ever(_CURSED):
            return value
        return either(me.has(_CURSED), stage(me, value), value)

    def aim(self, me: Fighter, accuracy: Values) -> Values:
        return self._changed(me, self.debuff.aim, accuracy)

    def dodge(self, me: Fighter, evasion: Values) -> Values:
        return self._changed(me, self.debuff.dodge, evasion)

    def boost(self, me: Fighter, damage: Values) -> Values:
        return self._changed(me, self.debuff.boost, damage)

    def expose(self, me: Fighter, damage: Values) -> Values:
        return self._changed(me, self.debuff.expose, damage)


class Shaman(Bolts):
    debuff: type[Modifier]
    turns = 20

    def prepare(self) -> None:
        cursed = _WhileCursed(self.name, 0, self.hero)
        cursed.debuff = self.debuff(self.name, 0, self.hero)
        self.hero.modifiers.add(cursed)

    def curse(self, hero: Simulated) -> None:
        turns = self.turns * hero.who.resistance(Harm(self.name, magic=True))
        if turns and not any(isinstance(each, self.debuff) for each in hero.who.modifiers.all):
            cursed = hero.sometimes(1 / 2)
            cursed[_CURSED] = cursed.now + turns


@modifier(MODERN, f"{MOBS}Shaman.RedShaman")
class RedShaman(Shaman):
    debuff = Weakness


@modifier(MODERN, f"{MOBS}Shaman.BlueShaman")
class BlueShaman(Shaman):
    debuff = Vulnerable


@modifier(MODERN, f"{MOBS}Shaman.PurpleShaman")
class PurpleShaman(Shaman):
    debuff, turns = Hex, 30


_CHARGED, _GAZE_IN = State("gaze charged", False), State("moves until it can gaze")


@modifier(EDITIONS, f"{MOBS}Eye")
class Eye(Spellcaster):
    """Charges for two turns, taking a quarter of all damage, and then gazes."""

    order = -2
    rest = Dice.uniform(4, 6)

    def resist(self, factor: float, harm: Harm) -> float:
        return factor / 2 if harm.key == "items.wands.WandOfDisintegration" else factor

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return either(me[_CHARGED], damage // 4, damage)

    def act(self, me: Simulated) -> Simulated:
        me[_GAZE_IN] = np.maximum(0, me[_GAZE_IN] - 1)
        able = np.logical_not(conditions.helpless(me) | me.has(conditions.CHARMED))
        ready, others = me.split(able & (me[_GAZE_IN] <= 0))
        gazing, charging = ready.split(ready[_CHARGED])
        if gazing:
            gazing[_CHARGED], gazing[_GAZE_IN] = False, gazing.roll(self.rest)
            gazing.spend(gazing.steady(me.who.delay))
            self.cast(gazing)
        if charging:
            charging[_CHARGED] = True
            charging.spend(2 * charging.steady(me.who.delay))
        return others


class Shooter(Modifier):
    """Its plain attack is made from any distance."""

    def reach(self, me: Fighter, tiles: Values) -> Values:
        return np.inf


modifier(EDITIONS, f"{MOBS}Scorpio")(Shooter)


@modifier(EDITIONS, f"{MOBS}Acidic")
class Acidic(Shooter):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        conditions.ooze(me.foe)

    def when_hit(self, me: Simulated, damage: Values) -> None:
        conditions.ooze(me.where(me.adjacent).foe)


_COMBO = State("hits in a row")


@modifier(MODERN, f"{MOBS}GnollTrickster")
class GnollTrickster(Shooter):
    luck = Dice.uniform(0, 3)

    def on_hit(self, me: Simulated, damage: Values) -> None:
        me[_COMBO] += 1
        effect = me[_COMBO] + me.roll(self.luck)
        lit = (effect >= 6) & (me.foe[BURNS_FOR] <= 0)
        poisoned = me.foe.where((effect > 2) & ~lit)
        conditions.poison(poisoned, poisoned.part(effect) - 2)
        conditions.ignite(me.foe.where(lit))


ELEMENTAL = f"{MOBS}Elemental."


@modifier(EDITIONS, f"{ELEMENTAL}NewbornFireElemental")
class Fiery(Elemental):
    hurt_by = (conditions.CHILL, conditions.FROST)


@modifier(EDITIONS, f"{ELEMENTAL}FireElemental")
class FireElemental(Fiery):
    def on_hit(self, me: Simulated, damage: Values) -> None:
        conditions.ignite(me.foe.sometimes(1 / 2))


@modifier(EDITIONS, f"{ELEMENTAL}FrostElemental")
class FrostElemental(Elemental):
    hurt_by = (conditions.BURNING,)

    def on_hit(self, me: Simulated, damage: Values) -> None:
        """Chills for 3 turns more, and freezes once that makes 10."""
        hero = me.foe.sometimes(1 / 3)
        resistance = hero.who.resistance(conditions.CHILL)
        if hero and resistance:
            frozen, thawed = hero.split(hero.has(FROZEN))
            frozen[FROZEN] += 2
            room = (conditions.MOST_CHILL - turns_left(thawed, CHILLED)) / resistance
            conditions.chill(thawed, np.minimum(3, room))
            conditions.freeze(thawed.where(room <= 3))
