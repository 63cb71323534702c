"""Routes that cut across records: disputes, changes and generated tables."""

from fastapi import APIRouter, Request, Response

from wiki.api.records import change_json, claim_json, reference
from wiki.api.responses import FORMAT, PAGING, Page, json_response
from wiki.api.spreadsheet import grids_as_csv
from wiki.models.base import Facts
from wiki.parameters import read_basis, refuse_rest, take
from wiki.queries.changes import changes
from wiki.queries.describe import held_value
from wiki.queries.disputes import DISPUTE_FILTERS, disputes
from wiki.queries.entries import Claim, Entry
from wiki.queries.grids import Cell
from wiki.queries.overviews import Overview, overview, overviews
from wiki.web.site import API, Site, context

router = APIRouter(prefix=API)


@router.get("/{edition}/disputes")
async def all_disputes(request: Request, edition: str) -> Response:
    site, parameters = context(request)
    edition = site.library.edition(edition).slug
    page = Page.take(site, request, parameters)
    found = disputes(site.library, edition, parameters)
    refuse_rest(parameters, (*DISPUTE_FILTERS, *PAGING))

    def dispute_json(pair: tuple[Entry, Claim]) -> Facts:
        return {
            "record": reference(site, pair[0]),
            "held": held_value(*pair),
            **claim_json(site, *pair),
        }

    return page.respond(found, dispute_json)


@router.get("/{edition}/changes")
async def all_changes(request: Request, edition: str) -> Response:
    site, parameters = context(request)
    row = site.library.edition(edition)
    refuse_rest(parameters, ())
    by_kind = changes(site.library, row.slug)
    return json_response(
        {
            "edition": row.slug,
            "parent": row.parent,
            "kinds": [each.kind.name for each in by_kind],
            "added": [reference(site, entry) for each in by_kind for entry in each.added],
            "removed": [reference(site, entry) for each in by_kind for entry in each.removed],
            "changed": [
                reference(site, step.after)
                | {"changes": [change_json(step.after, change) for change in step.differences]}
                for each in by_kind
                for step in each.changed
            ],
        }
    )


def _table_json(site: Site, edition: str, table: Overview) -> Facts:
    url = site.url(f"/{edition}/tables/{table.slug}")
    return {
        "slug": table.slug,
        "name": table.title,
        "kind": "tables",
        "url": url,
        "summary": table.summary,
    }


def _cell_json(site: Site, cell: Cell) -> Facts:
    return {
        "text": cell.text,
        "number": cell.number,
        "records": [reference(site, piece.entry) for piece in cell.pieces if piece.entry],
        "notes": [piece.aside for piece in cell.pieces if piece.aside],
        "others": [other._asdict() for other in cell.others],
    }


@router.get("/{edition}/tables")
async def tables(request: Request, edition: str) -> Response:
    site, parameters = context(request)
    edition = site.library.edition(edition).slug
    page = Page.take(site, request, parameters)
    refuse_rest(parameters, PAGING)
    found = list(overviews(site.library, edition).values())
    return page.respond(found, lambda table: _table_json(site, edition, table))


@router.get("/{edition}/tables/{name}")
async def table(request: Request, edition: str, name: str) -> Response:
    site, parameters = context(request)
    edition = site.library.edition(edition).slug
    found, basis = overview(site.library, edition, name), read_basis(parameters)
    as_csv = FORMAT.parse("format", take(parameters, "format") or "json") == "csv"
    refuse_rest(parameters, ("basis", "format"))
    if as_csv:
        return grids_as_csv(f"{edition}-{found.slug}", found.grids(site.library, edition, basis))
    grids = [
        {
            "title": grid.title,
            "columns": grid.columns,
            "rows": [[_cell_json(site, cell) for cell in row] for row in grid.rows],
        }
        for grid in found.grids(site.library, edition, basis)
    ]
    return json_response(_table_json(site, edition, found) | {"grids": grids})
