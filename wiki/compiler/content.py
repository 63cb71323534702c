"""Reads a content folder into checked records."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from wiki.compiler.faults import ContentError, Fault
from wiki.compiler.reader import parse_toml, read_page, read_text
from wiki.compiler.records import Compiled, Model, compile_record, validate
from wiki.models import KINDS
from wiki.models.shapes import Kind
from wiki.models.sources import Edition, Verification
from wiki.text import did_you_mean, slugify

EDITION_FILE = "edition.toml"
VERIFIED_FILE = "verified.toml"
_EDITION_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9.]+)+")
_LITTER = {"thumbs.db", "desktop.ini", "__macosx", "readme.md"}


@dataclass
class Content:
    editions: dict[str, Edition] = field(default_factory=dict)
    by_kind: dict[tuple[str, str], dict[str, Compiled]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    # Holds the slugs of faulty files too, so that one fault does not make every link dangle.
    slugs: dict[tuple[str, str], set[str]] = field(default_factory=lambda: defaultdict(set))
    verifications: dict[str, Verification] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def records(self) -> list[Compiled]:
        return [record for of_kind in self.by_kind.values() for record in of_kind.values()]


def visible(folder: Path) -> list[Path]:
    """A folder's entries, without what editors and file managers leave behind."""
    return sorted(
        path
        for path in folder.iterdir()
        if not path.name.startswith((".", "#", "~$"))
        and not path.name.endswith("~")
        and path.name.lower() not in _LITTER
    )


def read_content(root: Path) -> Content:
    content = Content()
    folders = [path for path in visible(root) if path.is_dir()] if root.is_dir() else []
    if not folders:
        hint = f"Give the folder that holds <edition>/{EDITION_FILE}."
        content.faults.append(Fault(str(root), "folder", "no editions found", hint))
    found = {path.name: read for path in folders if (read := _read_edition(path, content))}
    content.editions = dict(_parents_first(found, content.faults))
    for edition in content.editions:
        for path in visible(root / edition):
            if path.is_dir() and path.name in KINDS:
                _read_kind(path, edition, KINDS[path.name], content)
            elif path.name == VERIFIED_FILE:
                if counted := _read_settings(path, Verification, content.faults):
                    content.verifications[edition] = counted
            elif path.name != EDITION_FILE:
                hint = did_you_mean(path.name, KINDS)
                content.faults.append(Fault(f"{edition}/{path.name}", "folder", "not a kind", hint))
    return content


def _read_settings(path: Path, model: type[Model], faults: list[Fault]) -> Model | None:
    file = f"{path.parent.name}/{path.name}"
    try:
        return validate(model, parse_toml(read_text(path, file), file), file, faults)
    except ContentError as error:
        faults += error.faults
        return None


def _read_edition(folder: Path, content: Content) -> Edition | None:
    file = f"{folder.name}/{EDITION_FILE}"
    if not _EDITION_ID.fullmatch(folder.name):
        hint = "Name it game-version, as in sps-0.9.4."
        content.faults.append(Fault(folder.name, "folder", "not an edition's name", hint))
        return None
    edition = _read_settings(folder / EDITION_FILE, Edition, content.faults)
    for name in set(edition.covers if edition else ()) - set(KINDS):
        content.faults.append(Fault(file, "covers", f"no kind '{name}'", did_you_mean(name, KINDS)))
    return edition


def _parents_first(found: dict[str, Edition], faults: list[Fault]) -> Iterator[tuple[str, Edition]]:
    waiting = dict(found)
    placed: set[str | None] = {None}
    while ready := [name for name, edition in waiting.items() if edition.parent in placed]:
        placed.update(ready)
        for name in ready:
            yield name, waiting.pop(name)
    for name, edition in waiting.items():
        problem = f"'{edition.parent}' is not an earlier edition"
        hint = did_you_mean(str(edition.parent), set(found) - set(waiting))
        faults.append(Fault(f"{name}/{EDITION_FILE}", "parent", problem, hint))


def _read_kind(folder: Path, edition: str, kind: Kind, content: Content) -> None:
    parent = content.editions[edition].parent or ""
    of_parent = content.by_kind[parent, kind.name]
    unreadable = content.slugs[parent, kind.name] - of_parent.keys()
    owners: dict[str, str] = {}

    def take(slug: str, file: str, field: str) -> None:
        if owners.setdefault(slug, file) != file:
            problem = f"duplicate slug '{slug}', as in {owners[slug]}"
            content.faults.append(Fault(file, field, problem, "Merge the two or rename one."))

    for path in visible(folder):
        file = f"{edition}/{kind.name}/{path.name}"
        slug = slugify(path.stem)
        if path.suffix.lower() != ".md" or not slug:
            content.faults.append(Fault(file, "file", "not a record", "Name it <slug>.md."))
            continue
        take(slug, file, "slug")
        content.slugs[edition, kind.name].add(slug)
        try:
            page = read_page(path, file)
        except ContentError as error:
            content.faults += error.faults
            continue
        inherits = page[0].get("inherits")
        if inherits and (inherits if isinstance(inherits, str) else slug) in unreadable:
            # The parent's own fault is the one to report.
            continue
        if record := compile_record(file, edition, kind, slug, page, of_parent, content.faults):
            take(slugify(record.readings["docs"]["name"]) or slug, file, "name")
            content.by_kind[edition, kind.name][slug] = record
