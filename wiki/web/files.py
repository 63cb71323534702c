"""Routes that serve files: static assets, the database and the health check."""

from fastapi import APIRouter, Request, Response
from fastapi.staticfiles import StaticFiles

from wiki.errors import invalid
from wiki.paths import STATIC
from wiki.web.site import site_of

router = APIRouter(include_in_schema=False)
router.mount("/static", StaticFiles(directory=STATIC, packages=[("fastapi_offline", "static")]))


@router.get("/data.db")
async def database(request: Request) -> Response:
    # Each new query would be another download to compress and cache.
    for name in request.query_params:
        raise invalid(name, "Unknown parameter. This address takes none.")
    return Response(
        site_of(request).library.store.file,
        media_type="application/vnd.sqlite3",
        headers={"Content-Disposition": 'attachment; filename="data.db"'},
    )


@router.get("/healthz")
async def health(request: Request) -> dict[str, str | int]:
    build = site_of(request).library.build
    return {"status": "ok", "format": build.format_version, "content_hash": build.content_hash}
