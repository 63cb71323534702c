import pytest

from wiki.calculate import Calculator
from wiki.matchups import ODDS, enemies_of

EDITION = "shattered-3.3.6"
HERO = "level=12&strength=14&weapon=sword&weapon_upgrade=1&armor=mail-armor"


def test_a_floors_enemies_come_by_danger_with_the_rules_own_numbers(api):
    found = api(f"{EDITION}/danger?depth=12&{HERO}")["results"]
    rated = [each for each in found if each["result"] and each["result"]["win_chance"] is not None]
    chances = [each["result"]["win_chance"] for each in rated]
    assert chances == sorted(chances)
    slugs = [each["mob"]["slug"] for each in rated]
    assert slugs.index("armored-brute") < slugs.index("gnoll-brute") < slugs.index("vampire-bat")
    alone = api(f"{EDITION}/rules/fight-odds?mob=gnoll-brute&depth=12&{HERO}")["result"]
    assert rated[slugs.index("gnoll-brute")]["result"] == alone


def test_each_build_is_the_first_with_its_changes(api):
    query = f"mob=gnoll-brute&{HERO}&enchantment=grim&b_weapon=longsword&b_weapon_upgrade=0"
    _, second, third = api(f"{EDITION}/builds?{query}&c_weapon=none")["builds"]
    assert not third["inputs"].keys() & {"weapon", "enchantment"}
    same = "level=12&strength=14&weapon=longsword&armor=mail-armor&enchantment=grim"
    alone = api(f"{EDITION}/rules/fight?mob=gnoll-brute&{same}")["result"]
    assert second["matchups"][0]["result"].items() <= alone.items()


def test_the_upgrade_that_makes_a_weapon_light_enough_comes_first(api):
    # A Longsword needs 16 strength, and 15 at +1. A Ring of Wealth does nothing in a fight.
    hero = "level=12&strength=15&weapon=longsword&armor=mail-armor&ring=ring-of-wealth"
    gains = api(f"{EDITION}/next-upgrade?depth=12&{hero}")["gains"]
    assert [(gain["slot"], gain["upgrade"]) for gain in gains] == [
        ("weapon", 1),
        ("armor", 1),
        ("ring", 1),
    ]
    assert (gains[-1]["hp_saved"], gains[-1]["win_chance_gain"]) == (0, 0)


def test_no_scroll_goes_to_the_spirit_bow(api):
    advice = api(f"{EDITION}/next-upgrade?depth=2&hero_class=huntress&weapon=spirit-bow")
    assert ([item["slug"] for item in advice["cannot_upgrade"]], advice["gains"]) == (
        ["spirit-bow"],
        [],
    )


def test_novelties_rank_last(api):
    ranked = api("sps-0.9.4/which-weapon?mob=marsupial-rat&strength=20&limit=1000")["results"]
    novelties = [row["novelty"] for row in ranked]
    assert novelties == sorted(novelties)
    assert ranked[novelties.index(True)]["weapon"]["slug"] == "error-ammo"


def test_a_list_input_is_described(api):
    rule = next(r for r in api(f"{EDITION}/rules?limit=1000")["results"] if r["slug"] == "fight")
    talents = next(each for each in rule["inputs"] if each["name"] == "talents")
    assert (talents["type"], talents["kind"]) == ("records", "talents")


@pytest.mark.parametrize(
    ("path", "parameter"),
    [
        ("danger", "depth"),
        ("danger?depth=77", "depth"),
        ("danger?depth=3&mob=goo", "mob"),
        ("danger?depth=3&talents=strongman:9", "talents"),
        ("next-upgrade?depth=3&hero_class=mage&subclass=sniper", "subclass"),
        ("builds?level=3", "depth"),
        ("builds?depth=3&b_weapon=swrod-of-nothing", "b_weapon"),
        ("builds?depth=3&c_level=99", "c_level"),
        ("builds?depth=3&b_depth=4", "b_depth"),
    ],
)
def test_a_bad_request_names_the_parameter(api, path, parameter):
    assert api(f"{EDITION}/{path}", 422)["parameter"] == parameter


@pytest.mark.parametrize(
    ("edition", "depth", "listed", "general"),
    [
        ("shattered-3.3.6", 12, {"red-gnoll-shaman", "gnoll-brute"}, "gnoll-shaman"),
        ("shattered-3.3.6", 17, {"fire-elemental", "chaos-elemental"}, "elemental"),
        # Its shaman's colors have no records.
        ("shattered-1.3.1", 12, {"gnoll-shaman", "gnoll-brute", "armored-brute"}, None),
    ],
)
def test_a_floor_lists_forms_in_place_of_their_general_record(
    library, edition, depth, listed, general
):
    odds = Calculator.named(library, edition, ODDS)
    slugs = {enemy.mob.slug for enemy in enemies_of(odds, depth, "code")}
    assert listed <= slugs and general not in slugs
