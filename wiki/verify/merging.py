"""Decides where in a record's front matter each value from the code belongs."""

import copy
from collections.abc import Collection

from wiki.compiler.records import Compiled
from wiki.models.base import Facts
from wiki.models.sources import CODE, split_citation
from wiki.verify.java.values import Unknown
from wiki.verify.readings import Readings
from wiki.verify.slots import SCALING, STATS, field_of, fields, same, slots, trimmed


def _is_code(citation: str) -> bool:
    return split_citation(citation)[0] == CODE


def _from_documents(front: Facts) -> set[str]:
    """The slots that the top of the file states on a document's word."""
    read_from = front.get("read_from", {})
    if all(map(_is_code, [*front.get("sources", ()), *read_from])):
        return set()
    gaps = {name for source, names in read_from.items() if _is_code(source) for name in names}
    return {
        name
        for name, value in slots(front).items()
        if name not in gaps and field_of(name, value) not in gaps
    }


def merge(front: Facts, record: Compiled, inherited: Facts, readings: Readings) -> Facts:
    """The front matter with the readings in it. `inherited` is the view that it starts from."""
    documented = _from_documents(front)
    base, docs, code = (
        slots(inherited),
        slots(record.readings["docs"]),
        slots(record.readings["code"]),
    )
    at_top: dict[str, str] = {}
    in_code: dict[str, str] = {}
    for name, reading in readings.items():
        if isinstance(reading.value, Unknown):
            continue
        if not same(code.get(name), reading.value):
            overridden = code.get(name) != docs.get(name)
            code[name] = reading.value
            in_code[name] = reading.file
            if same(docs.get(name), reading.value):
                code[name] = docs.get(name)
            elif name not in documented and not (overridden and docs.get(name) is None):
                docs[name] = reading.value
                at_top[name] = reading.file
        if inherited and name not in documented and same(docs.get(name), base.get(name)):
            if code.get(name) == docs.get(name):
                code[name] = base.get(name)
            docs[name] = base.get(name)
            at_top[name] = reading.file

    merged = copy.deepcopy(front)
    _restate(merged, base, docs, at_top, shared_rows=_has_rows(docs, documented))
    overrides = merged.setdefault("code", {})
    _restate(overrides, docs, code, in_code, shared_rows=False)
    if overrides.keys() <= {"source"} and (overrides != front.get("code") or not overrides):
        del merged["code"]
    if not merged.get("sources") and not merged.get("read_from") and front.get("read_from"):
        merged["sources"] = list(front["read_from"])
    return merged


def _has_rows(values: Facts, names: Collection[str]) -> bool:
    return any(isinstance(values.get(name), dict) for name in names)


def _restate(
    table: Facts, below: Facts, wanted: Facts, files: dict[str, str], shared_rows: bool
) -> None:
    """Makes a table turn `below` into `wanted` for the slots in `files`, citing those files.

    If a document gave some of the scaling rows (`shared_rows`), the list is not cited as a whole.
    """
    old, new = fields(below), fields(wanted)
    stated = slots(table)
    names = [*files, SCALING] if not files.keys().isdisjoint(STATS) else [*files]
    rows = [files[name] for name in files if isinstance(wanted.get(name), dict)]
    for name in names:
        value = new.get(name)
        if same(old.get(name), value):
            table.pop(name, None)
            _list_in(table, "unset", name, False)
        else:
            _list_in(table, "unset", name, value is None)
            if value is None:
                table.pop(name, None)
            elif not same(trimmed(table.get(name)), value):
                table[name] = value
        if name != SCALING:
            differs = not same(below.get(name), wanted.get(name))
            if not differs or not same(stated.get(name), wanted.get(name)) or value is None:
                _cite(table, name, files[name] if differs else None)
        elif same(old.get(name), value):
            _cite(table, name, None)
        elif not shared_rows and not _is_cited(table, name):
            _cite(table, name, next(iter(rows or files.values())))


def _list_in(table: Facts, key: str, name: str, wanted: bool) -> None:
    names = table.get(key, [])
    if wanted and name not in names:
        table[key] = [*names, name]
    elif not wanted and name in names:
        table[key] = [other for other in names if other != name]
        if not table[key]:
            del table[key]


def _is_cited(table: Facts, name: str) -> bool:
    return any(name in names for names in table.get("read_from", {}).values())


def _cite(table: Facts, name: str, file: str | None) -> None:
    """Lists a field under one file and no other. A citation of a method in that file will do."""
    read_from = table.setdefault("read_from", {})
    citation = f"{CODE}:{file}"
    for source in list(read_from):
        if file and source.partition("#")[0] == citation and name in read_from[source]:
            citation = source
        else:
            _list_in(read_from, source, name, False)
    if file:
        _list_in(read_from, citation, name, True)
    if not read_from:
        del table["read_from"]
