import csv
import io

import pytest

from tests.reading import slugs

SKINS = "sps-0.9.4/skins"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("strength__gte=14", {"explorer", "samurai", "mech", "builder", "merchant"}),
        ("strength__gt=14", {"mech"}),
        ("hp__lt=20", {"undead"}),
        ("hp__lte=20", {"undead", "gnoll", "taurcen", "slime"}),
        ("dexterity=-28", {"mech"}),
        ("hp__in=35,66", {"mech", "demon"}),
        ("name__contains=INFANT", {"heavy-infantry"}),
        ("hero_class=Soldier&series=halloween", {"mech"}),
        ("hero_class=rogue&hp__isnull=true", {"criminal", "dream-rogue"}),
        ("item=Plumber’s Shoes", {"plumber"}),
        ("starting_items__contains=hadoken", {"fighter"}),
        ("starting_hp=66", {"demon"}),
        ("starting_hp=66&basis=code", set()),
    ],
)
def test_filters(api, query, expected):
    assert set(slugs(api(f"{SKINS}?{query}"))) == expected


def test_filters_reach_across_relations_both_ways(api):
    assert api(f"{SKINS}?item=ethereal-chains")["count"] == 8
    assert slugs(api("sps-0.9.4/items?skin=demon&category=wand")) == ["wand-of-firebolt"]


@pytest.mark.parametrize("sort", ["hp", "-hp"])
def test_nulls_sort_last(api, sort):
    found = [skin["hp"] for skin in api(f"{SKINS}?sort={sort},name")["results"]]
    assert found[:28] == sorted(found[:28], reverse=sort == "-hp")
    assert found[28:] == [None] * 14


def test_paging_is_stable_and_keeps_the_query(api, client):
    seen, following = [], f"/api/v1/{SKINS}?sort=-hp&limit=5&fields=slug"
    while following:
        page = client.get(following).json()
        seen, following = seen + page["results"], page["next"]
    assert seen == api(f"{SKINS}?sort=-hp&fields=slug")["results"]
    assert len({skin["slug"] for skin in seen}) == 42


@pytest.mark.parametrize(
    ("query", "parameter", "hint"),
    [
        ("strenght__gte=14", "strenght__gte", "'strength__gte'"),
        ("sort=hpp", "sort", "'hp'"),
        ("sort=hp,hp,hp,hp,hp,hp", "sort", "at most 5"),
        ("fields=nam", "fields", "'name'"),
        ("hp=lots", "hp", "number"),
        ("hp=inf", "hp", "number"),
        (f"hp={2**63}", "hp", "number"),
        ("hp__in=" + "1," * 60, "hp__in", "at most 50"),
        ("item=etheral-chains", "item", "ethereal-chains"),
        ("limit=1001", "limit", "1,000"),
        ("offset=-1", "offset", "from 0"),
    ],
)
def test_a_bad_query_is_refused_with_the_nearest_valid_one(api, query, parameter, hint):
    problem = api(f"{SKINS}?{query}", 422)
    assert problem["parameter"] == parameter
    assert hint in problem["detail"]


@pytest.mark.parametrize(
    "name", ["plumbers-shoes", "Plumber's Shoes", "PLUMBER’S SHOES", "plumbers_shoes"]
)
def test_a_record_is_found_however_it_is_spelled(api, name):
    assert api(f"sps-0.9.4/items/{name}")["slug"] == "plumbers-shoes"


@pytest.mark.parametrize(
    ("path", "slug"),
    [("floors/Dolyahaven", "55"), ("floors/Book of Life", "32"), ("items/Armor Kit", "skill-kit")],
)
def test_former_names_are_aliases(api, path, slug):
    assert api(f"sps-0.9.4/{path}")["slug"] == slug


def test_a_miss_suggests_its_neighbours(api):
    assert [each["slug"] for each in api("sps-0.9.4/floors/39", 404)["suggestions"]] == ["38", "40"]
    assert api("sps-0.9.4/skins/demn", 404)["suggestions"][0]["slug"] == "demon"


def test_mobs_that_scale_can_be_filtered_and_sorted(api):
    # Rat.java: at most 40 + 3 × depth HP.
    rat = api("sps-0.9.4/mobs/marsupial-rat")
    assert rat["max_hp"] == 40 + 3 * rat["by_floor"][-1]["depth"]
    assert "marsupial-rat" in slugs(api("sps-0.9.4/mobs?floor=1&max_hp__gte=40"))
    assert slugs(api("shattered-1.3.1/mobs?floor=5&sort=-max_hit"))[0] == "goo"


def test_a_generated_table_comes_as_csv(client):
    assert (
        "Mech,35,16,4,-28,5,0"
        in client.get("/api/v1/sps-0.9.4/tables/starting-stats?format=csv").text
    )


def test_csv_keeps_text_inert_and_numbers_numbers(client):
    response = client.get(f"/api/v1/{SKINS}.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    rows = {
        row["slug"]: row
        for row in csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    }
    assert len(rows) == 42
    assert rows["mech"]["dexterity"] == "-28"
    assert rows["fighter"]["starting_items"].startswith("'+1 ")
    assert rows["tester"]["hp"] == ""


@pytest.mark.parametrize(
    "path", ["editions?", "search?q=rat&", "sps-0.9.4/disputes?", "sps-0.9.4/rules?"]
)
def test_every_list_comes_as_csv(api, client, path):
    text = client.get(f"/api/v1/{path}format=csv").text
    assert len(list(csv.reader(io.StringIO(text)))) == api(path)["count"] + 1


def test_disputes_are_filterable_and_point_at_record_and_source(api):
    (dispute,) = api("sps-0.9.4/disputes?kind=skins&field=magic_power&q=mech")["results"]
    assert (dispute["record"]["slug"], dispute["held"], dispute["value"]) == ("mech", 5, 0)
    assert dispute["source"]["place"] == "Starting stats for all skins"
    by_code = api("shattered-1.3.1/disputes?source=code&q=crab&field=speed")["results"]
    assert "75ef430ee7a0c628947275e24a1bd875e0682559" in by_code[0]["source"]["url"]
