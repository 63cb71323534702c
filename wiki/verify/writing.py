"""Saves content files, each in one step and as its editor had saved it."""

import codecs
import re
import shutil
import tomllib
from collections.abc import Callable
from pathlib import Path

from wiki.models.base import Facts
from wiki.verify.errors import VerifyError
from wiki.verify.front_matter import rewrite

SUMMARY_FILE = "verified.toml"

_PAGE = re.compile(r"(.*?\+\+\+[^\S\n]*\n)(.*?)(^\+\+\+[^\S\n]*$.*)", re.DOTALL | re.MULTILINE)
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def save(path: Path, data: bytes) -> None:
    # The compiler ignores hidden files, should this one be left behind.
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise VerifyError(f"{path.name} cannot be saved ({error.strerror})") from None


def update_page(path: Path, change: Callable[[Facts], Facts]) -> bool:
    """Applies a change to the front matter. False if that left it as it was."""
    raw = path.read_bytes()
    encoding = _ENCODINGS.get(raw[:2], "utf-8")
    parts = _PAGE.fullmatch(raw.decode(encoding))
    if parts is None:
        raise VerifyError("its front matter is not between two plain `+++` lines")
    opening, front, rest = parts.groups()
    front = re.sub(r"\r+\n", "\n", front)
    try:
        old = tomllib.loads(front)
    except tomllib.TOMLDecodeError as error:
        raise VerifyError(f"its front matter has a look-alike character ({error})") from None
    new = change(old)
    if new == old:
        return False
    front = rewrite(front, new).replace("\n", "\r\n" if "\r" in opening else "\n")
    save(path, (opening + front + rest).encode(encoding))
    return True


def write_summary(folder: Path, confirmed: int, unreadable: int, records: int) -> None:
    text = f"confirmed = {confirmed}\nunreadable = {unreadable}\nrecords = {records}\n"
    save(folder / SUMMARY_FILE, text.encode())
