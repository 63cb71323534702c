"""Operators and casts on any value: plain, varying, rolled or unknown."""

from dataclasses import replace
from functools import partial

from wiki.verify.java import numbers
from wiki.verify.java.values import Roll, Unknown, Value, Varying, first_unknown, pointwise

_RESHAPED = Unknown("reshapes a random roll")
_UNSUPPORTED_TYPES = ("long", "short", "byte", "char")


def is_whole(value: Value) -> bool:
    return type(value.values[0] if type(value) is Varying else value) is int


def operate(sign: str, left: Value, right: Value) -> Value:
    if type(left) is Roll or type(right) is Roll:
        return first_unknown((left, right)) or _with_roll(sign, left, right)
    return pointwise(partial(numbers.calculate, sign), left, right)


def _with_roll(sign: str, left: Value, right: Value) -> Value:
    if sign in ("+", "*") and type(left) is not Roll:
        left, right = right, left
    if type(left) is not Roll:
        return _RESHAPED
    if sign == "*" and right == 1:
        return left
    if sign == "+" and type(right) is Roll:
        if {die.draw for die in left.dice} & {die.draw for die in right.dice}:
            return _RESHAPED
        flat, dice = operate("+", left.flat, right.flat), left.dice + right.dice
    elif sign in ("+", "-") and is_whole(right):
        flat, dice = operate(sign, left.flat, right), left.dice
    elif sign == "*" and is_whole(right):
        flat = operate("*", left.flat, right)
        dice = tuple(replace(die, times=operate("*", die.times, right)) for die in left.dice)
    elif sign in ("+", "-", "*", "/", "%"):
        return _RESHAPED
    else:
        return Unknown("depends on chance")
    return first_unknown([flat, *(die.times for die in dice)]) or Roll(flat, dice)


def cast(type_name: str, value: Value) -> Value:
    """A cast, or the conversion that an assignment implies."""
    if type_name in _UNSUPPORTED_TYPES:
        return Unknown(f"uses a {type_name}")
    target = numbers.TYPES.get(type_name)
    if target is None or type(value) in (target, Roll):
        return value
    return pointwise(partial(numbers.convert, target), value)


def call_math(name: str, arguments: list[Value]) -> Value:
    match name, arguments:
        case "round", [Roll() as roll]:
            return roll
        case ("max", [Roll() as roll, int(floor)]) | ("max", [int(floor), Roll() as roll]):
            return roll if _never_below(roll, floor) else _RESHAPED
    if any(type(argument) is Roll for argument in arguments):
        return _RESHAPED
    return pointwise(partial(numbers.math_function, name), *arguments)


def _never_below(roll: Roll, floor: int) -> bool:
    least = roll.flat
    for die in roll.dice:
        least = operate("+", least, die.low)
    return all(die.times == 1 for die in roll.dice) and operate(">=", least, floor) is True


def default(type_name: str) -> Value:
    """What a field holds before anything is assigned."""
    if type_name in numbers.TYPES or type_name in _UNSUPPORTED_TYPES:
        return cast(type_name, 0)
    return False if type_name == "boolean" else None
