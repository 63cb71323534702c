"""The expected number of landed hits that it takes to remove some HP.

This is not HP divided by the mean damage, because the last hit overshoots.
"""

import cmath
import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import count
from operator import itemgetter, mul

from rules.combat.dice import differences

# The (index, change) pairs that are not zero, of weights that were differenced some times.
Terms = Sequence[tuple[int, int]]

# Below this many terms the recurrence is used without planning the series.
ALWAYS_CHEAP = 50_000
COMPLEX_TERM_COST = 2
SAMPLE_EVERY = 8
# The series leaves out chances below this.
NEGLIGIBLE = 1e-12
# How much a form of the weights may magnify rounding errors in the series.
MOST_MAGNIFICATION = 1000
HIGHEST_ORDER = 6
FIXED_POINT = 1 << 64


class HitCounter:
    """For hits that deal `low + i` damage with weight `weights[i]`, some of them above 0."""

    def __init__(self, low: int, weights: Sequence[int]) -> None:
        # Hits for 0 change nothing but the count, which they stretch by a constant factor.
        self._low = max(low, 1)
        self._weights = weights[self._low - low :]
        self._total = sum(self._weights)
        self._stretch = sum(weights) / self._total
        self._forms: list[Terms] = []
        changes = self._weights
        while len(self._forms) <= HIGHEST_ORDER:
            self._forms.append(list(filter(itemgetter(1), enumerate(changes))))
            changes = differences(changes)

    def expected(self, hp: int) -> float:
        """By whichever of the two methods has fewer terms to add."""
        steps = hp * min(map(len, self._forms))
        if steps <= ALWAYS_CHEAP:
            return self.by_recurrence(hp)
        series = _Series(self._low, self._weights, self._forms, hp)
        if steps <= COMPLEX_TERM_COST * series.size:
            return self.by_recurrence(hp)
        return self._stretch * series.hits()

    def by_series(self, hp: int) -> float:
        return self._stretch * _Series(self._low, self._weights, self._forms, hp).hits()

    def by_recurrence(self, hp: int) -> float:
        """H(h) = 1 + Σ p(d) H(h − d), taken over running sums of H so that few terms remain."""
        order = min(range(len(self._forms)), key=lambda k: len(self._forms[k]))
        terms = [(self._low + i, change) for i, change in self._forms[order] if self._low + i < hp]
        if not terms:
            return self._stretch
        changes = [change for _, change in terms]
        # The extra index makes itemgetter give a tuple even for one term.
        recall = itemgetter(*(-damage for damage, _ in terms), 0)
        history, sums, hits = [0] * terms[-1][0], [0] * order, 0
        for _ in range(hp):
            summed = hits = FIXED_POINT + sum(map(mul, changes, recall(history))) // self._total
            for k in range(order):
                summed = sums[k] = sums[k] + summed
            history.append(summed)
        return self._stretch * hits / FIXED_POINT


class _Series:
    """Σ P(n hits deal less than hp) over n, as a Fourier series.

    Only the n from `first` to just before `last` are in doubt. Their sums all lie within `reach`
    of hp, where "less than hp" is a square wave. The more hits, the sooner its terms fade.
    """

    def __init__(self, low: int, weights: Sequence[int], forms: Sequence[Terms], hp: int) -> None:
        self._low, self._hp, self._total = low, hp, sum(weights)
        self._spectrum = _Spectrum(weights, forms)
        self._first_falls_short = sum(weights[: max(0, hp - low)]) / self._total
        chances = [weight / self._total for weight in weights]
        mean = sum(map(mul, chances, count(low)))
        variance = sum(chance * (d - mean) ** 2 for d, chance in enumerate(chances, low))
        high, rarity = low + len(weights) - 1, -math.log(NEGLIGIBLE)

        def bounds(n: int) -> tuple[float, float]:
            """Bernstein's bounds on the sum of n hits."""
            skew = rarity * len(weights) / 3
            slack = skew + math.sqrt(skew**2 + 2 * rarity * n * variance)
            return max(n * low, n * mean - slack), min(n * high, n * mean + slack)

        # The first hit is counted directly, as its own series would converge slowly.
        counts = range(hp + 3)
        self._first = first = bisect_left(counts, True, 2, key=lambda n: bounds(n)[1] >= hp)
        self._last = last = bisect_left(counts, True, first, key=lambda n: bounds(n)[0] >= hp)
        widest = max(hp - bounds(first)[0], bounds(last - 1)[1] - hp, 0)
        self._reach = reach = 2 * math.ceil(widest / 2) + 2

        def faded(harmonic: int) -> bool:
            return min(1, self._spectrum.ceiling(math.pi * harmonic / reach)) ** first < NEGLIGIBLE

        harmonics = range(1, reach if first < last else 0, 2)
        needed = harmonics[: bisect_left(harmonics, True, key=faded)]
        self._angles = [math.pi * harmonic / reach for harmonic in needed]

    @property
    def size(self) -> int:
        """About how many terms it has to add."""
        sampled = self._angles[::SAMPLE_EVERY]
        return SAMPLE_EVERY * sum(len(self._spectrum.form(angle)[1]) for angle in sampled[1:])

    def hits(self) -> float:
        first, last = self._first, self._last
        hits = 1 + self._first_falls_short + (first - 2) + (last - first) / 2
        for angle in self._angles:
            one_hit = self._spectrum.at(angle) * cmath.rect(1, angle * self._low)
            in_doubt = (one_hit**first - one_hit**last) / (1 - one_hit)
            wave = in_doubt * cmath.rect(1, -angle * (self._hp - 0.5))
            hits -= wave.imag / (self._reach * math.sin(angle / 2))
        return hits


class _Spectrum:
    """Σ p(low + k) e^(ik × angle), from whichever form of the weights is shortest and safe."""

    def __init__(self, weights: Sequence[int], forms: Sequence[Terms]) -> None:
        self._total = total = sum(weights)
        self._sizes = [sum(abs(change) for _, change in terms) / total for terms in forms]
        self._shortest_first = sorted(enumerate(forms), key=lambda form: len(form[1]))
        lowest, *rest = weights
        self._lowest = lowest / total
        self._rest_size = sum(map(abs, differences(rest))) / total

    def form(self, angle: float) -> tuple[int, Terms]:
        gap = 2 * math.sin(angle / 2)
        return next(
            (order, terms)
            for order, terms in self._shortest_first
            if self._sizes[order] <= MOST_MAGNIFICATION * gap**order
        )

    def at(self, angle: float) -> complex:
        order, terms = self.form(angle)
        # 1 − e^(i × angle), in a form that keeps its precision at small angles.
        gap = cmath.rect(2 * math.sin(angle / 2), (angle - math.pi) / 2)
        summed = sum(cmath.rect(change, angle * index) for index, change in terms)
        return summed / self._total / gap**order

    def ceiling(self, angle: float) -> float:
        """A bound on its size from this angle up to π."""
        gap = 2 * math.sin(angle / 2)
        # Armor can pile weight on the lowest value, and that part never fades.
        piled = self._lowest + self._rest_size / gap
        return min(piled, *(size / gap**order for order, size in enumerate(self._sizes)))
