"""The vocabulary in which kinds of record are declared.

One declaration gives the content file's schema, the tables, the API's fields and filters, the
infobox and the reverse links.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar, Literal, TypedDict, Unpack

from pydantic import BaseModel, ConfigDict, Field

from wiki.models.bounds import Bounds
from wiki.text import slugify

Basis = Literal["docs", "code"]
BASES: tuple[Basis, Basis] = ("docs", "code")
OTHER_BASIS: dict[Basis, Basis] = {"docs": "code", "code": "docs"}

# How a number reads: 0.25 as a share is "25%", 1.5 as a factor is "×1.5", 2 as a bonus is "+2".
Unit = Literal["share", "factor", "bonus", "turns", "tiles", "gold"]

# A record or one row of a relation as plain data, with references as slugs.
Facts = dict[str, Any]

# What is wrong with a record: (field, problem, suggestion).
Finding = tuple[str, str, str]


class ColumnOptions(TypedDict, total=False):
    """What a column can declare. `shapes.Column` explains each."""

    unit: Unit
    within: Bounds
    at_most: str
    key: bool
    hidden: bool
    ordinary: object
    reads: Literal["trigger", "condition", "target", "term"]
    phrase: str
    top: str
    span: str
    stands_in: bool
    names_row: bool
    from_class: bool
    derived: bool
    internal: bool


class RelationOptions(TypedDict, total=False):
    """What a list can declare. `shapes.Relation` explains each."""

    layout: Literal["table", "chips"]
    reads: Literal["term"]
    leading: bool
    partial: bool
    readable: bool
    derived: bool
    internal: bool


def fact(
    description: str,
    default: object = None,
    *,
    label: str | None = None,
    **options: Unpack[ColumnOptions],
) -> Any:
    """A typed column. Pass `...` as the default to require it."""
    extra: Facts = {**options}
    return Field(default, title=label, description=description, json_schema_extra=extra)


def wording(
    description: str, default: object = None, *, label: str | None = None, hidden: bool = False
) -> Any:
    """A column of our own words. Rewording is neither a dispute nor a change between versions."""
    extra: Facts = {"wording": True, "hidden": hidden}
    return Field(default, title=label, description=description, json_schema_extra=extra)


def java_class() -> Any:
    return wording("Its Java class, from the game's main package.", hidden=True)


def figures(description: str = "Its numbers that no other field holds.") -> Any:
    return rows(description, label="In numbers", leading=True, partial=True)


def ref(
    kind: str,
    description: str,
    default: object = None,
    *,
    back: str | None,
    label: str | None = None,
    key: bool = False,
) -> Any:
    """The slug of another record, whose page lists this one under the heading `back`."""
    extra: Facts = {"target": kind, "back": back, "key": key}
    return Field(default, title=label, description=description, json_schema_extra=extra)


def rows(
    description: str,
    *,
    label: str | None = None,
    kind: str | None = None,
    back: str | None = None,
    advice: bool = False,
    **options: Unpack[RelationOptions],
) -> Any:
    """A link table: a list of rows, of words, or of slugs of `kind`.

    `advice` marks our own counsel, which is not compared.
    """
    extra: Facts = {"target": kind, "back": back, "wording": advice, **options}
    return Field(
        default_factory=list, title=label, description=description, json_schema_extra=extra
    )


class Strict(BaseModel):
    """Validates, unlike a table model: no unknown key and no coercion, at any depth."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Row(Strict):
    """One row of a link table."""

    # The columns that tell which row of another reading is the same row.
    identity: ClassVar[tuple[str, ...]] = ()


class Record(Strict):
    """What every kind has."""

    kind: ClassVar[str]
    singular: ClassVar[str]
    plural_label: ClassVar[str]

    # Who gets an effect that it puts "on self".
    itself: ClassVar[str] = "the user"
    # What people also call the kind in an address.
    other_names: ClassVar[tuple[str, ...]] = ()
    # The columns that order a list before the name does. A reference brings its record's order.
    order: ClassVar[tuple[str, ...]] = ()
    # Whether a record of the same slug in the other game is the same thing.
    has_counterparts: ClassVar[bool] = False
    # If slugs are numbers, the ways in which people write one. Its first group is the slug.
    numbered: ClassVar[re.Pattern[str] | None] = None
    # The filters that name one floor, for a kind whose numbers depend on it.
    floor_filters: ClassVar[tuple[str, ...]] = ()

    name: str = wording("The name that pages show.", ..., hidden=True)
    summary: str = wording("One sentence that says what it is.", ..., hidden=True)
    exists: bool = fact("False when this version of the game's code lacks it.", True, hidden=True)
    counterpart: str | None = wording(
        "`kind/slug` of its twin in the other game, if the slug is not the same.", hidden=True
    )

    @cached_property
    def slug(self) -> str:
        """Its id in addresses. A stored record has the one that it is stored under."""
        return slugify(self.name)

    def faults(self, slug: str) -> Iterator[Finding]:
        """What is wrong in a way that only this kind can be."""
        yield from ()

    def shown_range(self, field: str, depth: int | None) -> tuple[int, int] | None:
        """The range that pages show for a field whose value depends on the floor."""
        return None
