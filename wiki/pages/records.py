"""A record's page."""

from fastapi import APIRouter, Request, Response

from wiki.formatting import show_depths
from wiki.models.base import Facts
from wiki.pages.claims import change_lines, claim_lines
from wiki.pages.infobox import infobox
from wiki.pages.prose import prose
from wiki.pages.record_tools import record_tools
from wiki.pages.sections import LEADING, backlink_sections, sections
from wiki.pages.view import View
from wiki.queries import enemies
from wiki.queries.changes import history
from wiki.queries.describe import key_numbers, source_of
from wiki.queries.entries import Entry
from wiki.queries.routes import route_to

router = APIRouter()


def _same_tier(entry: Entry) -> list[Entry]:
    """The gear that a player weighs this item against."""
    if entry.kind.name != "items" or not entry.facts["tier"]:
        return []
    alike = {name: entry.facts[name] for name in ("category", "tier")}.items()
    shelf = entry.shelves[entry.kind.name].values()
    return [other for other in shelf if other is not entry and alike <= other.facts.items()]


def _fuller_version(view: View, entry: Entry) -> Entry | None:
    """An edition may hold a kind only in brief, where another one has it in full."""
    full = [e for e in entry.versions if (e.edition, e.kind.name) in view.library.covered]
    return full[-1] if full and entry not in full else None


def _page(view: View, entry: Entry) -> Response:
    library, kind = view.library, entry.kind.name
    scales = kind == "mobs" and enemies.scales_with_depth(entry)
    found = sections(library, entry)
    leading = [s for s in found if s.anchor in LEADING]
    neighbours = (str(entry.facts["depth"] + step) for step in (-1, 1)) if kind == "floors" else ()
    facts: Facts = {
        "entry": entry,
        "numbers": key_numbers(entry),
        "in_code": library.on(entry, "code").facts["exists"],
        "infobox": infobox(library, entry),
        "max_hits": enemies.max_hits(entry) if kind == "mobs" else [],
        "route": route_to(entry) if kind == "floors" else [],
        "neighbours": [entry.shelves[kind][n] for n in neighbours if n in entry.shelves[kind]],
        "history": [(step, change_lines(step)) for step in history(library, entry)],
        "leading": leading,
        "sections": [section for section in found if section not in leading],
        "backlinks": backlink_sections(library, entry),
        "versions": [(other.edition, view.url(other.path)) for other in entry.versions],
        "usual_floors": show_depths(enemies.usual_depths(entry)) if scales else "",
        "fuller": _fuller_version(view, entry),
        "tools": record_tools(view, entry),
        "peers": _same_tier(entry),
        "prose": prose(view, entry),
        "claims": claim_lines(view, entry, entry.claims),
        "sources": [source_of(library, view.edition, cited) for cited in entry.citations],
    }
    return view.render("record.html", facts)


@router.get("/{edition}/{kind}/{slug}")
async def record(request: Request, edition: str, kind: str, slug: str) -> Response:
    view = View.of(request, edition)
    library = view.library
    entry = library.get(view.edition, library.kind(view.edition, kind).name, slug, view.basis)
    return view.moved(entry.path) or _page(view, entry)
