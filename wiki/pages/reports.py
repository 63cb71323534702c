"""Pages that cut across records: tables, the map, disputes and changes."""

from itertools import groupby

from fastapi import APIRouter, Request, Response

from wiki.models import KINDS
from wiki.pages.claims import change_lines, claim_lines
from wiki.pages.dungeon_map import BOX, WIDTH, dungeon_map
from wiki.pages.forms import Field
from wiki.pages.view import View
from wiki.parameters import OFFSET, take_number
from wiki.queries.changes import changes
from wiki.queries.disputes import disputes, source_ids
from wiki.queries.overviews import overview, overviews

router = APIRouter()

_DISPUTES_A_PAGE = 100


@router.get("/{edition}/tables")
async def tables(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    return view.render("tables.html", {"tables": overviews(view.library, view.edition).values()})


@router.get("/{edition}/tables/{name}")
async def table(request: Request, edition: str, name: str) -> Response:
    view = View.of(request, edition)
    found = overview(view.library, view.edition, name)
    grids = found.grids(view.library, view.edition, view.basis)
    return view.render("table.html", {"table": found, "grids": grids})


@router.get("/{edition}/map")
async def map_page(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    chart = dungeon_map(view.library.shelf(view.edition, "floors", view.basis))
    return view.render("map.html", {"chart": chart, "width": WIDTH, "box": BOX})


@router.get("/{edition}/disputes")
async def disputes_page(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    library, typed, parameters = view.library, view.parameters, dict(view.parameters)
    offset = take_number(parameters, "offset", OFFSET, 0)
    found = disputes(library, view.edition, parameters)
    end = offset + _DISPUTES_A_PAGE
    groups = [
        (entry, claim_lines(view, entry, [claim for _, claim in pairs]))
        for entry, pairs in groupby(found[offset:end], key=lambda pair: pair[0])
    ]
    disputed = dict.fromkeys(e.kind.name for e in library.entries(view.edition) if e.claims)
    titles = {
        slug: doc.title for (owner, slug), doc in library.documents.items() if owner == view.edition
    }
    menus = {
        "kind": ("Kind", [(name, KINDS[name].label) for name in disputed]),
        "source": (
            "Claimed by",
            [(s, titles.get(s, "The game's code")) for s in source_ids(library, view.edition)],
        ),
    }
    fields = [Field("q", "Words", "text", typed.get("q", ""))] + [
        Field(name, label, "select", typed.get(name, ""), options=[("", "Any"), *options])
        for name, (label, options) in menus.items()
    ]
    facts = {
        "groups": groups,
        "count": len(found),
        "fields": fields,
        "following": view.url(view.path, {**typed, "offset": end}) if end < len(found) else None,
    }
    return view.render("disputes.html", facts)


@router.get("/{edition}/changes")
async def changes_page(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    return view.render(
        "changes.html", {"kinds": changes(view.library, view.edition), "lines": change_lines}
    )
