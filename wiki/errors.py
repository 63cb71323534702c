"""Refusals that the API, the pages and the command each show in their own way."""

from collections.abc import Sequence
from typing import NamedTuple

from rules import InputError


class Suggestion(NamedTuple):
    slug: str
    name: str
    kind: str
    url: str


class Refusal(Exception):
    """A request that cannot be answered, with the parameter at fault."""

    def __init__(
        self,
        status: int,
        detail: str,
        parameter: str | None = None,
        suggestions: Sequence[Suggestion] = (),
    ) -> None:
        super().__init__(f"{parameter}: {detail}" if parameter and status == 422 else detail)
        self.status = status
        self.detail = detail
        self.parameter = parameter
        self.suggestions = list(suggestions)


def invalid(parameter: str, detail: str, suggestions: Sequence[Suggestion] = ()) -> Refusal:
    return Refusal(422, detail, parameter, suggestions)


def as_refusal(error: InputError | Refusal) -> Refusal:
    """Rules know nothing of HTTP, so their errors get a status here."""
    return invalid(error.name, error.message) if isinstance(error, InputError) else error
