"""Headings that link to themselves, and the jump links to them.

Both are read from the rendered page, so a section needs only an id and an `<h2>` to have them.
"""

import re

from markupsafe import Markup

_HEADING = re.compile(r'(<section id="([^"]+)"[^>]*>\s*<h2>|<h2 id="([^"]+)">)(.*?)</h2>')
_TAG = re.compile(r"<[^>]*>")


def _linked(heading: re.Match[str]) -> str:
    opening, section, own, title = heading.groups()
    if "<a " in title:
        return heading[0]
    return f'{opening}<a class="anchor" href="#{section or own}">{title}</a></h2>'


def anchored(html: Markup) -> Markup:
    return Markup(_HEADING.sub(_linked, html))


def headings(html: Markup) -> list[tuple[str, Markup]]:
    """Each one's anchor and words."""
    return [
        (section or own, Markup(_TAG.sub("", title)))
        for _, section, own, title in _HEADING.findall(html)
    ]
