"""What a page knows of its request, and how it is rendered."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.convertors import StringConvertor, register_url_convertor

from wiki.formatting import show_output, show_span, show_value
from wiki.models import KINDS
from wiki.models.base import Basis, Facts
from wiki.models.entries import AnyEntry
from wiki.models.tables import EditionRow
from wiki.pages.icons import icon
from wiki.parameters import Parameters, read_basis
from wiki.paths import TEMPLATES
from wiki.present.grids import BY_BASIS, Cell, Piece
from wiki.present.tools import edition_pages
from wiki.queries.library import Library
from wiki.web.site import API, Site, site_of

_TEMPLATES = Environment(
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
    show_span=show_span,
    show_output=show_output,
    KINDS=KINDS,
    BY_BASIS=BY_BASIS,
    API=API,
)
_TEMPLATE_NAMES = frozenset(_TEMPLATES.list_templates())

# Other sites add these to links that are shared; they must not turn a page into an error.
_TRACKING = ("utm_", "fbclid", "gclid", "msclkid", "mc_", "igsh", "ref_src")


@dataclass
class Visit:
    """One request for a page: where the reader is, and how links and cells are written there."""

    site: Site
    request: Request
    parameters: Parameters
    edition: str = ""
    basis: Basis = "docs"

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

    def with_basis(self, basis: Basis) -> str:
        return self.site.url(
            self.path, {**self.parameters, "basis": "" if basis == "docs" else basis}
        )

    def versions(self) -> list[tuple[str, str]]:
        """This page in each edition of the game that has it."""
        page = self.path.removeprefix(f"/{self.edition}")
        return [
            (row.slug, self.url(f"/{row.slug}{page}"))
            for row in self.library.versions(self.edition)
            if page in edition_pages(self.library, row.slug)
        ]

    def link(self, entry: AnyEntry, text: str | None = None) -> Markup:
        return Markup(f'<a href="{self.url(entry.path)}">{escape(text or entry.name)}</a>')

    def _piece(self, piece: Piece) -> str:
        text = escape(piece.text)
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

    def fragment(self, template: str, **facts: object) -> Markup:
        return Markup(_TEMPLATES.get_template(template).render(visit=self, **facts))

    def render(self, template: str, facts: Facts, status: int = 200, kind: str = "") -> Response:
        """A `kind` with a template of its own, in the folder of this one's name, uses that."""
        own = f"{template.removesuffix('.html')}/{kind}.html"
        chosen = _TEMPLATES.get_template(own if own in _TEMPLATE_NAMES else template)
        return HTMLResponse(chosen.render(facts, visit=self), status)

    def moved(self, path: str) -> Response | None:
        """A redirect, unless the request already used this canonical path."""
        return None if path == self.path else RedirectResponse(self.url(path, self.parameters), 301)


async def _visit(request: Request) -> Visit:
    """`parameters` is left with what the page itself must read."""
    site, edition = site_of(request), request.path_params.get("edition")
    asked = request.query_params.items()
    parameters = {name: text for name, text in asked if not name.startswith(_TRACKING)}
    slug = site.library.edition(edition).slug if edition else ""
    return Visit(site, request, parameters, slug, read_basis(parameters))


CurrentVisit = Annotated[Visit, Depends(_visit)]


class _NotTheApi(StringConvertor):
    regex = "(?!api(?:/|$))[^/]+"


# `/{edition:page}` leaves the API's addresses alone, so pages need not wait behind all its routes.
register_url_convertor("page", _NotTheApi())


def page_router() -> APIRouter:
    return APIRouter(include_in_schema=False)
