"""Turns a record into the plain value that a rule takes, for the check and for the server."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType
from typing import Any, get_args, get_origin, get_type_hints

from rules.engine import Pick
from wiki.models.base import Facts
from wiki.models.entries import AnyEntry
from wiki.models.shapes import Column


class _Unknown(Exception):
    """A record lacks a value that the rule needs."""


_hints = cache(get_type_hints)


def _plain(shape: type, facts: Facts, columns: Mapping[str, Column], entry: AnyEntry) -> object:
    """Fills a rule's dataclass from a record, or from one of its rows."""
    values = {}
    for field in fields(shape):
        name, hint = field.name, _hints(shape)[field.name]
        inner = next((option for option in get_args(hint) if option is not NoneType), hint)
        if about := field.metadata.get("about"):
            values[name] = _rows_about(entry, inner, *about)
            continue
        value: Any = entry.slug if name == "slug" else facts[name]
        if get_origin(hint) is tuple:
            within = entry.kind.relations[name].columns
            nested = is_dataclass(inner)
            value = tuple(_plain(inner, row, within, entry) if nested else row for row in value)
        elif value is None:
            if NoneType not in get_args(hint):
                raise _Unknown(columns[name].label)
        elif isinstance(inner, type) and is_dataclass(inner):
            other = entry.target(columns[name], value)
            value = _plain(inner, other.facts, other.kind.columns, other)
        values[name] = value
    return shape(**values)


def _rows_about(entry: AnyEntry, shape: type, kind: str, relation: str, column: str) -> object:
    return tuple(
        _plain(shape, row, other.kind.relations[relation].columns, other)
        for other in entry.catalog[kind].values()
        for row in other.facts[relation]
        if row[column] == entry.slug
    )


def picked(entry: AnyEntry, pick: Pick, *shapes: type) -> object:
    """The record as the first dataclass that it fills, or else, as text, why it fills none."""
    for name, allowed in pick.where.items():
        if entry.facts[name] not in allowed:
            wanted = " or ".join(map(str, allowed))
            return f"{entry.name} does not fit: its {name} must be {wanted}."
    if not entry.exists:
        return f"{entry.name} is not in this version's code."
    unknowns = []
    for shape in shapes:
        try:
            return _plain(shape, entry.facts, entry.kind.columns, entry)
        except _Unknown as unknown:
            unknowns.append(unknown)
    return f"{entry.name} has no known {unknowns[0]} in this version."
