"""Reads the declarations, so that no other module names a kind's columns to handle them."""

from dataclasses import dataclass
from functools import cached_property
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from wiki.models.base import Facts, Record, Row, Unit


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
    key: bool = False
    wording: bool = False
    from_class: bool = False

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
    bare: bool
    back: str | None
    wording: bool
    derived: bool

    def rows(self, facts: Facts) -> list[Facts]:
        if self.bare:
            return [{self.identity[0]: value} for value in facts[self.name]]
        return list(facts[self.name])


@dataclass(frozen=True)
class Kind:
    model: type[Record]
    columns: dict[str, Column]
    relations: dict[str, Relation]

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
    bare = not issubclass(member, Row)
    if bare:
        single = extra["target"].removesuffix("s") if extra["target"] else name.removesuffix("s")
        column = Column(single, single.capitalize(), description, str, target=extra["target"])
        columns, identity = {single: column}, (single,)
    else:
        columns = {key: _column(key, field) for key, field in member.model_fields.items()}
        identity = member.identity
    return Relation(
        name,
        _label(name, info),
        description,
        columns,
        identity,
        bare,
        extra["back"],
        extra["wording"],
        extra["derived"],
    )
