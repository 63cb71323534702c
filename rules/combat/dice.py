"""The games' rolls and their sums, as exact whole-number weights."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import comb
from operator import sub


def differences(weights: Sequence[int]) -> list[int]:
    """Undoes a running sum. The result is one longer, as it includes the drop back to zero."""
    return list(map(sub, [*weights, 0], [0, *weights]))


@dataclass(frozen=True)
class Dice:
    """A random whole number from `low` to `high`, whose weights add up to `total`.

    The weights of a roll lie on a few straight lines, so only their `corners` are kept: `order`
    running sums over the (value, change) pairs give the weights back. Adding two rolls therefore
    costs the same however wide they are.
    """

    low: int
    high: int
    total: int
    order: int
    corners: tuple[tuple[int, int], ...]

    @classmethod
    def flat(cls, value: int) -> "Dice":
        return cls(value, value, 1, 0, ((value, 1),))

    @classmethod
    def uniform(cls, low: int, high: int) -> "Dice":
        """Random.IntRange."""
        return cls(low, high, high - low + 1, 1, ((low, 1), (high + 1, -1)))

    @classmethod
    def triangular(cls, low: int, high: int) -> "Dice":
        """Random.NormalIntRange: low + floor(size × (U1 + U2) / 2)."""
        size = high - low + 1
        if size == 1:
            return cls.flat(low)

        def below(k: int) -> int:
            k = min(max(k, 0), size)
            return 4 * k**2 if 2 * k <= size else 2 * size**2 - 4 * (size - k) ** 2

        peak = size // 2
        bends = {
            low + k: below(k + 1) - 3 * below(k) + 3 * below(k - 1) - below(k - 2)
            for k in (0, 1, peak, peak + 1, peak + 2, size, size + 1)
        }
        return cls(low, high, below(size), 2, _pairs(bends))

    def __add__(self, other: "Dice") -> "Dice":
        corners: dict[int, int] = defaultdict(int)
        for value, change in self.corners:
            for other_value, other_change in other.corners:
                corners[value + other_value] += change * other_change
        return Dice(
            self.low + other.low,
            self.high + other.high,
            self.total * other.total,
            self.order + other.order,
            _pairs(corners),
        )

    def __neg__(self) -> "Dice":
        sign = -1 if self.order % 2 else 1
        mirrored = {self.order - value: sign * change for value, change in self.corners}
        return Dice(-self.high, -self.low, self.total, self.order, _pairs(mirrored))

    def __sub__(self, other: "Dice") -> "Dice":
        return self + -other

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"

    def weights(self) -> list[int]:
        """The weight of each value from `low` to `high`."""
        weights = [0] * (self.high - self.low + 1)
        for value, change in self.corners:
            if value <= self.high:
                weights[value - self.low] = change
        for _ in range(self.order):
            weights = list(accumulate(weights))
        return weights

    def chances(self) -> dict[int, float]:
        return {v: weight / self.total for v, weight in enumerate(self.weights(), self.low)}

    def at_least(self, least: int) -> "Dice":
        """max(least, the roll)."""
        if least <= self.low:
            return self
        if least >= self.high:
            return Dice.flat(least)
        weights, raised = self.weights(), least - self.low + 1
        changes = [sum(weights[:raised]), *weights[raised:]]
        for _ in range(self.order):
            changes = differences(changes)
        corners = _pairs(dict(enumerate(changes, least)))
        return Dice(least, self.high, self.total, self.order, corners)

    def mean(self, least: int | None = None) -> float:
        """The mean of max(least, the roll), without listing the weights."""
        least = self.low if least is None else least
        if least >= self.high:
            return float(least)
        summed = self.high * self.total - self._shortfall(self.high) + self._shortfall(least)
        return summed / self.total

    def _shortfall(self, mark: int) -> int:
        """The weighted sum of how far the roll falls below `mark`: two more running sums."""
        return sum(
            change * comb(mark - value + self.order, self.order + 1)
            for value, change in self.corners
            if value < mark
        )


def _pairs(corners: Mapping[int, int]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted(pair for pair in corners.items() if pair[1]))


NOTHING = Dice.flat(0)
