"""Turns files, however an editor saved them, into front matter and prose."""

import codecs
import re
import tomllib
import unicodedata
from pathlib import Path

from wiki.compiler.faults import ContentError, Fault
from wiki.markup import loose_brackets
from wiki.models.base import Facts

LARGEST_FILE = 256 * 1024
MOST_BRACKETS = 500

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\ufeff\u200b\u2060\u00ad\x1a", "")
    | {"\u2212": "-"}
)
_FRONT_MATTER = re.compile(r"\s*\+\+\+\n(.*?)^\+\+\+$(.*)", re.DOTALL | re.MULTILINE)


def _refuse(file: str, field: str, problem: str, suggestion: str) -> ContentError:
    return ContentError([Fault(file, field, problem, suggestion)])


def tidy(text: str) -> str:
    """With one form of each accent, apostrophe and space."""
    return unicodedata.normalize("NFC", text).translate(_LOOKALIKES)


def read_text(path: Path, file: str) -> str:
    try:
        with path.open("rb") as stream:
            raw = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise _refuse(file, "file", f"cannot be read ({error.strerror})", "Restore it.") from None
    if len(raw) > LARGEST_FILE:
        raise _refuse(file, "file", f"larger than {LARGEST_FILE // 1024} KB", "Shorten it.")
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise _refuse(file, f"line {line}", "not UTF-8", "Save the file as UTF-8.") from None
    if "\0" in text:
        raise _refuse(file, "file", "holds NUL characters", "Save the file as UTF-8.")
    text = tidy(text)
    return "\n".join(line.rstrip() for line in re.split(r"\r*\n|\r", text))


def parse_toml(text: str, file: str) -> Facts:
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        curly = "\u201c" in text or "\u201d" in text
        hint = (
            "Put text in straight quotes, not curly ones." if curly else "Check quotes and commas."
        )
        raise _refuse(file, "front matter", f"not valid TOML: {error}", hint) from None


def read_page(path: Path, file: str) -> tuple[Facts, str]:
    text = read_text(path, file)
    parts = _FRONT_MATTER.fullmatch(text)
    if parts is None:
        raise _refuse(file, "front matter", "not found", "Put the facts between two `+++` lines.")
    if loose_brackets(parts[2]) > MOST_BRACKETS:
        problem = f"holds more than {MOST_BRACKETS} `[` outside wiki links"
        raise _refuse(file, "prose", problem, "Remove some, or split the page.")
    # Padding makes TOML's line numbers those of the file.
    padding = "\n" * text.count("\n", 0, parts.start(1))
    return parse_toml(padding + parts[1], file), parts[2].strip()
