"""Brings in what other commands can read from the code. To add one, list it in `READERS`."""

import contextlib
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wiki.compiler.content import Content, read_content
from wiki.compiler.reader import read_page
from wiki.models.base import Facts
from wiki.models.languages import NAMES_FOLDER
from wiki.verify import command
from wiki.verify.errors import VerifyError
from wiki.verify.games import GAMES
from wiki.verify.names import import_names
from wiki.verify.writing import update_page

_BLANK = b"+++\n+++\n"


@dataclass(frozen=True)
class Job:
    """`root` is a draft of the content, of which only the edition's own folder is kept."""

    edition: str
    parent: str
    root: Path
    content: Content
    checkout: Path
    # Holds the main package as the parent's commit has it.
    earlier_checkout: Path


@contextlib.contextmanager
def blank_files(root: Path, *editions: str, content: Content | None = None) -> Iterator[None]:
    """Gives carried records a file to be written in, and removes those that stay blank."""
    records = (content or read_content(root)).records()
    paths = [root / each.file for each in records if each.edition in editions and each.carried]
    blanks = [path for path in paths if not path.exists()]
    folders = {path.parent for path in blanks if not path.parent.exists()}
    try:
        for path in blanks:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(_BLANK)
        yield
    finally:
        for path in blanks:
            if path.exists() and path.read_bytes().split() == _BLANK.split():
                path.unlink()
        for folder in folders:
            with contextlib.suppress(OSError):
                folder.rmdir()


def _verify(edition: str, checkout: Path, root: Path) -> None:
    problems = io.StringIO()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(problems):
        if command.run(edition, checkout, root, True) == command.STOPPED:
            raise VerifyError(problems.getvalue().strip())


def _restore(path: Path, stated: Facts) -> list[str]:
    """Puts back what a file stated before, and returns the keys for which the code disagrees."""
    disputed: list[str] = []

    def restore(front: Facts) -> Facts:
        kept = {key: value for key, value in stated.items() if key not in ("read_from", "unset")}
        unset = stated.get("unset", [])
        disputed.extend(key for key in kept if front.get(key, kept[key]) != kept[key])
        disputed.extend(key for key in unset if key in front and key not in kept)
        restored = {key: value for key, value in front.items() if key not in unset} | kept
        restored["unset"] = unset + [
            key for key in front.get("unset", []) if key not in unset and key not in kept
        ]
        read_from = {place: [*names] for place, names in stated.get("read_from", {}).items()}
        settled = {*kept, *unset, *(name for names in read_from.values() for name in names)}
        for place, names in front.get("read_from", {}).items():
            if added := [name for name in names if name not in settled]:
                read_from.setdefault(place, []).extend(added)
        restored["read_from"] = read_from
        empty = {key for key in ("unset", "read_from") if not restored[key] and key not in stated}
        return {key: value for key, value in restored.items() if key not in empty}

    update_page(path, restore)
    return disputed


def stats(job: Job) -> list[str]:
    game = job.content.editions[job.edition].game
    if game not in GAMES:
        return [f"No stats were read: `almanac verify` knows only {', '.join(GAMES)}."]
    own = [job.root / each.file for each in job.content.records() if each.edition == job.edition]
    stated = {
        path: (path.read_bytes(), read_page(path, path.name)[0]) for path in own if path.exists()
    }
    with blank_files(job.root, job.parent, job.edition, content=job.content):
        # Both commits are read, so that a gap or a slip in the parent does not pass for a change.
        _verify(job.parent, job.earlier_checkout, job.root)
        _verify(job.edition, job.checkout, job.root)
    remarks = []
    for path, (raw, front) in stated.items():
        if path.read_bytes() != raw and (disputed := _restore(path, front)):
            file = path.relative_to(job.root).as_posix()
            remarks.append(f"{file}: kept {', '.join(disputed)}, though the code reads otherwise.")
        if read_page(path, path.name)[0] == front:
            path.write_bytes(raw)
    return remarks


def names(job: Job) -> list[str]:
    if (job.root / job.edition / NAMES_FOLDER).exists():
        return [f"Kept as they are. `almanac names {job.edition} CHECKOUT` reads them afresh."]
    try:
        return [import_names(job.edition, job.checkout, job.root)]
    except VerifyError as error:
        # A game need not be translated, and the parent's names carry over.
        return [f"No names were read: {error}"]


# By what each reads. It writes into the draft, and returns what the user should be told.
READERS: dict[str, Callable[[Job], list[str]]] = {"stats": stats, "names": names}
