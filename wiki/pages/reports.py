"""Pages that cut across records: tables, the map, disputes and changes."""

from itertools import groupby

from fastapi import Response

from wiki.changes import changes, changes_of, compared_kinds
from wiki.errors import Refusal
from wiki.models import KINDS
from wiki.pages.fields import Field
from wiki.pages.visit import CurrentVisit, page_router
from wiki.parameters import OFFSET, take
from wiki.present.claims import change_lines, claim_lines
from wiki.present.disputes import disputes, source_ids
from wiki.present.dungeon_map import BOX, WIDTH, dungeon_map
from wiki.present.overviews import overview, overviews

router = page_router()

# With more changed records than this, each kind has them on a page of its own.
_MOST_CHANGED = 200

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
    library, edition = visit.library, visit.edition
    found = library.once(("changes", edition), lambda: changes(library, edition))
    in_full = sum(len(each.changed) for each in found) <= _MOST_CHANGED
    facts = {"kinds": found, "only": None, "in_full": in_full, "lines": change_lines}
    return visit.render("changes.html", facts)


@router.get("/{edition:page}/changes/{kind}")
async def changes_of_kind(visit: CurrentVisit, kind: str) -> Response:
    library, edition = visit.library, visit.edition
    only = library.kind(edition, kind)
    if only not in compared_kinds(library, edition):
        detail = f"{only.label} of {visit.current.name} are not compared with an earlier version."
        raise Refusal(404, detail, "kind")
    found = [changes_of(library, edition, only)]
    facts = {"kinds": found, "only": only, "in_full": True, "lines": change_lines}
    return visit.render("changes.html", facts)
