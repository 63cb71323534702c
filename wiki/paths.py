"""Where the project's files are, in a checkout or in an installed wheel."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parent
RULES = PACKAGE.parent / "rules"
_BUNDLED = PACKAGE / "_bundled"
_INSTALLED = _BUNDLED.is_dir()
_ROOT = _BUNDLED if _INSTALLED else PACKAGE.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


def default_database() -> Path:
    folder = user_cache_path("pixel-dungeon-almanac") if _INSTALLED else _ROOT
    return folder / "data.db"


def fingerprint(roots: Iterable[Path], salt: str = "") -> str:
    """A SHA-256 of the names and bytes of the given files and of all in the given folders."""
    digest = hashlib.sha256(salt.encode())
    for root in roots:
        for path in sorted(root.rglob("*")) if root.is_dir() else [root]:
            name = path.relative_to(root.parent if path == root else root)
            if path.is_file() and not any(part.startswith((".", "__pyc")) for part in name.parts):
                with path.open("rb") as stream:
                    digest.update(name.as_posix().encode(errors="replace") + b"\0")
                    digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()
