"""A record's page."""

from fastapi import Response

from wiki.models.base import Facts
from wiki.pages.article import article
from wiki.pages.record_tools import record_tools
from wiki.pages.visit import CurrentVisit, page_router

router = page_router()
# Tried before all other pages, which the route that takes any spelling of a kind cannot be.
busy_router = page_router()


@busy_router.get("/{edition:page}/{kind:kind}/{slug}")
@router.get("/{edition:page}/{kind}/{slug}")
async def record(visit: CurrentVisit, kind: str, slug: str) -> Response:
    library = visit.library
    entry = library.get(visit.edition, library.kind(visit.edition, kind).name, slug, visit.basis)
    if moved := visit.moved(entry.path):
        return moved
    depth = visit.parameters.get("depth", "").strip()
    tools = await record_tools(visit, entry)
    body = article(visit, entry, int(depth) if depth.isdecimal() else None)
    facts: Facts = {
        "entry": entry,
        "numbers": body.key_numbers,
        "versions": [(other.edition, visit.carried(other.path)) for other in entry.versions],
        "article": body.html(visit, tools.passage),
    }
    return visit.render("record.html", facts, tools.status)
