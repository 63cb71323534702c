"""Pages that belong to no edition: home, search, sources, the API's docs and the sitemap."""

from collections.abc import Iterator
from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from wiki.pages.view import View
from wiki.queries.library import Library
from wiki.queries.tools import edition_pages

router = APIRouter()

_MOST_HITS = 50


@router.get("/")
async def home(request: Request) -> Response:
    view = View.of(request)
    library = view.library
    games = {row.game: library.versions(row.slug)[::-1] for row in library.editions.values()}
    return view.render("home.html", {"games": games.values()})


@router.get("/search")
async def search(request: Request) -> Response:
    view = View.of(request)
    query = view.site.search.take_query(view.parameters)
    view.edition = query.edition or query.prefer or ""
    hits = view.site.search.find(*query)
    facts = {"text": query.text, "hits": hits[:_MOST_HITS], "count": len(hits)}
    return view.render("search.html", facts)


@router.get("/sources")
async def sources(request: Request) -> Response:
    return View.of(request).render("sources.html", {})


@router.get("/docs")
async def api_docs(request: Request) -> Response:
    return View.of(request).render("api_docs.html", {})


@router.get("/favicon.ico")
async def favicon(request: Request) -> Response:
    return RedirectResponse(View.of(request).asset("favicon.svg"))


def _canonical_paths(library: Library) -> Iterator[str]:
    yield from ("/", "/sources")
    for edition in library.editions:
        yield from (f"/{edition}{page}" for page in edition_pages(library, edition))
        yield from (entry.path for entry in library.entries(edition))


@router.get("/sitemap.xml")
async def sitemap(request: Request) -> Response:
    view = View.of(request)
    urls = "".join(
        f"<url><loc>{escape(view.absolute(view.site.url(path)))}</loc></url>\n"
        for path in _canonical_paths(view.library)
    )
    return Response(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n',
        media_type="application/xml",
    )


@router.get("/robots.txt")
async def robots(request: Request) -> Response:
    view = View.of(request)
    # Filters and inputs make endless addresses; the sitemap has each page once.
    sitemap_url = view.absolute(view.site.url("/sitemap.xml"))
    return PlainTextResponse(
        f"User-agent: *\nDisallow: /*?\nAllow: /*static/\nSitemap: {sitemap_url}\n"
    )
