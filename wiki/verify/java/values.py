"""What an expression can come to.

A Java int is an `int`, a float a `Float32`, a double a `float`, a boolean a `bool`, null is
`None`, and a class's name is its `JavaClass`. The rest are declared here.
"""

import math
import struct
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wiki.verify.java.classes import Field, JavaClass

Value = Any

_SINGLE = struct.Struct("f")


class Float32(float):
    """Rounded to single precision when made."""

    def __new__(cls, number: float) -> "Float32":
        try:
            return super().__new__(cls, _SINGLE.unpack(_SINGLE.pack(number))[0])
        except OverflowError:
            return super().__new__(cls, math.copysign(math.inf, number))


@dataclass(frozen=True)
class Unknown:
    """Spreads to everything that is computed from it."""

    reason: str


@dataclass(frozen=True)
class Variable:
    name: str
    span: range

    def value(self) -> "Varying":
        return Varying(self, tuple(self.span))


@dataclass(frozen=True)
class Varying:
    """A number or truth that depends on one variable: its value at every point of the span."""

    variable: Variable
    values: tuple[Value, ...]


@dataclass(frozen=True)
class Die:
    """`times` × one random whole number from `low` to `high`. Each may be `Varying`."""

    low: Value
    high: Value
    uniform: bool
    at_spawn: bool
    times: Value = 1
    draw: object = field(default_factory=object)


@dataclass(frozen=True)
class Roll:
    flat: Value
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class Filled:
    """An array that holds the same value everywhere."""

    value: Value


@dataclass(eq=False)
class Instance:
    """An object. Of one that is not `built`, only its identity and class are known."""

    label: str
    cls: JavaClass | None = None
    built: bool = False
    outer: "Instance | None" = None
    fields: dict[Field, Value] = field(default_factory=dict)
    authors: dict[Field, set[JavaClass]] = field(default_factory=lambda: defaultdict(set))

    def assume(self, name: str, value: Value) -> None:
        """Sets a field from outside the game's code, if the object has it."""
        if self.cls and (found := self.cls.fields.get(name)):
            self.fields[found] = value
            self.authors.pop(found, None)


@dataclass(eq=False)
class Bag:
    """A HashSet."""

    members: list[Value] = field(default_factory=list)
    authors: set[JavaClass] = field(default_factory=set)
    doubt: Unknown | None = None


def first_unknown(values: Sequence[Value]) -> Unknown | None:
    for value in values:
        if type(value) is Unknown:
            return value
    return None


def gather(variable: Variable, values: Sequence[Value]) -> Value:
    """One value for each point of the span, as a constant if they are all the same."""
    if values.count(values[0]) == len(values):
        return values[0]
    return first_unknown(values) or Varying(variable, tuple(values))


def pointwise(function: Callable[..., Value], *operands: Value) -> Value:
    """Applies a function of plain values to operands that may be unknown or varying."""
    variable = None
    for operand in operands:
        if type(operand) is Unknown:
            return operand
        if type(operand) is Varying:
            if variable and variable != operand.variable:
                return Unknown(f"depends on both {variable.name} and {operand.variable.name}")
            variable = operand.variable
    if variable is None:
        return function(*operands)
    columns = [o.values if type(o) is Varying else [o] * len(variable.span) for o in operands]
    return gather(variable, list(map(function, *columns)))
