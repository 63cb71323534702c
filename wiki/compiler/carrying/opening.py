"""Reads what a succession needs from an edition's folder."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from wiki.compiler.carrying.comparison import COMPARISON_FILE, read_comparison
from wiki.compiler.carrying.succession import Succession
from wiki.compiler.faults import ContentError, Fault
from wiki.compiler.reader import read_page
from wiki.compiler.records import Compiled
from wiki.models.base import Facts
from wiki.models.sources import Edition
from wiki.text import slugify


def _front_matter(path: Path) -> Facts:
    try:
        return read_page(path, path.name)[0]
    except ContentError:
        # The fault is reported when the file is compiled.
        return {}


def open_succession(
    folder: Path,
    files: Iterable[Path],
    editions: Mapping[str, Edition],
    records: Iterable[Compiled],
) -> Succession:
    """`files` are the edition's own, and `records` those of the editions before it."""
    parent = editions[folder.name].parent
    if parent is None:
        problem, hint = "there is no parent to carry records over from", "Name the `parent`."
        raise ContentError([Fault(f"{folder.name}/edition.toml", "carries_over", problem, hint)])
    comparison = read_comparison(folder)
    pinned = editions[parent].commit, editions[folder.name].commit
    if (comparison.before, comparison.after) != pinned:
        problem = f"compares other commits than {parent} and {folder.name} are pinned at"
        hint = "Run `almanac release` again."
        raise ContentError([Fault(f"{folder.name}/{COMPARISON_FILE}", "file", problem, hint)])
    earlier = {(each.kind.name, each.slug): each for each in records if each.edition == parent}
    own = {(path.parent.name, slugify(path.stem)): _front_matter(path) for path in files}
    return Succession(parent, earlier, own, comparison)
