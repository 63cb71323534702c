"""Rendered parts of a page that are kept, as they depend on the content alone."""

import sys
import zlib
from typing import NamedTuple

from markupsafe import Markup

from wiki.pages.outline import anchored, jump_links


class Passage(NamedTuple):
    # Compressed, since there is one for each record and basis.
    packed: bytes
    jumps: tuple[str, ...]

    @classmethod
    def of(cls, html: str) -> "Passage":
        packed = zlib.compress(anchored(Markup(html)).encode(), 1)
        return cls(packed, tuple(map(sys.intern, jump_links(html))))

    @property
    def html(self) -> str:
        return zlib.decompress(self.packed).decode()
