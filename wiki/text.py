"""Spelling-insensitive forms of names, shared by the compiler and by lookups."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import fuzz, process

_APOSTROPHES = re.compile("['`\u00b4\u2018\u2019\u02bc]")
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")
_NOT_LETTERS = re.compile(r"[^\w\n]|_")
# Letters that are not a plain one with an accent, but are typed as a plain one.
_PLAIN_LETTERS = str.maketrans({"\u0131": "i", "ł": "l", "đ": "d", "ø": "o", "œ": "oe"})


def slugify(name: str) -> str:
    """Lower case with hyphens and without apostrophes or accents."""
    decomposed = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)).casefold()
    bare = "".join(char for char in decomposed if not unicodedata.combining(char))
    return _NOT_ALPHANUMERIC.sub("-", bare).strip("-")


def fold(text: str) -> str:
    """Without case, and with one kind of apostrophe and of space."""
    if text.isascii():
        return text.lower()
    return _APOSTROPHES.sub("'", unicodedata.normalize("NFKC", text)).casefold()


def squash(name: str) -> str:
    """Letters and digits alone, so that `dm300` meets `DM-300`."""
    return slugify(name).replace("-", "")


def letters(text: str) -> str:
    """As `squash`, but of any script. Line ends are kept, so many names can be done at once."""
    decomposed = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    return _NOT_LETTERS.sub("", decomposed).translate(_PLAIN_LETTERS)


def nearest(wanted: str, known: Iterable[str], limit: int = 3) -> list[str]:
    """The known names that are spelled most like the wanted one, best first."""
    found = process.extract(
        wanted[:100].lower(), sorted(known), scorer=fuzz.ratio, limit=limit, score_cutoff=55
    )
    return [name for name, _, _ in found]


def did_you_mean(wanted: str, known: Iterable[str]) -> str:
    """A sentence naming the closest spelling, or else some of the names allowed."""
    names = sorted(known)
    if close := nearest(wanted, names, limit=1):
        return f"Did you mean '{close[0]}'?"
    if not names:
        return "There are none to choose from."
    return "Choose from: " + ", ".join(names[:12]) + (", ..." if len(names) > 12 else ".")
