"""What the server alone does to keep an answer with its inputs."""

import pytest

from tests.reading import Page


@pytest.fixture
def page(client):
    def get(path, status=200):
        response = client.get(path)
        assert response.status_code == status
        return Page(response.text)

    return get


def link_to(page, part):
    return next(link for link in page.links if part in link)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/sps-0.9.4/compare?skins=classic-soldier,ninja&subclasses=agent,&level=30", "Stealth 6"),
        ("/sps-0.9.4/compare?skins=classic-soldier,ninja&level=30", "Awareness of secrets 40.95%"),
        ("/sps-0.9.4/compare?skins=classic-huntress,demon", "Dagger (for Knuckleduster)"),
        ("/sps-0.9.4/compare?skins=demon,tester&differences=true", "Compare in version 0.9.8"),
        ("/sps-0.9.4/compare?skins=demon,mech&level=1,000&ref=reddit", "Stats at level 1000"),
        # Shattered's default range is tier + u to (5 + u)(tier + 1).
        ("/shattered-3.3.6/compare?weapons=sword,longsword&upgrades=3", "Sword +3 Longsword +0"),
        ("/shattered-3.3.6/compare?weapons=sword,longsword&upgrades=3", "32 (best) 25"),
        ("/shattered-3.3.6/mobs/giant-piranha?level=20", "Giant Piranha on floor 1"),
        ("/shattered-3.3.6/mobs/giant-piranha?level=20&depth=21", "specials included 46"),
        ("/shattered-3.3.6/calculators/fight?mob=mimic&depth=9", "Mimic on floor 9"),
        ("/sps-0.9.4/calculators/fight?mob=gold-collector", "with 1000 gold"),
        ("/sps-0.9.4/calculators/domination?enemy_max_hp=1,000", "enemy_max_hp=1000"),
        ("/sps-0.9.4/items/ring-of-force?upgrade=30&ref=reddit", "Max damage 408"),
        ("/shattered-3.3.6/hero?hero_class=mage&level=14", "Needs level 13 and a subclass."),
        ("/shattered-3.3.6/hero?level=3&talents=iron-will,hearty-meal", "That is 2 too many"),
        ("/shattered-3.3.6/hero?inspired=true", "Lets a tier take 2 more talent points."),
        ("/embed/shattered-3.3.6/hero?level=3&weapon=whip", "Hero: level 3, Whip +0, no armor."),
        ("/embed/sps-0.9.4/which-weapon?theme=dark", "Novelty weapons"),
        ("/shattered-3.3.6/next-upgrade?level=30", "Gains on floor 24"),
        ("/sps-0.9.8/next-upgrade?weapon=dagger", "Gains on floor 2"),
        ("/sps-0.9.8/mobs/forest-protector", "before armor That is only its roll."),
        # Elemental.java waits for a cooldown of 3 to 5 to fall below 0.
        ("/shattered-3.3.8/mobs/frost-elemental", "Time from one bolt to the next 4–6"),
        ("/shattered-3.3.6/items/greatsword", "Weapon damage by upgrade"),
    ],
)
def test_a_page_says(page, path, words):
    assert words in page(path).text


def test_a_comparison_of_absent_skins_claims_no_likeness(page):
    assert (
        "No differences" not in page("/sps-0.9.4/compare?skins=tester,maid&differences=true").text
    )


def test_a_record_has_the_tables_of_the_rules_that_feature_it(page):
    assert {"table-weapon-damage", "table-weapon-ability"} <= set(
        page("/shattered-3.3.6/items/sword").ids
    )
    assert "table-thrown-durability" in page("/shattered-3.3.6/items/shuriken").ids


def test_a_records_table_follows_the_inputs(page):
    assert "Strength: 20." in page("/shattered-3.3.6/items/sword?strength=20").text


def test_one_readers_parameters_do_not_reach_the_next(page):
    page("/shattered-3.3.6/mobs/sewer-snake?ref=reddit")
    assert not [
        link for link in page("/shattered-3.3.6/mobs/sewer-snake").links if "reddit" in link
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "kept", "named"),
    [
        ("mobs?sort=-hp&hp__gte=50&item=katana", "sort=-hp&hp__gte=50", "(katana)"),
        ("calculators/fight?mob=goo&level=7&weapon=katana", "level=7", "Weapon (Katana)"),
        ("which-weapon?mob=goo&level=7&weapon=katana", "level=7", "Weapon (Katana)"),
        ("builds?mob=goo&level=7&b_weapon=katana", "level=7", "weapon of build B (katana)"),
        ("hero?level=7&talents=iron-will:2", "level=7", "Talents (iron-will:2)"),
        ("compare?weapons=katana,sword,whip", "weapons=sword,whip", "Weapon (Katana)"),
    ],
)
def test_another_version_keeps_an_input_or_names_it(page, path, kept, named):
    there = page(link_to(page(f"/shattered-3.3.6/{path}"), "/shattered-1.3.1/"))
    assert named in there.text
    assert kept in link_to(there, "carried_from=shattered-1.3.1")


def test_colors_need_no_recent_browser(client):
    assert "light-dark(#" not in client.get("/static/site.css").text


@pytest.mark.slow
def test_no_enemys_or_floors_page_opens_on_an_error(client, library):
    for edition in library.editions:
        catalog = library.catalog(edition)
        for entry in (*catalog["mobs"].values(), *catalog["floors"].values()):
            response = client.get(entry.path)
            assert (response.status_code, "notice error" in response.text) == (200, False), entry
