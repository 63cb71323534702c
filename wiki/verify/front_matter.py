"""Edits TOML front matter, keeping every comment and every line that need not change."""

import re
import textwrap
import tomllib
from dataclasses import dataclass

import tomlkit
from tomlkit.exceptions import TOMLKitError

from wiki.models.base import Facts
from wiki.verify.errors import VerifyError
from wiki.verify.java.values import Value

WIDTH = 100

Address = tuple[str, ...]

# The tables that are edited, in the order in which a file has them.
_TABLES: tuple[Address, ...] = ((), ("read_from",), ("code",), ("code", "read_from"))
_HEADER = re.compile(r"^[ \t]*\[\[?([\w.\"' -]+)\]\]?.*\n", re.MULTILINE)
_TAIL = re.compile(r"(?:^[ \t]*(?:#.*)?\n)*\Z", re.MULTILINE)


@dataclass
class _Section:
    address: Address
    header: str
    body: str
    # Blank lines and comments that lead up to the next header.
    tail: str = ""


def render(value: Value) -> str:
    """As a person would write it: a list of rows has one to a line."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {render(cell)}" for key, cell in value.items()) + " }"
    if not isinstance(value, list):
        return tomlkit.item(value).as_string()
    if len(value) > 1 and isinstance(value[0], dict):
        return "[\n" + "".join(f"  {render(row)},\n" for row in value) + "]"
    return "[" + ", ".join(map(render, value)) + "]"


def _fitted(key: str, value: Value) -> str:
    """A list of names that is too long for its line is wrapped."""
    text = render(value)
    names = isinstance(value, list) and all(isinstance(name, str) for name in value)
    if not names or len(f'"{key}" = {text}') <= WIDTH:
        return text
    lines = textwrap.wrap(f"{text[1:-1]},", WIDTH - 2, break_on_hyphens=False)
    return "[\n" + "".join(f"  {line}\n" for line in lines) + "]"


def _parsed(text: str) -> Facts | None:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return None


def _split(text: str) -> list[_Section]:
    # What looks like a header inside a string or a list does not follow valid TOML.
    headers = [
        found for found in _HEADER.finditer(text) if _parsed(text[: found.start()]) is not None
    ]
    ends = [*(found.start() for found in headers), len(text)]
    sections = [_Section((), "", text[: ends[0]])]
    for found, end in zip(headers, ends[1:], strict=True):
        address = tuple(part.strip(" \"'") for part in found[1].split("."))
        sections.append(_Section(address, found[0], text[found.end() : end]))
    for section in sections:
        if tail := _TAIL.search(section.body):
            section.body, section.tail = section.body[: tail.start()], tail[0]
    return sections


def _table(facts: Facts, address: Address) -> Facts:
    """Its own keys, without the tables that are edited separately."""
    for key in address:
        facts = facts.get(key, {})
    return {key: value for key, value in facts.items() if (*address, key) not in _TABLES}


def _insert(sections: list[_Section], address: Address) -> _Section:
    earlier = _TABLES[: _TABLES.index(address)]
    place = max(index for index, section in enumerate(sections) if section.address in earlier)
    new = _Section(address, f"[{'.'.join(address)}]\n", "", sections[place].tail)
    sections[place].tail = "\n"
    sections.insert(place + 1, new)
    return new


def _remove(sections: list[_Section], address: Address) -> None:
    for index in reversed(range(len(sections))):
        if sections[index].address == address:
            tail = sections.pop(index).tail
            above = sections[index - 1]
            above.tail = (above.tail if above.tail.strip() else "") + tail


def _edit(sections: list[_Section], address: Address, old: Facts, new: Facts) -> None:
    before, after = _table(old, address), _table(new, address)
    section = next((section for section in sections if section.address == address), None)
    if section is None:
        if not after:
            return
        section, before = _insert(sections, address), {}
    elif address and before and not after:
        _remove(sections, address)
        return
    document = tomlkit.parse(section.body)
    # A table that was written inline gets a section of its own.
    for table in _TABLES:
        if table and table[:-1] == address and table[-1] in document:
            del document[table[-1]]
    for key in [*before, *after]:
        if key not in before or key not in after or before[key] != after[key]:
            _remove(sections, (*address, key))
            if key in after:
                document[key] = tomlkit.value(_fitted(key, after[key]))
            elif key in document:
                del document[key]
    section.body = document.as_string()


def rewrite(text: str, new: Facts) -> str:
    """TOML that reads as `new`, made from `text` with as few changes as possible."""
    old, sections = tomllib.loads(text), _split(text)
    try:
        for address in _TABLES:
            _edit(sections, address, old, new)
    except TOMLKitError as error:
        raise VerifyError(f"its layout cannot be edited ({error})") from None
    edited = "".join(section.header + section.body + section.tail for section in sections)
    if _parsed(edited) != new:
        raise VerifyError("its layout cannot be edited safely")
    return edited
