"""Records as JSON, and the shape of each kind's."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import groupby
from types import GenericAlias
from typing import Annotated, Any, Literal, get_type_hints

import orjson
from pydantic import Field

from wiki.api import schemas
from wiki.api.extras import EXTRAS
from wiki.api.responses import encode, reference
from wiki.changes import history
from wiki.models.base import Facts
from wiki.models.differences import Difference
from wiki.models.entries import AnyEntry, Backlink, Claim
from wiki.models.shapes import Column, Kind, Relation
from wiki.models.tables import EditionRow
from wiki.present.prose import Prose
from wiki.present.words import subject_text
from wiki.queries.carrying import unchecked_text
from wiki.web.site import API, Site


def _column_type(column: Column) -> Any:
    plain: Any = Literal[column.choices] if column.choices else column.type
    held = schemas.Reference if column.target else plain
    return Annotated[
        held | None if column.nullable else held, Field(description=column.description)
    ]


def _row_type(relation: Relation) -> Any:
    cells = {name: _column_type(column) for name, column in relation.columns.items()}
    if relation.row is None:
        return cells[relation.identity[0]]
    return _ROW_SHAPES.setdefault(relation.row, schemas.shape(f"{relation.row.__name__}Row", cells))


_ROW_SHAPES: dict[type, Any] = {}


def record_shape(kind: Kind) -> Any:
    """Nothing is required, because `fields` can leave anything out."""
    rows = {name: _row_type(relation) for name, relation in kind.relations.items()}
    rows |= {name: row for name, (row, _) in EXTRAS.get(kind.model, {}).items()}
    fields = get_type_hints(schemas.AnyRecord)
    fields |= {name: _column_type(column) for name, column in kind.columns.items()}
    fields |= {name: GenericAlias(list, row) for name, row in rows.items()}
    return schemas.shape(kind.model.__name__, fields, total=False)


def _elsewhere(site: Site, entry: AnyEntry) -> schemas.Elsewhere:
    return {**reference(site, entry), "edition": entry.edition}


def _value(site: Site, entry: AnyEntry, column: Column, value: object) -> object:
    if column.target and value is not None:
        return reference(site, entry.target(column, value))
    return value


def row_json(site: Site, entry: AnyEntry, columns: dict[str, Column], row: Facts) -> Facts:
    return {name: _value(site, entry, column, row[name]) for name, column in columns.items()}


def claim_json(site: Site, entry: AnyEntry, claim: Claim) -> schemas.Claim:
    return {
        "field": claim.field,
        "about": claim.about,
        "column": claim.column,
        "subject": subject_text(entry, claim),
        "value": claim.value,
        "source": site.library.source(entry.edition, claim.citation),
        "note": claim.note,
        "origin": claim.origin,
        "rule": claim.rule,
    }


def change_json(entry: AnyEntry, change: Difference) -> schemas.Change:
    return {
        "field": change.field,
        "before": change.before,
        "after": change.after,
        "about": change.about,
        "column": change.column,
        "subject": subject_text(entry, change),
    }


def unchecked_json(subject: str, last: EditionRow | None) -> schemas.Unchecked | None:
    return {"note": unchecked_text(subject, last), "last_checked": last.slug} if last else None


def _linked_from(site: Site, entry: AnyEntry) -> list[schemas.Links]:
    groups: dict[tuple[str, str, str], list[Backlink]] = defaultdict(list)
    for link in entry.backlinks:
        groups[link.heading, link.entry.kind.name, (link.relation or link.column).name].append(link)
    return [
        {
            "label": label,
            "kind": kind,
            "field": field,
            "records": [
                {
                    **reference(site, source),
                    "rows": [
                        row_json(site, source, link.relation.columns, link.row)
                        for link in of_source
                        if link.relation
                    ],
                }
                for source, of_source in groupby(links, key=lambda link: link.entry)
            ],
        }
        for (label, kind, field), links in groups.items()
    ]


def _own_fields(site: Site, entry: AnyEntry) -> Facts:
    fields = row_json(site, entry, entry.kind.columns, entry.facts)
    for name, relation in entry.kind.relations.items():
        rows = [row_json(site, entry, relation.columns, row) for row in relation.rows(entry.facts)]
        fields[name] = [row[relation.identity[0]] for row in rows] if relation.bare else rows
    for name, (_, rows_of) in EXTRAS.get(entry.kind.model, {}).items():
        fields[name] = rows_of(site, entry)
    return fields


def _common_fields(site: Site, entry: AnyEntry) -> schemas.AnyRecord:
    return {
        **_elsewhere(site, entry),
        "basis": entry.basis,
        "api_url": site.url(API + entry.path),
        "picture": site.picture(entry),
        "picture_credit": site.gallery.credit(entry),
        "aliases": list(entry.aliases),
        "names": entry.names,
        "prose": entry.prose,
        "prose_html": Prose(site.library, entry, site.public_url).html(),
        "sources": [
            {**site.library.source(entry.edition, citation), "fields": list(fields)}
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
                "notes": list(step.after.change_notes),
            }
            for step in history(site.library, entry)
        ],
        "unchecked": unchecked_json(entry.name, site.library.carrying.of_record(entry)),
    }


def _encode(site: Site, entry: AnyEntry) -> bytes:
    own, common = _own_fields(site, entry), _common_fields(site, entry)
    return encode({**reference(site, entry), **own, **common})


def record_fields(site: Site, entry: AnyEntry, fields: list[str]) -> Facts:
    record = orjson.loads(site.library.keep(entry, "json", partial(_encode, site)))
    return {name: record[name] for name in fields}


def record_json(site: Site, fields: list[str]) -> Callable[[AnyEntry], bytes | Facts]:
    """Gives a whole record, already encoded, or only the named fields of it."""
    if fields:
        return partial(record_fields, site, fields=fields)
    keep, work_out = site.library.keep, partial(_encode, site)
    return lambda entry: keep(entry, "json", work_out)
