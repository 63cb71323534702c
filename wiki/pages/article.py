"""The body of a record's page: what it says to every reader, around the reader's own tools."""

from typing import NamedTuple

from markupsafe import Markup

from wiki.calculate import Calculator, Inputs
from wiki.changes import history
from wiki.models.entries import AnyEntry
from wiki.pages.passages import Passage
from wiki.pages.visit import Visit
from wiki.present.claims import change_lines, claim_lines
from wiki.present.grids import Grid
from wiki.present.kinds import presenter
from wiki.present.navigation import family
from wiki.present.prose import Prose

# Content is escaped, so it cannot hold this.
_SLOT = Markup("<!--slot-->")
_FEWEST_JUMPS = 3


class Article(NamedTuple):
    key_numbers: str
    opening: Passage
    before_tools: Passage
    # With a slot for the language menu, if the record has other names.
    after_tools: Passage

    def html(self, visit: Visit, tools: Passage) -> Markup:
        links = [*self.before_tools.jumps, *tools.jumps, *self.after_tools.jumps]
        jumps = f'<nav class="jumps" aria-label="On this page">{"".join(links)}</nav>'
        parts = (
            self.opening.html,
            jumps if len(links) >= _FEWEST_JUMPS else "",
            self.before_tools.html,
            tools.html,
            self.after_tools.html.replace(_SLOT, visit.shared("language_menu")),
        )
        return Markup("".join(parts))


def _fuller_version(visit: Visit, entry: AnyEntry) -> AnyEntry | None:
    """An edition may hold a kind only in brief, where another one has it in full."""
    full = [e for e in entry.versions if (e.edition, e.kind.name) in visit.library.covered]
    return full[-1] if full and entry not in full else None


def _prose(visit: Visit, entry: AnyEntry) -> Markup:
    def table(grid: Grid, calculator: Calculator, inputs: Inputs) -> str:
        url = visit.url(calculator.path, inputs)
        return str(visit.fragment("parts/rule_table.html", table=grid, url=url))

    return Markup(Prose(visit.library, entry, visit.url, table).html())


def _render(visit: Visit, entry: AnyEntry, depth: int | None) -> Article:
    library, shown = visit.library, presenter(entry.kind, depth)
    sections = [section for section in shown.sections(entry) if section.grid.rows]
    answer = shown.answer(entry, sections)
    rest = sorted((each for each in sections if each is not answer), key=lambda s: not s.leading)
    html = visit.fragment(
        "article.html",
        entry.kind.name,
        SLOT=_SLOT,
        entry=entry,
        infobox=shown.infobox(entry),
        history=[(step, change_lines(step)) for step in history(library, entry)],
        answer=answer,
        tactics=[section for section in rest if section.tactical],
        sections=[section for section in rest if not section.tactical],
        family=family(library, entry),
        backlinks=shown.backlinks(entry),
        fuller=_fuller_version(visit, entry),
        prose=_prose(visit, entry),
        claims=claim_lines(library, entry, entry.claims),
        sources=[library.source(visit.edition, cited) for cited in entry.citations],
        **shown.page_extras(entry),
    )
    return Article(shown.key_numbers(entry), *map(Passage.of, html.split(_SLOT, 2)))


def article(visit: Visit, entry: AnyEntry, depth: int | None) -> Article:
    """With a `depth`, numbers that vary by floor are that floor's."""
    if depth is not None:
        return _render(visit, entry, depth)
    return visit.library.keep(entry, "article", lambda _: _render(visit, entry, None))
