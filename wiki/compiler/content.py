"""Reads a content folder into checked records."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rules.lineage import follow
from wiki.compiler.carrying.comparison import COMPARISON_FILE
from wiki.compiler.carrying.confirmations import CHECKED_FOLDER, read_confirmations
from wiki.compiler.carrying.opening import open_succession
from wiki.compiler.carrying.succession import Succession
from wiki.compiler.carrying.worklist import Worklist, draw_up
from wiki.compiler.derived import derive
from wiki.compiler.faults import ContentError, Fault
from wiki.compiler.reader import parse_toml, read_page, read_text
from wiki.compiler.records import Compiled, Header, Model, compile_record, validate
from wiki.compiler.translations import inherit
from wiki.models import KINDS
from wiki.models.base import Basis, Facts
from wiki.models.entries import Catalog
from wiki.models.languages import NAMES_FOLDER, Translation
from wiki.models.shapes import Kind
from wiki.models.sources import Edition, Verification
from wiki.text import did_you_mean, slugify

EDITION_FILE = "edition.toml"
VERIFIED_FILE = "verified.toml"
_EDITION_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9.]+)+")
_LANGUAGE_FILE = re.compile(r"[a-z]{2,3}(-[a-z0-9]+)*\.toml")
_LITTER = {"thumbs.db", "desktop.ini", "__macosx", "readme.md"}
_LITTER_ENDINGS = ("~", ".bak", ".old", ".orig", ".rej", ".swp", ".tmp", "zone.identifier")


@dataclass
class Content:
    editions: dict[str, Edition] = field(default_factory=dict)
    by_kind: dict[tuple[str, str], dict[str, Compiled]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    # Holds the slugs of faulty files too, so that one fault does not make every link dangle.
    slugs: dict[tuple[str, str], set[str]] = field(default_factory=lambda: defaultdict(set))
    verifications: dict[str, Verification] = field(default_factory=dict)
    # By edition and language code, with what each inherits.
    translations: dict[str, dict[str, Translation]] = field(default_factory=dict)
    # For each edition that carries records over.
    worklists: dict[str, Worklist] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    _catalogs: dict[tuple[str, Basis], Catalog] = field(default_factory=dict)

    def records(self) -> list[Compiled]:
        return [record for of_kind in self.by_kind.values() for record in of_kind.values()]

    def catalog(self, edition: str, basis: Basis) -> Catalog:
        """The records with their derived values. Only content without faults has one."""
        if (edition, basis) not in self._catalogs:
            catalog = self._catalogs[edition, basis] = Catalog()
            for kind in KINDS.values():
                for slug, record in self.by_kind[edition, kind.name].items():
                    catalog.add(edition, basis, kind, slug, record.readings[basis])
            derive(catalog)
        return self._catalogs[edition, basis]


def _is_litter(path: Path) -> bool:
    """What editors, merges and file managers leave behind."""
    name = path.name.lower()
    return name.startswith((".", "#", "~$")) or name.endswith(_LITTER_ENDINGS) or name in _LITTER


def visible(folder: Path) -> list[Path]:
    return sorted((path for path in folder.iterdir() if not _is_litter(path)), key=lambda p: p.name)


def content_files(folder: Path, depth: int = 10) -> Iterator[Path]:
    """Every file that a build looks at, in the same order on every system."""
    for path in visible(folder) if folder.is_dir() else ():
        if path.is_file():
            yield path
        elif depth > 1:
            yield from content_files(path, depth - 1)


def unreadable(root: Path, error: OSError) -> ContentError:
    problem = f"cannot be read ({error.strerror})"
    hint = "Check its permissions, and those of its folder."
    return ContentError([Fault(str(error.filename or root), "file", problem, hint)])


def _misplaced(file: str) -> Fault:
    hint = "Move it to <edition>/<kind>/<slug>.md."
    return Fault(file, "file", "a record outside the folder of a kind", hint)


def _is_record(path: Path) -> bool:
    try:
        return path.suffix.lower() == ".md" and read_text(path, "").lstrip().startswith("+++")
    except ContentError:
        return False


def read_content(root: Path) -> Content:
    content = Content()
    entries = visible(root) if root.is_dir() else []
    folders = [path for path in entries if path.is_dir()]
    if not folders:
        hint = f"Give the folder that holds <edition>/{EDITION_FILE}."
        content.faults.append(Fault(str(root), "folder", "no editions found", hint))
        return content
    content.faults += [_misplaced(path.name) for path in entries if _is_record(path)]
    found = {path.name: read for path in folders if (read := _read_edition(path, content))}
    content.editions = dict(_parents_first(found, content.faults))
    for edition in content.editions:
        succession = _succession(root / edition, content)
        read_apart = (COMPARISON_FILE, CHECKED_FOLDER) if found[edition].carries_over else ()
        for path in visible(root / edition):
            if path.is_dir() and path.name in KINDS:
                _read_kind(path, edition, KINDS[path.name], content, succession)
            elif path.name in read_apart or (path.is_dir() and path.name == NAMES_FOLDER):
                continue
            elif path.name == VERIFIED_FILE:
                if counted := _read_settings(path, Verification, content.faults):
                    content.verifications[edition] = counted
            elif _is_record(path):
                content.faults.append(_misplaced(f"{edition}/{path.name}"))
            elif path.name != EDITION_FILE:
                hint = did_you_mean(path.name, KINDS)
                content.faults.append(Fault(f"{edition}/{path.name}", "folder", "not a kind", hint))
        if succession:
            _carry_over(root / edition, succession, content)
        _read_names(root / edition / NAMES_FOLDER, edition, content)
    return content


def _read_names(folder: Path, edition: str, content: Content) -> None:
    of_parent = content.translations.get(content.editions[edition].parent or "", {})
    stated = dict.fromkeys(of_parent, Translation())
    for path in visible(folder) if folder.is_dir() else ():
        file = f"{edition}/{NAMES_FOLDER}/{path.name}"
        if not _LANGUAGE_FILE.fullmatch(path.name):
            content.faults.append(Fault(file, "file", "not a language", "Name it as in de.toml."))
        elif own := _read_settings(path, Translation, content.faults, file):
            stated[path.stem] = own
            for kind in sorted(own.names.keys() - KINDS.keys()):
                hint = did_you_mean(kind, KINDS)
                content.faults.append(Fault(file, "names", f"no kind '{kind}'", hint))
            if own.offered and not own.language and path.stem not in of_parent:
                hint = "Give the name that the language has for itself."
                content.faults.append(Fault(file, "language", "is missing", hint))
    records = [record for record in content.records() if record.edition == edition]
    content.translations[edition] = {
        code: inherit(own, of_parent.get(code), records)
        for code, own in sorted(stated.items())
        if own.offered
    }


def _better_kinds(front: Facts, kind: Kind) -> list[str]:
    """The kinds that know every key of a file, if its own does not know several."""
    keys = front.keys() - Header.model_fields.keys()
    if len(keys - kind.fields.keys()) < 2:
        return []
    return [name for name, other in KINDS.items() if keys <= other.fields.keys()]


def _succession(folder: Path, content: Content) -> Succession | None:
    if not content.editions[folder.name].carries_over:
        return None
    files = [path for kind in KINDS if (folder / kind).is_dir() for path in visible(folder / kind)]
    try:
        return open_succession(folder, files, content.editions, content.records())
    except ContentError as error:
        content.faults += error.faults
        return None


def _carry_over(folder: Path, succession: Succession, content: Content) -> None:
    """Adds the records that have no file, then works out what is left to check."""
    edition, parent = folder.name, succession.parent
    for name, kind in KINDS.items():
        of_parent = succession.inheritable(name)
        # A record whose file is faulty in the parent must not make links dangle here.
        content.slugs[edition, name] |= content.slugs[parent, name] - of_parent.keys()
        for slug in (slug for each, slug in succession.without_file() if each == name):
            file, page = f"{edition}/{name}/{slug}.md", succession.completed((name, slug), ({}, ""))
            content.slugs[edition, name].add(slug)
            if record := compile_record(file, edition, kind, slug, page, of_parent, content.faults):
                content.by_kind[edition, name][slug] = record
    records = [record for record in content.records() if record.edition == edition]
    for record in records:
        record.carried = (record.kind.name, record.slug) in succession.carried
    follow(edition, parent)
    stamps = read_confirmations(folder, content.faults)
    of_earlier = content.worklists.get(parent, Worklist())
    content.worklists[edition] = draw_up(edition, succession, records, stamps, of_earlier)


def _read_settings(
    path: Path, model: type[Model], faults: list[Fault], file: str = ""
) -> Model | None:
    file = file or f"{path.parent.name}/{path.name}"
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


def _read_kind(
    folder: Path, edition: str, kind: Kind, content: Content, succession: Succession | None
) -> None:
    parent = content.editions[edition].parent or ""
    of_parent = (
        succession.inheritable(kind.name) if succession else content.by_kind[parent, kind.name]
    )
    faulty = content.slugs[parent, kind.name] - of_parent.keys()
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
        if succession and page[0].get("removed") is True:
            content.slugs[edition, kind.name].discard(slug)
            continue
        if succession and slug in faulty:
            continue
        page = succession.completed((kind.name, slug), page) if succession else page
        if better := _better_kinds(page[0], kind):
            hint = f"Move it to {' or '.join(f'{name}/' for name in better)}."
            content.faults.append(
                Fault(file, "file", f"its keys are not those of {kind.name}", hint)
            )
            continue
        inherits = page[0].get("inherits")
        if inherits and (inherits if isinstance(inherits, str) else slug) in faulty:
            # The parent's own fault is the one to report.
            continue
        earlier = {} if succession and inherits is False else of_parent
        if record := compile_record(file, edition, kind, slug, page, earlier, content.faults):
            take(slugify(record.readings["docs"]["name"]) or slug, file, "name")
            content.by_kind[edition, kind.name][slug] = record
