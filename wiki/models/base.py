"""The vocabulary in which kinds of record are declared.

One declaration gives the content file's schema, the tables, the API's fields and filters, the
infobox and the reverse links.
"""

from typing import Any, ClassVar, Literal

from pydantic import Field
from sqlmodel import SQLModel
from sqlmodel._compat import SQLModelConfig

Basis = Literal["docs", "code"]
BASES: tuple[Basis, Basis] = ("docs", "code")
OTHER_BASIS: dict[Basis, Basis] = {"docs": "code", "code": "docs"}

# How a number reads: 0.25 as a share is "25%", 1.5 as a factor is "×1.5", 2 as a bonus is "+2".
Unit = Literal["share", "factor", "bonus", "turns", "tiles"]

# A record or one row of a relation as plain data, with references as slugs.
Facts = dict[str, Any]

LARGEST_NUMBER = 10**9


def fact(
    description: str,
    default: object = None,
    *,
    label: str | None = None,
    unit: Unit | None = None,
    key: bool = False,
    from_class: bool = False,
) -> Any:
    """A typed column.

    `key` puts it in index tables and search suggestions. `from_class` lets a skin that leaves it
    out take its class's value. Pass `...` as the default to require it.
    """
    extra: Facts = {"unit": unit, "key": key, "from_class": from_class}
    return Field(default, title=label, description=description, json_schema_extra=extra)


def wording(description: str, default: object = None, *, label: str | None = None) -> Any:
    """A column of our own words. Rewording is neither a dispute nor a change between versions."""
    extra: Facts = {"wording": True}
    return Field(default, title=label, description=description, json_schema_extra=extra)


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
    derived: bool = False,
) -> Any:
    """A link table: a list of rows, of words, or of slugs of `kind`.

    `advice` marks our own counsel, which is not compared. The compiler fills a `derived` list.
    """
    extra: Facts = {"target": kind, "back": back, "wording": advice, "derived": derived}
    return Field(
        default_factory=list, title=label, description=description, json_schema_extra=extra
    )


class Strict(SQLModel):
    """Validates, unlike a table model: no unknown key and no coercion, at any depth."""

    model_config = SQLModelConfig(extra="forbid", strict=True, allow_inf_nan=False)


class Row(Strict):
    """One row of a link table."""

    # The columns that tell which row of another reading is the same row.
    identity: ClassVar[tuple[str, ...]] = ()


class Record(Strict):
    """What every kind has."""

    kind: ClassVar[str]
    singular: ClassVar[str]
    plural_label: ClassVar[str]

    name: str = wording("The name that pages show.", ...)
    summary: str = wording("One sentence that says what it is.", ...)
    exists: bool = fact("False when this version of the game's code lacks it.", True)
    counterpart: str | None = wording(
        "`kind/slug` of its twin in the other game, if the slug is not the same."
    )
