import pytest

from tests.reading import slugs

DUNGEONS = ("sps-0.9.4", "shattered-1.3.1", "shattered-3.3.6")


def test_every_floor_of_the_wikis_list_is_here(api):
    listed = {*range(1, 39), 40, 41, 43, *range(50, 56), 67, 71, 99}
    depths = {int(slug) for slug in slugs(api("sps-0.9.4/floors?limit=100"))}
    assert len(listed) == 50
    assert listed <= depths
    assert not depths & {39, 42}


@pytest.mark.parametrize("basis", ["docs", "code"])
@pytest.mark.parametrize("edition", DUNGEONS)
def test_each_floor_is_reachable_or_says_why_not(library, edition, basis):
    floors = library.records(edition, "floors", basis)
    stair = {slug for slug, floor in floors.items() if floor.record.on_main_stair}
    assert len(stair) == 26
    for slug, floor in floors.items():
        starts = {step.via for step in floor.record.route if step.leg == 1}
        assert slug in stair or (starts and starts <= stair) or floor.record.unreachable, floor


def test_the_way_to_floor_99(api):
    route = api("sps-0.9.4/floors/99")["route"]
    chain = [[floor["slug"] for floor in leg["floors"]] for leg in route]
    # The trials need the Challenge Book from town, and the town needs floor 11's Invitation.
    assert chain == [["11"], ["55", "21"], ["31", "32", "33"], ["35"], ["67"]]
    assert [item["slug"] for item in route[0]["items"]] == ["invitation-from-town"]


def test_the_bat_is_met_on_floor_9(api):
    assert "vampire-bat" in slugs(api("shattered-1.3.1/mobs?floor=9"))
    linked = api("shattered-1.3.1/floors/9")["linked_from"]
    assert "vampire-bat" in [record["slug"] for group in linked for record in group["records"]]


def test_shattered_has_five_bosses_with_phases_six_fists_and_four_quests(api):
    for boss in ("goo", "tengu", "dm-300", "king-of-dwarves", "yog-dzewa"):
        assert len(api(f"shattered-1.3.1/mobs/{boss}")["phases"]) >= 2
    assert api("shattered-1.3.1/mobs?name__contains=fist")["count"] == 6
    assert api("shattered-1.3.1/quests")["count"] == 4
    assert api("sps-0.9.4/weather")["count"] == 7


def test_a_scaling_stat_is_not_flattened(api):
    # Rat.java: 40 + depth × (1 to 3) HP, and 1 to 5 + depth damage.
    rat = api("sps-0.9.4/mobs/marsupial-rat")
    assert (rat["hp"], rat["damage_max"]) == (None, None)
    second = next(row for row in rat["by_floor"] if row["depth"] == 2)
    assert (second["hp"], second["damage"], second["max_hit"]) == ([42, 46], [1, 7], 7)


def test_the_max_hit_is_right_where_the_minimum_outgrows_the_maximum(api):
    floor_85 = next(row for row in api("sps-0.9.4/mobs/golem")["by_floor"] if row["depth"] == 85)
    # Golem.java rolls from 20 + depth to 60 + depth / 2.
    assert floor_85["max_hit"] == floor_85["damage"][1] == 20 + 85


@pytest.mark.parametrize("edition", DUNGEONS)
def test_enemies_are_met_somewhere_and_their_ranges_run_upward(library, edition):
    for mob in library.records(edition, "mobs", "code").values():
        if mob.facts["role"] in ("enemy", "boss", "rare variant") and mob.facts["exists"]:
            assert mob.facts["spawns"] or mob.backlinks or mob.mentioned_in, mob
        for stat in ("damage", "armor"):
            low, high = mob.facts[f"{stat}_min"], mob.facts[f"{stat}_max"]
            assert low is None or high is None or low <= high, mob
