"""Java's arithmetic. Expected values follow from IEEE 754 and the Java specification."""

import math

import pytest

from rules.java import f32, java_round, times_float


def test_a_float_keeps_24_bits():
    assert f32(2**24 + 1) == 2**24
    assert f32(0.1) == 13421773 / 2**27


def test_a_float_overflows_to_infinity():
    assert (f32(1e39), f32(-1e39)) == (math.inf, -math.inf)


@pytest.mark.parametrize(("value", "rounded"), [(0.5, 1), (2.5, 3), (2.49, 2), (-2.5, -2)])
def test_halves_round_up(value, rounded):
    assert java_round(value) == rounded


@pytest.mark.parametrize(
    ("amount", "factor", "product"),
    # 1.3f is 1.29999995: the product rounds back up to 13, but not to 117.
    [(7, 1.5, 10), (-7, 1.5, -10), (10, 1.3, 13), (90, 1.3, 116)],
)
def test_multiplying_an_int_by_a_float_truncates(amount, factor, product):
    assert times_float(amount, factor) == product
