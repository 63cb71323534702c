"""All the work is done on a copy of the content, and only a finished run is put in place."""

import shutil
from pathlib import Path
from uuid import uuid4

from wiki.verify.errors import VerifyError

_HIDDEN = shutil.ignore_patterns(".*")


def _files(folder: Path) -> dict[Path, bytes]:
    found = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in found.items()}


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    # The compiler ignores hidden files, should this one be left behind.
    hidden = path.with_name(f".{path.name}.draft")
    try:
        hidden.write_bytes(data)
        hidden.replace(path)
    finally:
        hidden.unlink(missing_ok=True)


class Draft:
    def __init__(self, content: Path, edition: str, ancestors: list[str], scratch: Path) -> None:
        self.root = scratch / "content"
        for name in (edition, *ancestors):
            if (content / name).exists():
                shutil.copytree(content / name, self.root / name, ignore=_HIDDEN)
        self.folder, self._target = self.root / edition, content / edition
        self.folder.mkdir(exist_ok=True)
        self._as_found = _files(self.folder)

    def publish(self) -> int:
        """Writes the edition's files that differ, or none of them. Returns how many."""
        written = {
            name: data
            for name, data in _files(self.folder).items()
            if self._as_found.get(name) != data
        }
        if self._target.exists():
            self._update(written)
        else:
            self._create()
        return len(written)

    def _create(self) -> None:
        hidden = self._target.with_name(f".{self._target.name}.{uuid4().hex}")
        try:
            shutil.copytree(self.folder, hidden)
            hidden.rename(self._target)
        finally:
            shutil.rmtree(hidden, ignore_errors=True)

    def _update(self, written: dict[Path, bytes]) -> None:
        for name in written:
            if _contents(self._target / name) != self._as_found.get(name):
                raise VerifyError(f"{self._target / name} was edited during the run. Run it again.")
        try:
            for name, data in written.items():
                _put(self._target / name, data)
        except BaseException:
            for name in written:
                if _contents(self._target / name) != self._as_found.get(name):
                    _put(self._target / name, self._as_found.get(name))
            raise
