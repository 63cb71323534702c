"""Records as JSON."""

from collections import defaultdict

import orjson

from wiki.models.base import Facts
from wiki.models.differences import Difference
from wiki.models.shapes import Column, Kind
from wiki.queries import enemies
from wiki.queries.changes import history
from wiki.queries.describe import source_of, subject_text
from wiki.queries.entries import Backlink, Claim, Entry
from wiki.queries.routes import route_to
from wiki.web.site import API, Site

COMMON_FIELDS = ("slug", "kind", "edition", "basis", "url", "api_url", "aliases", "prose")
APPARATUS = ("sources", "claims", "linked_from", "versions", "counterparts", "history")
EXTRAS = {"mobs": (*enemies.WORKED_OUT, "by_floor"), "floors": ("route",)}


def encode(data: object) -> bytes:
    # The copy drops orjson's spare buffer, which a cache would hold without counting it.
    return bytes(memoryview(orjson.dumps(data)))


def field_names(kind: Kind) -> tuple[str, ...]:
    return (*COMMON_FIELDS, *kind.fields, *EXTRAS.get(kind.name, ()), *APPARATUS)


def reference(site: Site, entry: Entry) -> Facts:
    url = site.prefix + entry.path
    return {"slug": entry.slug, "name": entry.name, "kind": entry.kind.name, "url": url}


def _elsewhere(site: Site, entry: Entry) -> Facts:
    return reference(site, entry) | {"edition": entry.edition}


def _value(site: Site, entry: Entry, column: Column, value: object) -> object:
    if column.target and value is not None:
        return reference(site, entry.peer(column.target, str(value)))
    return value


def row_json(site: Site, entry: Entry, columns: dict[str, Column], row: Facts) -> Facts:
    return {name: _value(site, entry, column, row[name]) for name, column in columns.items()}


def claim_json(site: Site, entry: Entry, claim: Claim) -> Facts:
    return {
        "field": claim.field,
        "about": claim.about,
        "column": claim.column,
        "subject": subject_text(entry, claim),
        "value": claim.value,
        "source": source_of(site.library, entry.edition, claim.citation),
        "note": claim.note,
        "origin": claim.origin,
        "rule": claim.rule,
    }


def change_json(entry: Entry, change: Difference) -> Facts:
    return {**vars(change), "subject": subject_text(entry, change)}


def _linked_from(site: Site, entry: Entry) -> list[Facts]:
    groups: dict[tuple[str, str, str], list[Backlink]] = defaultdict(list)
    for link in entry.backlinks:
        groups[link.heading, link.entry.kind.name, (link.relation or link.column).name].append(link)
    return [
        {
            "label": label,
            "kind": kind,
            "field": field,
            "records": [reference(site, e) for e in dict.fromkeys(link.entry for link in links)],
        }
        for (label, kind, field), links in groups.items()
    ]


def _extras(site: Site, entry: Entry) -> Facts:
    if entry.kind.name == "floors":
        legs = [
            {
                "floors": [reference(site, floor) for floor in leg.floors],
                "way": leg.way,
                "notes": leg.notes,
                "items": [reference(site, item) for item in leg.items],
            }
            for leg in route_to(entry)
        ]
        return {"route": legs}
    if entry.kind.name == "mobs":
        by_floor = [
            {"depth": depth, "max_hit": enemies.max_hit(entry, depth)}
            | {
                name: enemies.stat_span(entry, low, high, depth)
                for name, (_, low, high) in enemies.COMBAT_STATS.items()
            }
            for depth in enemies.depths(entry)
        ]
        return {name: entry.facts[name] for name in enemies.WORKED_OUT} | {"by_floor": by_floor}
    return {}


def _record(site: Site, entry: Entry) -> Facts:
    kind = entry.kind
    record = reference(site, entry) | {
        "edition": entry.edition,
        "basis": entry.basis,
        "api_url": site.url(API + entry.path),
        "aliases": entry.aliases,
    }
    record |= row_json(site, entry, kind.columns, entry.facts)
    for name, relation in kind.relations.items():
        rows = [row_json(site, entry, relation.columns, row) for row in relation.rows(entry.facts)]
        record[name] = [row[relation.identity[0]] for row in rows] if relation.bare else rows
    return record | {
        **_extras(site, entry),
        "prose": entry.prose,
        "sources": [
            source_of(site.library, entry.edition, citation) | {"fields": fields}
            for citation, fields in entry.citations.items()
        ],
        "claims": [claim_json(site, entry, claim) for claim in entry.claims],
        "linked_from": _linked_from(site, entry),
        "versions": [_elsewhere(site, other) for other in entry.versions if other is not entry],
        "counterparts": [_elsewhere(site, other) for other in entry.counterparts],
        "history": [
            {
                "from": step.before.edition,
                "to": step.after.edition,
                "changes": [change_json(step.after, change) for change in step.differences],
            }
            for step in history(site.library, entry)
        ],
    }


def _encoded(site: Site, entry: Entry) -> bytes:
    return site.library.once(("json", entry), lambda: encode(_record(site, entry)))


def record_fields(site: Site, entry: Entry, fields: list[str]) -> Facts:
    record = orjson.loads(_encoded(site, entry))
    return {name: record[name] for name in fields}


def record_json(site: Site, entry: Entry, fields: list[str]) -> orjson.Fragment | Facts:
    """The record, encoded once; or only the named fields of it."""
    return record_fields(site, entry, fields) if fields else orjson.Fragment(_encoded(site, entry))
