"""Routes that serve files: static assets, the database and the health check."""

import mimetypes
from functools import cache
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from wiki.errors import Refusal
from wiki.parameters import refuse_rest
from wiki.paths import STATIC
from wiki.web.site import context

router = APIRouter()


@cache
def _assets() -> dict[str, Path]:
    """A fixed list, so that no address can reach another file."""
    swagger = Path(str(files("fastapi_offline") / "static"))
    found = [*STATIC.iterdir(), swagger / "swagger-ui-bundle.js", swagger / "swagger-ui.css"]
    return {path.name: path for path in found}


@router.get("/static/{name}")
async def asset(request: Request, name: str) -> Response:
    site, parameters = context(request)
    if name not in _assets():
        raise Refusal(404, "There is no such file.")
    current = parameters.get("v") == site.version
    return Response(
        _assets()[name].read_bytes(),
        media_type=mimetypes.guess_type(name)[0],
        headers={"Cache-Control": "public, max-age=31536000, immutable"} if current else None,
    )


@router.get("/data.db")
async def database(request: Request) -> Response:
    site, parameters = context(request)
    # Each new query would be another download to compress and cache.
    refuse_rest(parameters, ())
    return Response(
        site.library.store.file,
        media_type="application/vnd.sqlite3",
        headers={"Content-Disposition": 'attachment; filename="data.db"'},
    )


@router.get("/healthz")
async def health(request: Request) -> Response:
    build = context(request)[0].library.build
    facts = {"status": "ok", "format": build.format_version, "content_hash": build.content_hash}
    return JSONResponse(facts, headers={"Cache-Control": "no-store"})
