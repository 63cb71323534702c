import tomllib

import pytest

from rules.lineage import PARENTS_FILE


def changes_of(api, edition, slug):
    changed = api(f"{edition}/changes")["changed"]
    return {
        c["field"]: (c["before"], c["after"])
        for r in changed
        if r["slug"] == slug
        for c in r["changes"]
    }


def test_the_albino_rat_lost_hp(api):
    assert changes_of(api, "shattered-3.3.6", "albino-rat")["hp"] == (15, 12)


def test_an_error_of_the_guide_is_neither_inherited_nor_a_change(api):
    assert api("shattered-1.3.1/mobs/sewer-crab")["speed"] == 1.5
    assert api("shattered-1.3.1/mobs/sewer-crab?basis=code")["speed"] == 2
    assert api("shattered-3.3.6/mobs/sewer-crab")["speed"] == 2
    assert "speed" not in changes_of(api, "shattered-3.3.6", "sewer-crab")


def test_sps_098_lists_its_changes(api, library):
    changes = api("sps-0.9.8/changes")
    added = {record["slug"] for record in changes["added"]}
    assert {"ascetic", "tester", "wand-of-swamp", "dragon-rider"} <= added
    assert "wand-of-poison" in {record["slug"] for record in changes["removed"]}
    # DriedRose.GhostHero is in 0.9.4's code too.
    assert "sad-ghost-dried-rose" not in added
    assert not any(library.carrying.left(edition) for edition in library.editions)


@pytest.mark.parametrize(
    ("path", "brief"),
    [
        ("/shattered-3.3.6/talents/strongman", False),
        ("/shattered-3.3.6/effects/burning", False),
        ("/sps-0.9.4/recipes", False),
        ("/shattered-1.3.1/effects/burn", True),
    ],
)
def test_only_an_edition_that_has_less_of_a_kind_says_so(client, path, brief):
    assert ("only in brief" in client.get(path).text) == brief


def test_counterparts_link_both_ways(api):
    for kind, slug in (("mobs", "tengu"), ("npcs", "troll-blacksmith")):
        for here, there in (("sps-0.9.4", "shattered-1.3.1"), ("shattered-1.3.1", "sps-0.9.4")):
            twins = api(f"{here}/{kind}/{slug}")["counterparts"]
            assert f"/{there}/{kind}/{slug}" in [twin["url"] for twin in twins]


def test_the_halberd_keeps_javas_truncation(api):
    assert api("sps-0.9.4/items/halberd?basis=code")["damage_max"] == 49


def test_editions_say_which_is_newest(api):
    newest = {each["slug"] for each in api("editions")["results"] if each["newest"]}
    assert newest == {"sps-0.9.8", "shattered-3.3.8"}


def test_shattered_338_changes_behavior_and_no_number(api):
    changes = api("shattered-3.3.8/changes")
    assert changes["added"] == changes["removed"] == []
    assert all(each["notes"] and not each["changes"] for each in changes["changed"])
    changed = {each["slug"] for each in changes["changed"]}
    assert {"necromancer", "dark-fist", "holy-lance", "thirteen-leaf-clover"} <= changed
    # Only its sound changed.
    assert "wand-of-disintegration" not in changed


def test_shattered_338_has_the_records_and_rules_of_336(api):
    counts = {each["slug"]: each["counts"] for each in api("editions")["results"]}
    assert counts["shattered-3.3.8"] == counts["shattered-3.3.6"]
    answer = api("shattered-3.3.8/rules/weapon-damage?weapon=greatsword&upgrade=3")
    assert answer["result"]["max"] == 48


def test_the_rules_package_alone_knows_each_edition_that_follows_another(library):
    listed = tomllib.loads(PARENTS_FILE.read_text(encoding="utf-8"))
    assert listed == {slug: library.editions[slug].parent for slug in library.carrying.editions}


@pytest.mark.parametrize("page", ["changes", "changes/items", "changes/mobs"])
def test_long_patch_notes_come_in_light_pages(client, page):
    response = client.get(f"/sps-0.9.8/{page}", headers={"Accept-Encoding": "gzip"})
    assert response.status_code == 200
    assert int(response.headers["content-length"]) < 35_000


def test_rows_that_came_together_stand_on_one_line(client):
    # Bestiary and the tent room put it on every floor that has rooms.
    assert "Floors: 2–4, 7–9, 12–14, 17–19, 22<" in client.get("/sps-0.9.8/changes/mobs").text
