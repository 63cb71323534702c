"""A worklist's entries with the code that changed. That code is the game's, so it is not kept."""

import difflib
import shutil
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

from wiki.compiler.carrying.comparison import GONE, NAME, WHOLE_FILE, Change, Comparison
from wiki.compiler.carrying.worklist import SHARED, Task, Worklist
from wiki.verify.errors import VerifyError
from wiki.verify.release.git import Repository
from wiki.verify.release.members import Member, read_members, tokens
from wiki.verify.release.snapshot import cited_files

WORKLIST_FOLDER = ".worklist"
_LONGEST_FILE_DIFF = 200


def _lines(text: str) -> list[str]:
    return [line.expandtabs(2).rstrip() for line in text.splitlines() if line.strip()]


def _unified(old: list[str], new: list[str]) -> Iterator[str]:
    """Lines that differ only in comments or spacing count as the same."""
    was, now = ([" ".join(tokens(line)) for line in lines] for lines in (old, new))
    matcher = difflib.SequenceMatcher(None, was, now, autojunk=False)
    for index, group in enumerate(matcher.get_grouped_opcodes(3)):
        yield from ["..."] if index else []
        for action, start, end, first, last in group:
            if action != "equal":
                yield from (f"-{old[at]}" for at in range(start, end) if was[at])
            mark = " " if action == "equal" else "+"
            yield from (mark + new[at] for at in range(first, last) if now[at])


class _Side:
    def __init__(self, repository: Repository, commit: str, code_root: str) -> None:
        self._repository, self._blobs = repository, cited_files(repository, commit, code_root)
        self.members = cache(self._members)

    def source(self, file: str) -> bytes:
        if file not in self._blobs:
            return b""
        return self._repository.read({file: self._blobs[file]})[file]

    def _members(self, file: str) -> dict[str, Member]:
        try:
            return read_members(self.source(file), file)
        except VerifyError:
            return {}

    def lines(self, file: str, member: str) -> list[str]:
        if member == WHOLE_FILE:
            return _lines(self.source(file).decode(errors="replace"))
        return _lines("\n".join(self.members(file).get(member, Member()).texts))


class Diffs:
    def __init__(
        self, repository: Repository, comparison: Comparison, code_roots: tuple[str, str]
    ) -> None:
        self._old = _Side(repository, comparison.before, code_roots[0])
        self._new = _Side(repository, comparison.after, code_roots[1])
        self._moved_from = {after: before for before, after in comparison.moved_files.items()}
        self._of = cache(self._of_change)

    def _of_change(self, file: str, member: str) -> str:
        before = self._moved_from.get(file, file)
        if member == GONE:
            return f"@@ {file}: the class or the file is gone"
        if member == NAME:
            return f"@@ {file}: taken to be the same class, renamed or moved from {before}"
        lines = list(_unified(self._old.lines(before, member), self._new.lines(file, member)))
        if member == WHOLE_FILE and len(lines) > _LONGEST_FILE_DIFF:
            lines[_LONGEST_FILE_DIFF:] = ["... The rest is in `git diff`."]
        return "\n".join([f"@@ {file}#{member}", *lines])

    def of(self, change: Change) -> str:
        return self._of(change.file, change.member)

    def entry(self, task: Task) -> str:
        """What it inherits is only named, as hundreds of entries can share that."""
        parts = [f"=== {task.name}, last checked for {task.last_checked}", *task.remarks]
        parts += [self.of(change) for change in task.changes if not change.shared]
        inherited = [change for change in task.changes if change.shared]
        for file, changes in groupby(inherited, key=lambda change: change.file):
            members = ", ".join(change.member for change in changes)
            parts.append(f"Inherits from {SHARED}/{file.removesuffix('.java')}: {members}")
        return "\n".join(parts) + "\n"


def write_worklist(folder: Path, worklist: Worklist, diffs: Diffs) -> None:
    """Replaces the diffs in an edition's hidden folder, which git ignores."""
    target = folder / WORKLIST_FOLDER
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir()
    (target / ".gitignore").write_text("*\n")
    tasks = worklist.shared | worklist.left
    (target / "worklist.txt").write_text("".join(f"{name}\n" for name in tasks), encoding="utf-8")
    for name, task in tasks.items():
        path = target / f"{name}.diff"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(diffs.entry(task), encoding="utf-8")
