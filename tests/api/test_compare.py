import pytest


def test_skins_side_by_side(api):
    demon, mech = api("sps-0.9.4/compare?skins=demon,mech&level=30")["skins"]
    # The Mech starts with 35 and gains 7 ten times, then 8 nineteen times.
    assert (demon["stats"]["hp"], mech["stats"]["hp"]) == (201, 257)
    assert "hp" in mech["best"]
    assert "magic_power" in demon["best"]
    assert [row["item"]["slug"] for row in mech["kit"]["Weapon"]] == ["blunderbuss"]
    assert demon["kit"]["Weapon"] == []
    assert len(demon["skills"]) == 4


def test_the_classic_soldier_ties_the_demon_at_level_13(api):
    crossings = api("sps-0.9.4/compare?skins=demon,classic-soldier")["crossings"]
    assert crossings == [
        {"stat": "hp", "level": 13, "riser": "classic-soldier", "leader": "demon", "tie": True}
    ]


def test_each_skin_can_have_a_subclass(api):
    skins = api("sps-0.9.4/compare?skins=classic-mage,classic-mage&subclasses=,battlemage")["skins"]
    assert [skin["stats"]["magic_power"] for skin in skins] == [3, 8]


def test_a_skin_without_stats_is_unknown_and_never_best(api):
    tester, demon = api("sps-0.9.4/compare?skins=tester,demon")["skins"]
    assert (tester["stats"]["hp"], tester["best"], demon["best"]) == (None, [], [])


def test_weapons_side_by_side(api):
    # Shattered's default range is tier + u to (5 + u)(tier + 1).
    found = api("shattered-1.3.1/compare?weapons=worn-shortsword,sword&upgrade=2")["weapons"]
    assert [(each["stats"]["min"], each["stats"]["max"]) for each in found] == [(3, 14), (5, 28)]
    assert "strength" in found[0]["best"]


@pytest.mark.parametrize(
    ("query", "parameter"),
    [
        ("skins=demon", "skins"),
        ("skins=" + ",".join(["demon"] * 7), "skins"),
        ("skins=demon,nobody", "skins"),
        ("skins=demon,mech&level=0", "level"),
        ("skins=demon,mech&subclasses=warlock", "subclasses"),
        ("weapons=dagger,vest", "weapons"),
    ],
)
def test_a_bad_comparison_names_the_parameter(api, query, parameter):
    assert api(f"sps-0.9.4/compare?{query}", 422)["parameter"] == parameter


def test_the_ranking_depends_on_strength(api):
    def best(strength):
        hero = f"hero_class=warrior&level=12&strength={strength}"
        ranked = api(f"shattered-1.3.1/which-weapon?mob=gnoll-brute&{hero}")["results"]
        damage = [row["damage_per_turn"] for row in ranked]
        assert damage == sorted(damage, reverse=True)
        return api(f"shattered-1.3.1/items/{ranked[0]['weapon']['slug']}")["tier"]

    assert best(10) < best(18) == 5
