"""Java's arithmetic on one number or on an array of them."""

from typing import Any, TypeAlias

import numpy as np

from rules.java import f32

# A number or truth, or an array with one for each outcome of a roll or each run of a simulation.
Values: TypeAlias = Any


def times(amount: Values, factor: Values) -> Values:
    """A product of 32-bit floats."""
    if isinstance(amount, np.ndarray) or isinstance(factor, np.ndarray):
        return np.float64(np.float32(amount) * np.float32(factor))
    return f32(f32(amount) * f32(factor))


def rounded(amount: Values) -> Values:
    """Math.round: halves go up."""
    return np.floor(amount + 0.5)


def either(condition: Values, yes: Values, no: Values) -> Values:
    """`yes` where the condition holds. Unlike `np.where`, it keeps a plain number plain."""
    if isinstance(condition, np.ndarray) and condition.ndim:
        return np.where(condition, yes, no)
    return yes if condition else no
