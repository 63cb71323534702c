"""Writes checked content as the bytes of an SQLite file."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing

import orjson
from sqlalchemy import Connection, StaticPool, Table
from sqlmodel import SQLModel, create_engine

from wiki.compiler import provenance
from wiki.compiler.content import Content
from wiki.compiler.records import Compiled
from wiki.markup import WikiLink, directives, plain_text
from wiki.models import KINDS, tables
from wiki.models.base import BASES, Facts
from wiki.models.tables import generated_tables, link_table, owner_column, table_of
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
            edition.model_dump(exclude={"covers", "documents", "unrecorded_before", "carries_over"})
            | {
                "slug": slug,
                "verified_records": counted and counted.records,
                "verified_values": counted and counted.confirmed,
                "unreadable_values": counted and counted.unreadable,
            },
        )
        for kind in sorted(set(edition.covers)):
            yield table_of(tables.CoveredKind), {"edition": slug, "kind": kind}
        for record in sorted(set(edition.unrecorded_before)):
            yield table_of(tables.UnrecordedBefore), {"edition": slug, "record": record}
        for name, document in edition.documents.items():
            yield (
                table_of(tables.DocumentRow),
                {"edition": slug, "slug": name, **document.model_dump()},
            )


def _carrying_rows(content: Content) -> Rows:
    for edition, worklist in content.worklists.items():
        key = {"edition": edition}
        yield table_of(tables.CarriedOver), key
        for before, after in worklist.moved_files.items():
            yield table_of(tables.MovedFile), key | {"before": before, "after": after}
        for task in worklist.left.values():
            left = {"kind": task.kind, "slug": task.slug, "last_checked": task.last_checked}
            yield table_of(tables.Unchecked), key | left


def _fact_rows(edition: str, content: Content) -> Rows:
    table = generated_tables()
    for basis in BASES:
        key = {"edition": edition, "basis": basis}
        for entry in content.catalog(edition, basis).entries():
            kind, facts = entry.kind, entry.facts
            columns = {name: facts[name] for name in kind.stored_columns}
            yield table[kind.name], {**key, "slug": entry.slug, **columns}
            owner = {**key, owner_column(kind): entry.slug}
            for name, relation in kind.stored_relations.items():
                yield from _numbered(table[link_table(kind, name)], owner, relation.rows(facts))


def _record_rows(record: Compiled) -> Rows:
    kind = record.kind
    key = {"edition": record.edition, "kind": kind.name, "slug": record.slug}
    yield (
        table_of(tables.RecordRow),
        key | {"predecessor": record.predecessor, "prose": record.prose},
    )
    yield from _numbered(table_of(tables.Alias), key, ({"alias": name} for name in record.aliases))
    files = ({"file": file, "fields": " ".join(held)} for file, held in record.files.items())
    yield from _numbered(table_of(tables.ContentFile), key, files)
    notes = ({"note": note} for note in record.header.changes)
    yield from _numbered(table_of(tables.ChangeNote), key, notes)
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


def _translation_rows(edition: str, content: Content) -> Rows:
    by_record: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for code, translation in content.translations[edition].items():
        yield (
            table_of(tables.LanguageRow),
            {
                "edition": edition,
                "code": code,
                "name": translation.language,
                "reviewers": "\n".join(translation.reviewers or ()),
                "translators": "\n".join(translation.translators or ()),
            },
        )
        for kind, names in translation.names.items():
            for slug, name in names.items():
                by_record[kind, slug][code] = name
    for (kind, slug), names in by_record.items():
        key = {"edition": edition, "kind": kind, "slug": slug}
        yield table_of(tables.NamesRow), key | {"names": orjson.dumps(names).decode()}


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
    generated_tables()
    SQLModel.metadata.create_all(connection)

    def insert(rows: Iterable[tuple[Table, Facts]]) -> None:
        batches: dict[Table, list[Facts]] = defaultdict(list)
        for table, row in rows:
            batches[table].append(row)
        for table, batch in batches.items():
            connection.execute(table.insert(), batch)

    records = content.records()
    insert([(table_of(tables.Build), build.model_dump()), *_edition_rows(content)])
    insert(_carrying_rows(content))
    insert(row for record in records for row in _record_rows(record))
    for edition in content.editions:
        insert(_fact_rows(edition, content))
        insert(_translation_rows(edition, content))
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


def database_bytes(content: Content, build: tables.Build) -> bytes:
    """The same content and code give the same bytes."""
    with closing(sqlite3.connect(":memory:")) as memory:
        engine = create_engine("sqlite://", creator=lambda: memory, poolclass=StaticPool)
        with engine.begin() as connection:
            _fill(connection, content, build)
        return memory.serialize()
