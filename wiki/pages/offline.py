"""What the browser needs to install the site and to keep it for use without a connection."""

import json

from fastapi import Response
from fastapi.responses import JSONResponse

from wiki.changes import compared_kinds
from wiki.pages.visit import CurrentVisit, page_router
from wiki.present.findable import findable
from wiki.present.tools import edition_pages
from wiki.queries.library import Library

router = page_router()

_STONE = "#211d2b"
_ICON_SIZES = (192, 512)
_WORKER_PARTS = ("shelves", "saving", "names", "worker")


def _pages_to_save(library: Library, edition: str) -> list[str]:
    """The worker adds what these link to: their pictures, and the later pages of a long list."""
    pages = [f"/{edition}{page}" for page in edition_pages(library, edition)]
    pages += [f"/{edition}/changes/{kind.name}" for kind in compared_kinds(library, edition)]
    return [*pages, *(entry.path for entry in library.entries(edition)), "/sources"]


@router.get("/manifest.webmanifest")
async def manifest(visit: CurrentVisit) -> Response:
    home = visit.site.url("/")
    icons = [
        {
            "src": visit.site.url(f"/static/offline/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in _ICON_SIZES
    ]
    described = {
        "name": "Pixel Dungeon Almanac",
        "short_name": "Almanac",
        "description": "Stats, floors, items and calculators for Pixel Dungeon games.",
        "id": home,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        # With a Back button, where the browser offers that.
        "display_override": ["minimal-ui"],
        "background_color": _STONE,
        "theme_color": _STONE,
        "icons": icons,
    }
    return JSONResponse(described, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker(visit: CurrentVisit) -> Response:
    """It holds the site's version, so a browser installs it anew whenever the site changes."""
    parts = [visit.asset(f"offline/{part}.js") for part in _WORKER_PARTS]
    script = f"const VERSION = {json.dumps(visit.site.version)};\n"
    script += f"importScripts(...{json.dumps(parts)});\n"
    return Response(script, media_type="text/javascript")


@router.get("/offline")
async def offline_page(visit: CurrentVisit) -> Response:
    library = visit.library
    games = {row.game: library.versions(row.slug)[::-1] for row in library.editions.values()}
    editions = [
        (row, len(_pages_to_save(library, row.slug))) for rows in games.values() for row in rows
    ]
    return visit.render("offline.html", {"editions": editions})


@router.get("/offline/{edition}.json")
async def edition_contents(visit: CurrentVisit) -> Response:
    """An edition's pages, and its names in the shape of the API's search results."""
    site, edition = visit.site, visit.edition
    translated = {entry.path: entry.names.values() for entry in site.library.entries(edition)}
    names = [
        {
            "name": hit.name,
            "aliases": list(dict.fromkeys([*hit.aliases, *translated.get(hit.path, ())])),
            "edition": edition,
            "kind": hit.kind,
            "url": site.url(hit.path),
            "picture": site.picture_of(edition, hit.kind, hit.slug),
            "summary": hit.numbers or hit.summary,
        }
        for hit in findable(site.library)
        if hit.edition == edition
    ]
    pages = [site.url(path) for path in _pages_to_save(site.library, edition)]
    return JSONResponse({"version": site.version, "pages": pages, "names": names})
