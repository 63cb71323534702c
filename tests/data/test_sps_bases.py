"""Where SPS 0.9.4's documents and code differ, each basis holds its own value."""

import pytest

from rules.combat.modifier import Modifier
from rules.combat.modifiers import modifier_for

EDITION = "sps-0.9.4"
KEY_ENEMIES = ("gnoll-archer", "mossy-skeleton", "albino-giant-piranha", "gold-thief")
# Each of these overrides damage() to cap, scale or ignore a hit.
DAMAGE_CAPPERS = (
    *("elder-avatar", "eternal-tomb", "giant-crab", "gnoll-king", "hermit-crab", "ice-corps"),
    *("killing-machine", "lich-dancer", "necro-battery", "obelisk", "original-yog", "plant-king"),
    *("shadow-of-amulet", "the-warlock", "void-goo", "yog-dzewa", "young-tengu"),
)


@pytest.fixture
def both(library):
    """A record's facts on the documents' basis and on the code's."""

    def facts(path):
        kind, slug = path.split("/")
        return [library.shelf(EDITION, kind, basis)[slug].facts for basis in ("docs", "code")]

    return facts


def figure(record, name):
    return next(row["value"] for row in record["numbers"] if row["name"] == name)


def drop_conditions(mob):
    return {row["item"]: row["condition"] for row in mob["drops"]}


@pytest.mark.parametrize("mob", KEY_ENEMIES)
def test_kill_rewards(both, mob):
    docs, code = map(drop_conditions, both(f"mobs/{mob}"))
    assert docs["scroll-of-sacrifice"] == docs["golden-nut"] == "Over 100 kills"
    assert (code["scroll-of-sacrifice"], code["golden-nut"]) == ("50th kill", "100th kill")


@pytest.mark.parametrize(
    ("path", "name", "by_docs", "by_code"),
    [
        ("effects/dominate", "HP lost per turn, enemy with 100 max HP", 1, 100 / 200),
        ("mobs/clockwork-scarecrow", "HP lost per turn while dominated", 1500, 100_000 / 200),
        ("effects/combo", "Damage added by each hit from then on", 0.2, 0.1),
        ("effects/wisdom-reflection", "Damage sent back", 1, 0.5),
        ("items/yellow-dew-drop", "Healing for a Huntress on floors 1-5", 10, 3),
        ("items/jump-shoes-of-soldier", "Shots reloaded by a jump", 2, 1),
    ],
)
def test_a_disputed_figure(both, path, name, by_docs, by_code):
    assert [figure(record, name) for record in both(path)] == [by_docs, by_code]


@pytest.mark.parametrize(("boss", "by_code"), [("void-goo", 19), ("plant-king", None)])
def test_damage_taken_in_the_boss_rush(both, boss, by_code):
    assert [record["taken_max"] for record in both(f"mobs/{boss}")] == [20, by_code]


@pytest.mark.parametrize("pet", ["blood-scorpion", "snake"])
def test_only_the_code_makes_pets_immune_to_demon_blood(both, pet):
    immunities = [[row["effect"] for row in mob["defenses"]] for mob in both(f"mobs/{pet}")]
    assert ["demon-blood" in effects for effects in immunities] == [False, True]


def test_the_pot_key_waits_for_otilukes_rescue(api):
    (gift,) = api(f"{EDITION}/npcs/honey-poooot")["gifts"]
    assert gift["item"]["slug"] == "pot-key"
    assert "after Otiluke's rescue" in gift["condition"]


@pytest.mark.parametrize("mob", ["pinning-fist", "burning-fist", "fire-goo"])
def test_a_bolt_that_is_paid_for_twice_takes_two_turns(api, mob):
    # Mob.doAttack() spends a turn, and their own attack() another.
    assert figure(api(f"{EDITION}/mobs/{mob}"), "Time for a bolt") == 2


def test_every_fast_attacker_has_the_speed_of_its_attack_delay(library):
    delays = {
        **dict.fromkeys(("assassin-ninja", "gold-thief", "prison-warden"), 0.75),
        **dict.fromkeys(("crazy-thief", "crazy-bandit", "dwarf-monk", "senior-monk"), 0.5),
        **dict.fromkeys(("the-monk", "thundercloud", "keke"), 0.5),
        **dict.fromkeys(("green-dragon", "violet-dragon"), 0.8),
        **dict.fromkeys(("demon-flower", "mobile-satellite"), 0.33),
        "ex-mobile-satellite": 0.25,
    }
    speeds = {
        slug: mob.facts["attack_speed"] for slug, mob in library.shelf(EDITION, "mobs").items()
    }
    fast = {slug: 1 / speed for slug, speed in speeds.items() if speed and speed > 1}
    assert fast == pytest.approx(delays, abs=0.001)


@pytest.mark.parametrize("slug", DAMAGE_CAPPERS)
def test_a_cap_on_damage_is_counted_or_confessed(api, slug):
    mob = api(f"{EDITION}/mobs/{slug}?basis=code")
    modifier = modifier_for(EDITION, mob["game_class"])
    counted = mob["taken_max"] or (modifier and modifier.take is not Modifier.take)
    assert counted or any(word in mob["fight_caveat"] for word in ("damage", "overkill", "deal"))


def test_no_effect_is_triggered_by_its_own_name(library):
    effects = library.shelf(EDITION, "effects")
    for item in library.shelf(EDITION, "items").values():
        for row in item.facts["applies"]:
            assert row["trigger"] != effects[row["effect"]].name, item


def test_an_item_that_levels_without_scrolls_says_how(library):
    for item in library.shelf(EDITION, "items").values():
        if item.facts["max_upgrade"] and item.facts["upgradable"] is False:
            assert "You raise its level by" in item.facts["special"], item


def test_the_floors_document_has_no_address(library):
    assert library.documents[EDITION, "sps-floors"].url is None
