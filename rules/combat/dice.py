"""The games' rolls, as arrays of chances."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from rules.combat.values import Values

# A roll that can take fewer than one in this many of the values between its ends.
SPARSE = 100


def triangular_root(amount: int) -> int:
    """1 from 1, 2 from 3, 3 from 6, 4 from 10 and so on."""
    return (isqrt(8 * amount + 1) - 1) // 2


@dataclass(frozen=True, eq=False)
class Dice:
    """A random whole number: `low + i` has the chance `chances[i]`."""

    low: int
    chances: NDArray[np.float64]

    @classmethod
    def flat(cls, value: int) -> "Dice":
        return cls(value, np.ones(1))

    @classmethod
    def uniform(cls, low: int, high: int) -> "Dice":
        """Random.IntRange."""
        size = high - low + 1
        return cls(low, np.full(size, 1 / size))

    @classmethod
    def triangular(cls, low: int, high: int) -> "Dice":
        """Random.NormalIntRange: low + floor(size × (U1 + U2) / 2)."""
        return cls(low, _triangle(high - low + 1))

    @classmethod
    def of(cls, values: Values, chances: Values) -> "Dice":
        """From whole numbers in any order, which may repeat."""
        if np.shape(values) != np.shape(chances) or not isinstance(values, np.ndarray):
            values, chances = np.broadcast_arrays(values, chances)
        possible = chances > 0
        whole = values[possible].astype(np.int64)
        low = int(whole.min())
        return cls(low, np.bincount(whole - low, chances[possible]).astype(np.float64))

    @classmethod
    def mixed(cls, *parts: tuple[float, "Dice"]) -> "Dice":
        """One of several rolls, each with its chance."""
        return cls.of(
            np.concatenate([dice.values for _, dice in parts]),
            np.concatenate([chance * dice.chances for chance, dice in parts]),
        )

    @property
    def high(self) -> int:
        return self.low + len(self.chances) - 1

    @cached_property
    def values(self) -> NDArray[np.float64]:
        return np.arange(self.low, self.high + 1, dtype=np.float64)

    @cached_property
    def cumulative(self) -> NDArray[np.float64]:
        """The chance of each value or a lower one."""
        return self.chances.cumsum()

    @cached_property
    def mean(self) -> float:
        return self.low + float(((self.values - self.low) * self.chances).sum())

    def __add__(self, other: "Dice") -> "Dice":
        if other is NOTHING:
            return self
        if other.low == other.high:
            return Dice(self.low + other.low, self.chances)
        if len(other.chances) > SPARSE * np.count_nonzero(other.chances):
            return Dice.mixed(
                *(
                    (other.chances[index], Dice(self.low + other.low + index, self.chances))
                    for index in other.chances.nonzero()[0].tolist()
                )
            )
        return Dice(self.low + other.low, np.convolve(self.chances, other.chances))

    def __sub__(self, other: "Dice") -> "Dice":
        if other is NOTHING:
            return self
        return self + Dice(-other.high, other.chances[::-1])

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"

    def at(self, fractions: Values) -> Values:
        """The rolls that these uniform fractions stand for."""
        index = self.cumulative[:-1].searchsorted(fractions, "right")
        return self.values[index]

    def map(self, change: Callable[[Values], Values]) -> "Dice":
        return Dice.of(change(self.values), self.chances)

    def at_least(self, least: int) -> "Dice":
        """max(least, the roll)."""
        if least <= self.low:
            return self
        if least >= self.high:
            return Dice.flat(least)
        raised = least - self.low
        chances = self.chances[raised:].copy()
        chances[0] += self.chances[:raised].sum()
        return Dice(least, chances)

    def best_of(self, rolls: int) -> "Dice":
        return Dice(self.low, np.diff(self.cumulative**rolls, prepend=0))

    def chance_of_at_least(self, amount: int) -> float:
        if amount <= self.low:
            return 1.0
        return min(1.0, float(self.chances[amount - self.low :].sum()))


@lru_cache(maxsize=64)
def _triangle(size: int) -> NDArray[np.float64]:
    edges = np.arange(size + 1)
    below = np.where(2 * edges <= size, 4 * edges**2, 2 * size**2 - 4 * (size - edges) ** 2)
    return np.diff(below) / (2 * size**2)


NOTHING = Dice.flat(0)
