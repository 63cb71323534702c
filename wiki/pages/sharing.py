"""Snippets that put a calculator or a comparison on another site."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from rules.engine import Choice
from wiki.pages.visit import Visit
from wiki.parameters import take
from wiki.present.grids import Cell, Grid
from wiki.web.site import API

THEME = Choice("Theme", ("auto", "light", "dark"))


def take_theme(visit: Visit) -> str:
    return THEME.parse("theme", take(visit.parameters, "theme") or "auto")


@dataclass(frozen=True)
class Sharing:
    api_url: str
    frame: str
    html_table: str
    markdown_table: str
    page_url: str
    theme: str


def _text(cell: Cell) -> str:
    return cell.text + "".join(f" ({other.by}: {other.text})" for other in cell.others)


def _markdown(text: str) -> str:
    return re.sub(r"([\\|<>\[\]*_`])", r"\\\1", text)


def sharing(
    visit: Visit,
    title: str,
    paths: tuple[str, str, str],
    query: Mapping[str, object],
    api_query: Mapping[str, object],
    grid: Grid,
) -> Sharing:
    """`paths` are those of the page, the embed and the API, each from the edition on."""
    theme = visit.parameters.get("theme", "")
    theme = theme if theme in THEME.options[1:] else ""
    page, embed, api = (
        visit.absolute(visit.url(f"{base}/{visit.edition}/{path}", asked))
        for base, path, asked in zip(
            ("", "/embed", API), paths, (query, {**query, "theme": theme}, api_query), strict=True
        )
    )
    script = visit.absolute(visit.site.url("/static/embed.js"))
    credit = f"{title}, {visit.current.name}, Pixel Dungeon Almanac"
    frame = (
        f'<iframe src="{escape(embed)}" title="{escape(credit)}" width="100%" height="560"'
        f' style="border:0" loading="lazy" data-almanac></iframe>\n'
        f'<script src="{escape(script)}" async></script>'
    )
    rows = [[_text(cell) for cell in row] for row in grid.rows]
    html = [f'<caption><a href="{escape(page)}">{escape(credit)}</a></caption>']
    for tag, cells in (("th", grid.columns), *(("td", row) for row in rows)):
        html.append("<tr>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for text in cells) + "</tr>")
    lines = [
        f"| {' | '.join(map(_markdown, cells))} |"
        for cells in (grid.columns, ["---"] * len(grid.columns), *rows)
    ]
    markdown = "\n".join([*lines, "", f"[{_markdown(credit)}]({page})"])
    return Sharing(api, frame, "\n".join(["<table>", *html, "</table>"]), markdown, page, theme)
