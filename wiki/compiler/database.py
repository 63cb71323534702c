"""Writes checked content into a new SQLite file."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from sqlalchemy import Connection, NullPool, Table
from sqlmodel import SQLModel, create_engine

from wiki.compiler import provenance
from wiki.compiler.content import Content
from wiki.compiler.derived import derive
from wiki.compiler.records import Compiled
from wiki.markup import WikiLink, directives, plain_text
from wiki.models import KINDS, tables
from wiki.models.base import BASES, Facts
from wiki.models.entries import Catalog
from wiki.models.tables import KIND_TABLES, LINK_TABLES, owner_column, table_of
from wiki.models.views import view_definitions

Rows = Iterator[tuple[Table, Facts]]


def _numbered(table: Table, key: Facts, rows: Iterable[Facts]) -> Rows:
    for position, row in enumerate(rows, 1):
        yield table, {**key, "position": position, **row}


def _edition_rows(content: Content) -> Rows:
    for slug, edition in content.editions.items():
        counted = content.verifications.get(slug)
        yield (
            table_of(tables.EditionRow),
            edition.model_dump(exclude={"covers", "documents"})
            | {
                "slug": slug,
                "verified_records": counted and counted.records,
                "verified_values": counted and counted.confirmed,
                "unreadable_values": counted and counted.unreadable,
            },
        )
        for kind in sorted(set(edition.covers)):
            yield table_of(tables.CoveredKind), {"edition": slug, "kind": kind}
        for name, document in edition.documents.items():
            yield (
                table_of(tables.DocumentRow),
                {"edition": slug, "slug": name, **document.model_dump()},
            )


def _fact_rows(edition: str, content: Content) -> Rows:
    for basis in BASES:
        catalog, key = Catalog(), {"edition": edition, "basis": basis}
        for kind in KINDS.values():
            for slug, record in content.by_kind[edition, kind.name].items():
                catalog.add(edition, basis, kind, slug, record.readings[basis])
        derive(catalog)
        for entry in catalog.entries():
            kind, facts = entry.kind, entry.facts
            columns = {name: facts[name] for name in kind.stored_columns}
            yield KIND_TABLES[kind.name], {**key, "slug": entry.slug, **columns}
            owner = {**key, owner_column(kind): entry.slug}
            for name, relation in kind.stored_relations.items():
                yield from _numbered(LINK_TABLES[kind.name, name], owner, relation.rows(facts))


def _record_rows(record: Compiled) -> Rows:
    kind = record.kind
    key = {"edition": record.edition, "kind": kind.name, "slug": record.slug}
    yield (
        table_of(tables.RecordRow),
        key | {"predecessor": record.predecessor, "prose": record.prose},
    )
    yield from _numbered(table_of(tables.Alias), key, ({"alias": name} for name in record.aliases))
    links = (link for link in directives(record.prose) if isinstance(link, WikiLink))
    for target in sorted({link.resolve(record.edition) for link in links}):
        names = ("target_edition", "target_kind", "target_slug")
        yield table_of(tables.Mention), key | dict(zip(names, target, strict=True))
    for basis in BASES:
        owner = key | {"basis": basis}
        yield from _numbered(
            table_of(tables.CitationRow), owner, provenance.citations(record, basis)
        )
        yield from _numbered(table_of(tables.ClaimRow), owner, provenance.claims(record, basis))


def _searchable(record: Compiled) -> tuple[str, str, str, str, str]:
    facts = record.readings["docs"]
    worded = [facts[name] for name in ("summary", "special", "provides") if facts.get(name)]
    for relation in record.kind.relations.values():
        if not relation.derived:
            worded += [value for row in relation.rows(facts) for value in row.values()]
    text = " ".join(word for word in worded if isinstance(word, str))
    names = " ".join([facts["name"], *record.aliases])
    return (
        record.edition,
        record.kind.name,
        record.slug,
        names,
        f"{text} {plain_text(record.prose)}",
    )


def _fill(connection: Connection, content: Content, build: tables.Build) -> None:
    SQLModel.metadata.create_all(connection)

    def insert(rows: Iterable[tuple[Table, Facts]]) -> None:
        batches: dict[Table, list[Facts]] = defaultdict(list)
        for table, row in rows:
            batches[table].append(row)
        for table, batch in batches.items():
            connection.execute(table.insert(), batch)

    records = content.records()
    insert([(table_of(tables.Build), build.model_dump()), *_edition_rows(content)])
    insert(row for record in records for row in _record_rows(record))
    for edition in content.editions:
        insert(_fact_rows(edition, content))
    run = connection.exec_driver_sql
    run(tables.SEARCH_TABLE)
    if records:
        run("INSERT INTO search VALUES (?, ?, ?, ?, ?)", list(map(_searchable, records)))
    run("INSERT INTO search(search) VALUES ('optimize')")
    for name, query in view_definitions(KINDS).items():
        run(f"CREATE VIEW {name} AS {query}")
    run(f"PRAGMA application_id = {tables.APPLICATION_ID}")
    run(f"PRAGMA user_version = {tables.FORMAT_VERSION}")
    if broken := run("PRAGMA foreign_key_check").first():
        raise sqlite3.IntegrityError(f"a row of {broken[0]} points at nothing in {broken[2]}")


def write_database(path: Path, content: Content, build: tables.Build) -> None:
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(path), poolclass=NullPool)
    with engine.begin() as connection:
        # The file is a draft until it is renamed, so it needs no journal.
        connection.exec_driver_sql("PRAGMA journal_mode = OFF")
        _fill(connection, content, build)
