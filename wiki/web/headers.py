"""What browsers may do with an answer, and how long they may keep it."""

from collections.abc import Iterator

from starlette.types import Scope

from wiki.web.site import is_data
from wiki.web.work import LONGEST_WAIT

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    b"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'"
)
_FILES = ("/static/", "/pictures/")


def standard_headers(scope: Scope, status: int, version: str) -> Iterator[tuple[bytes, bytes]]:
    path = scope["path"]
    yield b"x-content-type-options", b"nosniff"
    yield b"vary", b"Accept-Encoding"
    if path.startswith("/embed/"):
        # Even `frame-ancestors *` would keep an embed out of a local file.
        yield b"content-security-policy", _POLICY
    elif is_data(path):
        yield b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"
    else:
        yield b"content-security-policy", _POLICY + b"; frame-ancestors 'none'"
    if status == 200:
        yield b"etag", f'W/"{version}"'.encode()
    if status == 503:
        yield b"retry-after", str(LONGEST_WAIT).encode()
    if status >= 400 or path == "/healthz":
        yield b"cache-control", b"no-store"
    elif path.startswith(_FILES) and scope["query_string"] == f"v={version}".encode():
        yield b"cache-control", b"public, max-age=31536000, immutable"
    else:
        yield b"cache-control", b"public, max-age=300"
