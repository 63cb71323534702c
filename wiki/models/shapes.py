"""Reads the declarations, so that no other module names a kind's columns to handle them."""

from dataclasses import dataclass
from functools import cached_property
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from wiki.models.base import Facts, Record, Row, Unit
from wiki.models.bounds import AMOUNT, Bounds

# Shared, or each record would keep a set of its own field names.
_PLAIN_STATE: Facts = {
    "__pydantic_fields_set__": set(),
    "__pydantic_extra__": None,
    "__pydantic_private__": None,
}
Model = TypeVar("Model", bound=BaseModel)


def _holding(model: type[Model], facts: Facts) -> Model:
    """Made as unpickling makes one. It shares the facts, and is ten times quicker than a copy."""
    made = model.__new__(model)
    made.__setstate__({"__dict__": facts, **_PLAIN_STATE})
    return made


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    description: str
    type: type
    nullable: bool = False
    default: object = None
    choices: tuple[str, ...] = ()
    target: str | None = None
    back: str | None = None
    unit: Unit | None = None
    # What content may give a number, and a column that it may not exceed, as it may not `top`.
    within: Bounds = AMOUNT
    at_most: str | None = None
    wording: bool = False
    # In index tables and search suggestions.
    key: bool = False
    # Left out of the infobox: shown elsewhere, or of use only to programs.
    hidden: bool = False
    # The value that goes without saying, which the infobox leaves out: most enemies do not fly.
    ordinary: object = None
    # Free text that `wiki/present/phrases.py` puts into a player's words.
    reads: str | None = None
    # How it reads in a row without its heading, such as "{} turn{s}".
    phrase: str | None = None
    # On the low end of a range: the column of its high end, and the label of the two together.
    top: str | None = None
    span: str | None = None
    # Words in place of the reference in the column before it.
    stands_in: bool = False
    # Part of a row's name for readers, though not of its identity.
    names_row: bool = False
    # A skin that leaves it out takes its class's value.
    from_class: bool = False
    # Filled by the compiler. An internal one is stored, but only its kind's own code reads it.
    derived: bool = False
    internal: bool = False

    @property
    def numeric(self) -> bool:
        return self.type in (int, float)


@dataclass(frozen=True)
class Relation:
    """A link table. A `bare` one has a single column and reads as a plain list."""

    name: str
    label: str
    description: str
    columns: dict[str, Column]
    identity: tuple[str, ...]
    back: str | None
    wording: bool
    row: type[Row] | None
    # Without one, a page chooses by what the rows hold.
    layout: str | None = None
    # Comes before the other tables on a page.
    leading: bool = False
    # An edition may hold only some of its rows, so one that is missing is no change.
    partial: bool = False
    # Has a readable view in data.db.
    readable: bool = False
    derived: bool = False
    internal: bool = False

    @property
    def bare(self) -> bool:
        return self.row is None

    def rows(self, facts: Facts) -> list[Facts]:
        if self.bare:
            return [{self.identity[0]: value} for value in facts[self.name]]
        return list(facts[self.name])


@dataclass(frozen=True)
class Kind:
    model: type[Record]
    stored_columns: dict[str, Column]
    stored_relations: dict[str, Relation]

    @cached_property
    def columns(self) -> dict[str, Column]:
        return {name: c for name, c in self.stored_columns.items() if not c.internal}

    @cached_property
    def relations(self) -> dict[str, Relation]:
        return {name: r for name, r in self.stored_relations.items() if not r.internal}

    def typed(self, facts: Facts) -> Record:
        """Facts that the compiler has checked, as the kind's own class."""
        rows = {
            name: [_holding(relation.row, row) for row in facts[name]]
            for name, relation in self.stored_relations.items()
            if relation.row and facts[name]
        }
        return _holding(self.model, facts | rows)

    @property
    def name(self) -> str:
        return self.model.kind

    @property
    def singular(self) -> str:
        return self.model.singular

    @property
    def label(self) -> str:
        return self.model.plural_label

    @property
    def description(self) -> str:
        return " ".join((self.model.__doc__ or "").split())

    @cached_property
    def fields(self) -> dict[str, Column | Relation]:
        return {**self.columns, **self.relations}

    def references(self, facts: Facts) -> list[tuple[Relation | None, Column, Facts]]:
        """Every filled reference, with the row (or record) that holds it."""
        holders: list[tuple[Relation | None, dict[str, Column], Facts]] = [
            (None, self.columns, facts)
        ]
        for relation in self.relations.values():
            holders += [(relation, relation.columns, row) for row in relation.rows(facts)]
        return [
            (relation, column, holder)
            for relation, columns, holder in holders
            for column in columns.values()
            if column.target and holder[column.name] is not None
        ]


def shape_of(model: type[Record]) -> Kind:
    columns, relations = {}, {}
    for name, info in model.model_fields.items():
        if get_origin(info.annotation) is list:
            relations[name] = _relation(name, info)
        else:
            columns[name] = _column(name, info)
    return Kind(model, columns, relations)


def _extra(info: FieldInfo) -> Facts:
    return dict(info.json_schema_extra) if isinstance(info.json_schema_extra, dict) else {}


def _label(name: str, info: FieldInfo) -> str:
    return info.title or name.replace("_", " ").capitalize()


def _column(name: str, info: FieldInfo) -> Column:
    annotation: Any = info.annotation
    options = (
        get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)
    )
    (inner,) = (option for option in options if option is not NoneType)
    choices = get_args(inner) if get_origin(inner) is Literal else ()
    return Column(
        name,
        _label(name, info),
        info.description or "",
        str if choices else inner,
        nullable=NoneType in options,
        default=None if info.is_required() else info.default,
        choices=choices,
        **_extra(info),
    )


def _relation(name: str, info: FieldInfo) -> Relation:
    (member,) = get_args(info.annotation)
    extra = _extra(info)
    description = info.description or ""
    row, target = member if issubclass(member, Row) else None, extra.pop("target")
    if row:
        columns = {key: _column(key, field) for key, field in row.model_fields.items()}
    else:
        single = (target or name).removesuffix("s")
        label, reads = single.capitalize(), extra.pop("reads", None)
        columns = {single: Column(single, label, description, str, target=target, reads=reads)}
    identity = row.identity if row else tuple(columns)
    return Relation(name, _label(name, info), description, columns, identity, row=row, **extra)
