"""Headings that link to themselves, and the jump links to them.

Both are read from the rendered page, so a section needs only an id and an `<h2>` to have them.
"""

import re

from markupsafe import Markup

_HEADING = re.compile(r'(<section id="([^"]+)"[^>]*>\s*<h2>|<h2 id="([^"]+)">)(.*?)</h2>')
_TAG = re.compile(r"<[^>]*>")
_MINOR = ("history", "disputes", "see-also", "languages", "siblings")
_SHORTER = {"calculator": "Calculator"}


def _linked(heading: re.Match[str]) -> str:
    opening, section, own, title = heading.groups()
    if "<a " in title:
        return heading[0]
    return f'{opening}<a class="anchor" href="#{section or own}">{title}</a></h2>'


def anchored(html: Markup) -> Markup:
    return Markup(_HEADING.sub(_linked, html))


def jump_links(html: str) -> list[str]:
    """One for each heading that a reader is likely to be after."""
    titles = {section or own: title for _, section, own, title in _HEADING.findall(html)}
    return [
        f'<a href="#{anchor}">{_SHORTER.get(anchor) or _TAG.sub("", title)}</a>'
        for anchor, title in titles.items()
        if anchor not in _MINOR
    ]
