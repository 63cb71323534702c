"""A record's prose as its page shows it."""

from markupsafe import Markup

from wiki.calculate import Calculator, Inputs
from wiki.models.entries import AnyEntry
from wiki.pages.visit import Visit
from wiki.present.grids import Grid
from wiki.present.prose import Prose


def prose(visit: Visit, entry: AnyEntry) -> Markup:
    def table(grid: Grid, calculator: Calculator, inputs: Inputs) -> str:
        url = visit.url(calculator.path, inputs)
        return str(visit.fragment("parts/rule_table.html", table=grid, url=url))

    written = Prose(visit.library, entry, visit.url, table)
    return visit.library.once(("prose", entry), lambda: Markup(written.html()))
