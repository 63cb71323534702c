"""Finishes each reply, keeps it, and serves it again: for GET, for HEAD and as a 304."""

import asyncio
import re
from functools import lru_cache

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wiki.web.cache import SHARED_PIECES, Reply, ReplyCache
from wiki.web.headers import standard_headers
from wiki.web.site import Site, is_data

GZIP = b"accept-encoding", b"gzip"
_ACCEPTS_GZIP = re.compile(rb"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_LARGE = 1024 * 1024
_PIECE = 64 * 1024


@lru_cache(maxsize=64)
def _accepts_gzip(header: bytes) -> bool:
    return _ACCEPTS_GZIP.search(header) is not None


async def _send_in_pieces(body: bytes | memoryview, send: Send) -> None:
    """So that a slow reader does not make the server buffer it all, nor a quick one hold it up."""
    for start in range(0, len(body), _PIECE):
        piece, more = bytes(body[start : start + _PIECE]), start + _PIECE < len(body)
        await send({"type": "http.response.body", "body": piece, "more_body": more})
        await asyncio.sleep(0)


class Replies:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.version = site.version
        self.cache = ReplyCache(site.settings.cache_mb * 2**20)
        self.etag = f'"{site.version}"'.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        method, zipped, known = scope["method"], False, b""
        for name, value in scope["headers"]:
            if name == b"accept-encoding":
                zipped = _accepts_gzip(value[:200])
            elif name == b"if-none-match":
                known = value
        # Without a public address, links are written for the socket that was reached.
        key = scope["path"], scope["query_string"], zipped, *(scope.get("server") or ())
        if method not in ("GET", "HEAD"):
            reply = await self._reply(scope, receive)
        elif (kept := self.cache.get(key)) is not None:
            reply = kept
        else:
            reply = await self._for_everyone(scope, receive, zipped)
            if reply.status == 200:
                self.cache.put(key, reply, len(scope["path"]) + len(scope["query_string"]))
        status, headers, body, _ = reply
        if known and status == 200 and (self.etag in known or known == b"*"):
            status, body = 304, b""
            headers = [pair for pair in headers if pair[0] != b"content-length"]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        if method != "HEAD" and len(body) > _LARGE:
            await _send_in_pieces(body, send)
        else:
            await send(
                {"type": "http.response.body", "body": b"" if method == "HEAD" else bytes(body)}
            )

    async def _for_everyone(self, scope: Scope, receive: Receive, zipped: bool) -> Reply:
        """It is kept here and in proxies' caches, so no other header of the request may count."""
        headers = [GZIP] if zipped else []
        if is_data(scope["path"]):
            headers.append((b"origin", b"null"))
        return await self._reply({**scope, "method": "GET", "headers": headers}, receive)

    async def _reply(self, scope: Scope, receive: Receive) -> Reply:
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        scope = {**scope, "root_path": ""}
        await self.app(scope, receive, collect)
        start, *chunks = messages
        status, parts = start["status"], [chunk.get("body", b"") for chunk in chunks]
        # Joining would copy the database into memory.
        body = parts[0] if len(parts) == 1 else b"".join(parts)
        headers = dict(start["headers"])
        headers.update(standard_headers(scope, status, self.version))
        if status != 204:
            headers[b"content-length"] = str(len(body)).encode()
        pieces = () if b"content-encoding" in headers else scope.get(SHARED_PIECES, ())
        return Reply(status, list(headers.items()), body, pieces)
