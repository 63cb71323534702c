"""Inputs that Shattered's rules share."""

from rules.engine import Number

MAX_LEVEL = 30
LEVEL = Number("Hero level", 1, MAX_LEVEL)
