"""Plain heroes, with the numbers of the wiki's tables."""

import pytest

from rules.sps.hero_stats import Growth, Skin


@pytest.fixture
def warrior() -> Skin:
    return Skin("classic-warrior", Growth("warrior", 12, 1, 1), 30, 10, 10, 5, 0, 4, 5)


@pytest.fixture
def soldier() -> Skin:
    return Skin("classic-soldier", Growth("soldier", 12, 1, 1), 30, 10, 14, 7, 0, 7, 8)
