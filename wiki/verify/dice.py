"""The games' `Random` class, which lies outside their main packages."""

from wiki.verify.games import Game
from wiki.verify.java.operations import is_whole, operate
from wiki.verify.java.values import Die, Roll, Unknown, Value, Varying, first_unknown, pointwise


def roll(game: Game, name: str, arguments: list[Value], at_spawn: bool) -> Value:
    if unknown := first_unknown(arguments):
        return unknown
    match name, arguments if all(map(is_whole, arguments)) else None:
        case "NormalIntRange" | "IntRange", [start, last]:
            end = operate("+", last, 1)
        case "Int", [start, end]:
            pass
        case "Int", [end]:
            start, end = 0, pointwise(max, end, 0)
        case _:
            return Unknown("depends on chance")
    uniform = name != "NormalIntRange"
    # Each is start + (int)(x × (end − start)) for x in [0, 1), and the cast rounds toward zero.
    backward = game.rolls_backward or not uniform
    low = pointwise(lambda a, b: min(a, b + 1) if backward else a, start, end)
    high = pointwise(lambda a, b: max(a, b - 1), start, end)
    if _crosses_deep_down(start, end):
        low, high = start, operate("-", end, 1)
    if unknown := first_unknown((low, high)):
        return unknown
    return low if low == high else Roll(0, (Die(low, high, uniform, at_spawn),))


def _crosses_deep_down(start: Value, end: Value) -> bool:
    """Ends that grow with depth at different rates cross somewhere. They are kept as written."""
    ordered = operate("<", start, end)
    return isinstance(ordered, Varying) and ordered.variable.name == "depth" and ordered.values[0]
