"""Leads `/shattered/...` and `/sps/...` to the newest edition that has the thing."""

import re
from urllib.parse import quote

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from wiki.present.tools import edition_pages
from wiki.queries.newest import newest_with
from wiki.web.site import API, Site


class Newest:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site
        games = "|".join(re.escape(row.game) for row in site.library.editions.values())
        self.address = re.compile(rf"({API}|/embed)?/({games})(/.*)?", re.IGNORECASE | re.ASCII)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (found := self.address.fullmatch(scope.get("path", ""))):
            await self.app(scope, receive, send)
            return
        base, game, rest = found.groups(default="")
        library = self.site.library
        edition = newest_with(
            library,
            game,
            *rest.split("/")[1:],
            pages=lambda each: rest in edition_pages(library, each),
        )
        target = f"{self.site.prefix}{base}/{edition}{quote(rest)}"
        query = scope["query_string"].decode("latin-1")
        await RedirectResponse(f"{target}?{query}" if query else target, 307)(scope, receive, send)
