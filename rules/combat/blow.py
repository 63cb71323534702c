"""One attack: whether it lands, and what it then deals."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isqrt

from rules.combat.dice import Dice
from rules.combat.hits import HitCounter
from rules.engine import Distribution, Work

MOST_POINTS = 3000


def hit_chance(work: Work, label: str, accuracy: int, evasion: int) -> float:
    """Each side draws a real number from 0 to its stat, and ties go to the attacker."""
    if accuracy < 0 and evasion < 0:
        return hit_chance(work, label, -evasion, -accuracy)
    if evasion <= 0 <= accuracy:
        return work.step(label, f"{accuracy} against {evasion} never misses", 1.0)
    if accuracy <= 0:
        return work.step(label, f"{accuracy} against {evasion} never hits", 0.0)
    if accuracy >= evasion:
        return work.step(label, f"1 − {evasion} / (2 × {accuracy})", 1 - evasion / (2 * accuracy))
    return work.step(label, f"{accuracy} / (2 × {evasion})", accuracy / (2 * evasion))


def triangular_root(amount: int) -> int:
    """1 from 1, 2 from 3, 3 from 6, 4 from 10 and so on."""
    return (isqrt(8 * amount + 1) - 1) // 2


@dataclass(frozen=True)
class Blow:
    """The damage of a landed hit: the roll less armor, not below `least`, then softened."""

    damage: Dice
    armor: Dice
    least: int
    softens_from: int | None = None

    def __str__(self) -> str:
        plain = str(self.damage)
        if self.armor.high or self.damage.low < self.least:
            plain = f"max({self.least}, ({self.damage}) − ({self.armor}))"
        return f"{plain}, softened from {self.softens_from}" if self.softens_from else plain

    def _dealt(self, rolled: int) -> int:
        amount = max(self.least, rolled)
        if self.softens_from is None or amount < self.softens_from:
            return amount
        whole = self.softens_from - 1
        return whole + triangular_root(amount - whole)

    @cached_property
    def _rolled(self) -> Dice:
        return self.damage - self.armor

    @property
    def low(self) -> int:
        return self._dealt(self._rolled.low)

    @property
    def high(self) -> int:
        return self._dealt(self._rolled.high)

    @cached_property
    def weights(self) -> list[int]:
        """The weight of each damage from `low` to `high`."""
        low = self.low
        weights = [0] * (self.high - low + 1)
        for rolled, weight in enumerate(self._rolled.weights(), self._rolled.low):
            weights[self._dealt(rolled) - low] += weight
        return weights

    @property
    def mean(self) -> float:
        if self.softens_from is None:
            return self._rolled.mean(self.least)
        summed = sum(dealt * weight for dealt, weight in enumerate(self.weights, self.low))
        return summed / self._rolled.total

    def chance_of_at_least(self, amount: int) -> float:
        return sum(self.weights[max(0, amount - self.low) :]) / self._rolled.total

    def distribution(self, work: Work) -> Distribution:
        """A very wide one is thinned. Each point that is kept has its own exact chance."""
        weights, low = self.weights, self.low
        stride = -(-len(weights) // MOST_POINTS)
        if stride > 1:
            work.warn(f"The chart of damage from {low} to {self.high} lists 1 value in {stride}.")
        kept = [*range(0, len(weights) - 1, stride), len(weights) - 1]
        return tuple((low + index, weights[index] / self._rolled.total) for index in kept)

    def hits_to_remove(self, hp: dict[int, float]) -> float | None:
        """Averaged over the chance of each starting HP. None if it never deals damage."""
        return _hits_to_remove(self, tuple(hp.items())) if self.high > 0 else None


# A sweep changes one input, which mostly leaves one side's blow and target as they were.
@lru_cache(maxsize=4)
def _hits_to_remove(blow: Blow, hp: tuple[tuple[int, float], ...]) -> float:
    counter = HitCounter(blow.low, blow.weights)
    return sum(chance * counter.expected(amount) for amount, chance in hp)
