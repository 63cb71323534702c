"""Reading query parameters, and the limits on them."""

from collections.abc import Sequence
from typing import cast
from urllib.parse import parse_qsl

from rules.engine import Number
from rules.engine.rule import BASIS
from wiki.errors import invalid
from wiki.models.base import Basis
from wiki.text import did_you_mean

LONGEST_URL = 2048
MOST_PARAMETERS = 50
LONGEST_SEARCH = 100
LONGEST_LIST = 50
DEFAULT_LIMIT = 50
LIMIT = Number("Limit", 1, 1000)
OFFSET = Number("Offset", 0, 1_000_000)

# Forms send a list as one parameter many times.
_LISTS = {"skins", "subclasses", "weapons", "fields", "sort"}

Parameters = dict[str, str]


def parse_query(query: bytes) -> Parameters:
    pairs = parse_qsl(query.decode(errors="replace"), keep_blank_values=True)
    if len(pairs) > MOST_PARAMETERS:
        raise invalid("query", f"At most {MOST_PARAMETERS} parameters are allowed.")
    parameters: Parameters = {}
    for name, value in pairs:
        if name not in parameters:
            parameters[name] = value
        elif name in _LISTS or name.endswith("__in"):
            parameters[name] += f",{value}"
        elif parameters[name] != value:
            raise invalid(name, "Is given twice with different values. Give it once.")
    return parameters


def take(parameters: Parameters, name: str) -> str:
    """Removes a parameter and returns it trimmed; blank if it is absent."""
    return parameters.pop(name, "").strip()


def take_number(parameters: Parameters, name: str, control: Number, default: int) -> int:
    text = take(parameters, name)
    return int(control.parse(name, text)) if text else default


def read_basis(parameters: Parameters) -> Basis:
    return cast(Basis, BASIS.parse("basis", take(parameters, "basis") or "docs"))


def split_list(name: str, text: str) -> list[str]:
    """A comma-separated list, with blanks kept in place."""
    values = [value.strip() for value in text.split(",")] if text else []
    if len(values) > LONGEST_LIST:
        raise invalid(name, f"A list holds at most {LONGEST_LIST} values.")
    return values


def refuse_rest(parameters: Parameters, known: Sequence[str]) -> None:
    """Called once every known parameter has been taken."""
    for name in parameters:
        hint = did_you_mean(name, known) if known else "This address takes none."
        raise invalid(name, f"Unknown parameter. {hint}")
