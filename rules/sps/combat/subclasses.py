"""SPS's subclasses that change a trade of blows."""

import numpy as np

from rules.combat.modifier import CountedElsewhere, Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import HP, MAX_HP, UNAWARE, Fighter, Harm, State, Timer
from rules.combat.values import Values, either, times
from rules.editions import SPS
from rules.sps.combat.enemies import MOBS
from rules.sps.combat.gear import is_makeshift, is_relic
from rules.sps.combat.ruleset import EDITIONS

# His record holds his lower strength needs.
modifier(EDITIONS, "subclasses/artisan")(CountedElsewhere)


# The bonus is in the enemy's own answer to a hit, which these replace.
UNASSASSINATED = tuple(
    f"{MOBS}{name}"
    for name in (
        *("ArmorStatue", "Bandit", "DemonGoo", "ExVagrant", "GoldThief"),
        *("Goo.PoisonGoo", "ManySkeleton", "Swarm", "Thief", "ThiefImp", "Vagrant"),
    )
)


@modifier(SPS, "subclasses/assassin")
class Assassin(Modifier):
    def strike(self, me: Fighter, damage: Values) -> Values:
        mob = self.enemy.mob
        if mob.game_class not in UNASSASSINATED:
            return either(me.foe[UNAWARE], np.trunc(times(damage, 1.5)), damage)
        if self.hero.surprise:
            self.hero.work.warn(f"{mob.name} takes no extra damage from an Assassin's surprise.")
        return damage


@modifier(EDITIONS, "subclasses/berserker")
class Berserker(Modifier):
    def _furious(self, me: Fighter) -> Values:
        return 2 * me[HP] <= me[MAX_HP]

    def boost(self, me: Fighter, damage: Values) -> Values:
        return either(self._furious(me), np.trunc(times(damage, 1.3)), damage)

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return either(self._furious(me), np.ceil(damage * 0.75), damage)


_COMBO, _COMBO_LASTS = State("hits in a row"), Timer("combo")


@modifier(SPS, "subclasses/gladiator")
class Gladiator(Modifier):
    changes_hits = True

    def applies(self) -> bool:
        weapon = self.hero.weapon
        return not (self.hero.throws or is_relic(weapon) or is_makeshift(weapon))

    def strike(self, me: Fighter, damage: Values) -> Values:
        count = me[_COMBO] = either(me.has(_COMBO_LASTS), me[_COMBO], 0) + 1
        window = either(count >= 3, 1.41 - np.minimum(0.8, count / 20), 1.1)
        me[_COMBO_LASTS] = np.maximum(me[_COMBO_LASTS], me.now + window)
        return damage + damage * np.maximum(0, count - 2) // 10


@modifier(EDITIONS, "subclasses/leader")
class Leader(Modifier):
    caveat = "He takes less damage. The effects that he causes when he is hit are not counted."

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return np.ceil(damage * 0.8)


_RHYTHM = Timer("rhythm")


@modifier(EDITIONS, "subclasses/superstar")
class Superstar(Modifier):
    changes_turns = True

    def aim(self, me: Fighter, accuracy: Values) -> Values:
        return either(me.has(_RHYTHM), accuracy * 3, accuracy)

    def dodge(self, me: Fighter, evasion: Values) -> Values:
        return either(me.has(_RHYTHM), evasion * 1.5, evasion)

    def on_hit(self, me: Simulated, damage: Values) -> None:
        me[_RHYTHM] = me.now + 3
