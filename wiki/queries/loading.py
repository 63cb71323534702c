"""Reads every table once and ties the records together."""

import sys
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from wiki.compiler.derived import derive
from wiki.models import KINDS, tables
from wiki.models.base import BASES, Basis, Facts
from wiki.models.entries import AnyEntry, Backlink, Catalog, Citation, Claim
from wiki.models.shapes import Column, Kind, Relation
from wiki.models.tables import EditionRow, link_table, owner_column
from wiki.queries.store import Row, Store

Catalogs = dict[tuple[str, Basis], Catalog]
_NO_ROWS: list[object] = []


def _grouped(rows: Iterable[Row], width: int) -> Iterator[tuple[Row, tuple[Row, ...]]]:
    """Runs of rows that start with the same `width` values, without those."""
    start, rest = itemgetter(slice(width)), itemgetter(slice(width, None))
    for key, run in groupby(rows, start):
        yield key, tuple(map(rest, run))


def _read(store: Store, table: str, owner: str, columns: dict[str, Column]) -> Iterable[Row]:
    defaults = {name: column.default for name, column in columns.items()}
    return store.rows(table, ("edition", "basis", owner, *columns), defaults)


def _facts(columns: dict[str, Column], values: Row) -> Facts:
    """SQLite has 0 and 1 for truth, and 5.0 for 5."""
    facts = dict(zip(columns, values, strict=True))
    for name, value in facts.items():
        if value is None:
            continue
        if isinstance(value, str):
            facts[name] = sys.intern(value)
        elif columns[name].type is bool:
            facts[name] = bool(value)
        elif isinstance(value, float) and value.is_integer():
            facts[name] = int(value)
    return facts


def _places(entry: AnyEntry) -> tuple[object, ...]:
    places: list[object] = []
    for name in entry.kind.model.order:
        column, value = entry.kind.columns[name], entry.facts[name]
        if column.target:
            places.append(_places(entry.target(column, value)) if value else ())
        else:
            places.append(value or 0)
    return tuple(places)


def _lists(store: Store, kind: Kind, relation: Relation) -> dict[Row, list[Any]]:
    """Each record's rows, by edition, basis and slug. Equal rows and equal lists are one object."""

    @cache
    def member(values: Row) -> object:
        cells = _facts(relation.columns, values)
        return cells[relation.identity[0]] if relation.bare else cells

    members = cache(lambda rows: [member(values) for values in rows])
    rows = _read(store, link_table(kind, relation.name), owner_column(kind), relation.columns)
    return {owner: members(own) for owner, own in _grouped(rows, 3)}


def _load_kind(store: Store, kind: Kind, catalogs: Catalogs) -> None:
    """Equal records are one object, whatever their edition and basis."""
    lists = {name: _lists(store, kind, each) for name, each in kind.stored_relations.items()}
    readings: dict[Hashable, Facts] = {}
    for row in _read(store, kind.name, "slug", kind.stored_columns):
        owner = row[:3]
        own = [of_relation.pop(owner, _NO_ROWS) for of_relation in lists.values()]
        key = row[2:], *map(id, own)
        if key not in readings:
            readings[key] = _facts(kind.stored_columns, row[3:]) | dict(
                zip(lists, own, strict=True)
            )
        names: list[Any] = [sys.intern(name) for name in owner]
        edition, basis, slug = names
        catalogs[edition, basis].add(edition, basis, kind, slug, readings[key])
    if any(lists.values()):
        raise ValueError(f"rows belong to {kind.name} that are missing")


def _pair_bases(docs: Catalog, code: Catalog) -> None:
    for entry in docs.entries():
        twin = code[entry.kind.name][entry.slug]
        entry.twin, twin.twin = twin, entry


def _claim(kind: Kind, row: Row) -> Claim:
    origin, field, about, column_name, value, source, place, note, rule = row
    relation = kind.relations.get(field)
    column = relation.columns.get(column_name) if relation else kind.columns.get(field)
    if value in (0, 1) and (column.type is bool if column else relation is not None):
        value = bool(value)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    return Claim(origin, field, about, column_name, value, Citation(source, place), note, rule)


def _citations(rows: tuple[Row, ...]) -> dict[Citation, tuple[str, ...]]:
    fields: dict[Citation, tuple[str, ...]] = defaultdict(tuple)
    for source, place, field in rows:
        cited = Citation(sys.intern(source), sys.intern(place))
        fields[cited] += (sys.intern(field),) if field else ()
    return dict(fields)


def _load_texts(store: Store, catalogs: Catalogs) -> None:
    """What a record has on both bases alike."""
    seen: dict[Any, Any] = {}

    def shared(value: Any) -> Any:
        return seen.setdefault(value, value)

    def each(rows: Iterable[Row]) -> Iterator[tuple[AnyEntry, tuple[Row, ...]]]:
        for (edition, kind, slug), own in _grouped(rows, 3):
            for basis in BASES:
                yield catalogs[edition, basis][kind][slug], own

    for entry, ((prose, earlier),) in each(
        store.of_records(tables.RecordRow, "prose", "predecessor")
    ):
        entry.prose, entry.predecessor = shared(prose), earlier and sys.intern(earlier)
    for entry, ((text,),) in each(store.texts()):
        entry.search_text = shared(text)
    for entry, rows in each(store.of_records(tables.ContentFile, "file", "fields")):
        entry.files = shared(rows)
    for entry, rows in each(store.of_records(tables.Alias, "alias")):
        entry.aliases = shared(tuple(alias for (alias,) in rows))
    for entry, ((names,),) in each(store.of_records(tables.NamesRow, "names")):
        entry.packed_names = shared(names.encode())
    for entry, rows in each(store.of_records(tables.ChangeNote, "note")):
        entry.change_notes = tuple(note for (note,) in rows)
    targets = "target_edition", "target_kind", "target_slug"
    for entry, rows in each(store.of_records(tables.Mention, *targets)):
        for edition, kind, slug in rows:
            target = catalogs[edition, entry.basis][kind][slug]
            if target is not entry and edition == entry.edition:
                target.mentioned_in += (entry,)


def _load_sources(store: Store, catalogs: Catalogs) -> None:
    citations = cache(_citations)
    cited = store.of_records(tables.CitationRow, "basis", "source", "place", "field")
    for (edition, kind, slug, basis), rows in _grouped(cited, 4):
        catalogs[edition, basis][kind][slug].citations = citations(rows)
    columns = "origin", "field", "about", "column", "value", "source", "place", "note", "rule"
    for (edition, kind, slug, basis), rows in _grouped(
        store.of_records(tables.ClaimRow, "basis", *columns), 4
    ):
        claims = tuple(_claim(KINDS[kind], row) for row in rows)
        catalogs[edition, basis][kind][slug].claims = claims


def _links_back(entry: AnyEntry) -> Iterator[tuple[str, Relation | None, Column, Facts]]:
    for relation, column, row in entry.kind.references(entry.facts):
        leads_row = relation is not None and column.name == next(iter(relation.columns))
        if heading := column.back or (relation.back if relation and leads_row else None):
            yield heading, relation, column, row


def _link_back(catalogs: Catalogs) -> None:
    by_facts: dict[int, list[tuple[str, Relation | None, Column, Facts]]] = {}
    for catalog in catalogs.values():
        links: dict[AnyEntry, list[Backlink]] = defaultdict(list)
        for entry in catalog.entries():
            if id(entry.facts) not in by_facts:
                by_facts[id(entry.facts)] = list(_links_back(entry))
            for heading, relation, column, row in by_facts[id(entry.facts)]:
                link = Backlink(heading, entry, relation, column, row)
                links[entry.target(column, row[column.name])].append(link)
        for target, to_it in links.items():
            target.backlinks = tuple(to_it)


def _link_editions(
    entries: list[AnyEntry], editions: dict[str, EditionRow], catalogs: Catalogs
) -> None:
    """`entries` are those of one basis, parents before children."""
    games = {slug: row.game for slug, row in editions.items()}
    namesakes: dict[str, list[AnyEntry]] = defaultdict(list)
    for entry in entries:
        namesakes[f"{entry.kind.name}/{entry.slug}"].append(entry)
        if entry.predecessor and (parent := editions[entry.edition].parent):
            entry.versions = catalogs[parent, entry.basis][entry.kind.name][
                entry.predecessor
            ].versions
        entry.versions.append(entry)
    for entry in entries:
        namesake = f"{entry.kind.name}/{entry.slug}" if entry.kind.model.has_counterparts else ""
        for twin in namesakes.get(entry.facts["counterpart"] or namesake, ()):
            if games[twin.edition] != games[entry.edition]:
                for one, other in ((entry, twin), (twin, entry)):
                    if other not in one.counterparts:
                        one.counterparts += (other,)


def load_catalogs(store: Store, editions: dict[str, EditionRow]) -> Catalogs:
    catalogs = {(edition, basis): Catalog() for edition in editions for basis in BASES}
    for kind in KINDS.values():
        _load_kind(store, kind, catalogs)
    _load_texts(store, catalogs)
    _load_sources(store, catalogs)
    for catalog in catalogs.values():
        for name, of_kind in catalog.items():
            ordered = sorted(of_kind.values(), key=lambda e: (_places(e), e.name.casefold()))
            catalog[name] = {entry.slug: entry for entry in ordered}
        if not store.is_complete:
            derive(catalog)
    for edition in editions:
        _pair_bases(catalogs[edition, "docs"], catalogs[edition, "code"])
    _link_back(catalogs)
    for basis in BASES:
        entries = [entry for edition in editions for entry in catalogs[edition, basis].entries()]
        _link_editions(entries, editions, catalogs)
    return catalogs
