from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.combat.dice import Dice
from rules.combat.hits_to_kill import hits_to_remove

fixed = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def exact(dice: Dice) -> dict[int, float]:
    return dict(enumerate(dice.chances.tolist(), dice.low))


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
        3 + k: count / (2 * size**2) for k, count in ways.items()
    }


@fixed
@given(rolls(), rolls(), rolls(), st.integers(-5, 20))
def test_arithmetic_agrees_with_listing_every_outcome(first, second, third, least):
    expected = Counter()
    for (a, p), (b, q), (c, r) in product(*(exact(d).items() for d in (first, second, third))):
        expected[max(least, a + b - max(c, 4))] += p * q * r
    combined = first + second - third.at_least(4)
    assert exact(combined.at_least(least)) == pytest.approx(expected)
    assert combined.at_least(least).mean == pytest.approx(
        float(sum(v * p for v, p in expected.items()))
    )


def by_definition(damage, hp):
    """H(h) = 1 + Σ p(d) H(h − d)."""
    chances = np.concatenate([np.zeros(damage.low), damage.chances])
    past = chances[:0:-1].copy()
    hits = np.zeros(len(past) + hp)
    for step in range(hp):
        hits[len(past) + step] = (1 + past @ hits[step : len(past) + step]) / (1 - chances[0])
    return hits[-1]


@fixed
@given(rolls(60), rolls(40), st.sampled_from((0, 1)), st.integers(1, 600))
def test_the_count_of_hits_agrees_with_its_definition(damage, armor, least, hp):
    dealt = (damage + Dice.flat(max(0, armor.low + 1 - damage.high)) - armor).at_least(least)
    assert hits_to_remove(dealt, Dice.flat(hp)) == pytest.approx(by_definition(dealt, hp), rel=1e-8)


@pytest.mark.slow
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
def test_the_count_holds_for_the_largest_fights(damage, armor, hp):
    dealt = (Dice.triangular(*damage) - Dice.triangular(*armor)).at_least(1)
    assert hits_to_remove(dealt, Dice.flat(hp)) == pytest.approx(by_definition(dealt, hp), rel=1e-8)


def test_a_fixed_damage_needs_a_whole_number_of_hits():
    hits = [hits_to_remove(Dice.flat(7), Dice.flat(hp)) for hp in (1, 7, 8, 70_000, 70_001)]
    assert hits == [1, 1, 2, 10_000, 10_001]
