"""How one server is set up."""

import os
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from wiki.paths import default_database, pictures_folder

DEFAULT_CACHE_MB = 12
_PUBLIC_URL = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~-]+)*/?", re.ASCII)
# The first in which every build can open a database from memory.
LEAST_SQLITE = (3, 36)


class SettingsError(ValueError):
    pass


def sqlite_problem() -> str | None:
    """Why this Python's SQLite will not do, if it will not."""
    with closing(sqlite3.connect(":memory:")) as connection:
        options = connection.execute("PRAGMA compile_options").fetchall()
    if sqlite3.sqlite_version_info >= LEAST_SQLITE and ("ENABLE_FTS5",) in options:
        return None
    return (
        f"The almanac needs SQLite {'.'.join(map(str, LEAST_SQLITE))} or later with FTS5, "
        f"which this Python's {sqlite3.sqlite_version} is not."
    )


def _is_public_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return bool(_PUBLIC_URL.fullmatch(text) and parts.hostname and parts.port != 0)
    except ValueError:
        return False


@dataclass(frozen=True)
class Settings:
    database: Path
    public_url: str | None = None
    cache_mb: int = DEFAULT_CACHE_MB
    # The address of the repository that holds the content, for "Fix this".
    repository: str | None = None
    # The folder of the games' sprites. Without one, the site shows its own icons.
    pictures: Path | None = None

    def __post_init__(self) -> None:
        if self.repository and not _is_public_url(self.repository):
            raise SettingsError(
                f"A repository looks like https://github.com/you/almanac, not '{self.repository}'."
            )
        if self.public_url and not _is_public_url(self.public_url):
            raise SettingsError(
                f"A public URL looks like https://example.org/almanac, not '{self.public_url}'."
            )

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")

    @classmethod
    def from_environment(cls) -> "Settings":
        cache_mb = os.environ.get("ALMANAC_CACHE_MB", "").strip() or str(DEFAULT_CACHE_MB)
        if not cache_mb.isdecimal():
            raise SettingsError(f"ALMANAC_CACHE_MB is a whole number, not '{cache_mb}'.")
        return cls(
            Path(os.environ.get("ALMANAC_DB") or default_database()),
            os.environ.get("ALMANAC_PUBLIC_URL") or None,
            int(cache_mb),
            repository=os.environ.get("ALMANAC_REPOSITORY") or None,
            pictures=pictures_folder(),
        )

    def as_environment(self) -> dict[str, str]:
        """How the settings reach worker processes."""
        return {
            "ALMANAC_DB": str(self.database.resolve()),
            "ALMANAC_PUBLIC_URL": self.public_url or "",
            "ALMANAC_REPOSITORY": self.repository or "",
            "ALMANAC_CACHE_MB": str(self.cache_mb),
        }
