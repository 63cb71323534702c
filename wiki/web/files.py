"""Routes that serve files: static assets, pictures, the database and the health check."""

import gzip
import mimetypes

from fastapi import APIRouter, Request, Response
from fastapi.staticfiles import StaticFiles

from wiki.errors import Refusal, invalid
from wiki.paths import STATIC
from wiki.present.pictures.drawing import COLORS, drawings, svg
from wiki.web.site import site_of

# Windows' registry can map these to other types, which browsers then refuse to run or show.
for _ending, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}.items():
    mimetypes.add_type(_type, _ending)

router = APIRouter(include_in_schema=False)
router.mount("/static", StaticFiles(directory=STATIC, packages=[("fastapi_offline", "static")]))


@router.get("/pictures/{color}/{drawing}.svg")
async def icon(color: str, drawing: str) -> Response:
    if color not in COLORS or drawing not in drawings():
        raise Refusal(404, "There is no such icon.")
    return Response(svg(drawing, color), media_type="image/svg+xml")


@router.get("/pictures/{edition}/{kind}/{slug}.png")
async def sprite(request: Request, edition: str, kind: str, slug: str) -> Response:
    album = site_of(request).gallery.albums.get(edition)
    if not album or (kind, slug) not in album.sprites:
        raise Refusal(404, "There is no such picture.")
    return Response(album.sprites[kind, slug], media_type="image/png")


@router.get("/data.db")
async def database(request: Request) -> Response:
    # Each new query would be another download to compress and cache.
    for name in request.query_params:
        raise invalid(name, "Unknown parameter. This address takes none.")
    site = site_of(request)
    body: bytes | memoryview = site.download
    headers = {"Content-Disposition": 'attachment; filename="data.db"'}
    if request.headers.get("accept-encoding") == "gzip":
        # Too large for the response cache, so all downloads share one compressed copy.
        body = site.library.once("gzipped", lambda: gzip.compress(site.download, 5, mtime=0))
        headers["Content-Encoding"] = "gzip"
    return Response(body, media_type="application/vnd.sqlite3", headers=headers)


@router.get("/healthz")
async def health(request: Request) -> dict[str, str | int]:
    build = site_of(request).library.build
    return {"status": "ok", "format": build.format_version, "content_hash": build.content_hash}
