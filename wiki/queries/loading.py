"""Reads every table once and ties the records together."""

import sys
from collections import defaultdict

from wiki.models import KINDS, tables
from wiki.models.base import BASES, Basis, Facts
from wiki.models.shapes import Kind
from wiki.models.tables import KIND_TABLES, LINK_TABLES, EditionRow, owner_column, table_of
from wiki.queries.enemies import worked_out
from wiki.queries.entries import Backlink, Citation, Claim, Entry
from wiki.queries.store import Store

Shelves = dict[str, dict[str, Entry]]
Views = dict[tuple[str, Basis], Shelves]

# A skin, stat or floor of one game has nothing to do with its namesake in the other.
_WITH_COUNTERPARTS = {
    "classes",
    "subclasses",
    "items",
    "effects",
    "mobs",
    "npcs",
    "quests",
    "regions",
}


def _compact(row: Facts) -> Facts:
    """Shares equal strings between the bases, and lets 5.0 read as 5."""
    for name, value in row.items():
        if isinstance(value, str):
            row[name] = sys.intern(value)
        elif isinstance(value, float) and value.is_integer():
            row[name] = int(value)
    return row


def _natural_order(entry: Entry) -> tuple[int, int, str]:
    facts = entry.facts
    leader = (
        entry.follow("hero_class").facts
        if entry.kind.name == "skills" and facts["hero_class"]
        else {}
    )
    place = facts.get("depth") or facts.get("position") or 0
    return leader.get("position") or 0, place, entry.name.casefold()


def _load_kind(store: Store, kind: Kind, views: Views) -> None:
    for row in store.rows(KIND_TABLES[kind.name]):
        facts = _compact(row)
        edition, basis, slug = facts.pop("edition"), facts.pop("basis"), facts.pop("slug")
        facts |= {name: [] for name in kind.relations}
        shelves = views[edition, basis]
        shelves[kind.name][slug] = Entry(edition, basis, kind, slug, facts, shelves)
    for name, relation in kind.relations.items():
        for row in map(_compact, store.rows(LINK_TABLES[kind.name, name])):
            entry = views[row["edition"], row["basis"]][kind.name][row[owner_column(kind)]]
            cells = {column: row[column] for column in relation.columns}
            entry.facts[name].append(cells[relation.identity[0]] if relation.bare else cells)
    # Most records are undisputed, so their two views can be one object.
    for edition, _ in views:
        for slug, entry in views[edition, "code"][kind.name].items():
            if entry.facts == (same := views[edition, "docs"][kind.name][slug].facts):
                entry.facts = same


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


def _load_apparatus(store: Store, views: Views) -> None:
    def entries(row: Facts) -> list[Entry]:
        bases = [row["basis"]] if "basis" in row else BASES
        return [views[row["edition"], basis][row["kind"]][row["slug"]] for basis in bases]

    for row in store.rows(table_of(tables.RecordRow)):
        for entry in entries(row):
            entry.prose, entry.predecessor = row["prose"], row["predecessor"]
    for row in store.rows(table_of(tables.Alias)):
        for entry in entries(row):
            entry.aliases.append(row["alias"])
    for row in map(_compact, store.rows(table_of(tables.CitationRow))):
        for entry in entries(row):
            fields = entry.citations.setdefault(Citation(row["source"], row["place"]), [])
            fields += [row["field"]] if row["field"] else []
    for row in map(_compact, store.rows(table_of(tables.ClaimRow))):
        for entry in entries(row):
            entry.claims.append(_claim(row, entry.kind))
    for row in store.rows(table_of(tables.Mention)):
        for entry in entries(row):
            target = views[row["target_edition"], entry.basis][row["target_kind"]][
                row["target_slug"]
            ]
            if target is not entry and target.edition == entry.edition:
                target.mentioned_in.append(entry)


def _link_back(entry: Entry) -> None:
    for relation, column, row in entry.kind.references(entry.facts):
        leads_row = relation is not None and column.name == next(iter(relation.columns))
        if heading := column.back or (relation.back if relation and leads_row else None):
            target = entry.peer(column.target, row[column.name])
            target.backlinks.append(Backlink(heading, entry, relation, column, row))


def _link_editions(entries: list[Entry], editions: dict[str, EditionRow], views: Views) -> None:
    """`entries` are those of one basis, parents before children."""
    namesakes: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        namesakes[f"{entry.kind.name}/{entry.slug}"].append(entry)
        if entry.predecessor and (parent := editions[entry.edition].parent):
            entry.versions = views[parent, entry.basis][entry.kind.name][entry.predecessor].versions
        entry.versions.append(entry)
    for entry in entries:
        namesake = (
            f"{entry.kind.name}/{entry.slug}" if entry.kind.name in _WITH_COUNTERPARTS else ""
        )
        for twin in namesakes.get(entry.facts["counterpart"] or namesake, ()):
            if editions[twin.edition].game != editions[entry.edition].game:
                for one, other in ((entry, twin), (twin, entry)):
                    if other not in one.counterparts:
                        one.counterparts.append(other)


def load_views(store: Store, editions: dict[str, EditionRow]) -> Views:
    views: Views = {
        (edition, basis): {kind: {} for kind in KINDS} for edition in editions for basis in BASES
    }
    for kind in KINDS.values():
        _load_kind(store, kind, views)
    _load_apparatus(store, views)
    for shelves in views.values():
        for name, shelf in shelves.items():
            shelves[name] = {
                entry.slug: entry for entry in sorted(shelf.values(), key=_natural_order)
            }
    for basis in BASES:
        entries = [
            entry
            for edition in editions
            for shelf in views[edition, basis].values()
            for entry in shelf.values()
        ]
        for entry in entries:
            _link_back(entry)
            if entry.kind.name == "mobs":
                entry.facts |= worked_out(entry)
        _link_editions(entries, editions, views)
    return views
