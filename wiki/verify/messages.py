"""Reads a game's list of languages and its `.properties` files of texts."""

import re
from dataclasses import dataclass
from pathlib import Path

from wiki.models.sources import Edition
from wiki.verify.errors import VerifyError

_STRINGS = r'(null|new\s+String\s*\[\]\s*\{(?:"(?:[^"\\]|\\.)*"|[\s,])*\})'
_LANGUAGE = re.compile(
    rf'^\s*\w+\(\s*"([^"]+)"\s*,\s*"([\w-]*)"\s*,\s*[\w.]+\s*,\s*{_STRINGS}\s*,\s*{_STRINGS}',
    re.MULTILINE,
)
_PROPERTY = re.compile(r"^[ \t]*([^#!\s=][^\s=]*)[ \t]*=(.*)", re.MULTILINE)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
# One script has one code in every game.
_USUAL_CODES = {"tzh": "zh-hant"}


@dataclass(frozen=True)
class Language:
    name: str
    code: str
    reviewers: list[str]
    translators: list[str]
    texts: dict[str, str]


def _unescape(text: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else " " if code in "nrt" else code

    return _ESCAPE.sub(plain, text).strip()


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise VerifyError(f"{path} cannot be read ({error.strerror}).") from None
    except UnicodeDecodeError:
        raise VerifyError(f"{path} is not UTF-8.") from None


def _texts(folder: Path, code: str = "") -> dict[str, str]:
    suffix = f"_{code}" if code else ""
    files = (topic / f"{topic.name}{suffix}.properties" for topic in sorted(folder.iterdir()))
    return {
        key: _unescape(text)
        for file in files
        if file.is_file()
        for key, text in _PROPERTY.findall(_read(file).replace("\\\n", ""))
    }


def _people(array: str) -> list[str]:
    return [_unescape(name) for name in re.findall(r'"((?:[^"\\]|\\.)*)"', array)]


def read_messages(checkout: Path, edition: Edition) -> tuple[dict[str, str], list[Language]]:
    """The English texts by key, and each other language that the game offers."""
    before, _, package = edition.code_root.partition("java/")
    places = (f"{before}assets/messages", f"{before}resources/{package}/messages")
    folder = next((checkout / place for place in places if (checkout / place).is_dir()), None)
    if folder is None or not (english := _texts(folder)):
        raise VerifyError(f"{checkout} has no texts in {' or '.join(places)}.")
    listing = checkout / edition.code_root / "messages" / "Languages.java"
    declared = _LANGUAGE.findall(re.sub(r"(?s)/\*.*?\*/", "", _read(listing)))
    if not declared:
        raise VerifyError(f"{listing} lists no language in a form that can be read.")
    languages = []
    for name, code, reviewers, translators in declared:
        if code in ("", "en"):
            continue
        if not (texts := _texts(folder, code)):
            raise VerifyError(f"{folder} has no texts in {name} ({code}), which the game offers.")
        usual = _USUAL_CODES.get(code, code)
        languages.append(Language(name, usual, _people(reviewers), _people(translators), texts))
    return english, languages
