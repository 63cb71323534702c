"""Finds an edition's code in the folder that the user names."""

import re
from collections.abc import Iterable
from pathlib import Path

from wiki.models.sources import Edition
from wiki.models.tables import EditionRow
from wiki.verify.errors import VerifyError
from wiki.verify.games import Game
from wiki.verify.java.classes import Sources


def open_checkout(
    path: Path, edition: Edition | EditionRow, others: Iterable[Edition | EditionRow], game: Game
) -> Sources:
    if not path.is_dir():
        raise VerifyError(f"{path} is not a folder. Give a checkout of {edition.repository}.")
    sources = Sources(path / edition.code_root, game.package)
    if sources.names:
        return sources
    for other in others:
        if other.game != edition.game and (path / other.code_root).is_dir():
            raise VerifyError(f"{path} holds {other.game_name}, not {edition.game_name}.")
    raise VerifyError(
        f"{path} has no Java files in {edition.code_root}. "
        f"Give the top folder of a checkout of {edition.repository}."
    )


def checked_out_commit(path: Path) -> str | None:
    """None unless the folder is a plain git clone."""
    git = path / ".git"
    try:
        head = (git / "HEAD").read_text().strip()
        if branch := re.fullmatch(r"ref: (refs/heads/[\w/-][\w/.-]*)", head):
            head = (git / branch[1]).read_text().strip()
    except (OSError, UnicodeDecodeError):
        return None
    return head if re.fullmatch(r"[0-9a-f]{40}", head) else None
