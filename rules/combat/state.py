"""What changes during a fight, as a modifier sees it.

A modifier is written once, for arrays. The exact calculation runs it on every outcome of the rolls,
and the simulation on a sample of fights.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypeVar

from rules.combat.dice import Dice
from rules.combat.values import Values
from rules.engine import Work

if TYPE_CHECKING:
    from rules.combat.combatants import Combatant

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class State:
    """A number that each side has, such as its HP or its turns of burning."""

    name: str
    start: "float | Callable[[Combatant], float]" = 0

    def start_of(self, who: "Combatant") -> float:
        return self.start(who) if callable(self.start) else self.start


HP = State("HP", lambda who: who.hp)
MAX_HP = State("max HP", lambda who: who.max_hp)
# Of the enemy: the tiles between it and the hero, and whether it has yet to notice him.
DISTANCE = State("distance", lambda who: who.distance)
UNAWARE = State("unaware", lambda who: who.unaware)
DAMAGE_TAKEN = State("damage taken")


@dataclass(frozen=True)
class Harm:
    """A source of damage or an ill effect. `key` is its Java class, to which one can be immune."""

    name: str
    key: str = ""
    magic: bool = False


HIT = Harm("Hits")


class Fighter(ABC):
    """One side of a fight. `work` is where to show steps, which a simulation does not."""

    who: "Combatant"
    work: Work | None = None

    @abstractmethod
    def __getitem__(self, state: State) -> Values: ...

    @abstractmethod
    def __setitem__(self, state: State, value: Values) -> None: ...

    @abstractmethod
    def __bool__(self) -> bool:
        """False once `where` has left no outcome."""

    @property
    @abstractmethod
    def foe(self) -> Self: ...

    @abstractmethod
    def where(self, condition: Values) -> Self:
        """The same side, in those outcomes alone."""

    @abstractmethod
    def part(self, values: Values) -> Values:
        """Values from before the last `where`, for the outcomes that it left."""

    @abstractmethod
    def chance(self, chance: Values) -> Values:
        """True with this chance."""

    @abstractmethod
    def roll(self, dice: Dice) -> Values: ...

    @abstractmethod
    def hurt(self, amount: Values, harm: Harm) -> None: ...

    def steady(self, name: str, find: Callable[[Self], T]) -> T:
        """What `find` gives. A simulation remembers it if it depends on no state."""
        return find(self)

    def sometimes(self, chance: Values) -> Self:
        return self.where(self.chance(chance))

    @property
    def enemy(self) -> Self:
        return self.foe if self.who.is_hero else self

    @property
    def adjacent(self) -> Values:
        return self.enemy[DISTANCE] <= 1
