"""How one server is set up."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from wiki.paths import default_database

DEFAULT_CACHE_MB = 12
_PUBLIC_URL = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~-]+)*/?", re.ASCII)


class SettingsError(ValueError):
    pass


@dataclass(frozen=True)
class Settings:
    database: Path
    public_url: str | None = None
    cache_mb: int = DEFAULT_CACHE_MB

    def __post_init__(self) -> None:
        if self.public_url and not _PUBLIC_URL.fullmatch(self.public_url):
            raise SettingsError(
                f"A public URL looks like https://example.org/almanac, not '{self.public_url}'."
            )

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")

    @classmethod
    def from_environment(cls) -> "Settings":
        return cls(
            Path(os.environ.get("ALMANAC_DB") or default_database()),
            os.environ.get("ALMANAC_PUBLIC_URL") or None,
            int(os.environ.get("ALMANAC_CACHE_MB") or DEFAULT_CACHE_MB),
        )

    def as_environment(self) -> dict[str, str]:
        """How the settings reach worker processes."""
        return {
            "ALMANAC_DB": str(self.database.resolve()),
            "ALMANAC_PUBLIC_URL": self.public_url or "",
            "ALMANAC_CACHE_MB": str(self.cache_mb),
        }
