import pytest

EDITION = "shattered-3.3.6"


def records(api, kind, query):
    found = api(f"{EDITION}/{kind}?{query}&limit=100")["results"]
    return [api(f"{EDITION}/{kind}/{record['slug']}") for record in found]


def by_points(record):
    return {
        (row["name"], row["level"]): (row["value"], row["value_max"])
        for row in record["numbers"]
        if row["level"] and not row["name"].startswith("Other classes")
    }


@pytest.mark.parametrize("hero_class", ["duelist", "cleric"])
def test_a_class_has_a_whole_talent_tree(api, hero_class):
    tiers = [talent["tier"] for talent in records(api, "talents", f"hero_class={hero_class}")]
    assert [tiers.count(tier) for tier in (1, 2, 3, 4)] == [4, 5, 8, 9]


def test_a_spell_and_its_talent_give_the_same_numbers(api):
    spells = records(api, "skills", "category=spell")
    assert len(spells) == 27
    taught = [spell for spell in spells if spell["talent"]]
    assert len(taught) == 22
    for spell in taught:
        talent = by_points(api(f"{EDITION}/talents/{spell['slug']}"))
        assert talent, spell["slug"]
        assert talent.items() <= by_points(spell).items(), spell["slug"]


def test_every_melee_weapon_but_the_staff_has_an_ability_for_one_charge(api):
    weapons = records(api, "items", "category=melee weapon")
    assert [weapon["slug"] for weapon in weapons if not weapon["ability_gives"]] == ["mages-staff"]
    assert {weapon["actions"][-1]["cost"] for weapon in weapons if weapon["ability_gives"]} == {1}


# Measured in the running game.
@pytest.mark.parametrize(
    ("slug", "value"),
    [
        ("studded-gloves", 20),
        ("rapier", 20),
        ("shortsword", 40),
        ("quarterstaff", 40),
        ("sword", 60),
        ("whip", 60),
        ("longsword", 80),
        ("battle-axe", 80),
        ("assassins-blade", 80),
        ("war-hammer", 100),
        ("glaive", 100),
        ("greataxe", 100),
        ("stone-gauntlet", 100),
        ("war-scythe", 100),
    ],
)
def test_what_a_weapon_sells_for(api, slug, value):
    assert api(f"{EDITION}/items/{slug}")["value"] == value
