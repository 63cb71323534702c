"""Serves a content folder as it is now, for `almanac serve --reload`."""

import asyncio
import gc
import logging
import time
from contextlib import suppress
from pathlib import Path

from anyio import to_thread
from starlette.datastructures import MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wiki import compiler
from wiki.app import create_app
from wiki.compiler.content import content_files
from wiki.compiler.faults import ContentError
from wiki.processes import ProcessError
from wiki.queries.store import DatabaseError
from wiki.settings import Settings

_SECONDS_BETWEEN_LOOKS = 1

log = logging.getLogger("uvicorn.error")


def _state(content: Path) -> object:
    try:
        found = ((path, path.stat()) for path in content_files(content))
        return [(path, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size) for path, stat in found]
    except OSError as error:
        return str(error)


class Preview:
    """A request waits for any rebuild that is due, so it never shows an older edit."""

    def __init__(self, content: Path, settings: Settings) -> None:
        self.content = content
        self.settings = settings
        self._built_from: object = None
        self._shown: ASGIApp = PlainTextResponse("Not built yet.", 503)
        self._looked_at = 0.0
        self._looking = asyncio.Lock()

    def _build(self) -> ASGIApp:
        log.info("Building %s ...", self.content)
        try:
            compiler.rebuild_apart(self.content, self.settings.database)
            # create_app freezes what is alive, and the site before the last must be freed.
            gc.unfreeze()
            gc.collect()
            site = create_app(self.settings)
        except (ContentError, compiler.BuildError, DatabaseError, ProcessError) as error:
            report = f"{self.content} cannot be shown until this is mended:\n\n{error}\n"
            log.error("%s", report)
            return PlainTextResponse(report, 500, {"Refresh": "3"})
        log.info("Built, with no faults.")
        return site

    async def _refresh(self) -> None:
        asked_at = time.monotonic()
        async with self._looking:
            if self._looked_at > asked_at:
                return
            self._looked_at = time.monotonic()
            state = await to_thread.run_sync(_state, self.content)
            if state != self._built_from:
                self._shown = await to_thread.run_sync(self._build, abandon_on_cancel=True)
                self._built_from = state

    async def _watch(self) -> None:
        while True:
            await self._refresh()
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        watching = asyncio.create_task(self._watch())
        await send({"type": "lifespan.startup.complete"})
        await receive()
        watching.cancel()
        with suppress(asyncio.CancelledError):
            await watching
        await send({"type": "lifespan.shutdown.complete"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
            return

        async def uncached(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Cache-Control"] = "no-cache"
            await send(message)

        await self._refresh()
        await self._shown(scope, receive, uncached)
