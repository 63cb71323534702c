"""One running site: its data, its settings and how it writes addresses."""

import hashlib
import shutil
from collections.abc import Mapping
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from urllib.parse import quote, urlencode

from starlette.requests import Request
from starlette.types import Scope

from wiki import paths
from wiki.models.entries import AnyEntry
from wiki.present.pictures.gallery import Gallery
from wiki.present.search.answers import AnsweringSearch
from wiki.processes import collector_paused
from wiki.queries.library import Library
from wiki.queries.store import opened
from wiki.settings import Settings

API = "/api/v1"


def _snapshot(database: Path) -> tuple[memoryview, str]:
    """The file's bytes and their hash. They are a copy on disk, as the file may be replaced."""
    with opened(database) as original, TemporaryFile() as copy:
        shutil.copyfileobj(original, copy)
        copy.seek(0)
        digest = hashlib.file_digest(copy, "sha256").hexdigest()
        return memoryview(mmap(copy.fileno(), 0, access=ACCESS_READ)), digest


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.prefix = settings.prefix
        self.download, loaded = _snapshot(settings.database)
        self.library = Library(settings.database)
        self._search: AnsweringSearch | None = None
        self._indexing = Lock()
        self.gallery = Gallery(self.library, settings.pictures)
        code = (paths.PACKAGE, paths.RULES, paths.TEMPLATES, paths.STATIC, *self.gallery.files)
        self.version = paths.fingerprint(
            code, f"{loaded} {settings.public_url} {settings.repository}"
        )[:20]

    @property
    def search(self) -> AnsweringSearch:
        """Made when first needed, so that a worker can start without it."""
        with self._indexing:
            if self._search is None:
                with collector_paused():
                    self._search = AnsweringSearch(self.library)
            return self._search

    def url(self, path: str, query: Mapping[str, object] | None = None) -> str:
        """Relative to the host, so that it is right behind any proxy. Blank values are left out."""
        pairs = {name: value for name, value in (query or {}).items() if value not in (None, "")}
        suffix = urlencode(pairs, safe=",:", quote_via=quote) if pairs else ""
        return f"{self.prefix}{path}?{suffix}" if suffix else self.prefix + path

    def public_url(self, path: str) -> str:
        """Absolute if the host has said what its address is."""
        return (self.settings.public_url or "").rstrip("/") + path

    def picture(self, entry: AnyEntry) -> str:
        """The address of a record's picture: the game's sprite if there is one, else our icon."""
        return f"{self.prefix}{self.gallery.path(entry)}?v={self.version}"

    def picture_of(self, edition: str, kind: str, slug: str) -> str:
        """The same for a search hit, which may be no record."""
        return f"{self.prefix}{self.gallery.path_of(edition, kind, slug)}?v={self.version}"

    def origin(self, scope: Scope) -> str:
        """For the few addresses that must be absolute. Never from a header, which can be forged."""
        if public := self.settings.public_url:
            return public.rstrip("/").removesuffix(self.prefix)
        host, port = scope.get("server") or ("localhost", None)
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}" if port in (None, 80) else f"http://{host}:{port}"


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def is_data(path: str) -> bool:
    """Whether programs, not people, read this path."""
    return path.startswith("/api/") or path in ("/api", "/openapi.json", "/data.db", "/healthz")
