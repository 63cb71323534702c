"""Facts read on a page as the game has them, and filters understand what people type."""

import pytest

from tests.reading import Page, pages_of, slugs
from wiki.formatting import show_value


@pytest.fixture
def text(client):
    def read(path):
        response = client.get(path)
        assert response.status_code == 200, path
        return Page(response.text).text

    return read


def listed(client, path):
    """The slugs of an index's rows, in order."""
    body = "".join(html.partition("<tbody>")[2] for html in pages_of(client, path))
    return [
        Page(row).links[0].partition("?")[0].rpartition("/")[2] for row in body.split("<tr>")[1:]
    ]


@pytest.mark.parametrize(
    ("path", "shown", "not_shown"),
    [
        ("/sps-0.9.4/mobs/mimic?depth=9", "These numbers are for floor 9", "6–50"),
        ("/shattered-3.3.6/mobs/giant-piranha?depth=21", "Max hit 46", "floors 1"),
        ("/shattered-3.3.6/mobs/golden-mimic?depth=9", "Max hit 26", "varies"),
        ("/shattered-3.3.6/mobs/ripper-demon", "XP 0", "Full XP up to"),
        (
            "/shattered-3.3.6/mobs/king-of-dwarves",
            "4 × Dwarven Ghoul one every 3 turns",
            "at most 3",
        ),
        ("/shattered-3.3.6/mobs/king-of-dwarves", "12 in all", "from 50 HP to 50 HP"),
        ("/shattered-3.3.6/mobs/yog-dzewa", "Has an ordinary attack", "from 700 HP to 700 HP"),
        ("/shattered-3.3.6/items/ring-of-might", "×1.035", "×1.03 "),
        ("/shattered-3.3.6/items/ring-of-haste", "×1.175", "×1.18"),
        ("/shattered-3.3.6/talents/hearty-meal", "1 point 2 points Healing 4 HP 6 HP", "value 4"),
        (
            "/shattered-3.3.6/items/aqua-brew",
            "Potion of Storm Clouds 8 energy 8 × Aqua Brew",
            "None",
        ),
        ("/shattered-3.3.6/items/potion-of-storm-clouds", "Used in", "None"),
        ("/sps-0.9.4/items/ethereal-chains", "gains levels another way", "Locked Locked"),
        ("/sps-0.9.4/skins", "Criminal (not in this version), see 0.9.8", "None"),
    ],
)
def test_a_page_says(text, path, shown, not_shown):
    words = text(path)
    assert shown in words
    assert not_shown not in words.partition("Fix this")[0]


def test_a_stored_value_is_not_rounded():
    assert show_value(0.03125, "share", exact=True) == "3.125%"
    assert show_value(1.0625, "factor", exact=True) == "×1.0625"
    assert show_value(0.30234, "share") == "30.23%"


def test_a_document_without_an_address_has_no_link(client, api):
    sources = [each for each in api("sps-0.9.4/floors/1")["sources"] if each["id"] == "sps-floors"]
    assert [each["url"] for each in sources] == [None] * len(sources) != []
    assert not [
        link for link in Page(client.get("/sps-0.9.4/floors/1").text).links if "None" in link
    ]


def test_pages_filter_on_the_range_that_they_show(client, api):
    on_the_page = listed(client, "/sps-0.9.4/mobs?hp__gte=100")
    assert "evil-eye" in on_the_page
    assert "evil-eye" not in slugs(api("sps-0.9.4/mobs?hp__gte=100&limit=1000"))
    assert slugs(api("sps-0.9.4/mobs?hp__gte=100&as_shown=true&limit=1000")) == on_the_page


@pytest.mark.parametrize("query", ["sort=hp", "sort=-damage_max", "floor=9&sort=-max_hit"])
def test_the_page_and_the_api_sort_alike(client, api, query):
    on_the_page = listed(client, f"/sps-0.9.4/mobs?{query}")
    assert on_the_page == slugs(api(f"sps-0.9.4/mobs?{query}&limit={len(on_the_page)}"))


def test_floors_sort_by_their_number(client):
    assert listed(client, "/shattered-3.3.6/floors?sort=name")[:3] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("items?name=assassins blade", "assassins-blade"),
        ("items?name__contains=assassins", "assassins-blade"),
        ("mobs?speed__gt=100", "sewer-crab"),
        ("mobs?speed=200%25", "sewer-crab"),
        ("mobs?hp__gte=1,000", "yog-dzewa"),
        ("mobs?ref=reddit&role=boss", "goo"),
    ],
)
def test_a_filter_understands(client, query, found):
    assert found in listed(client, f"/shattered-3.3.6/{query}")


def test_search_narrows_before_it_counts(api):
    everywhere = api("search?q=floor&kind=items&limit=1000")["results"]
    here = api("search?q=floor&edition=sps-0.9.4&kind=items&limit=1000")
    assert here["count"] >= 80
    assert {hit["slug"] for hit in everywhere if hit["edition"] == "sps-0.9.4"} <= set(slugs(here))


def test_a_reverse_link_carries_its_row(api, text):
    (sold,) = [
        g for g in api("sps-0.9.4/items/courage-trial")["linked_from"] if g["label"] == "Sold by"
    ]
    rows = [row for record in sold["records"] for row in record["rows"]]
    assert rows
    assert all(row["item"]["slug"] == "courage-trial" for row in rows)
    assert all(
        row["note"].rstrip(".") in text("/sps-0.9.4/items/courage-trial")
        for row in rows
        if row["note"]
    )


@pytest.mark.parametrize(("basis", "other"), [("docs", "game code"), ("code", "documents")])
def test_generated_tables_mark_what_is_disputed(api, basis, other):
    """The guide puts ghouls on floor 19, and Bestiary.java does not."""
    grids = api(f"shattered-1.3.1/tables/mobs-by-floor?basis={basis}")["grids"]
    (city,) = (grid for grid in grids if "19" in grid["columns"])
    (ghoul,) = (row for row in city["rows"] if row[0]["text"] == "Dwarven Ghoul")
    assert [each["by"] for each in ghoul[city["columns"].index("19")]["others"]] == [other]


def test_changes_are_the_games_not_the_almanacs(api):
    changes = api("shattered-3.3.6/changes")
    added = {each["slug"] for each in changes["added"]}
    assert {"katana", "ring-of-arcana", "hermit-crab"} <= added
    assert not {"potion-of-mastery", "seed-of-icecap", "mirror-image"} & added
    formulas = {
        each["slug"]
        for each in changes["changed"]
        for c in each["changes"]
        if c["field"] == "formula"
    }
    assert {"ring-of-haste", "chalice-of-blood"} <= formulas
