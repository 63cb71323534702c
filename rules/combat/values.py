"""Java's arithmetic on one number or on an array of them."""

from typing import Any, TypeAlias

import numpy as np

# A number or truth, or an array with one for each outcome of a roll or each run of a simulation.
Values: TypeAlias = Any


def times(amount: Values, factor: Values) -> Values:
    """A product of 32-bit floats."""
    return np.float64(np.float32(amount) * np.float32(factor))


def rounded(amount: Values) -> Values:
    """Math.round: halves go up."""
    return np.floor(amount + 0.5)
