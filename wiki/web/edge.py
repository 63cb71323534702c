"""What every request passes: limits, HEAD, caching, compression and security headers."""

import gzip
import logging
import re
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wiki.errors import Refusal
from wiki.parameters import LONGEST_URL
from wiki.web.cache import Headers, Reply, ReplyCache
from wiki.web.site import Site
from wiki.web.work import perform

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors "
)
_COMMON: Headers = [(b"x-content-type-options", b"nosniff"), (b"vary", b"Accept-Encoding")]
_UNFRAMED: Headers = [
    (b"content-security-policy", f"{_POLICY}'none'".encode()),
    (b"x-frame-options", b"DENY"),
]
_FRAMED: Headers = [(b"content-security-policy", f"{_POLICY}*".encode())]
_CORS: Headers = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"ETag"),
]
_PREFLIGHT = {
    "Allow": "GET, HEAD, OPTIONS",
    "Access-Control-Allow-Methods": "GET, HEAD, OPTIONS",
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Max-Age": "86400",
}
_ACCEPTS_GZIP = re.compile(rb"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_WORTH_COMPRESSING = 500
_SLOW_TO_COMPRESS = 200_000
_PIECE = 256 * 1024

log = logging.getLogger("uvicorn.error")


def is_data(path: str) -> bool:
    """Whether programs, not people, read this path."""
    return path.startswith("/api/") or path in ("/api", "/openapi.json", "/data.db", "/healthz")


async def _send_body(send: Send, body: bytes) -> None:
    """In pieces, so that a slow reader does not make the server buffer a copy of it all."""
    for start in range(0, len(body) or 1, _PIECE):
        piece, more = body[start : start + _PIECE], start + _PIECE < len(body)
        await send({"type": "http.response.body", "body": piece, "more_body": more})


class Edge:
    def __init__(
        self, app: ASGIApp, site: Site, refuse: Callable[[Request, Refusal], Response]
    ) -> None:
        self.app = app
        self.site = site
        self.refuse = refuse
        self.cache = ReplyCache(site.settings.cache_mb * 2**20)
        self.etag = f'"{site.version}"'.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        method, query = scope["method"], scope["query_string"]
        asked = dict(scope["headers"])
        zipped = _ACCEPTS_GZIP.search(asked.get(b"accept-encoding", b"")[:200]) is not None
        path = self._unprefixed(scope["path"])
        reads = method in ("GET", "HEAD")
        key = path, query, zipped, self.site.origin(scope)
        reply = self.cache.get(key) if reads else None
        if reply is None:
            inner = {**scope, "path": path, "root_path": "", "method": "GET" if reads else method}
            reply = await self._finish(await self._answer(inner, receive), path, zipped)
            if reads and reply.status == 200:
                self.cache.put(key, reply, len(path) + len(query))
        status, headers, body = reply
        known = asked.get(b"if-none-match")
        if known and status == 200 and (self.etag in known or known == b"*"):
            status, body = 304, b""
            headers = [pair for pair in headers if pair[0] != b"content-length"]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await _send_body(send, b"" if method == "HEAD" else body)

    def _unprefixed(self, path: str) -> str:
        """A proxy may pass the prefix on, or strip it."""
        prefix = self.site.prefix
        if prefix and f"{path}/".startswith(f"{prefix}/"):
            return path.removeprefix(prefix) or "/"
        return path

    def _shortcut(self, scope: Scope) -> Response | None:
        path, query = scope["path"], scope["query_string"]
        if len(path) + len(query) > LONGEST_URL:
            problem = Refusal(414, f"An address is at most {LONGEST_URL} characters long.", "url")
            return self.refuse(Request(scope), problem)
        if scope["method"] == "OPTIONS":
            return Response(status_code=204, headers=_PREFLIGHT)
        if scope["method"] != "GET":
            response = self.refuse(
                Request(scope), Refusal(405, "The almanac is read-only. Use GET.")
            )
            response.headers["Allow"] = _PREFLIGHT["Allow"]
            return response
        if path.endswith("/") and path != "/":
            # Leading slashes are folded, or `//host/` would lead off the site.
            target = f"{self.site.prefix}/{quote(path.strip('/'))}"
            return RedirectResponse(f"{target}?{query.decode('latin-1')}" if query else target, 308)
        return None

    async def _answer(self, scope: Scope, receive: Receive) -> Reply:
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        try:
            await (self._shortcut(scope) or self.app)(scope, receive, collect)
        except Exception:
            log.exception("Failed to answer %r", scope["path"])
            messages.clear()
            failure = Refusal(500, "The almanac failed to answer. The fault is ours.")
            await self.refuse(Request(scope), failure)(scope, receive, collect)
        start, *chunks = messages
        headers = [pair for pair in start["headers"] if pair[0] != b"content-length"]
        return Reply(start["status"], headers, b"".join(chunk.get("body", b"") for chunk in chunks))

    async def _finish(self, reply: Reply, path: str, zipped: bool) -> Reply:
        status, headers, body = reply
        headers += _COMMON + (_FRAMED if path.startswith("/embed/") else _UNFRAMED)
        if is_data(path):
            headers += _CORS
        if status == 200:
            headers.append((b"etag", b"W/" + self.etag))
        if b"cache-control" not in dict(headers):
            headers.append(
                (b"cache-control", b"public, max-age=300" if status < 400 else b"no-store")
            )
        if zipped and len(body) > _WORTH_COMPRESSING:
            headers.append((b"content-encoding", b"gzip"))
            if len(body) > _SLOW_TO_COMPRESS:
                body = await perform(partial(gzip.compress, body, 1, mtime=0), slow=True)
            else:
                body = gzip.compress(body, 5, mtime=0)
        if status != 204:
            headers.append((b"content-length", str(len(body)).encode()))
        return Reply(status, headers, body)
