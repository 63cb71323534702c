"""Finishes each reply, keeps it, and serves it again: for GET, for HEAD and as a 304."""

import re

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wiki.web.cache import Reply, ReplyCache
from wiki.web.headers import standard_headers
from wiki.web.site import Site, is_data

_ACCEPTS_GZIP = re.compile(rb"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_PIECE = 256 * 1024


class Replies:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site
        self.cache = ReplyCache(site.settings.cache_mb * 2**20)
        self.etag = f'"{site.version}"'.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        method, path, query = scope["method"], scope["path"], scope["query_string"]
        asked = dict(scope["headers"])
        zipped = _ACCEPTS_GZIP.search(asked.get(b"accept-encoding", b"")[:200]) is not None
        key = path, query, zipped, self.site.origin(scope)
        if method not in ("GET", "HEAD"):
            reply = await self._reply(scope, receive)
        elif (kept := self.cache.get(key)) is not None:
            reply = kept
        else:
            # The reply must suit everyone, here and in a proxy's cache, so no other header counts.
            headers = [(b"accept-encoding", b"gzip")] * zipped + [(b"origin", b"null")] * is_data(
                path
            )
            reply = await self._reply({**scope, "method": "GET", "headers": headers}, receive)
            if reply.status == 200:
                self.cache.put(key, reply, len(path) + len(query))
        status, headers, body = reply
        known = asked.get(b"if-none-match")
        if known and status == 200 and (self.etag in known or known == b"*"):
            status, body = 304, b""
            headers = [pair for pair in headers if pair[0] != b"content-length"]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        body = b"" if method == "HEAD" else body
        # In pieces, so that a slow reader does not make the server buffer a copy of it all.
        for start in range(0, len(body) or 1, _PIECE):
            piece, more = body[start : start + _PIECE], start + _PIECE < len(body)
            await send({"type": "http.response.body", "body": piece, "more_body": more})

    async def _reply(self, scope: Scope, receive: Receive) -> Reply:
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        await self.app({**scope, "root_path": ""}, receive, collect)
        start, *chunks = messages
        status, body = start["status"], b"".join(chunk.get("body", b"") for chunk in chunks)
        headers = dict(start["headers"])
        headers.update(standard_headers(scope, status, self.site.version))
        if status != 204:
            headers[b"content-length"] = str(len(body)).encode()
        return Reply(status, list(headers.items()), body)
