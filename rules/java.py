"""Java's arithmetic, where Python's differs."""

import math
import struct


def f32(value: float) -> float:
    """The nearest 32-bit float. Apply it after every operation on Java floats."""
    try:
        return float(struct.unpack("f", struct.pack("f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


def java_round(value: float) -> int:
    """Math.round: halves go up, not to the even neighbour."""
    return math.floor(value + 0.5)


def times_float(amount: int, factor: float) -> int:
    """`amount *= factor` for an int and a float, which truncates."""
    return int(f32(f32(amount) * f32(factor)))
