"""Hubs, paging, the filter form, and the order and wording of a record's page."""

import re
from typing import get_args

import pytest

from tests.reading import Page, pages_of, slugs
from wiki.models import KINDS
from wiki.models.items import Category
from wiki.present.columns import named_slots
from wiki.present.hubs import HUBS
from wiki.present.phrases import occasion

SHATTERED = "/shattered-3.3.6"


def rows(html):
    """The slug of each row of each table."""
    return re.findall(r'<th scope="row"><a href="[^"?]*/([^"/?]+)', html)


def options(html, name):
    menu = re.search(rf'<select[^>]* name="{name}".*?</select>', html, re.DOTALL)[0]
    return re.findall(r"<option[^>]*>(.*?)</option>", menu)


def test_every_column_of_a_hub_exists_and_every_item_has_a_hub():
    for hub in HUBS:
        names = hub.columns.split()
        assert len(named_slots(KINDS[hub.kind], names, None)) == len(names), hub.slug
    listed = [value for hub in HUBS if hub.kind == "items" for value in hub.values]
    assert sorted(listed) == sorted(get_args(Category))


def test_a_hub_lists_its_category_in_groups(client, api):
    html = client.get(f"{SHATTERED}/weapons").text
    melee = api("shattered-3.3.6/items?category=melee weapon&limit=1000")
    assert sorted(rows(html)) == sorted(slugs(melee))
    assert "greatsword" in rows(html.partition('id="tier-5"')[2])
    assert "Greatsword 5–30 18 +1 min, +6 max" in Page(html).text


def test_a_hub_filters_and_sorts_like_its_json(client):
    html = client.get(f"{SHATTERED}/weapons?tier=5&sort=-damage_max").text
    (address,) = (link for link in Page(html).links if "/api/v1/shattered-3.3.6/items?" in link)
    assert rows(html) == slugs(client.get(address).json())
    assert rows(html)[0] == "greataxe"


def test_a_games_name_leads_to_its_hub(client):
    assert client.get("/sps/bosses").headers["location"] == "/sps-0.9.8/bosses"


def test_enemies_stand_under_their_region(client):
    html = client.get(f"{SHATTERED}/enemies").text
    sewers = rows(html.partition('id="sewers"')[2].partition("</section>")[0])
    assert {"marsupial-rat", "goo"} <= set(sewers)
    assert "tengu" not in sewers


def test_a_tree_has_the_talents_of_one_class(client, api):
    links = Page(client.get(f"{SHATTERED}/talents?hero_class=mage").text).links
    shown = {link.rpartition("/")[2] for link in links if "/talents/" in link}
    assert shown >= set(slugs(api("shattered-3.3.6/talents?hero_class=mage&limit=1000")))
    assert "hearty-meal" not in shown


def test_a_long_index_comes_in_pages_that_lose_nothing(client, api):
    pages = [rows(html) for html in pages_of(client, "/shattered-1.3.1/items?sort=-strength")]
    assert max(map(len, pages)) == 50
    everything = api("shattered-1.3.1/items?sort=-strength&limit=1000")
    assert [slug for page in pages for slug in page] == slugs(everything)
    assert rows(client.get("/shattered-1.3.1/items?sort=-strength&offset=9999").text) == pages[-1]
    assert client.get("/shattered-1.3.1/items?offset=-1").status_code == 422


def test_what_is_sorted_by_has_a_column(client):
    html = client.get(f"{SHATTERED}/mobs?sort=-speed").text
    assert re.search(r'aria-sort="descending"><a[^>]*>Move speed', html)


def test_the_filter_form_has_labels_and_only_the_tests_that_fit(client):
    html = client.get(f"{SHATTERED}/mobs?where=hp").text
    fields = options(html, "where")
    assert len(fields) == len(set(fields))
    assert "Move speed" in fields
    assert not [label for label in fields if "_" in label]
    assert "is at least" in options(html, "op")
    assert "contains" not in options(html, "op")
    html = client.get(f"{SHATTERED}/mobs?where=flying&op=__gte&value=3").text
    assert options(html, "op") == ["is", "is unknown or empty"]
    assert options(html, "value") == ["Yes", "No"]


def test_a_boss_page_answers_first_and_ends_with_its_siblings(client):
    page = Page(client.get(f"{SHATTERED}/mobs/king-of-dwarves").text)
    order = ["counters", "phases", "summons", "calculator", "siblings", "sources"]
    assert [anchor for anchor in page.ids if anchor in order] == order
    assert {f"#{anchor}" for anchor in order} <= set(page.links)
    assert f"{SHATTERED}/mobs/tengu" in page.links


@pytest.mark.parametrize(
    ("path", "shown", "not_shown"),
    [
        (f"{SHATTERED}/mobs/vampire-bat", "Flies yes", "Attacks from afar"),
        (
            f"{SHATTERED}/mobs/marsupial-rat",
            "the newest release that we cover|cover is",
            "Flies no",
        ),
        ("/shattered-1.3.1/mobs/goo", "The newest release that we cover is 3.3", "Move speed"),
        ("/sps-0.9.4/skins/demon", r"HP per level from level \d+", "later"),
        ("/sps-0.9.4/mobs/earth-goo", "“unknown” type", r"unknow\b"),
        (f"{SHATTERED}/items/ring-of-haste", r"at \+0: ×1.2 → ×1.175", "at .0 .?added"),
        (f"{SHATTERED}/mobs/goo", "Immune to .*Caustic Ooze", "100% chance"),
        (
            "/sps-0.9.4/mobs/marsupial-rat",
            r"3 \+ \(depth / 2, rounded down\)",
            r"Evasion 3 . floor",
        ),
        (f"{SHATTERED}/items/potion-of-haste", "when drunk", "from “"),
        (
            "/sps-0.9.4/mobs/gold-thief",
            "over 100 kills game code: on the 50th kill",
            "game code only",
        ),
    ],
)
def test_a_page_speaks_plainly(client, path, shown, not_shown):
    words = Page(client.get(path).text).text
    assert re.search(shown, words)
    assert not re.search(not_shown, words.partition("Fix this")[0])


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Melee hit", "on a melee hit"),
        ("Hit in phase 2", "on a hit in phase 2"),
        ("Trampled by a Warden", "when trampled by a Warden"),
        ("Reading a scroll", "on reading a scroll"),
        ("Blinding dart", "with Blinding dart"),
        ("At half HP", "at half HP"),
        ("A shield breaks", "when a shield breaks"),
    ],
)
def test_an_occasion_reads_as_a_phrase(written, read):
    assert occasion(written) == read
