"""Routes that cut across records: disputes, changes and generated tables."""

from typing import Annotated

from fastapi import Path, Query, Request, Response
from pydantic import Field

from wiki.api import schemas
from wiki.api.parameters import Edition, Formatted, OnBasis, Paged, Parameters
from wiki.api.record_json import change_json, claim_json
from wiki.api.responses import OR_CSV, api_router, listed, reference
from wiki.api.spreadsheet import grids_as_csv
from wiki.changes import changes
from wiki.models.entries import AnyEntry, Claim
from wiki.present.disputes import disputes
from wiki.present.grids import Cell
from wiki.present.overviews import OVERVIEWS, Overview, overview, overviews
from wiki.present.words import held_value
from wiki.web.site import Site, site_of

router = api_router()


class DisputeQuery(Paged):
    kind: str | None = Field(None, description="The kind of record.")
    source: str | None = Field(
        None, description="Whose reading the claim is: `code`, or a document's id."
    )
    field: str | None = Field(None, description="The disputed field, or `behavior`.")
    q: str | None = Field(None, description="Words in the record's name, the subject or the note.")


class TableQuery(OnBasis, Formatted):
    pass


@router.get(
    "/{edition}/disputes",
    tags=["reports"],
    response_model=schemas.Listed[schemas.Dispute],
    responses=OR_CSV,
)
async def list_disputes(
    request: Request, edition: Edition, query: Annotated[DisputeQuery, Query()]
) -> Response:
    site = site_of(request)

    def dispute_json(pair: tuple[AnyEntry, Claim]) -> schemas.Dispute:
        record, held = reference(site, pair[0]), held_value(*pair)
        return {"record": record, "held": held, **claim_json(site, *pair)}

    found = disputes(site.library, edition, query.kind, query.source, query.field, query.q)
    return listed(request, query, found, dispute_json)


@router.get("/{edition}/changes", tags=["reports"])
async def changes_since_the_parent(
    request: Request, edition: Edition, _: Annotated[Parameters, Query()]
) -> schemas.Changes:
    site = site_of(request)
    by_kind = changes(site.library, edition)
    return {
        "edition": edition,
        "parent": site.library.editions[edition].parent,
        "kinds": [each.kind.name for each in by_kind],
        "added": [reference(site, entry) for each in by_kind for entry in each.added],
        "removed": [reference(site, entry) for each in by_kind for entry in each.removed],
        "changed": [
            {
                **reference(site, step.after),
                "changes": [change_json(step.after, change) for change in step.differences],
                "notes": list(step.after.change_notes),
            }
            for each in by_kind
            for step in each.changed
        ],
        "unchecked": site.library.carrying.left(edition),
    }


def _table_json(site: Site, edition: str, table: Overview) -> schemas.Table:
    url = site.url(f"/{edition}/tables/{table.slug}")
    return {
        "slug": table.slug,
        "name": table.title,
        "kind": "tables",
        "url": url,
        "summary": table.summary,
    }


def _cell_json(site: Site, cell: Cell) -> schemas.Cell:
    return {
        "text": cell.text,
        "number": cell.number,
        "records": [reference(site, piece.entry) for piece in cell.pieces if piece.entry],
        "notes": [piece.aside for piece in cell.pieces if piece.aside],
        "others": [{"by": other.by, "text": other.text} for other in cell.others],
    }


@router.get(
    "/{edition}/tables",
    tags=["reports"],
    response_model=schemas.Listed[schemas.Table],
    responses=OR_CSV,
)
async def list_tables(
    request: Request, edition: Edition, query: Annotated[Paged, Query()]
) -> Response:
    site = site_of(request)
    found = list(overviews(site.library, edition).values())
    return listed(request, query, found, lambda table: _table_json(site, edition, table))


@router.get(
    "/{edition}/tables/{name}", tags=["reports"], response_model=schemas.Table, responses=OR_CSV
)
async def one_table(
    request: Request,
    edition: Edition,
    name: Annotated[str, Path(examples=[each.slug for each in OVERVIEWS])],
    query: Annotated[TableQuery, Query()],
) -> schemas.Table | Response:
    site = site_of(request)
    found = overview(site.library, edition, name)
    grids = found.grids(site.library, edition, query.basis)
    if query.format == "csv":
        return grids_as_csv(f"{edition}-{found.slug}", grids)
    table = _table_json(site, edition, found)
    table["grids"] = [
        {
            "title": grid.title,
            "columns": grid.columns,
            "rows": [[_cell_json(site, cell) for cell in row] for row in grid.rows],
        }
        for grid in grids
    ]
    return table
