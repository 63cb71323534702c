import pytest

from tests.reading import slugs

# HP, Strength, Accuracy, Dexterity and Magic Power, from the wiki's table of starting stats.
STARTING_STATS = {
    "classic-warrior": (30, 10, 10, 5, 0),
    "fighter": (30, 10, 10, 5, 0),
    "demon": (66, 6, 6, 6, 6),
    "heavy-infantry": (30, 12, 10, 5, 0),
    "classic-mage": (30, 10, 10, 5, 3),
    "explorer": (30, 14, 10, 5, 3),
    "gnoll": (20, 10, 5, 7, 6),
    "emcee": (30, 10, 10, 5, 3),
    "classic-rogue": (30, 10, 10, 5, 0),
    "ninja": (30, 11, 10, 5, 0),
    "undead": (10, 10, 10, 8, 3),
    "samurai": (30, 14, 10, 5, 0),
    "classic-huntress": (30, 10, 10, 5, 0),
    "maid": (30, 11, 10, 5, 0),
    "taurcen": (20, 10, 15, 8, 0),
    "archer": (30, 10, 10, 5, 0),
    "classic-performer": (30, 10, 10, 5, 0),
    "vtuber": (30, 10, 10, 5, 0),
    "slime": (20, 10, 10, 10, 3),
    "lion-dancer": (30, 10, 10, 5, 0),
    "classic-soldier": (30, 10, 14, 7, 0),
    "plumber": (30, 12, 14, 7, 0),
    "mech": (35, 16, 4, -28, 5),  # The table says 0; the text and the code say 5.
    "doctor": (30, 10, 14, 7, 0),
    "classic-follower": (30, 10, 10, 5, 0),
    "builder": (30, 14, 10, 5, 0),
    "protoss": (30, 10, 10, 5, 0),
    "merchant": (30, 14, 10, 5, 0),
}
STATS = ("hp", "strength", "accuracy", "dexterity", "magic_power")


def kit(skin):
    return {row["item"]["slug"]: row for row in skin["starting_items"] if row["item"]}


def test_starting_stats_are_the_wikis_and_the_later_skins_have_none(api):
    skins = api("sps-0.9.4/skins")["results"]
    assert len(skins) == 42
    for skin in skins:
        expected = STARTING_STATS.get(skin["slug"], (None,) * 5)
        assert tuple(skin[name] for name in STATS) == expected, skin["slug"]


def test_each_class_has_two_subclasses_four_skills_and_a_skin_in_each_series(api):
    classes, series = slugs(api("sps-0.9.4/classes")), slugs(api("sps-0.9.4/series"))
    assert (len(classes), len(series)) == (7, 6)
    for name in classes:
        assert api(f"sps-0.9.4/subclasses?hero_class={name}")["count"] == 2
        assert api(f"sps-0.9.4/skills?hero_class={name}")["count"] == 4
        skins = api(f"sps-0.9.4/skins?hero_class={name}")["results"]
        assert sorted(skin["series"]["slug"] for skin in skins) == sorted(series)


@pytest.mark.parametrize(
    ("edition", "count"), [("sps-0.9.8", 8), ("shattered-1.3.1", 4), ("shattered-3.3.6", 6)]
)
def test_other_editions_classes_have_two_subclasses(api, edition, count):
    classes = slugs(api(f"{edition}/classes"))
    assert [api(f"{edition}/subclasses?hero_class={name}")["count"] for name in classes] == [
        2
    ] * count


def test_kits_follow_the_rules_of_their_series(api):
    for skin in api("sps-0.9.4/skins?hp__isnull=false")["results"]:
        items, series = kit(skin), skin["series"]["slug"]
        assert {"key-ring", "food-ration"} <= items.keys()
        assert ("ankh-shield" in items) == (series != "spring-festival")
        assert ("pet-food" in items) == (series == "classic")
        if series != "spring-festival" and skin["slug"] != "plumber":
            assert f"jump-shoes-of-{skin['hero_class']['slug']}" in items


def test_the_demons_kit(api):
    demon = api("sps-0.9.4/skins/demon")
    items = kit(demon)
    assert demon["gold"] == 666
    assert (items["base-armor"]["upgrade"], items["base-armor"]["equipped"]) == (6, True)
    assert (items["wand-of-firebolt"]["upgrade"], items["wand-of-firebolt"]["equipped"]) == (
        6,
        False,
    )
    assert items["potion-of-strength"]["quantity"] == 4


@pytest.mark.parametrize(
    ("slug", "held", "tabled"),
    [("classic-huntress", "knuckleduster", "dagger"), ("merchant", "rapier", "whip")],
)
def test_the_tables_wrong_weapon_is_a_claim(api, slug, held, tabled):
    skin = api(f"sps-0.9.4/skins/{slug}")
    assert kit(skin)[held]["equipped"]
    assert ("starting_items", tabled) in [
        (claim["field"], claim["value"]) for claim in skin["claims"]
    ]


def test_a_stat_lists_the_skins_that_start_elsewhere(api):
    found = {row["skin"]["slug"]: row["value"] for row in api("sps-0.9.4/stats/hp")["exceptions"]}
    assert found == {slug: stats[0] for slug, stats in STARTING_STATS.items() if stats[0] != 30}


def test_the_later_skins_have_numbers_in_the_later_version(api):
    for skin in api("sps-0.9.4/skins?hp__isnull=true")["results"]:
        (later,) = skin["versions"]
        assert api(f"sps-0.9.8/skins/{later['slug']}")["hp"]
    assert api("sps-0.9.8/skins/tester")["strength"] == 13
    dream = api("sps-0.9.8/skins/dream-warrior")
    assert dream["strength"] == 20
    assert any(row["random"] for row in dream["starting_items"])
