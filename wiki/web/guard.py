"""Answers the requests that no route should see, and tidies the rest."""

import logging
from collections.abc import Callable
from urllib.parse import parse_qsl, quote, urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from wiki.errors import Refusal, invalid
from wiki.parameters import LONGEST_URL, MOST_PARAMETERS, Parameters

METHODS = ("GET", "HEAD", "OPTIONS")
_ALLOW = {"Allow": ", ".join(METHODS)}
# Forms send a list as one parameter many times.
_LISTS = {"skins", "subclasses", "weapons", "upgrades", "fields", "sort"}

log = logging.getLogger("uvicorn.error")


def _each_name_once(query: bytes) -> bytes:
    pairs = parse_qsl(query.decode(errors="replace"), keep_blank_values=True)
    # A form without scripts sends its blank fields too.
    if len({name for name, value in pairs if value}) > MOST_PARAMETERS:
        raise invalid("query", f"At most {MOST_PARAMETERS} parameters are allowed.")
    parameters: Parameters = {}
    for name, value in pairs:
        if name not in parameters:
            parameters[name] = value
        elif name in _LISTS or name.endswith("__in"):
            parameters[name] += f",{value}"
        elif parameters[name] != value:
            raise invalid(name, "Is given twice with different values. Give it once.")
    return query if len(parameters) == len(pairs) else urlencode(parameters).encode()


class Guard:
    def __init__(
        self, app: ASGIApp, prefix: str, refuse: Callable[[Request, Refusal], Response]
    ) -> None:
        self.app = app
        self.prefix = prefix
        self.refuse = refuse

    def _handler(self, scope: Scope) -> ASGIApp:
        path, query = scope["path"], scope["query_string"]
        if len(path) + len(query) > LONGEST_URL:
            raise Refusal(414, f"An address is at most {LONGEST_URL} characters long.", "url")
        if scope["method"] == "OPTIONS":
            return Response(status_code=204, headers=_ALLOW)
        if scope["method"] != "GET":
            raise Refusal(405, "The almanac is read-only. Use GET.")
        if path.endswith("/") and path != "/":
            # Leading slashes are folded, or `//host/` would lead off the site.
            target = f"{self.prefix}/{quote(path.strip('/'))}"
            return RedirectResponse(f"{target}?{query.decode('latin-1')}" if query else target, 308)
        scope["query_string"] = query and _each_name_once(query)
        return self.app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        # Failures are answered here, inside the other middleware, so that they get its headers.
        try:
            await self._handler(scope)(scope, receive, send)
            return
        except Refusal as refusal:
            response = self.refuse(Request(scope), refusal)
            response.headers.update(_ALLOW)
        except Exception:
            log.exception("Failed to answer %r", scope["path"])
            failure = Refusal(500, "The almanac failed to answer. The fault is ours.")
            response = self.refuse(Request(scope), failure)
        await response(scope, receive, send)
