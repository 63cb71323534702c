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


def test_a_heroes_only_edition_claims_nothing_about_the_rest(api):
    changes = api("sps-0.9.8/changes")
    records = changes["added"] + changes["removed"] + changes["changed"]
    assert {record["kind"] for record in records} <= {"classes", "subclasses", "series", "skins"}
    assert {"ascetic", "tester"} <= {record["slug"] for record in changes["added"]}


def test_counterparts_link_both_ways(api):
    for kind, slug in (("mobs", "tengu"), ("npcs", "troll-blacksmith")):
        for here, there in (("sps-0.9.4", "shattered-1.3.1"), ("shattered-1.3.1", "sps-0.9.4")):
            twins = api(f"{here}/{kind}/{slug}")["counterparts"]
            assert f"/{there}/{kind}/{slug}" in [twin["url"] for twin in twins]


def test_the_halberd_keeps_javas_truncation(api):
    assert api("sps-0.9.4/items/halberd?basis=code")["damage_max"] == 49


def test_editions_say_which_is_newest(api):
    newest = {each["slug"] for each in api("editions")["results"] if each["newest"]}
    assert newest == {"sps-0.9.8", "shattered-3.3.6"}
