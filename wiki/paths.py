"""Where the project's files are, in a checkout or in an installed wheel."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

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


def hash_of_files(root: Path, files: Iterable[Path]) -> str:
    """A SHA-256 of the files' bytes, and of their names from `root` on."""
    digest = hashlib.sha256()
    for path in files:
        digest.update(path.relative_to(root).as_posix().encode(errors="replace") + b"\0")
        with path.open("rb") as stream:
            digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()


def pictures_folder() -> Path:
    """Where the games' sprites are kept: never in the checkout, so never in git."""
    chosen = os.environ.get("ALMANAC_PICTURES")
    return Path(chosen) if chosen else user_data_path("pixel-dungeon-almanac") / "pictures"


def fingerprint(roots: Iterable[Path], salt: str = "") -> str:
    """A SHA-256 of the given files and of all in the given folders."""
    digest = hashlib.sha256(salt.encode())
    for root in roots:
        found = sorted(root.rglob("*"), key=Path.as_posix) if root.is_dir() else [root]
        files = (
            path
            for path in found
            if path.is_file()
            and not any(part.startswith((".", "__pyc")) for part in path.relative_to(root).parts)
        )
        digest.update(hash_of_files(root.parent, files).encode())
    return digest.hexdigest()
