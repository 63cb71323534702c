"""One small file for each confirmed entry of a worklist, so that no two people edit the same."""

import hashlib
import json
import re
from pathlib import Path

from wiki.compiler.faults import ContentError, Fault
from wiki.compiler.reader import parse_toml, read_text
from wiki.compiler.records import Compiled, validate
from wiki.models.base import Strict

CHECKED_FOLDER = "checked"

_NUMBER = re.compile(r"\d+(?:\.\d+)?")


class Confirmation(Strict):
    stamp: str
    note: str | None = None


def confirmation_file(folder: Path, entry: str) -> Path:
    return folder / CHECKED_FOLDER / f"{entry}.toml"


def read_confirmations(folder: Path, faults: list[Fault]) -> dict[str, str]:
    """Stamps by entry."""
    stamps = {}
    for path in sorted((folder / CHECKED_FOLDER).rglob("[!.]*.toml")):
        file = path.relative_to(folder.parent).as_posix()
        try:
            found = validate(Confirmation, parse_toml(read_text(path, file), file), file, faults)
        except ContentError as error:
            faults += error.faults
            continue
        if found:
            entry = path.relative_to(folder / CHECKED_FOLDER).as_posix().removesuffix(".toml")
            stamps[entry] = found.stamp
    return stamps


def stamp(*checked: object) -> str:
    """A confirmation holds only while what was checked stays the same."""
    return hashlib.sha256(json.dumps(checked, sort_keys=True).encode()).hexdigest()[:12]


def numbers_in(text: str) -> list[str]:
    return sorted(set(_NUMBER.findall(text)))


def _without_wording(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_wording(cell) for key, cell in value.items() if cell is not None}
    if isinstance(value, list):
        return [_without_wording(each) for each in value]
    return numbers_in(value) if isinstance(value, str) and " " in value else value


def substance(record: Compiled) -> object:
    """Its facts and the numbers in its prose. Rewording, or a new empty field, changes nothing."""
    facts, kind = record.readings["code"], record.kind
    stated = {
        name: facts[name]
        for name, column in kind.columns.items()
        if not column.wording and facts[name] != column.default
    }
    stated |= {name: facts[name] for name, rows in kind.relations.items() if not rows.wording}
    filled = {name: value for name, value in stated.items() if value != []}
    return _without_wording(filled), numbers_in(record.prose)
