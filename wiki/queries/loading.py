"""Reads every table once and ties the records together."""

import sys
from collections import defaultdict

from wiki.compiler.derived import derive
from wiki.models import KINDS, tables
from wiki.models.base import BASES, Basis, Facts
from wiki.models.entries import AnyEntry, Backlink, Catalog, Citation, Claim
from wiki.models.shapes import Kind
from wiki.models.tables import KIND_TABLES, LINK_TABLES, EditionRow, owner_column, table_of
from wiki.queries.store import Store

Catalogs = dict[tuple[str, Basis], Catalog]
_NO_ROWS: list[object] = []


def _compact(row: Facts) -> Facts:
    """Shares equal strings between the bases, and lets 5.0 read as 5."""
    for name, value in row.items():
        if isinstance(value, str):
            row[name] = sys.intern(value)
        elif isinstance(value, float) and value.is_integer():
            row[name] = int(value)
    return row


def _places(entry: AnyEntry) -> tuple[object, ...]:
    places: list[object] = []
    for name in entry.kind.model.order:
        column, value = entry.kind.columns[name], entry.facts[name]
        if column.target:
            places.append(_places(entry.target(column, value)) if value else ())
        else:
            places.append(value or 0)
    return tuple(places)


def _load_kind(store: Store, kind: Kind, catalogs: Catalogs) -> None:
    """Equal rows and equal records are one object, whatever their edition and basis."""
    lists: dict[tuple[str, str, str], Facts] = defaultdict(lambda: defaultdict(list))
    for name, relation in kind.stored_relations.items():
        rows: dict[tuple[object, ...], Facts] = {}
        for row in map(_compact, store.rows(LINK_TABLES[kind.name, name], relation.columns)):
            cells = {column: row[column] for column in relation.columns}
            cells = rows.setdefault(tuple(cells.values()), cells)
            member = cells[relation.identity[0]] if relation.bare else cells
            lists[row["edition"], row["basis"], row[owner_column(kind)]][name].append(member)
    readings: dict[str, list[Facts]] = defaultdict(list)
    for row in map(_compact, store.rows(KIND_TABLES[kind.name], kind.stored_columns)):
        edition, basis, slug = row.pop("edition"), row.pop("basis"), row.pop("slug")
        own = lists.pop((edition, basis, slug), {})
        facts = row | {name: own.get(name, _NO_ROWS) for name in kind.stored_relations}
        facts = next((seen for seen in readings[slug] if seen == facts), facts)
        readings[slug].append(facts)
        catalogs[edition, basis].add(edition, basis, kind, slug, facts)
    if lists:
        raise ValueError(f"rows belong to {kind.name} that are missing")


def _pair_bases(docs: Catalog, code: Catalog) -> None:
    for entry in docs.entries():
        twin = code[entry.kind.name][entry.slug]
        entry.twin, twin.twin = twin, entry


def _claim(row: Facts, kind: Kind) -> Claim:
    value = row["value"]
    relation = kind.relations.get(row["field"])
    column = relation.columns.get(row["column"]) if relation else kind.columns.get(row["field"])
    # SQLite stores truth as 0 and 1.
    if value in (0, 1) and (column.type is bool if column else relation is not None):
        value = bool(value)
    citation = Citation(row["source"], row["place"])
    about = row["field"], row["about"], row["column"]
    return Claim(row["origin"], *about, value, citation, row["note"], row["rule"])


def _load_prose_and_sources(store: Store, catalogs: Catalogs) -> None:
    def entries(row: Facts) -> list[AnyEntry]:
        bases = [row["basis"]] if "basis" in row else BASES
        return [catalogs[row["edition"], basis][row["kind"]][row["slug"]] for basis in bases]

    for row in store.rows(table_of(tables.RecordRow)):
        for entry in entries(row):
            entry.prose, entry.predecessor = row["prose"], row["predecessor"]
    for row in map(_compact, store.rows(table_of(tables.ContentFile))):
        for entry in entries(row):
            entry.files += ((row["file"], row["fields"]),)
    for row in store.rows(table_of(tables.Alias)):
        for entry in entries(row):
            entry.aliases.append(row["alias"])
    packed: dict[str, bytes] = {}
    for row in store.rows(table_of(tables.NamesRow)):
        for entry in entries(row):
            entry.packed_names = packed.setdefault(row["names"], row["names"].encode())
    for row in store.rows(table_of(tables.ChangeNote)):
        for entry in entries(row):
            entry.change_notes += (row["note"],)
    for row in map(_compact, store.rows(table_of(tables.CitationRow))):
        for entry in entries(row):
            fields = entry.citations.setdefault(Citation(row["source"], row["place"]), [])
            fields += [row["field"]] if row["field"] else []
    for row in map(_compact, store.rows(table_of(tables.ClaimRow))):
        for entry in entries(row):
            entry.claims.append(_claim(row, entry.kind))
    for row in store.rows(table_of(tables.Mention)):
        for entry in entries(row):
            target = catalogs[row["target_edition"], entry.basis][row["target_kind"]][
                row["target_slug"]
            ]
            if target is not entry and target.edition == entry.edition:
                target.mentioned_in.append(entry)


def _link_back(entry: AnyEntry) -> None:
    for relation, column, row in entry.kind.references(entry.facts):
        leads_row = relation is not None and column.name == next(iter(relation.columns))
        if heading := column.back or (relation.back if relation and leads_row else None):
            target = entry.target(column, row[column.name])
            target.backlinks.append(Backlink(heading, entry, relation, column, row))


def _link_editions(
    entries: list[AnyEntry], editions: dict[str, EditionRow], catalogs: Catalogs
) -> None:
    """`entries` are those of one basis, parents before children."""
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
            if editions[twin.edition].game != editions[entry.edition].game:
                for one, other in ((entry, twin), (twin, entry)):
                    if other not in one.counterparts:
                        one.counterparts.append(other)


def load_catalogs(store: Store, editions: dict[str, EditionRow]) -> Catalogs:
    catalogs = {(edition, basis): Catalog() for edition in editions for basis in BASES}
    for kind in KINDS.values():
        _load_kind(store, kind, catalogs)
    _load_prose_and_sources(store, catalogs)
    for catalog in catalogs.values():
        for name, of_kind in catalog.items():
            ordered = sorted(of_kind.values(), key=lambda e: (_places(e), e.name.casefold()))
            catalog[name] = {entry.slug: entry for entry in ordered}
        if not store.is_complete:
            derive(catalog)
    for edition in editions:
        _pair_bases(catalogs[edition, "docs"], catalogs[edition, "code"])
    for basis in BASES:
        entries = [entry for edition in editions for entry in catalogs[edition, basis].entries()]
        for entry in entries:
            _link_back(entry)
        _link_editions(entries, editions, catalogs)
    return catalogs
