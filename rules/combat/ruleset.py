"""What differs between the games. Each edition registers one ruleset."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rules.combat.dice import Dice
from rules.combat.gear import Upgraded, Weapon
from rules.combat.heroes import BaseStats
from rules.combat.loadout import Loadout, WornRing
from rules.combat.modifiers import Stage
from rules.combat.state import Fighter
from rules.combat.values import Values
from rules.engine import Work
from rules.lineage import nearest

if TYPE_CHECKING:
    from rules.combat.combatants import Enemy, Hero


@dataclass(frozen=True)
class Attackers:
    """A stage of the attacker's modifiers. A `simulated` one only has side effects."""

    stage: Stage
    simulated: bool = False


@dataclass(frozen=True)
class Defenders:
    """A stage of the defender's modifiers."""

    stage: Stage
    simulated: bool = False


@dataclass(frozen=True)
class Fixed:
    """A part of every hit."""

    name: str


ROUNDING, ARMOR = Fixed("rounding"), Fixed("armor")


class Ruleset(ABC):
    # What a landed hit deals however good the armor is.
    least_damage: ClassVar[int]
    # What happens to the damage of a landed hit, from the roll until it is taken.
    hit_order: ClassVar[tuple[Attackers | Defenders | Fixed, ...]]
    heavy_weapons_surprise: ClassVar[bool]

    def register(self, *editions: str) -> None:
        _RULESETS.update(dict.fromkeys(editions, self))

    @abstractmethod
    def base_stats(self, work: Work, loadout: Loadout) -> BaseStats: ...

    @abstractmethod
    def equip(self, hero: "Hero", enemy: "Enemy") -> None:
        """Checks the build, and adds both sides' modifiers."""

    @abstractmethod
    def assumptions(self, hero: "Hero") -> list[str]:
        """Warnings of what a whole fight leaves out."""

    @abstractmethod
    def ring_bonus(self, ring: WornRing) -> int: ...

    @abstractmethod
    def strength_needed(self, gear: Upgraded, relief: int = 0) -> int: ...

    @abstractmethod
    def punch(self, work: Work, strength: int) -> Dice: ...

    def as_wielded(self, weapon: Weapon) -> Weapon:
        return weapon

    @abstractmethod
    def weapon_roll(self, weapon: Weapon, low: int, high: int) -> Dice: ...

    @abstractmethod
    def spare_strength(self, spare: int) -> Dice: ...

    def heavy_weapon_roll(self, work: Work, weapon: Weapon, roll: Dice) -> Dice:
        """With any strength missing."""
        return roll

    @abstractmethod
    def weapon_block(self, weapon: Upgraded, lacking: int) -> Dice: ...

    @abstractmethod
    def heavy_armor_block(self, work: Work, block: Dice, lacking: int) -> Dice: ...

    @abstractmethod
    def accuracy(self, hero: "Hero", me: Fighter, factor: Values) -> Values:
        """The hero's, with his weapon. `factor` is from his modifiers."""

    @abstractmethod
    def evasion(self, hero: "Hero", me: Fighter, evasion: Values, bonus: Values) -> Values:
        """The hero's, in his armor. `bonus` is what modifiers add to the armor's effect."""


_RULESETS: dict[str, Ruleset] = {}


def ruleset_for(work: Work) -> Ruleset:
    return _RULESETS[nearest(work.edition, _RULESETS)]
