"""Java's arithmetic on single ints, floats, doubles and booleans."""

import math
import operator
from collections.abc import Callable

from wiki.verify.java.values import Float32, Unknown, Value

LARGEST_INT = 2**31 - 1
NUMBERS = (int, Float32, float)
TYPES: dict[str, type] = {"int": int, "float": Float32, "double": float}

_NOT_A_NUMBER = Unknown("is computed from something that is no number")
_COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_SUMS: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}
_BITS: dict[str, Callable[[Value, Value], Value]] = {
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}


def _wrap(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


def widest(*numbers: Value) -> type:
    """The type to which Java promotes operands."""
    types = set(map(type, numbers))
    return float if float in types else Float32 if Float32 in types else int


def convert(target: type, number: Value) -> Value:
    if type(number) is target:
        return number
    if type(number) not in NUMBERS:
        return _NOT_A_NUMBER
    if target is int:
        return 0 if math.isnan(number) else int(max(-LARGEST_INT - 1, min(LARGEST_INT, number)))
    return target(number)


def calculate(sign: str, left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int:
        kind: type = int
    elif type(left) in NUMBERS and type(right) in NUMBERS:
        kind = widest(left, right)
        left, right = convert(kind, left), convert(kind, right)
    elif sign in ("==", "!="):
        return (left is right) == (sign == "==")
    elif sign in _BITS and type(left) is type(right) is bool:
        return _BITS[sign](left, right)
    else:
        return _NOT_A_NUMBER
    if sign in _SUMS:
        result = _SUMS[sign](left, right)
    elif sign in _COMPARISONS:
        return _COMPARISONS[sign](left, right)
    elif sign in ("/", "%"):
        if right == 0 or not math.isfinite(left):
            return Unknown("divides by zero or divides infinity")
        result = left / right if sign == "/" else math.fmod(left, right)
    elif sign in _BITS and kind is int:
        result = _BITS[sign](left, right)
    else:
        return Unknown(f"uses the operator {sign}")
    return _wrap(int(result)) if kind is int else kind(result)


def math_function(name: str, *arguments: Value) -> Value:
    """A method of java.lang.Math."""
    if any(type(number) not in NUMBERS or not math.isfinite(number) for number in arguments):
        return _NOT_A_NUMBER
    kind = widest(*arguments)
    match name, arguments:
        case "min", (left, right):
            return convert(kind, min(left, right))
        case "max", (left, right):
            return convert(kind, max(left, right))
        case "abs", (number,):
            return convert(kind, abs(number))
        case "round", (number,):
            return convert(int, float(math.floor(number + 0.5)))
        case "floor", (number,):
            return float(math.floor(number))
        case "ceil", (number,):
            return float(math.ceil(number))
        case "sqrt", (number,) if number >= 0:
            return math.sqrt(number)
        case "pow", (base, exponent):
            try:
                return math.pow(base, exponent)
            except (OverflowError, ValueError):
                return _NOT_A_NUMBER
    return Unknown(f"calls Math.{name}")


def literal(kind: str, text: str) -> Value:
    digits = text.lower().replace("_", "")
    if kind == "decimal_floating_point_literal":
        return Float32(float(digits[:-1])) if digits[-1] == "f" else float(digits.rstrip("d"))
    if digits[-1] == "l":
        return Unknown("uses a long")
    return _wrap(int(digits, 8 if kind == "octal_integer_literal" else 0))
