"""Rows with an offset, against the expressions of the games' Java."""

import pytest

from rules.java import java_round
from rules.scaling import Scaling


@pytest.mark.parametrize(
    ("row", "java", "text"),
    [
        (
            Scaling("evasion", 0, "depth", divided_by=2, offset=9),
            lambda depth: (9 + depth) // 2,
            "floor((depth + 9) / 2)",
        ),
        (
            Scaling("exp", 2, "depth", 2, 5, offset=-1),
            lambda depth: 2 + 2 * (depth - 1) // 5,
            "2 + floor(2 × (depth − 1) / 5)",
        ),
        (
            Scaling("evasion", 60, "depth", 3, 2, 5, 5, offset=-1),
            lambda depth: (10 + java_round(1.5 * depth)) * 5,
            "60 + floor(3 × (depth − 1) / 2) × 5",
        ),
    ],
)
def test_the_offset_is_added_before_dividing(row, java, text):
    assert all(row.span(depth) == (java(depth), java(depth)) for depth in range(1, 101))
    assert str(row) == text
