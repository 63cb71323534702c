from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.combat.blow import Blow
from rules.combat.dice import Dice
from rules.combat.hits import HitCounter

fixed = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def exact(dice: Dice) -> dict[int, Fraction]:
    return {v: Fraction(w, dice.total) for v, w in enumerate(dice.weights(), dice.low)}


@st.composite
def rolls(draw, widest=12):
    low = draw(st.integers(0, widest))
    kind = draw(st.sampled_from((Dice.uniform, Dice.triangular)))
    return kind(low, low + draw(st.integers(0, widest)))


@pytest.mark.parametrize("size", range(1, 14))
def test_a_triangular_roll_is_half_of_two_uniform_ones(size):
    # size × U is a whole part and a fraction, and two fractions carry half of the time.
    ways = Counter(
        (i + j + carry) // 2 for i, j, carry in product(range(size), range(size), (0, 1))
    )
    assert exact(Dice.triangular(3, size + 2)) == {
        3 + k: Fraction(count, 2 * size**2) for k, count in ways.items()
    }


@fixed
@given(rolls(), rolls(), rolls(), st.integers(-5, 20))
def test_arithmetic_agrees_with_listing_every_outcome(first, second, third, least):
    expected = Counter()
    for (a, p), (b, q), (c, r) in product(*(exact(d).items() for d in (first, second, third))):
        expected[max(least, a + b - max(c, 4))] += p * q * r
    combined = first + second - third.at_least(4)
    assert exact(combined.at_least(least)) == expected
    assert combined.mean(least) == pytest.approx(float(sum(v * p for v, p in expected.items())))


def plain_recurrence(low, weights, hp):
    chances = {d: w / sum(weights) for d, w in enumerate(weights, low)}
    hits = [0.0]
    for left in range(1, hp + 1):
        later = sum(p * hits[left - d] for d, p in chances.items() if 0 < d < left)
        hits.append((1 + later) / (1 - chances.get(0, 0)))
    return hits[hp]


@fixed
@given(rolls(60), rolls(40), st.sampled_from((0, 1)), st.integers(1, 600))
def test_both_ways_of_counting_hits_agree_with_the_definition(damage, armor, least, hp):
    blow = Blow(damage + Dice.flat(max(0, armor.low + 1 - damage.high)), armor, least)
    counter = HitCounter(blow.low, blow.weights)
    expected = pytest.approx(plain_recurrence(blow.low, blow.weights, hp), rel=1e-8)
    assert counter.by_recurrence(hp) == expected
    assert counter.by_series(hp) == expected


@pytest.mark.parametrize(
    ("damage", "armor", "hp"),
    [
        ((1000, 12_000), (0, 50), 25_000),
        ((1, 4000), (20, 60), 3000),
        ((1, 15_000), (40, 70), 25_000),
        ((991, 1000), (0, 0), 100_000),
        ((1, 300), (100, 400), 20_000),
        ((1, 6), (0, 5), 100_000),
    ],
)
def test_the_series_holds_for_the_largest_fights(damage, armor, hp):
    blow = Blow(Dice.triangular(*damage), Dice.triangular(*armor), 1)
    counter = HitCounter(blow.low, blow.weights)
    assert counter.by_series(hp) == pytest.approx(counter.by_recurrence(hp), rel=1e-9)


def test_a_fixed_damage_needs_a_whole_number_of_hits():
    counter = HitCounter(7, [1])
    assert [counter.expected(hp) for hp in (1, 7, 8, 700_000, 700_001)] == [1, 1, 2, 1e5, 1e5 + 1]
