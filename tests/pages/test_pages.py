import pytest

from tests.reading import Page


@pytest.fixture
def page(client):
    def get(path, status=200):
        response = client.get(path)
        assert response.status_code == status
        return Page(response.text)

    return get


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/sps-0.9.4/skins/mech", "Magic Power 5 also stated: 0"),
        ("/sps-0.9.4/skins/classic-huntress", "Knuckleduster also stated: Dagger"),
        ("/sps-0.9.4/skins/tester", "See it in version 0.9.8"),
        ("/sps-0.9.4/items/ethereal-chains", "Who starts with this"),
        ("/sps-0.9.4/items/skill-kit", "Dropped by"),
        ("/sps-0.9.4/effects/holy-stun", "Caused by Ankh Shield"),
        ("/sps-0.9.4/floors/99", "Visit all of: Floor 31"),
        ("/sps-0.9.4/tables/starting-stats", "Demon 66 6 6 6 6 666"),
        ("/sps-0.9.4/calculators/ring-of-force?upgrade=30", "Max damage 408 game code: 306"),
        (
            "/sps-0.9.4/compare?skins=demon,classic-soldier",
            "Classic Soldier ties Demon in HP at level 13,"
            " and Classic Soldier is ahead from level 14.",
        ),
        ("/sps-0.9.4/compare?skins=demon,tester", "HP 66 unknown"),
        ("/shattered-1.3.1/mobs/sewer-crab", "150% game code: 200%"),
        ("/shattered-1.3.1/mobs/sewer-crab?basis=code", "200% documents: 150%"),
        ("/shattered-1.3.1/mobs/goo", "Max hit 36"),
        ("/shattered-1.3.1/floors/9", "Vampire Bat (rare)"),
        ("/shattered-3.3.6/mobs/albino-rat", "HP: 15 → 12"),
        ("/sps-0.9.4/floors/99", "Break the Orb of Zot"),
        ("/sps-0.9.4/items/ring-of-force", "Damage +10% per upgrade up to +30"),
        ("/sps-0.9.8", "enemies, floors, NPCs and quests"),
        ("/sources", "not observed in play"),
    ],
)
def test_a_page_says(page, path, words):
    assert words in page(path).text


def test_other_spellings_redirect_to_the_canonical_address(client):
    for path, canonical in (
        (
            "/sps-0.9.4/items/Plumber's Shoes?basis=code",
            "/sps-0.9.4/items/plumbers-shoes?basis=code",
        ),
        ("/SPS-0.9.4/floor/Dolyahaven", "/sps-0.9.4/floors/55"),
    ):
        response = client.get(path)
        assert (response.status_code, response.headers["location"]) == (301, canonical)


def test_a_404_offers_a_way_on(page):
    assert {"/sps-0.9.4/floors/38", "/sps-0.9.4/floors/40"} <= set(
        page("/sps-0.9.4/floors/39", 404).links
    )
    assert "/sps-0.9.4/skins/demon" in page("/sps-0.9.4/demon", 404).links


def test_a_bad_input_is_shown_beside_its_field_and_the_rest_are_kept(page):
    found = page("/sps-0.9.4/calculators/hero-stats?skin=mech&level=ten", 422)
    assert (found.field("level")["value"], found.field("level")["aria-invalid"]) == ("ten", "true")
    assert "mech" in [option["value"] for option in found.all("option") if "selected" in option]
    assert "from 1 to 1,000" in found.text


def test_a_records_calculator_is_prefilled(page):
    assert page("/sps-0.9.4/skins/demon").field("skin")["value"] == "demon"
    assert page("/shattered-1.3.1/mobs/goo").field("mob")["value"] == "goo"


def test_a_floor_passes_its_depth_to_an_enemys_calculator(page):
    address = "/sps-0.9.4/mobs/marsupial-rat?depth=2"
    assert address in page("/sps-0.9.4/floors/2").links
    assert page(address).field("depth")["value"] == "2"


def test_differences_only_drops_equal_rows(page):
    path = "/sps-0.9.4/compare?skins=classic-warrior,heavy-infantry"
    assert "HP 30 30" in page(path).text
    narrowed = page(f"{path}&differences=true").text
    assert "HP 30 30" not in narrowed
    assert "Strength 10 12" in narrowed


def test_an_index_filters_and_sorts_like_the_api(page, client):
    links = page("/sps-0.9.4/skins?hp__gte=35&sort=-hp").links
    assert [link for link in links if "/skins/" in link] == [
        "/sps-0.9.4/skins/demon",
        "/sps-0.9.4/skins/mech",
    ]
    built = client.get("/sps-0.9.4/skins?where=hp&op=__gte&value=35")
    assert built.headers["location"] == "/sps-0.9.4/skins?hp__gte=35"
    assert "Did you mean 'hp'?" in page("/sps-0.9.4/skins?hpp=1", 422).text


def test_the_embed_snippet_keeps_the_inputs(page):
    text = page("/sps-0.9.4/calculators/ring-of-force?upgrade=%2B12&basis=code").text
    assert 'src="http://testserver/embed/sps-0.9.4/ring-of-force?basis=code&amp;upgrade=12"' in text


def test_an_embed_names_its_edition_and_links_back(page):
    embed = page("/embed/sps-0.9.4/ring-of-force?upgrade=10&theme=dark")
    assert embed.all("html")[0]["data-theme"] == "dark"
    assert embed.links == ["/sps-0.9.4/calculators/ring-of-force?upgrade=10"]
    assert "0.9.4" in embed.text


def test_a_table_in_prose_comes_from_its_rule(page):
    assert "132 game code: 99" in page("/sps-0.9.4/items/ring-of-force").text


def test_a_shared_link_survives_tracking_parameters(page):
    assert "Demon" in page("/sps-0.9.4/skins?utm_source=forum&fbclid=1").text
