"""Inputs that many SPS rules share. The game caps neither levels nor upgrades."""

from rules.engine import Number

LEVEL = Number("Hero level", 1, 1000)
UPGRADE = Number("Upgrade", 0, 1000)
