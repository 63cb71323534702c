"""Output for terminals and files that are not UTF-8."""

import codecs
import io
import sys

_PLAIN = {"−": "-", "–": "-", "×": "x", "÷": "/", "≤": "<=", "≥": ">=", "→": "->", "√": "sqrt"}


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """A sign that the encoding lacks must not become a "?", which would change a formula."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    sign = error.object[error.start]
    return _PLAIN.get(sign) or sign.encode("ascii", "backslashreplace").decode(), error.start + 1


def prepare() -> None:
    codecs.register_error("spell_out", _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell_out")
