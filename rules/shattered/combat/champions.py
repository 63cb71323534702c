"""What makes an enemy stronger than its record: champions, Ascension and challenges."""

import numpy as np

from rules.combat.dice import Dice
from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier
from rules.combat.simulation import Simulated
from rules.combat.state import Fighter, Harm
from rules.combat.values import Values, rounded, times
from rules.java import java_round
from rules.shattered.combat import conditions
from rules.shattered.combat.buffs import Draws, EnemysBuff
from rules.shattered.combat.conditions import ASCENSION, BUFFS
from rules.shattered.combat.procs import NoDifference
from rules.shattered.combat.versions import MODERN, OLD

CHAMPIONS = f"{BUFFS}ChampionEnemy."
BADDER_BOSSES = "Challenges.STRONGER_BOSSES"


class Champion(Modifier):
    order = 3
    dealt = taken = 1.0
    tiles = 1

    def boost(self, me: Fighter, damage: Values) -> Values:
        return damage if self.dealt == 1 else times(damage, self.dealt)

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return damage if self.taken == 1 else np.ceil(times(damage, self.taken))

    def reach(self, me: Fighter, tiles: Values) -> Values:
        return np.maximum(tiles, self.tiles)


@modifier(MODERN, f"{CHAMPIONS}Blazing")
class Blazing(Champion):
    dealt = 1.25
    caveat = "The fire that it leaves as it dies is not counted."

    def resist(self, factor: float, harm: Harm) -> float:
        return 0 if harm is conditions.BURNING else factor

    def on_hit(self, me: Simulated, damage: Values) -> None:
        conditions.ignite(me.foe)


@modifier(MODERN, f"{CHAMPIONS}Projecting")
class Projecting(Champion):
    dealt, tiles = 1.25, 4


@modifier(MODERN, f"{CHAMPIONS}AntiMagic")
class AntiMagic(Champion):
    taken = 0.5

    def resist(self, factor: float, harm: Harm) -> float:
        return 0 if harm.magic else factor


@modifier(MODERN, f"{CHAMPIONS}Giant")
class Giant(Champion):
    taken, tiles = 0.2, 2


@modifier(MODERN, f"{CHAMPIONS}Blessed")
class Blessed(Draws):
    factor = 4


@modifier(MODERN, f"{CHAMPIONS}Growing")
class Growing(Modifier):
    order = 3
    caveat = "It is taken to have just appeared. It gains 1% every 4 turns, so it may be far worse."

    def _factor(self, me: Fighter) -> Values:
        return 1.19 + 0.01 * np.ceil(me.now / 4)

    def aim(self, me: Fighter, accuracy: Values) -> Values:
        return accuracy * self._factor(me)

    def dodge(self, me: Fighter, evasion: Values) -> Values:
        return evasion * self._factor(me)

    def boost(self, me: Fighter, damage: Values) -> Values:
        return times(damage, self._factor(me))

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return np.ceil(times(damage, 1 / self._factor(me)))


class Ascent(Draws, EnemysBuff):
    order = 4

    def prepare(self) -> None:
        factors = [row.factor for row in self.enemy.mob.factors if row.slug == "ascension"]
        self.factor = self.enemy.scale = factors[0] if factors else 1
        if not factors:
            name = self.enemy.mob.name
            self.owner.work.warn(
                f"The almanac has no Ascension factor for {name}, so it gets none."
            )

    def armor(self, roll: Dice) -> Dice:
        return roll.map(lambda armor: rounded(times(armor, self.factor)))

    def boost(self, me: Fighter, damage: Values) -> Values:
        return times(damage, self.factor)


@modifier(MODERN, ASCENSION)
class Ascension(Ascent):
    def max_hp(self, hp: int) -> int:
        return java_round(times(hp, self.factor))


@modifier(OLD, ASCENSION)
class OldAscension(Ascent):
    order = 1

    def take(self, me: Fighter, damage: Values, harm: Harm) -> Values:
        return np.ceil(times(damage / self.factor, 1))


@modifier(MODERN, "Challenges.NO_ARMOR")
class FaithIsMyArmor(Modifier):
    order = -1

    def block_range(self, ends: tuple[int, int]) -> tuple[int, int]:
        return 0, 1 + self.hero.armor_tier + self.hero.armor_level


@modifier(MODERN, BADDER_BOSSES)
class BadderBosses(Modifier):
    caveat = "Bosses' HP and Goo's quicker pump are counted, and their other changes are not."


modifier(
    MODERN,
    *(
        f"Challenges.{name}"
        for name in (
            *("NO_FOOD", "NO_HEALING", "NO_HERBALISM"),
            *("NO_SCROLLS", "DARKNESS", "SWARM_INTELLIGENCE"),
        )
    ),
)(NoDifference)


@modifier(MODERN, "Challenges.CHAMPION_ENEMIES")
class HostileChampions(Modifier):
    caveat = "An enemy is a champion only if you choose which."
