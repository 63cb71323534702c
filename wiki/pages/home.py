"""Pages that belong to no edition: home, search, sources, the API's docs and the sitemap."""

from collections.abc import Iterator
from html import escape

from fastapi import Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from rules.engine import Choice
from wiki.pages.visit import CurrentVisit, page_router
from wiki.parameters import take
from wiki.present.home import games
from wiki.present.tools import edition_pages
from wiki.queries.library import Library
from wiki.queries.search import SEARCH_KINDS

router = page_router()

_MOST_HITS = 50


@router.get("/")
async def home(visit: CurrentVisit) -> Response:
    return visit.render("home.html", {"games": games(visit.library)})


@router.get("/search")
async def search(visit: CurrentVisit) -> Response:
    text, edition, kind, prefer = (
        take(visit.parameters, name) for name in ("q", "edition", "kind", "prefer")
    )
    found = visit.site.search.ask(
        text, edition, kind and Choice("Kind", SEARCH_KINDS).parse("kind", kind), prefer
    )
    visit.edition = (edition or prefer).lower()
    hits = found.hits
    facts = {"text": text, "hits": hits[:_MOST_HITS], "count": len(hits), "notice": found.notice}
    return visit.render("search.html", facts)


@router.get("/sources")
async def sources(visit: CurrentVisit) -> Response:
    return visit.render("sources.html", {})


@router.get("/docs")
async def api_docs(visit: CurrentVisit) -> Response:
    return visit.render("api_docs.html", {})


@router.get("/favicon.ico")
async def favicon(visit: CurrentVisit) -> Response:
    return RedirectResponse(visit.asset("favicon.svg"))


def _canonical_paths(library: Library) -> Iterator[str]:
    yield from ("/", "/sources")
    for edition in library.editions:
        yield from (f"/{edition}{page}" for page in edition_pages(library, edition))
        yield from (entry.path for entry in library.entries(edition))


@router.get("/sitemap.xml")
async def sitemap(visit: CurrentVisit) -> Response:
    urls = "".join(
        f"<url><loc>{escape(visit.absolute(visit.site.url(path)))}</loc></url>\n"
        for path in _canonical_paths(visit.library)
    )
    return Response(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n',
        media_type="application/xml",
    )


@router.get("/robots.txt")
async def robots(visit: CurrentVisit) -> Response:
    # Filters and inputs make endless addresses; the sitemap has each page once.
    sitemap_url = visit.absolute(visit.site.url("/sitemap.xml"))
    prefix = visit.site.prefix
    return PlainTextResponse(
        f"User-agent: *\nDisallow: {prefix}/*?\nAllow: {prefix}/static/\nSitemap: {sitemap_url}\n"
    )
