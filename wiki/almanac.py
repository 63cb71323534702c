"""The almanac from Python, with no server."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast, overload

from rules import Answer
from rules.engine.rule import BASIS
from wiki import compiler, paths
from wiki.calculate import Calculator
from wiki.models.base import Basis, Record
from wiki.models.entries import Entry, R
from wiki.models.shapes import Kind
from wiki.present.findable import findable
from wiki.queries.filters import Listing
from wiki.queries.library import Library
from wiki.queries.newest import newest_with
from wiki.queries.search import Hit, Search


def _as_text(value: object) -> str:
    """As it would stand in an address, so that it is read and checked the same way."""
    if isinstance(value, Mapping):
        return ",".join(f"{_as_text(name)}:{points}" for name, points in value.items())
    if isinstance(value, list | tuple | set):
        return ",".join(map(_as_text, value))
    if isinstance(value, Record):
        return value.slug
    return "" if value is None else str(value)


def _own_copy(entry: Entry[R]) -> R:
    return entry.record.model_copy(deep=True)


class Almanac:
    """An `edition` is one such as `sps-0.9.4`, or a game's name for the newest that has the thing.

    A `kind` is its name or, for mypy to know the result, its class.
    """

    def __init__(self, database: str | Path | None = None) -> None:
        """Without a file it reads its own, which it builds if that is missing or stale."""
        path = Path(database) if database else paths.default_database()
        if not database and not compiler.is_current(paths.CONTENT, path):
            compiler.build(paths.CONTENT, path, replace_any=True)
        self._library = Library(path)

    @property
    def editions(self) -> list[str]:
        return list(self._library.editions)

    def _place(self, edition: str, kind: str | type[Record], *name: str) -> tuple[str, Kind]:
        kind = kind if isinstance(kind, str) else kind.kind
        edition = newest_with(self._library, edition, kind, *name)
        return edition, self._library.kind(edition, kind)

    @overload
    def get(self, edition: str, kind: type[R], name: str | int, *, basis: Basis = ...) -> R: ...
    @overload
    def get(self, edition: str, kind: str, name: str | int, *, basis: Basis = ...) -> Any: ...
    def get(
        self, edition: str, kind: str | type[Record], name: str | int, *, basis: Basis = "docs"
    ) -> Any:
        """One record, by slug, name or alias."""
        edition, found = self._place(edition, kind, str(name))
        return _own_copy(self._library.get(edition, found.name, str(name), _checked(basis)))

    @overload
    def find(
        self,
        edition: str,
        kind: type[R],
        /,
        *,
        basis: Basis = ...,
        sort: str = ...,
        **filters: object,
    ) -> list[R]: ...
    @overload
    def find(
        self, edition: str, kind: str, /, *, basis: Basis = ..., sort: str = ..., **filters: object
    ) -> list[Any]: ...
    def find(
        self,
        edition: str,
        kind: str | type[Record],
        /,
        *,
        basis: Basis = "docs",
        sort: str = "",
        **filters: object,
    ) -> list[Any]:
        """The records that pass every filter. Filters and `sort` are those of the API."""
        texts = {name: _as_text(value) for name, value in filters.items()}
        listing = Listing(self._library, *self._place(edition, kind), _checked(basis), texts)
        return list(map(_own_copy, listing.ordered(listing.select(("basis", "sort")), sort)))

    def search(self, text: str, edition: str | None = None) -> list[Hit]:
        """Best first. Each hit has an `edition`, a `kind` and a `slug` to `get`."""
        library = self._library
        index = library.once("search", lambda: Search(library, findable(library)))
        return index.find(text, edition and newest_with(library, edition))

    def calc(
        self, edition: str, rule: str, /, *, basis: Basis = "docs", **inputs: object
    ) -> Answer:
        """Runs a rule. An input that names a record takes its slug, name or alias."""
        edition = newest_with(self._library, edition, "rules", rule)
        calculator = Calculator.named(self._library, edition, rule)
        read = calculator.read({name: _as_text(value) for name, value in inputs.items()})
        return calculator.answer(read, _checked(basis))


def _checked(basis: str) -> Basis:
    return cast(Basis, BASIS.check("basis", basis))
