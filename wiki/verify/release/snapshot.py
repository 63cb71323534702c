"""A game's code at one commit."""

import re
from collections.abc import Container
from functools import cached_property
from pathlib import Path

from wiki.verify.errors import VerifyError
from wiki.verify.java.classes import JavaClass, Sources
from wiki.verify.release.git import Repository
from wiki.verify.release.members import Member, members_of, read_members

_PACKAGE = re.compile(rb"^\s*package\s+([\w.]+)\s*;", re.MULTILINE)


def cited_files(repository: Repository, commit: str, code_root: str) -> dict[str, str]:
    """Each file's id, by the path that a citation gives it."""
    return {
        path.removeprefix(f"{code_root}/") if path.startswith(f"{code_root}/") else f"/{path}": blob
        for path, blob in repository.files(commit).items()
    }


def top_folder(file: str) -> str:
    return file.partition("/")[0] if "/" in file else ""


def _package_of(name: str, source: bytes) -> str | None:
    """The main package that a file implies. None for an old copy outside its package's folder."""
    declared = found[1].decode() if (found := _PACKAGE.search(source)) else ""
    folders = "".join(f".{folder}" for folder in name.split("/")[:-1])
    return declared.removesuffix(folders) if declared.endswith(folders) else None


class Snapshot:
    def __init__(
        self,
        repository: Repository,
        commit: str,
        code_root: str,
        folder: Path,
        skipped: Container[str] = (),
    ) -> None:
        """Writes the main package into `folder`, which can then stand in for a checkout.

        `skipped` are top folders of that package.
        """
        self.commit = commit
        files = cited_files(repository, commit, code_root).items()
        self.blobs = {name: blob for name, blob in files if top_folder(name) not in skipped}
        java = {name: blob for name, blob in self.blobs.items() if name.endswith(".java")}
        self.texts = repository.read(java)
        main = {name: text for name, text in self.texts.items() if not name.startswith("/")}
        if not main:
            raise VerifyError(f"Commit {commit[:10]} has no Java files in {code_root}.")
        for name, text in main.items():
            path = folder / code_root / name
            if ".." not in name.split("/"):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text)
        packages = {name: _package_of(name, text) for name, text in main.items()}
        implied = [package for package in packages.values() if package is not None]
        package = max(set(implied), key=implied.count, default="")
        self.strays = {name for name in main if implied and packages[name] != package}
        self.sources = Sources(folder / code_root, package)
        self._members: dict[str, dict[str, Member] | None] = {}

    def members(self, name: str) -> dict[str, Member] | None:
        """None unless it is a file of valid Java."""
        if name not in self._members:
            try:
                if name in self.sources.names:
                    self._members[name] = members_of(self.sources.file(name).root)
                elif name in self.texts:
                    self._members[name] = read_members(self.texts[name], name)
            except VerifyError:
                pass
        return self._members.setdefault(name, None)

    def family(self, name: str) -> list[JavaClass]:
        """The classes in a file of the main package."""
        if name not in self.sources.names or self.members(name) is None:
            return []
        return [cls for top in self.sources.file(name).classes.values() for cls in top.family()]

    @cached_property
    def classes(self) -> dict[str, JavaClass]:
        """By what a `game_class` can be: a class, or a constant of an enum, for its enum."""
        found = {}
        for name in sorted(self.sources.names - self.strays):
            for cls in self.family(name):
                found[cls.path] = cls
                found |= {f"{cls.path}.{constant}": cls for constant in cls.constants}
        return found


def ancestors(cls: JavaClass) -> list[JavaClass]:
    try:
        return cls.lineage[1:]
    except VerifyError:
        # One of them is not valid Java, and is reported as a file that changed as a whole.
        return []
