"""Puts the API and the pages together."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from threading import Thread
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware import Middleware
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from rules import InputError
from wiki import api, pages
from wiki.api.document import document
from wiki.api.responses import problem
from wiki.errors import Refusal, as_refusal, invalid
from wiki.pages.errors import error_page
from wiki.processes import collector_paused
from wiki.settings import Settings
from wiki.web import files
from wiki.web.guard import METHODS, Guard
from wiki.web.newest import Newest
from wiki.web.prefix import StripPrefix
from wiki.web.replies import GZIP, Replies
from wiki.web.site import Site, is_data, site_of
from wiki.web.triage import Triage


class _GZip(GZipMiddleware):
    """Stands aside when no gzip is wanted, as `Replies` writes the Vary header."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wanted = GZIP in scope.get("headers", ())
        await (super().__call__ if wanted else self.app)(scope, receive, send)


def _refuse(request: Request, refusal: Refusal) -> Response:
    if is_data(request.scope["path"]):
        return problem(site_of(request), refusal)
    return error_page(request, refusal)


async def _handle(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = first.get("ctx", {}).get("error") or invalid(first["loc"][-1], f"{first['msg']}.")
    if isinstance(error, InputError | Refusal):
        return _refuse(request, as_refusal(error))
    return _refuse(request, Refusal(404, "There is nothing at this address."))


@asynccontextmanager
async def _indexing(app: FastAPI) -> AsyncIterator[None]:
    """A server makes its search index beside its first requests."""

    def index() -> None:
        _ = app.state.site.search
        gc.freeze()

    # Late enough not to hold up the opening of the port.
    asyncio.get_running_loop().call_later(0.1, Thread(target=index, daemon=True).start)
    yield


class _App(FastAPI):
    """Added middleware goes before FastAPI's own layers, which would slow every kept reply."""

    def __init__(self, inner: list[Middleware]) -> None:
        super().__init__(
            middleware=inner,
            lifespan=_indexing,
            docs_url=None,
            redoc_url=None,
            redirect_slashes=False,
            # Or each request would look for a provider.
            telemetry={"tracing": False, "metrics": False, "logs": False},
        )
        self._front: ASGIApp = super().__call__

    def add_middleware(
        self, middleware_class: Callable[..., ASGIApp], *args: Any, **kwargs: Any
    ) -> None:
        self._front = middleware_class(self._front, *args, **kwargs)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self
        await self._front(scope, receive, send)


def _middleware(site: Site) -> list[Middleware]:
    """What a request meets, in this order, if no reply to it is kept."""
    return [
        Middleware(
            CORSMiddleware,
            allow_origins=["*"],
            allow_methods=METHODS,
            allow_headers=["*"],
            expose_headers=["ETag", "Link", "X-Total-Count", "Retry-After"],
            max_age=86400,
        ),
        Middleware(Triage, refuse=_refuse),
        # On the thread of its request, so that Triage counts it and limits it.
        Middleware(_GZip, compresslevel=5, thread_minimum_size=2**40),
        Middleware(Guard, prefix=site.prefix, refuse=_refuse),
        Middleware(Newest, site=site),
    ]


def create_app(settings: Settings | None = None) -> FastAPI:
    """The site over a built database. Without settings, they come from the environment."""
    with collector_paused():
        site = Site(settings or Settings.from_environment())
        # The records live as long as the process, so the collector need not keep visiting them.
        gc.freeze()
    app = _App(_middleware(site))
    app.state.site = site
    app.openapi = cache(lambda: document(site, app.routes))  # type: ignore[method-assign]
    # Routes are tried in order, so the busiest come first. include_router would try each twice.
    app.router.routes[:0] = api.BUSY_ROUTES
    for router in (pages.BUSY_ROUTER, files.router, *pages.ROUTERS, *api.OTHER_ROUTERS):
        app.router.routes.extend(router.routes)
    for handled in (Refusal, InputError, HTTPException, RequestValidationError):
        app.add_exception_handler(handled, _handle)
    app.add_middleware(Replies, site=site)
    if site.prefix:
        app.add_middleware(StripPrefix, prefix=site.prefix)
    return app
