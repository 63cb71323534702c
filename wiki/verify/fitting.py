"""Puts evaluated values into the forms that content holds, exactly or not at all."""

import math
from collections.abc import Iterator
from itertools import chain

from wiki.models.base import Facts
from wiki.verify.java.operations import is_whole, operate
from wiki.verify.java.values import Roll, Unknown, Value, Varying
from wiki.verify.ordinary import UPGRADE
from wiki.verify.readings import DECIMALS
from wiki.verify.slots import trimmed

# The games' stand-in for infinite accuracy and evasion.
INFINITE = 1_000_000
LARGEST_DIVISOR = 100


def constant(value: Value) -> Value:
    """A number or truth that never varies, with floats rounded to what the source means."""
    if isinstance(value, Varying):
        return Unknown(f"varies with {value.variable.name}")
    if isinstance(value, int | Unknown):
        return value
    if isinstance(value, float) and math.isfinite(value):
        rounded = round(float(value), DECIMALS)
        return int(rounded) if rounded.is_integer() else rounded
    return Unknown("is rolled" if isinstance(value, Roll) else "is not a finite number")


def _lines(value: Varying, shifted: bool = False) -> Iterator[tuple[int, int, int, int]]:
    """Each (base, offset, times, divisor) for which a scaling row's formula fits everywhere.

    The offset is 0, or with `shifted` any other that is below the divisor.
    """
    span, values = value.variable.span, value.values
    for divisor in range(1, min(LARGEST_DIVISOR, len(span) // 2) + 1):
        times = values[divisor] - values[0]
        for offset in range(1, divisor) if shifted else (0,):
            base = values[0] - (span[0] + offset) * times // divisor
            points = zip(span, values, strict=True)
            if all(y == base + (x + offset) * times // divisor for x, y in points):
                yield base, offset, times, divisor


def stat(name: str, value: Value) -> Value:
    """A mob's stat as a whole number or as a scaling row."""
    if isinstance(value, Unknown):
        return value
    if type(value) is int:
        return Unknown("is infinite") if value >= INFINITE else value
    row: Facts | Unknown = Unknown("is not a whole number")
    if isinstance(value, Roll):
        row = _rolled_row(value)
    elif is_whole(value):
        row = _row(value)
    return row if isinstance(row, Unknown) else trimmed({"stat": name} | row)


def _row(value: Varying) -> Facts | Unknown:
    for base, offset, times, divisor in chain(_lines(value), _lines(value, shifted=True)):
        variable = value.variable.name.partition(" (")[0]
        line = {"offset": offset, "times": times, "divided_by": divisor}
        return {"base": base, "variable": variable, **line}
    return Unknown(f"varies with {value.variable.name} in a way that no scaling row can hold")


def _rolled_row(roll: Roll) -> Facts | Unknown:
    misfit = Unknown("is rolled in a way that no scaling row can hold")
    die, *others = roll.dice
    fixed = all(type(part) is int for part in (roll.flat, die.low, die.high))
    if others or die.uniform or not die.at_spawn or not fixed:
        return misfit
    factor = _row(die.times) if isinstance(die.times, Varying) else {"times": die.times}
    if isinstance(factor, Unknown) or factor.pop("base", 0):
        return misfit
    return {"base": roll.flat, **factor, "roll_min": die.low, "roll_max": die.high}


def bounds(value: Value) -> tuple[Value, Value]:
    """The least and most of what is rolled on each hit."""
    if not isinstance(value, Roll):
        return value, value
    if any(die.at_spawn or die.times != 1 for die in value.dice):
        misfit = Unknown("multiplies a roll, or reuses one that was made at spawn")
        return misfit, misfit
    low = high = value.flat
    for die in value.dice:
        low, high = operate("+", low, die.low), operate("+", high, die.high)
    return low, high


def step(value: Value) -> Value:
    """The s for which the value at upgrade u is the value at +0 plus floor(u × s)."""
    if not (isinstance(value, Varying) and value.variable == UPGRADE):
        fixed = constant(value)
        return fixed if isinstance(fixed, Unknown) else 0
    for _, _, times, divisor in _lines(value):
        # Rounded up, since floor(3 × 0.3333) is 0.
        scale = 10 ** (2 * DECIMALS)
        return times if divisor == 1 else -(-times * scale // divisor) / scale
    return Unknown("does not grow by a steady step")
