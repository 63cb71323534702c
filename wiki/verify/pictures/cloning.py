"""Fetches one commit of a game's source into a folder that is removed afterwards."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from wiki.verify.errors import VerifyError

_INSTEAD = "Give the path of a copy of the game's source instead."


@contextmanager
def cloned(repository: str, commit: str) -> Iterator[Path]:
    steps = (
        ["init", "--quiet"],
        ["fetch", "--depth=1", "--no-tags", "--", repository, commit],
        ["checkout", "--quiet", "FETCH_HEAD"],
    )
    # Inside a git hook these name the user's own repository.
    inherited = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    environment = {name: text for name, text in os.environ.items() if name not in inherited}
    # A repository that has gone would otherwise ask for a password.
    environment["GIT_TERMINAL_PROMPT"] = "0"
    with TemporaryDirectory(prefix="almanac-") as folder:
        for step in steps:
            try:
                subprocess.run(["git", *step], cwd=folder, env=environment, check=True)
            except FileNotFoundError:
                raise VerifyError(f"git is not installed. {_INSTEAD}") from None
            except subprocess.CalledProcessError:
                raise VerifyError(
                    f"git could not fetch {commit[:10]} from {repository}. {_INSTEAD}"
                ) from None
        yield Path(folder)
