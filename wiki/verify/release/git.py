"""Reads commits from a checkout, without touching its files."""

import io
import subprocess
from collections.abc import Mapping
from pathlib import Path

from wiki.verify.errors import VerifyError


class Repository:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_dir():
            raise VerifyError(f"{path} is not a folder. Give a git checkout of the game.")
        if self._ask("rev-parse", "--show-cdup") != b"\n":
            raise VerifyError(f"{path} is not the top folder of a git checkout.")

    def _ask(self, *arguments: str, given: bytes = b"") -> bytes | None:
        command = ["git", "--no-optional-locks", "-C", str(self.path), *arguments]
        try:
            done = subprocess.run(command, input=given, capture_output=True, check=False)
        except FileNotFoundError:
            raise VerifyError("git is needed to compare two commits. Install it.") from None
        return None if done.returncode else done.stdout

    def _run(self, *arguments: str, given: bytes = b"") -> bytes:
        if (answer := self._ask(*arguments, given=given)) is None:
            raise VerifyError(f"`git {' '.join(arguments)}` failed in {self.path}.")
        return answer

    def head(self) -> str:
        return self._run("rev-parse", "HEAD").decode().strip()

    def require(self, commit: str, edition: str, repository: str) -> None:
        if self._ask("cat-file", "-e", f"{commit}^{{commit}}") is None:
            raise VerifyError(
                f"{self.path} lacks commit {commit[:10]}, which {edition} is pinned at. Give a "
                f"clone of {repository}, and run `git fetch --unshallow --tags` if it is shallow."
            )

    def is_edited(self, folder: str) -> bool:
        return bool(self._run("status", "--porcelain", "--", folder))

    def files(self, commit: str) -> dict[str, str]:
        """The id of each file's contents, by its path."""
        listing = self._run("ls-tree", "-r", "-z", commit).decode(errors="replace")
        rows = [line.split(None, 3) for line in listing.split("\0") if line]
        return {path: blob for _, sort, blob, path in rows if sort == "blob"}

    def read(self, blobs: Mapping[str, str]) -> dict[str, bytes]:
        asked = "".join(f"{blob}\n" for blob in blobs.values()).encode()
        stream, texts = io.BytesIO(self._run("cat-file", "--batch", given=asked)), {}
        for name in blobs:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                raise VerifyError(f"{self.path} lacks the contents of {name}. Clone it in full.")
            texts[name] = stream.read(int(size) + 1)[:-1]
        return texts
