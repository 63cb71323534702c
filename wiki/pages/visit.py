"""What a page knows of its request, and how it is rendered."""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.convertors import StringConvertor, register_url_convertor

from wiki.formatting import show_output, show_span, show_value
from wiki.models import KINDS
from wiki.models.base import Basis, Facts
from wiki.models.entries import AnyEntry
from wiki.models.tables import EditionRow, LanguageRow
from wiki.pages.fixing import fixing
from wiki.pages.icons import icon
from wiki.pages.outline import anchored
from wiki.parameters import Parameters, read_basis, take
from wiki.paths import TEMPLATES
from wiki.present.grids import BY_BASIS, Cell, Piece
from wiki.present.navigation import by_region, listed, menu
from wiki.present.phrases import CONTINUING, plain_formula
from wiki.present.tools import edition_pages, tools
from wiki.queries.library import Library
from wiki.text import slugify
from wiki.web.direct import DirectRoute
from wiki.web.site import API, Site, site_of


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict: Jinja's chain of maps is slow to walk, as each render and import does."""
        return {**self.globals, **(d or {})}


_TEMPLATES = _Templates(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(
    icon=icon,
    show_value=show_value,
    fixing=fixing,
    show_span=show_span,
    show_output=show_output,
    KINDS=KINDS,
    BY_BASIS=BY_BASIS,
    API=API,
)
_TEMPLATES.globals.update(
    by_region=by_region,
    edition_tools=tools,
    listed=listed,
    menu=menu,
    slugify=slugify,
    CONTINUING=CONTINUING,
)
_TEMPLATES.filters.update(anchored=anchored, plain_formula=plain_formula)
_TEMPLATE_NAMES = frozenset(_TEMPLATES.list_templates())

# Other sites add these to links that are shared; they must not turn a page into an error.
_TRACKING = ("utm_", "fbclid", "gclid", "msclkid", "mc_", "igsh", "ref_src")

CARRIED_FROM = "carried_from"


class _Blank:
    def __str__(self) -> str:
        return ""


# A blank that an address keeps, as a cleared menu must not go back to its starting choice.
BLANK = _Blank()


@dataclass
class Visit:
    """One request for a page: where the reader is, and how links and cells are written there.

    `carried_from` is the edition in which the parameters were entered, if the reader did not enter
    them on this page. One that does not fit here is then no error, but is named in `left_out`.
    """

    site: Site
    request: Request
    parameters: Parameters
    edition: str = ""
    basis: Basis = "docs"
    carried_from: str = ""
    left_out: list[str] = field(default_factory=list)

    @property
    def library(self) -> Library:
        return self.site.library

    @property
    def path(self) -> str:
        return str(self.request.scope["path"])

    @property
    def current(self) -> EditionRow:
        return self.library.editions[self.edition]

    def url(self, path: str, query: Mapping[str, object] | None = None) -> str:
        """An address that keeps the reader on the basis that they chose."""
        if self.basis == "docs":
            return self.site.url(path, query) if query else self.site.prefix + path
        return self.site.url(path, {"basis": self.basis, **(query or {})})

    def absolute(self, url: str) -> str:
        return self.site.origin(self.request.scope) + url

    def asset(self, name: str) -> str:
        return f"{self.site.prefix}/static/{name}?v={self.site.version}"

    @property
    def query(self) -> dict[str, object]:
        """The parameters, for another address that must ask the same."""
        return {name: text or BLANK for name, text in self.parameters.items()}

    @property
    def raw_query(self) -> str:
        """Lets a script tell that a page is the one that it asked for."""
        return bytes(self.request.scope["query_string"]).decode("latin-1")

    def leave_out(self, name: str, label: str, value: str) -> None:
        self.parameters.pop(name, None)
        if value:
            self.left_out.append(f"{label} ({value})")

    def with_basis(self, basis: Basis) -> str:
        return self.site.url(self.path, {**self.query, "basis": "" if basis == "docs" else basis})

    def has_page(self, page: str) -> bool:
        return page in edition_pages(self.library, self.edition)

    def carried(self, path: str, query: Mapping[str, object] | None = None) -> str:
        """The address of the same question in some edition of the game."""
        asked = self.query if query is None else query
        abroad = asked and not f"{path}/".startswith(f"/{self.edition}/")
        return self.url(path, {**asked, CARRIED_FROM: self.edition if abroad else ""})

    def versions(self, query: Mapping[str, object] | None = None) -> list[tuple[str, str]]:
        """This page, with the same inputs, in each edition of the game that has it."""
        page = self.path.removeprefix(f"/{self.edition}")
        return [
            (row.slug, self.carried(f"/{row.slug}{page}", query))
            for row in self.library.versions(self.edition)
            if page in edition_pages(self.library, row.slug)
        ]

    def link(self, entry: AnyEntry, text: str | None = None) -> Markup:
        return Markup(f'<a href="{self.url(entry.path)}">{escape(text or entry.name)}</a>')

    def picture(self, entry: AnyEntry) -> Markup:
        """Without words, as a name always stands beside it."""
        return Markup(f'<img class="pic" src="{self.site.picture(entry)}" alt="" loading="lazy">')

    def pictured_link(self, entry: AnyEntry) -> Markup:
        return self.library.once(
            (entry, self.basis), lambda: Markup(self._piece(Piece(entry.name, entry)))
        )

    def _piece(self, piece: Piece) -> str:
        text = escape(piece.text)
        if piece.entry and not text[:1].isdigit():
            text = f"{self.picture(piece.entry)}{text}"
        if piece.entry:
            text = f'<a href="{escape(self.url(piece.entry.path, piece.query))}">{text}</a>'
        return f"{text} <small>({escape(piece.aside)})</small>" if piece.aside else text

    def cell(self, cell: Cell) -> Markup:
        """Built here and not in a macro, since a page may hold thousands."""
        html = ("<br>" if cell.in_lines else ", ").join(map(self._piece, cell.pieces))
        if cell.best:
            html = f'<strong class="best">{html}<span class="unseen"> (best)</span></strong>'
        for other in cell.others:
            said = f"{other.by}: {other.text}" if other.text else other.by
            html += f' <span class="other">{escape(said)}</span>'
        return Markup(html)

    def row(self, cells: list[Cell], labels: list[str] | None = None) -> Markup:
        """With `labels`, each cell carries its own, for tables that stack on a phone."""
        html = f'<th scope="row">{self.cell(cells[0])}</th>'
        for index, cell in enumerate(cells[1:], 1):
            label = f' data-label="{escape(labels[index])}"' if labels else ""
            number = "" if cell.number is None else f' data-number="{cell.number}"'
            html += (
                f"<td{' class=wordy' if cell.wordy else ''}{number}{label}>{self.cell(cell)}</td>"
            )
        return Markup(html)

    @cached_property
    def language(self) -> LanguageRow | None:
        """The one whose names the address asks for."""
        known = self.library.languages.get(self.edition, {})
        return known.get(self.request.query_params.get("lang", ""))

    def shared(self, part: str) -> Markup:
        """A part that all pages of an edition have alike, so it is rendered once."""
        key = part, self.edition, self.basis, self.language and self.language.code
        return self.library.once(key, lambda: self.fragment(f"parts/{part}.html"))

    def _html(self, template: str, facts: Mapping[str, object], kind: str) -> str:
        """A `kind` with a template of its own, in the folder of this one's name, uses that."""
        own = f"{template.removesuffix('.html')}/{kind}.html"
        chosen = _TEMPLATES.get_template(own if own in _TEMPLATE_NAMES else template)
        return chosen.render(facts, visit=self)

    def fragment(self, template: str, kind: str = "", /, **facts: object) -> Markup:
        return Markup(self._html(template, facts, kind))

    def render(self, template: str, facts: Facts, status: int = 200, kind: str = "") -> Response:
        return HTMLResponse(self._html(template, facts, kind), status)

    def moved(self, path: str) -> Response | None:
        """A redirect, unless the request already used this canonical path."""
        if path == self.path:
            return None
        return RedirectResponse(self.url(path, self.query | {CARRIED_FROM: self.carried_from}), 301)


async def _visit(request: Request) -> Visit:
    """`parameters` is left with what the page itself must read."""
    site, edition = site_of(request), request.path_params.get("edition")
    asked = request.query_params.items()
    parameters = {name: text for name, text in asked if not name.startswith(_TRACKING)}
    slug = site.library.edition(edition).slug if edition else ""
    source = take(parameters, CARRIED_FROM)
    carried_from = source if source in site.library.editions else ""
    return Visit(site, request, parameters, slug, read_basis(parameters), carried_from)


CurrentVisit = Annotated[Visit, Depends(_visit)]


class _NotTheApi(StringConvertor):
    regex = "(?!api(?:/|$))[^/]+"


class _KindName(StringConvertor):
    regex = "|".join(KINDS)


# `/{edition:page}` leaves the API's addresses alone, so pages need not wait behind all its routes.
register_url_convertor("page", _NotTheApi())
register_url_convertor("kind", _KindName())


def page_router() -> APIRouter:
    return APIRouter(include_in_schema=False, route_class=DirectRoute)
