"""Pages that cut across records: tables, the map, disputes and changes."""

from itertools import groupby

from fastapi import Response

from wiki.changes import changes
from wiki.models import KINDS
from wiki.pages.fields import Field
from wiki.pages.visit import CurrentVisit, page_router
from wiki.parameters import OFFSET, take
from wiki.present.claims import change_lines, claim_lines
from wiki.present.disputes import disputes, source_ids
from wiki.present.dungeon_map import BOX, WIDTH, dungeon_map
from wiki.present.overviews import overview, overviews

router = page_router()

_DISPUTES_A_PAGE = 100


@router.get("/{edition:page}/tables")
async def tables(visit: CurrentVisit) -> Response:
    return visit.render("tables.html", {"tables": overviews(visit.library, visit.edition).values()})


@router.get("/{edition:page}/tables/{name}")
async def table(visit: CurrentVisit, name: str) -> Response:
    found = overview(visit.library, visit.edition, name)
    grids = found.grids(visit.library, visit.edition, visit.basis)
    others = [each for each in overviews(visit.library, visit.edition).values() if each != found]
    return visit.render("table.html", {"table": found, "grids": grids, "others": others})


@router.get("/{edition:page}/map")
async def map_page(visit: CurrentVisit) -> Response:
    chart = dungeon_map(visit.library.catalog(visit.edition, visit.basis))
    return visit.render("map.html", {"chart": chart, "width": WIDTH, "box": BOX})


@router.get("/{edition:page}/disputes")
async def disputes_page(visit: CurrentVisit) -> Response:
    library, typed, parameters = visit.library, visit.parameters, dict(visit.parameters)
    offset = int(OFFSET.parse("offset", take(parameters, "offset") or "0"))
    found = disputes(
        library, visit.edition, *(take(parameters, n) for n in ("kind", "source", "field", "q"))
    )
    end = offset + _DISPUTES_A_PAGE
    groups = [
        (entry, claim_lines(visit.library, entry, [claim for _, claim in pairs]))
        for entry, pairs in groupby(found[offset:end], key=lambda pair: pair[0])
    ]
    disputed = dict.fromkeys(e.kind.name for e in library.entries(visit.edition) if e.claims)
    titles = {
        slug: doc.title
        for (owner, slug), doc in library.documents.items()
        if owner == visit.edition
    }
    menus = {
        "kind": ("Kind", [(name, KINDS[name].label) for name in disputed]),
        "source": (
            "Claimed by",
            [(s, titles.get(s, "The game's code")) for s in source_ids(library, visit.edition)],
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
        "following": visit.url(visit.path, {**typed, "offset": end}) if end < len(found) else None,
    }
    return visit.render("disputes.html", facts)


@router.get("/{edition:page}/changes")
async def changes_page(visit: CurrentVisit) -> Response:
    return visit.render(
        "changes.html", {"kinds": changes(visit.library, visit.edition), "lines": change_lines}
    )
