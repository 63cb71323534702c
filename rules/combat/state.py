"""What changes during a fight, as a modifier sees it.

A modifier is written once, for arrays. The exact calculation runs it on every outcome of the rolls,
and the simulation on a sample of fights.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypeVar

from rules.combat.dice import Dice
from rules.combat.values import Values
from rules.engine import Work

if TYPE_CHECKING:
    from rules.combat.combatants import Combatant
    from rules.combat.simulation import Simulated

T = TypeVar("T")
NEVER = math.inf


@dataclass(frozen=True, eq=False)
class State:
    """A number that each side has, such as its HP or the strength of its bleeding."""

    name: str
    start: "float | Callable[[Combatant], float]" = 0

    def start_of(self, who: "Combatant") -> float:
        if self in who.starts:
            return who.starts[self]
        return self.start(who) if callable(self.start) else self.start


@dataclass(frozen=True, eq=False)
class Timer(State):
    """The time until which an effect lasts."""

    start: float = -1


@dataclass(frozen=True, eq=False, kw_only=True)
class Clock(State):
    """The time at which `tick` next runs. It then moves on a turn, unless `tick` sets it."""

    start: float = NEVER
    tick: "Callable[[Simulated], None]"


@dataclass(frozen=True, eq=False, kw_only=True)
class Shield(State):
    """Takes damage in place of HP. A higher `priority` is used up first."""

    priority: int = 0


HP = State("HP", lambda who: who.hp)
MAX_HP = State("max HP", lambda who: who.max_hp)
NEXT_MOVE = State("time of the next move")
DAMAGE_TAKEN = State("damage taken")
# These three are kept on the enemy's side.
NOW = State("time")
DISTANCE = State("tiles from the hero", 1)
UNAWARE = State("yet to notice the hero", False)


@dataclass(frozen=True)
class Harm:
    """A source of damage or an ill effect. `key` is its Java class, to which one can be immune."""

    name: str
    key: str = ""
    magic: bool = False


HIT = Harm("Hits")


class Fighter(ABC):
    """One side of a fight. `work` is where to show steps, if they are wanted."""

    who: "Combatant"
    work: Work | None = None

    @abstractmethod
    def __getitem__(self, state: State) -> Values: ...

    @abstractmethod
    def __setitem__(self, state: State, value: Values) -> None: ...

    @abstractmethod
    def __bool__(self) -> bool:
        """False once `where` has left no outcome."""

    @abstractmethod
    def ever(self, state: State) -> bool:
        """Whether the state has been set in any outcome. If not, its effect can be skipped."""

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

    def hurt_by(self, dice: Dice, harm: Harm) -> None:
        """A roll that owes nothing to the hit that it comes with. Not for use after `where`."""
        self.hurt(self.roll(dice), harm)

    def steady(self, find: Callable[[Self], T]) -> T:
        """What `find` gives. A simulation remembers it, if it is the same all through the fight."""
        return find(self)

    def sometimes(self, chance: Values) -> Self:
        return self.where(self.chance(chance))

    @property
    def enemy(self) -> Self:
        return self.foe if self.who.is_hero else self

    @property
    def now(self) -> Values:
        return self.enemy[NOW]

    @property
    def adjacent(self) -> Values:
        return self.enemy[DISTANCE] <= 1

    def has(self, timer: Timer) -> Values:
        """An effect ends after both sides have moved at that time."""
        return self.ever(timer) and self[timer] >= self.now
