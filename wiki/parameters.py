"""Reading query parameters, and the limits on them."""

from typing import cast

from rules.engine import Number
from rules.engine.rule import BASIS
from wiki.errors import invalid
from wiki.models.base import Basis

LONGEST_URL = 2048
MOST_PARAMETERS = 50
LONGEST_SEARCH = 100
LONGEST_LIST = 50
DEFAULT_LIMIT = 50
LIMIT = Number("Limit", 1, 1000)
OFFSET = Number("Offset", 0, 1_000_000)

Parameters = dict[str, str]


def take(parameters: Parameters, name: str) -> str:
    """Removes a parameter and returns it trimmed; blank if it is absent."""
    return parameters.pop(name, "").strip()


def read_basis(parameters: Parameters) -> Basis:
    return cast(Basis, BASIS.parse("basis", take(parameters, "basis") or "docs"))


def split_list(name: str, text: str) -> list[str]:
    """A comma-separated list, with blanks kept in place."""
    values = [value.strip() for value in text.split(",")] if text else []
    if len(values) > LONGEST_LIST:
        raise invalid(name, f"A list holds at most {LONGEST_LIST} values.")
    return values
