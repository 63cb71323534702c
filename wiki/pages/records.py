"""A record's page."""

from fastapi import Response

from wiki.changes import history
from wiki.models.base import Facts
from wiki.models.entries import AnyEntry
from wiki.pages.prose import prose
from wiki.pages.record_tools import record_tools
from wiki.pages.visit import CurrentVisit, Visit, page_router
from wiki.present.claims import change_lines, claim_lines
from wiki.present.kinds import presenter
from wiki.present.navigation import family

router = page_router()


def _fuller_version(visit: Visit, entry: AnyEntry) -> AnyEntry | None:
    """An edition may hold a kind only in brief, where another one has it in full."""
    full = [e for e in entry.versions if (e.edition, e.kind.name) in visit.library.covered]
    return full[-1] if full and entry not in full else None


@router.get("/{edition:page}/{kind}/{slug}")
async def record(visit: CurrentVisit, kind: str, slug: str) -> Response:
    library = visit.library
    entry = library.get(visit.edition, library.kind(visit.edition, kind).name, slug, visit.basis)
    if moved := visit.moved(entry.path):
        return moved
    depth = visit.parameters.get("depth", "").strip()
    shown = presenter(entry.kind, int(depth) if depth.isdecimal() else None)
    tools = await record_tools(visit, entry)
    sections = [section for section in shown.sections(entry) if section.grid.rows]
    answer = shown.answer(entry, sections)
    rest = sorted((each for each in sections if each is not answer), key=lambda s: not s.leading)
    facts: Facts = {
        "entry": entry,
        "numbers": shown.key_numbers(entry),
        "infobox": shown.infobox(entry),
        "history": [(step, change_lines(step)) for step in history(library, entry)],
        "answer": answer,
        "tactics": [section for section in rest if section.tactical],
        "sections": [section for section in rest if not section.tactical],
        "family": family(library, entry),
        "backlinks": shown.backlinks(entry),
        "versions": [(other.edition, visit.carried(other.path)) for other in entry.versions],
        "fuller": _fuller_version(visit, entry),
        "tools": tools,
        "prose": prose(visit, entry),
        "claims": claim_lines(library, entry, entry.claims),
        "sources": [library.source(visit.edition, cited) for cited in entry.citations],
    }
    facts |= shown.page_extras(entry)
    return visit.render("record.html", facts, tools.status, entry.kind.name)
