"""Finds the files and classes that were moved, renamed, removed or added."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePosixPath

from wiki.verify.release.snapshot import Snapshot, ancestors

# The share of their runs of words that two files must have in common to be one, renamed.
_ALIKE = 0.6
_RUN = 4


def _namesakes(
    gone: Iterable[str], new: Iterable[str], name: Callable[[str], str]
) -> dict[str, str]:
    """Pairs those whose name is found once on each side."""
    groups: dict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, paths in enumerate((gone, new)):
        for path in paths:
            groups[name(path)][side].append(path)
    return {old[0]: now[0] for old, now in groups.values() if len(old) == len(now) == 1}


def _runs(code: Snapshot, file: str) -> set[tuple[str, ...]]:
    own_name = PurePosixPath(file).stem
    words = [
        "" if token == own_name else token
        for member in (code.members(file) or {}).values()
        for token in member.tokens
    ]
    return {tuple(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1)}


def _look_alikes(old: Snapshot, new: Snapshot, gone: set[str], added: set[str]) -> dict[str, str]:
    """Pairs files that are each other's one closest match."""
    later = {file: _runs(new, file) for file in added}
    scores = {}
    for before in gone:
        runs = _runs(old, before)
        for after, others in later.items():
            common = len(runs & others)
            if common and (score := common / (len(runs) + len(others) - common)) >= _ALIKE:
                scores[before, after] = score
    return {
        pair[0]: pair[1]
        for pair, score in scores.items()
        if all(
            other == pair or rival < score
            for other, rival in scores.items()
            if other[0] == pair[0] or other[1] == pair[1]
        )
    }


def moved_files(old: Snapshot, new: Snapshot) -> dict[str, str]:
    gone = old.texts.keys() - new.texts.keys() - old.strays
    added = new.texts.keys() - old.texts.keys() - new.strays
    moved = _namesakes(gone, added, lambda path: PurePosixPath(path).name.lower())
    moved |= _look_alikes(old, new, gone - moved.keys(), added - set(moved.values()))
    return dict(sorted(moved.items()))


def _dotted(file: str) -> str:
    return file.removesuffix(".java").replace("/", ".")


def class_fates(
    old: Snapshot, new: Snapshot, files: Mapping[str, str]
) -> tuple[dict[str, str], list[str], list[str]]:
    """The classes that moved, those that are gone, and those that are new."""
    moved: dict[str, str] = {}
    gone, kept = [], set()
    for path, cls in old.classes.items():
        file = files.get(cls.file.name, cls.file.name)
        now = _dotted(file) + path.removeprefix(_dotted(cls.file.name))
        now = path if file == cls.file.name else now
        # A file that cannot be parsed tells nothing of its classes.
        if now in new.classes or (file in new.texts and new.members(file) is None):
            kept.add(now)
            moved |= {path: now} if now != path else {}
        else:
            gone.append(path)
    added = [
        path
        for path, cls in new.classes.items()
        if path not in kept and (cls.file.name not in old.texts or old.members(cls.file.name))
    ]

    def sort_of(code: Snapshot, path: str) -> str:
        above = ancestors(code.classes[path])
        return f"{path.rpartition('.')[2]} {above[-1].name if above else path}"

    # An inner class can move to another file, or get one of its own.
    rehomed = _namesakes(gone, added, lambda path: sort_of(old if path in gone else new, path))
    return (
        dict(sorted((moved | rehomed).items())),
        sorted(set(gone) - rehomed.keys()),
        sorted(set(added) - set(rehomed.values())),
    )


def _relatives(code: Snapshot, path: str) -> list[str]:
    """The names of a class's ancestors, nearest first, or of a constant's enum."""
    cls = code.classes[path]
    return [each.name for each in (ancestors(cls) if cls.path == path else [cls])]


def likely_kinds(
    old: Snapshot, new: Snapshot, added: Iterable[str], recorded: Mapping[str, str]
) -> dict[str, str]:
    """For each new class that has recorded relatives, the commonest kind of the nearest."""
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for path, kind in recorded.items():
        for name in _relatives(old, path) if path in old.classes else ():
            kinds[name][kind] += 1
    found = {}
    for path in added:
        nearest = next((name for name in _relatives(new, path) if name in kinds), None)
        if nearest and not new.classes[path].node.has_modifier("abstract"):
            found[path] = kinds[nearest].most_common(1)[0][0]
    return found
