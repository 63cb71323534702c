"""The expected number of landed hits that it takes to remove some HP.

This is not HP divided by the mean damage, because the last hit overshoots.
"""

import cmath
import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress, count
from operator import itemgetter, mul

from rules.combat.dice import differences

# The (index, change) pairs that are not zero, of weights that were differenced some times.
Terms = Sequence[tuple[int, int]]

# Costs, in terms of the recurrence. They choose the quicker method and never change the result.
ALWAYS_CHEAP = 200_000
STEP_COST = 8
COMPLEX_TERM_COST = 2
ANGLE_COST = 40
SAMPLES = 100
# The series leaves out chances below NEGLIGIBLE, and stops once its terms are below FADED.
NEGLIGIBLE = 1e-12
FADED = 1e-9
# How much a form of the weights may magnify rounding errors in the series.
MOST_MAGNIFICATION = 1000
# A triangular roll less another has few terms once it is differenced four times.
HIGHEST_ORDER = 4
FIXED_POINT = 1 << 64


class HitCounter:
    """For hits that deal `low + i` damage with weight `weights[i]`, some of them above 0."""

    def __init__(self, low: int, weights: Sequence[int]) -> None:
        # Hits for 0 change nothing but the count, which they stretch by a constant factor.
        self._low = max(low, 1)
        self._weights = weights[self._low - low :]
        self._total = sum(self._weights)
        self._stretch = sum(weights) / self._total
        levels = [self._weights]
        for _ in range(HIGHEST_ORDER):
            levels.append(differences(levels[-1]))
        self._forms: list[Terms] = [list(compress(enumerate(level), level)) for level in levels]

    def expected(self, hp: int) -> float:
        """By whichever of the two methods has fewer terms to add."""
        steps = hp * (min(map(len, self._forms)) + STEP_COST)
        if steps <= ALWAYS_CHEAP:
            return self.by_recurrence(hp)
        series = _Series(self._low, self._weights, self._forms, hp)
        if steps <= series.cost:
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
    Armor can pile weight on the lowest damage. That part never fades, so it is summed directly.
    """

    def __init__(self, low: int, weights: Sequence[int], forms: Sequence[Terms], hp: int) -> None:
        self._low, self._hp, self._total = low, hp, sum(weights)
        self._pile = pile = weights[0] / self._total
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
            most = min(1, pile + self._spectrum.ceiling(math.pi * harmonic / reach))
            return most**first - pile**first < FADED

        harmonics = range(1, reach if first < last else 0, 2)
        self._harmonics = harmonics[: bisect_left(harmonics, True, key=faded)]

    @property
    def cost(self) -> int:
        stride = len(self._harmonics) // SAMPLES + 1
        angles = (math.pi * harmonic / self._reach for harmonic in self._harmonics[stride::stride])
        sizes = (len(self._spectrum.form(angle)[1]) for angle in angles)
        return stride * sum(ANGLE_COST + COMPLEX_TERM_COST * size for size in sizes)

    def hits(self) -> float:
        first, last, pile = self._first, self._last, self._pile
        hits = 1 + self._first_falls_short + (first - 2) + (last - first) / 2
        if first == last:
            return hits

        def powers(base: complex, end: int = last) -> complex:
            return (base**first - base**end) / (1 - base)

        lowest_hits_kill = min(max(first, -(-self._hp // self._low)), last)
        hits += (powers(pile, lowest_hits_kill) - powers(pile) / 2).real
        for harmonic in self._harmonics:
            angle = math.pi * harmonic / self._reach
            shift = cmath.rect(1, angle * self._low)
            in_doubt = powers((pile + self._spectrum.at(angle)) * shift) - powers(pile * shift)
            wave = in_doubt * cmath.rect(1, -angle * (self._hp - 0.5))
            hits -= wave.imag / (self._reach * math.sin(angle / 2))
        return hits


class _Spectrum:
    """Σ p(low + k) e^(ik × angle) over k above 0, from the shortest form that is safe."""

    def __init__(self, weights: Sequence[int], forms: Sequence[Terms]) -> None:
        self._total = sum(weights)
        rest = []
        for order, terms in enumerate(forms):
            changes = dict(terms)
            for k in range(order + 1):
                changes[k] = changes.get(k, 0) - (-1) ** k * math.comb(order, k) * weights[0]
            rest.append(list(changes.items()))
        self._sizes = [sum(abs(change) for _, change in terms) / self._total for terms in rest]
        self._shortest_first = sorted(enumerate(rest), key=lambda form: len(form[1]))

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
        return min(size / gap**order for order, size in enumerate(self._sizes))
