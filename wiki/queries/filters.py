"""Filters and sorting, derived from the declarations so that every kind has all of them."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from rules.engine import Choice, Flag, Number
from wiki.errors import invalid
from wiki.models import KINDS
from wiki.models.base import Basis
from wiki.models.bounds import LARGEST_NUMBER
from wiki.models.entries import AnyEntry
from wiki.models.shapes import Column, Kind, Relation
from wiki.parameters import Parameters, split_list
from wiki.queries.library import Library
from wiki.text import did_you_mean, fold, nearest, squash

MOST_SORT_KEYS = 5
_ANY_NUMBER = Number("Number", -LARGEST_NUMBER, LARGEST_NUMBER, whole=False)
_SLUG = Column("slug", "Slug", "Its id in URLs.", str)

Test = Callable[[AnyEntry], bool]


@dataclass(frozen=True)
class Operator:
    suffix: str
    wording: str
    suits: Callable[[Column], bool]
    holds: Callable[[Any, Any], bool]


def _numeric(column: Column) -> bool:
    return column.numeric


EXACT = Operator("", "is", lambda _: True, operator.eq)
IN = Operator("__in", "is one of", lambda c: c.type is not bool, lambda one, all_: one in all_)
CONTAINS = Operator("__contains", "contains", lambda c: c.type is str, operator.contains)
ISNULL = Operator("__isnull", "is unknown or empty", lambda _: True, operator.eq)
OPERATORS = (
    EXACT,
    Operator("__gte", "is at least", _numeric, operator.ge),
    Operator("__lte", "is at most", _numeric, operator.le),
    Operator("__gt", "is more than", _numeric, operator.gt),
    Operator("__lt", "is less than", _numeric, operator.lt),
    IN,
    CONTAINS,
    ISNULL,
)


@dataclass(frozen=True)
class Path:
    """Something to filter on. A record passes if any of its values does."""

    name: str
    label: str
    column: Column
    values: Callable[[AnyEntry], Iterable[Any]]


def _own(column: Column) -> Path:
    name = column.name
    return Path(
        name, column.label, column, lambda e: (e.slug if column is _SLUG else e.facts[name],)
    )


def _through(name: str, relation: Relation, column: Column) -> Path:
    label = relation.label if relation.bare else f"{relation.label}: {column.label.lower()}"
    return Path(name, label, column, lambda e: (row[column.name] for row in relation.rows(e.facts)))


def _backwards(source: Kind) -> Path:
    column = Column(source.singular, source.singular, "", str, target=source.name)
    return Path(
        source.singular,
        f"Linked from the {source.singular}",
        column,
        lambda e: (link.entry.slug for link in e.backlinks if link.entry.kind is source),
    )


def _links_to(source: Kind, kind: Kind) -> bool:
    return any(c.target == kind.name and c.back for c in source.columns.values()) or any(
        column.target == kind.name and (column.back or relation.back)
        for relation in source.relations.values()
        for column in relation.columns.values()
    )


@cache
def paths_of(kind_name: str) -> dict[str, Path]:
    """Columns, then relations, then short names: `item` is the first relation that holds one."""
    kind = KINDS[kind_name]
    found = [_own(column) for column in sort_keys(kind).values()]
    shorthands = []
    for relation in kind.relations.values():
        if relation.wording:
            continue
        first, *others = relation.columns.values()
        found.append(_through(relation.name, relation, first))
        found += [
            _through(f"{relation.name}__{column.name}", relation, column)
            for column in others
            if column.target or column.choices or column.type is bool
        ]
        shorthands += [
            _through(column.name, relation, column)
            for column in relation.columns.values()
            if column.target or relation.bare
        ]
    backwards = [_backwards(s) for s in KINDS.values() if s is not kind and _links_to(s, kind)]
    paths: dict[str, Path] = {}
    for path in (*found, *shorthands, *backwards):
        paths.setdefault(path.name, path)
    return paths


@cache
def filters_of(kind_name: str) -> dict[str, tuple[Path, Operator]]:
    """Every filter parameter of a kind, by name."""
    return {
        name + each.suffix: (path, each)
        for name, path in paths_of(kind_name).items()
        for each in OPERATORS
        if each.suits(path.column)
    }


def sort_keys(kind: Kind) -> dict[str, Column]:
    return {"slug": _SLUG, **kind.columns}


@dataclass(frozen=True)
class Listing:
    """A list of one kind, narrowed by `filters` and ordered.

    With `as_shown`, filters test what pages show: a range for a stat that varies by floor.
    """

    library: Library
    edition: str
    kind: Kind
    basis: Basis
    filters: Parameters
    as_shown: bool = False

    @cached_property
    def depth(self) -> int | None:
        """The floor whose numbers count, if the filters name one."""
        for name in self.kind.model.floor_filters:
            if text := self.filters.get(name, "").strip():
                return int(str(self._read(name, paths_of(self.kind.name)[name].column, text)))
        return None

    def _shown(self, entry: AnyEntry, field: str) -> tuple[int, int] | None:
        varies = self.kind.model.floor_filters and field in self.kind.columns
        span: tuple[int, int] | None = (
            entry.record.shown_range(field, self.depth) if varies else None
        )
        return span

    def _read(self, name: str, column: Column, text: str) -> object:
        if column.target:
            return self.library.get(self.edition, column.target, text, parameter=name).slug
        if column.type is bool:
            return Flag(column.label).parse(name, text)
        if column.numeric:
            return self._number(name, column, text)
        return fold(
            Choice(column.label, column.choices).parse(name, text) if column.choices else text
        )

    def _number(self, name: str, column: Column, text: str) -> float:
        """As it is shown: `1,000`, `×1.5`, and `150%`, whose sign a page's filter can leave out."""
        percent = text.endswith("%") or (self.as_shown and column.unit == "share")
        digits = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text).removesuffix("%").removeprefix("×")
        number = _ANY_NUMBER.parse(name, digits)
        return round(number / 100, 12) if percent else number

    def _by_value(self, field: str) -> dict[float, list[AnyEntry]]:
        listed = self.edition, self.kind.name, self.basis

        def group() -> dict[float, list[AnyEntry]]:
            groups: dict[float, list[AnyEntry]] = {}
            for entry in self.library.records(*listed).values():
                if (value := entry.facts[field]) is not None:
                    groups.setdefault(value, []).append(entry)
            return groups

        return self.library.once(("by value", *listed, field), group)

    def _test(self, name: str, text: str) -> Test:
        path, chosen = filters_of(self.kind.name)[name]
        column, holds = path.column, chosen.holds

        def as_shown(entry: AnyEntry) -> Iterable[Any]:
            span = self._shown(entry, path.name)
            return range(span[0], span[1] + 1) if span else path.values(entry)

        values = as_shown if self.as_shown else path.values
        if chosen is ISNULL:
            empty = Flag(name).parse(name, text)
            return lambda entry: all(value is None for value in values(entry)) == empty
        wanted: object
        if chosen is IN:
            wanted = {self._read(name, column, one) for one in split_list(name, text) if one}
        elif chosen is CONTAINS:
            wanted = fold(text)
        else:
            wanted = self._read(name, column, text)
        targets = self.library.records(self.edition, column.target or self.kind.name, self.basis)

        def comparable(value: Any) -> Any:
            if column.target:
                return fold(f"{targets[value].name} {value}") if chosen is CONTAINS else value
            return fold(value) if column.type is str else value

        # A name is also met as lookup finds it: without its apostrophe, or by an alias.
        named: set[AnyEntry | None] = set()
        if path.name == "name" and chosen is CONTAINS and squash(text):
            named = {entry for entry in targets.values() if squash(text) in squash(entry.name)}
        elif path.name in ("name", "slug") and chosen in (EXACT, IN):
            names = split_list(name, text) if chosen is IN else [text]
            named = {self.library.find(self.edition, self.kind.name, n, self.basis) for n in names}

        if column.numeric and not self.as_shown and self.kind.columns.get(path.name) is column:
            # The commonest test is made once for each value, not for each record.
            passing: set[AnyEntry] = set()
            for value, entries in self._by_value(path.name).items():
                if holds(value, wanted):
                    passing.update(entries)
            return passing.__contains__

        def passes(entry: AnyEntry) -> bool:
            if entry in named:
                return True
            for value in values(entry):
                if value is not None and holds(comparable(value), wanted):
                    return True
            return False

        return passes

    def select(self, also_known: Sequence[str]) -> list[AnyEntry]:
        """The records that pass every parameter. A blank one filters nothing."""
        entries = list(self.library.records(self.edition, self.kind.name, self.basis).values())
        known = filters_of(self.kind.name)
        for name, text in self.filters.items():
            if name not in known:
                close = nearest(name, [*known, *also_known], limit=1)
                hint = did_you_mean(name, close or [*also_known, "name", "name__contains"])
                raise invalid(name, f"Unknown parameter. {hint}")
            if text.strip():
                entries = list(filter(self._test(name, text.strip()), entries))
        return entries

    def ordered(self, entries: list[AnyEntry], sort: str) -> list[AnyEntry]:
        """Sorted by `-hp,name`, unknowns last. Ties keep the natural order, so paging is stable."""
        if not sort:
            return entries
        keys = [key for key in split_list("sort", sort) if key]
        if len(keys) > MOST_SORT_KEYS:
            raise invalid("sort", f"Sort by at most {MOST_SORT_KEYS} fields.")
        columns = sort_keys(self.kind)
        for key in reversed(keys):
            name = key.lstrip("+-")
            if name not in columns:
                raise invalid("sort", f"Cannot sort by that. {did_you_mean(name, columns)}")
            ranks = {e: self._rank(e, columns[name]) for e in entries}
            known = [entry for entry in entries if ranks[entry] is not None]
            known.sort(key=ranks.__getitem__, reverse=key.startswith("-"))
            entries = known + [entry for entry in entries if ranks[entry] is None]
        return entries

    def _rank(self, entry: AnyEntry, column: Column) -> Any:
        """A range counts as its top, and digits in text as a number: Floor 2 is before Floor 10."""
        if span := self._shown(entry, column.name):
            return span[1]
        value = entry.slug if column is _SLUG else entry.facts[column.name]
        if column.target and value is not None:
            value = entry.target(column, value).name
        if isinstance(value, str):
            return re.sub(r"\d+", lambda digits: digits[0].zfill(12), value.casefold())
        return value
