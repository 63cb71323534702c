"""Routes for editions, search, lists and records."""

from fastapi import APIRouter, Request, Response

from wiki.api.records import field_names, record_fields, record_json
from wiki.api.responses import PAGING, Page, json_response
from wiki.api.spreadsheet import default_columns, readable_relations
from wiki.errors import invalid
from wiki.models import KINDS
from wiki.models.base import Facts
from wiki.models.shapes import Kind
from wiki.models.tables import EditionRow
from wiki.parameters import Parameters, read_basis, refuse_rest, split_list, take
from wiki.queries.filters import Query
from wiki.queries.search import Hit
from wiki.text import did_you_mean
from wiki.web.site import API, Site, context

top = APIRouter(prefix=API)
kinds = APIRouter(prefix=API)


def _edition_json(site: Site, row: EditionRow) -> Facts:
    library = site.library
    return {
        "slug": row.slug,
        "name": row.name,
        **row.model_dump(exclude={"slug"}),
        "newest": library.versions(row.slug)[-1] is row,
        "url": site.url(f"/{row.slug}"),
        "covers": [kind for kind in KINDS if (row.slug, kind) in library.covered],
        "counts": {k.name: len(library.shelf(row.slug, k.name)) for k in library.kinds(row.slug)},
    }


def _fields(kind: Kind, parameters: Parameters) -> list[str]:
    fields = [name for name in split_list("fields", take(parameters, "fields")) if name]
    for name in fields:
        if name not in field_names(kind):
            raise invalid("fields", f"No such field. {did_you_mean(name, field_names(kind))}")
    return list(dict.fromkeys(fields))


@top.get("")
async def index(request: Request) -> Response:
    site, _ = context(request)
    paths = {"editions": f"{API}/editions", "openapi": "/openapi.json", "docs": "/docs"}
    return json_response({name: site.url(path) for name, path in paths.items()})


@top.get("/editions")
async def editions(request: Request) -> Response:
    site, parameters = context(request)
    page = Page.take(site, request, parameters)
    refuse_rest(parameters, PAGING)
    return page.respond(list(site.library.editions.values()), lambda row: _edition_json(site, row))


@top.get("/search")
async def search(request: Request) -> Response:
    site, parameters = context(request)
    page = Page.take(site, request, parameters)
    query = site.search.take_query(parameters)
    refuse_rest(parameters, ("q", "edition", "kind", "prefer", *PAGING))

    def hit_json(hit: Hit) -> Facts:
        return {
            "slug": hit.slug,
            "name": hit.name,
            "kind": hit.kind,
            "url": site.prefix + hit.path,
            "edition": hit.edition,
            "summary": hit.summary,
            "key_numbers": hit.numbers,
        }

    return page.respond(site.search.find(*query), hit_json)


@top.get("/{edition}")
async def edition(request: Request, edition: str) -> Response:
    site, parameters = context(request)
    row = site.library.edition(edition)
    refuse_rest(parameters, ())
    return json_response(_edition_json(site, row))


@kinds.get("/{edition}/{kind}")
async def records(request: Request, edition: str, kind: str) -> Response:
    site, parameters = context(request)
    if kind.endswith(".csv"):
        kind, parameters["format"] = kind.removesuffix(".csv"), "csv"
    edition = site.library.edition(edition).slug
    shape = site.library.kind(edition, kind)
    page = Page.take(site, request, parameters)
    query = Query(site.library, edition, shape, read_basis(parameters))
    fields, sort = _fields(shape, parameters), take(parameters, "sort")
    found = query.ordered(query.select(parameters, ("sort", "fields", "basis", *PAGING)), sort)
    if page.as_csv:
        header = fields or default_columns(shape)
        rows = [record_fields(site, e, header) | readable_relations(e) for e in page.of(found)]
        return page.spreadsheet(header, rows)
    return page.envelope(len(found), [record_json(site, entry, fields) for entry in page.of(found)])


@kinds.get("/{edition}/{kind}/{slug}")
async def record(request: Request, edition: str, kind: str, slug: str) -> Response:
    site, parameters = context(request)
    edition = site.library.edition(edition).slug
    shape = site.library.kind(edition, kind)
    entry = site.library.get(edition, shape.name, slug, read_basis(parameters))
    fields = _fields(shape, parameters)
    refuse_rest(parameters, ("basis", "fields"))
    return json_response(record_json(site, entry, fields))
