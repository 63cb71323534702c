"""Puts the API and the pages together."""

import gc
from functools import cache

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from rules import InputError
from wiki.api import calculations, catalog, reports
from wiki.api.openapi import openapi
from wiki.api.responses import json_response, problem
from wiki.errors import Refusal, as_refusal
from wiki.models.base import Facts
from wiki.pages import ROUTERS as PAGE_ROUTERS
from wiki.pages.errors import error_page
from wiki.settings import Settings
from wiki.web import files
from wiki.web.edge import Edge, is_data
from wiki.web.site import Site


def create_app(settings: Settings | None = None) -> FastAPI:
    """The site over a built database. Without settings, they come from the environment."""
    site = Site(settings or Settings.from_environment())
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.site = site

    @cache
    def document() -> Facts:
        return openapi(site)

    async def serve_document(_: Request) -> Response:
        return json_response(document())

    def refuse(request: Request, refusal: Refusal) -> Response:
        if is_data(request.scope["path"]):
            return problem(site, refusal)
        return error_page(request, refusal)

    async def handle(request: Request, error: Exception) -> Response:
        if isinstance(error, InputError | Refusal):
            return refuse(request, as_refusal(error))
        return refuse(request, Refusal(404, "There is nothing at this address."))

    app.openapi = document  # type: ignore[method-assign]
    app.add_route("/openapi.json", serve_document)
    # Order matters: fixed paths come before those that take any edition or kind.
    api_routers = catalog.top, calculations.router, reports.router, catalog.kinds
    for router in (*api_routers, files.router, *PAGE_ROUTERS):
        app.router.routes.extend(router.routes)
    for handled in (Refusal, InputError, HTTPException):
        app.add_exception_handler(handled, handle)
    app.add_middleware(Edge, site=site, refuse=refuse)
    # The records live as long as the process, so the collector need not keep visiting them.
    gc.freeze()
    return app
