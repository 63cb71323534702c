"""Writes what makes a folder an edition that carries records over."""

import tomllib
from pathlib import Path

import tomlkit

from rules.lineage import PARENTS_FILE
from wiki.compiler.carrying.comparison import Comparison, file_of
from wiki.compiler.carrying.succession import class_of, code_citations
from wiki.compiler.content import EDITION_FILE, Content
from wiki.compiler.reader import read_text
from wiki.compiler.records import Compiled
from wiki.models.base import Facts
from wiki.verify.front_matter import rewrite
from wiki.verify.writing import update_page

_COPIED = ("game", "game_name", "short_name", "coverage", "repository", "code_root", "covers")


def declare(folder: Path, parent: str, commit: str, content: Content) -> None:
    """Of an edition.toml that is there, all that it states is kept."""
    path, earlier = folder / EDITION_FILE, content.editions[parent]
    text = read_text(path, EDITION_FILE) if path.exists() else ""
    stated = tomllib.loads(text)
    version = folder.name.removeprefix(f"{earlier.game}-")
    settings = {name: getattr(earlier, name) for name in _COPIED}
    settings |= {"version": version, "parent": parent, "commit": commit}
    settings |= stated | {"carries_over": True}
    if settings != stated:
        path.write_text(rewrite(text, settings), encoding="utf-8")


def _own_file(record: Compiled) -> str | None:
    """The file that is this record's class, or the only one that it cites."""
    if game_class := class_of(record):
        file, inner = file_of(game_class)
        return None if inner else file
    places = {place for place, _ in code_citations(record)}
    return places.pop() if len(places) == 1 else None


def match_renamed(root: Path, edition: str, content: Content, comparison: Comparison) -> list[str]:
    """Ties each file to the parent's record of the same class, if that has another slug."""
    parent, matched = str(content.editions[edition].parent), []
    for (owner, kind), records in list(content.by_kind.items()):
        if owner != edition:
            continue
        without_file = [
            earlier
            for slug, earlier in content.by_kind[parent, kind].items()
            if slug in records and not (root / records[slug].file).exists() and class_of(earlier)
        ]
        strangers = [record for record in records.values() if record.predecessor is None]
        for record in strangers:
            file = _own_file(record)
            same = [e for e in without_file if file == comparison.moved(_own_file(e) or "")]
            if len(same) == 1 and [_own_file(each) for each in strangers].count(file) == 1:

                def tie(front: Facts, slug: str = same[0].slug) -> Facts:
                    return front if "inherits" in front else front | {"was": slug}

                if update_page(root / record.file, tie):
                    matched.append(f"{kind}/{same[0].slug} is now {kind}/{record.slug}")
    return matched


def note_for_rules(edition: str, parent: str) -> None:
    """So that the `rules` package knows the edition when it is used alone."""
    parents = tomlkit.parse(PARENTS_FILE.read_text(encoding="utf-8"))
    if parents.get(edition) != parent:
        parents[edition] = parent
        PARENTS_FILE.write_text(parents.as_string(), encoding="utf-8")
