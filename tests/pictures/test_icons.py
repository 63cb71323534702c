import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from wiki.models import KINDS
from wiki.present.pictures.choosing import choose_icon, table
from wiki.present.pictures.drawing import COLORS, LETTERS, SIZE, drawings


def test_drawings_are_square_distinct_and_of_known_colors():
    for name, (color, rows) in drawings().items():
        assert color in COLORS, name
        assert [len(row) for row in rows] == [SIZE] * SIZE, name
        assert set("".join(rows)) <= {*LETTERS, *".aAz"}, name
    assert len({tuple(rows) for _, rows in drawings().values()}) == len(drawings()) >= 100


def test_the_table_names_every_kind_and_only_what_is_drawn():
    kinds, lists = table()["kinds"], table()["icons"]
    assert set(KINDS) <= set(kinds)
    assert {name for kind in kinds.values() for name in kind["lists"]} == set(lists)
    chosen = [outcome.split() for rules in lists.values() for outcome, _ in rules]
    named = {words[0] for words in chosen if not words[0].startswith("@")}
    assert named | {kind["fallback"] for kind in kinds.values()} == set(drawings())
    colors = {words[1] for words in chosen if words[1:]}
    colors |= {color for color, _ in table()["colors"]["rules"] if not color.startswith("@")}
    assert colors <= {*COLORS, "usual"}


def test_few_records_need_their_kinds_fallback(library):
    for edition in library.editions:
        entries = list(library.entries(edition))
        plain = [entry.path for entry in entries if choose_icon(entry).is_fallback]
        assert len(plain) <= 0.03 * len(entries), plain


@pytest.mark.parametrize(
    ("path", "drawing", "color"),
    [
        ("shattered-3.3.6/items/ring-of-haste", "ring", "yellow"),
        ("shattered-3.3.6/items/potion-of-dragons-breath", "potion", "orange"),
        ("shattered-3.3.6/items/shortsword", "sword", "steel"),
        ("shattered-3.3.6/recipes/potion-of-frost-recipe", "potion", "ice"),
        ("shattered-3.3.6/talents/hearty-meal", "warrior", "red"),
        ("shattered-3.3.6/mobs/albino-rat", "rat", "white"),
        ("shattered-3.3.6/traps/frost-trap", "trap", "ice"),
        ("shattered-3.3.6/floors/7", "stairs", "amber"),
        ("sps-0.9.4/skins/classic-mage", "mage", "blue"),
    ],
)
def test_a_record_gets_the_icon_that_fits(library, path, drawing, color):
    assert choose_icon(library.get(*path.split("/")))[:2] == (drawing, color)


def test_each_series_and_region_has_its_own_color(library):
    for edition in library.editions:
        for kind in ("series", "regions"):
            colors = Counter(choose_icon(e).color for e in library.records(edition, kind).values())
            assert set(colors.values()) <= {1}, (edition, colors)


def test_icons_are_files_that_browsers_keep(api, client):
    picture = client.get(api("shattered-3.3.6/items/ring-of-haste")["picture"])
    assert picture.headers["content-type"] == "image/svg+xml"
    assert "immutable" in picture.headers["cache-control"]
    assert COLORS["yellow"] in {path.get("fill") for path in ElementTree.fromstring(picture.text)}
    for missing in ("red/unicorn.svg", "mauve/ring.svg", "shattered-3.3.6/mobs/goo.png"):
        assert client.get(f"/pictures/{missing}").status_code == 404


@pytest.mark.parametrize(
    "page",
    [
        "/shattered-3.3.6/items/whip",
        "/shattered-3.3.6/items?tier=3",
        "/search?q=whip",
        "/shattered-3.3.6/compare?weapons=whip,sword",
    ],
)
def test_pages_show_the_picture_beside_the_name(api, client, page):
    picture = re.escape(api("shattered-3.3.6/items/whip")["picture"])
    assert re.search(f'src="{picture}"[^>]*>Whip', client.get(page, follow_redirects=True).text)


def test_every_search_hit_has_a_picture(api, client):
    hits = api("search?q=weapon&limit=50")["results"]
    assert {hit["kind"] for hit in hits} - set(KINDS)
    assert {client.get(hit["picture"]).status_code for hit in hits} == {200}
