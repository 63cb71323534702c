"""Shattered's enemies, shops, traps and rooms, against values read from the game's Java."""

import pytest

from rules.java import java_round
from tests.reading import slugs

LATEST = "shattered-3.3.6"
both_editions = pytest.mark.parametrize("edition", ["shattered-1.3.1", LATEST])


@pytest.fixture
def facts(library):
    """Every record of a kind on the code basis, by slug."""

    def of(edition, kind):
        return {slug: entry.facts for slug, entry in library.shelf(edition, kind, "code").items()}

    return of


def total(summons):
    usual = [row for row in summons if row["count"] and not row["condition"]]
    return sum(row["count"] * (row["chance"] or 1) for row in usual)


@both_editions
def test_a_golden_mimic_has_the_stats_of_a_deeper_mimic(api, edition):
    floors = {row["depth"]: row for row in api(f"{edition}/mobs/golden-mimic")["by_floor"]}
    assert (floors[9]["hp"], floors[9]["max_hit"]) == ([78, 78], 26)
    for depth, row in floors.items():
        level = java_round(depth * 1.33)
        assert row["hp"] == [6 * (1 + level)] * 2
        assert row["damage"] == [1 + level, 2 + 2 * level]
        assert row["accuracy"] == [6 + level] * 2
        assert row["evasion"] == [2 + level // 2] * 2
        assert row["armor"] == [0, 1 + level // 2]


@pytest.mark.parametrize(
    ("mob", "hp", "max_hit"),
    [("mimic", 60, 20), ("crystal-mimic", 60, 20), ("ebony-mimic", 60, 40), ("golden-bee", 44, 11)],
)
def test_stats_on_floor_9(api, mob, hp, max_hit):
    row = next(row for row in api(f"{LATEST}/mobs/{mob}")["by_floor"] if row["depth"] == 9)
    assert (row["hp"], row["max_hit"]) == ([hp, hp], max_hit)


@both_editions
def test_the_king_calls_three_waves_of_four(facts, edition):
    summons = facts(edition, "mobs")["king-of-dwarves"]["summons"]
    waves = [[row for row in summons if row["wave"] == wave] for wave in (1, 2, 3)]
    assert [total(wave) for wave in waves] == [4, 4, 4]
    (first,) = waves[0]
    assert (first["mob"], first["interval_min"], first["interval_max"]) == ("dwarven-ghoul", 3, 3)


@both_editions
def test_yog_calls_three_fists_and_larvae_in_every_phase(facts, edition):
    summons = facts(edition, "mobs")["yog-dzewa"]["summons"]
    assert total(summons) == 3
    least_waits = [row["interval_min"] for row in summons if row["mob"] == "larva"]
    assert least_waits == [10, 18, 9, 16, 8, 14, 3]


@both_editions
def test_no_phase_runs_from_an_hp_to_itself(facts, edition):
    phases = [row for mob in facts(edition, "mobs").values() for row in mob["phases"]]
    assert phases
    assert all(row["hp_from"] != row["hp_to"] for row in phases)


@both_editions
def test_who_attacks_twice_a_turn(facts, edition):
    speeds = {slug: mob["attack_speed"] for slug, mob in facts(edition, "mobs").items()}
    quick = ["crazy-thief", "crazy-bandit", "dwarf-monk", "senior-monk", "ripper-demon"]
    assert {slug: n for slug, n in speeds.items() if n not in (None, 1)} == dict.fromkeys(quick, 2)


@both_editions
def test_a_mob_that_no_hero_earns_xp_for_says_so(facts, edition):
    mobs = facts(edition, "mobs")
    assert mobs["ripper-demon"]["gives_xp"] is False
    for slug, mob in mobs.items():
        # Mob.destroy pays EXP only while the hero's level, 1 or more, is at most maxLvl.
        pays = mob["exp"] > 0 and mob["max_level"] >= 1
        assert (mob["gives_xp"] is not False) == pays, slug


@both_editions
@pytest.mark.parametrize(
    ("mob", "cap"),
    [("swarm-of-flies", 5), ("necromancer", 6), ("vampire-bat", 7), ("dwarf-warlock", 7)],
)
def test_healing_drops_run_out(facts, edition, mob, cap):
    drops = facts(edition, "mobs")[mob]["drops"]
    row = next(row for row in drops if row["item"] == "potion-of-healing")
    assert row["run_cap"] == cap
    assert row["chance_step"] * cap == pytest.approx(row["chance"], abs=0.001)


@pytest.mark.parametrize(("edition", "factor"), [("shattered-1.3.1", 1 / 2), (LATEST, 1 / 3)])
@pytest.mark.parametrize("mob", ["skeleton", "prison-guard", "dm-200", "stone-golem"])
def test_gear_drops_grow_rarer(facts, edition, mob, factor):
    row = facts(edition, "mobs")[mob]["drops"][0]
    assert row["chance_factor"] == pytest.approx(factor, abs=0.001)


@both_editions
def test_an_ankh_costs_more_in_each_shop(facts, edition):
    stock = [row for npc in facts(edition, "npcs").values() for row in npc["stock"]]
    prices = {row["floor"]: row["price"] for row in stock if row["item"] == "ankh"}
    assert prices == {"6": 500, "11": 750, "16": 1000, "20": 1250}


def test_every_region_has_its_strength_and_upgrades(facts):
    for region in facts(LATEST, "regions").values():
        loot = {row["item"]: row["quantity"] for row in region["loot"]}
        assert (loot["potion-of-strength"], loot["scroll-of-upgrade"]) == (2, 3)


@pytest.mark.parametrize(
    ("region", "kinds"),
    [
        ("sewers", 11),
        ("prison", 14),
        ("caves", 14),
        ("dwarven-metropolis", 17),
        ("demonic-halls", 18),
    ],
)
def test_a_regions_traps_add_up(facts, region, kinds):
    rows = [row for trap in facts(LATEST, "traps").values() for row in trap["regions"]]
    shares = [row["chance"] for row in rows if row["region"] == region and row["chance"]]
    assert len(shares) == kinds
    assert sum(shares) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize(
    ("room", "potion"),
    [
        ("pool", "invisibility"),
        ("sentry", "haste"),
        ("storage", "liquid-flame"),
        ("toxic-gas", "purity"),
        ("magical-fire", "frost"),
        ("traps", "levitation"),
    ],
)
def test_a_puzzle_room_brings_its_potion(facts, room, potion):
    solutions = facts(LATEST, "rooms")[f"{room}-room"]["solutions"]
    assert [row["item"] for row in solutions if row["guaranteed"]] == [f"potion-of-{potion}"]


def test_titles_are_the_games_and_the_guides_names_stay_in_its_edition(api):
    assert slugs(api(f"{LATEST}/mobs?name=Great Crab")) == ["giant-crab"]
    assert api(f"{LATEST}/mobs/giant-crab")["name"] == "Great Crab"
    assert api("shattered-1.3.1/mobs/giant-crab")["name"] == "Giant Crab"


@both_editions
def test_ghouls_are_not_in_the_spawn_list_of_floor_19(facts, edition):
    spawns = facts(edition, "mobs")["dwarven-ghoul"]["spawns"]
    assert [row["floor"] for row in spawns if row["how"] == "regular"] == ["16", "17", "18"]
