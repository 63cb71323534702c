"""Rings, wands and artifacts of both versions of Shattered. Values are worked out from the Java."""

import pytest

OLD, NEW = "shattered-1.3.1", "shattered-3.3.6"


@pytest.fixture
def calc(api):
    return lambda edition, query: api(f"{edition}/rules/{query}")["result"]


def slugs(library, edition, *categories):
    return [
        slug
        for slug, item in library.shelf(edition, "items", "code").items()
        if item.facts["category"] in categories
    ]


@pytest.mark.parametrize(
    ("query", "name", "old", "new"),
    [
        ("ring-bonus?ring=ring-of-evasion", "multiplier", 1.15, 1.125),
        ("ring-bonus?ring=ring-of-furor", "multiplier", 1.105, 1.09051),
        ("ring-bonus?ring=ring-of-energy", "artifact_multiplier", 1.15, 1.175),
        ("ring-bonus?ring=ring-of-wealth&upgrade=10", "gear_upgrade", 4, 5),
        ("ring-of-force?strength=18&upgrade=2&cursed=true", "max", 30, 10),
        ("wand-damage?wand=wand-of-fireblast&upgrade=2", "max_two_charges", 20, 16),
        ("wand-damage?wand=wand-of-corruption&upgrade=6", "corrupting_power", 6, 5),
        ("wand-damage?wand=wand-of-corruption&upgrade=2", "staff_chance", 3 / 6, 3 / 8),
        ("wand-damage?wand=wand-of-blast-wave&upgrade=2", "side_knockback", 2, 3),
        ("wand-damage?wand=wand-of-transfusion&upgrade=3", "max", 9, 12),
        ("wand-damage?wand=wand-of-regrowth&upgrade=5&level=10", "charge_limit", 148, 90),
        ("wand-damage?wand=wand-of-regrowth&upgrade=9&level=10", "charge_limit", 1108, 240),
        ("wand-damage?wand=wand-of-lightning&upgrade=2", "staff_turns", None, 5),
        ("chalice-prick?upgrade=5", "max", 75, 94),
        ("chalice-prick?upgrade=0", "turns_per_hp", 10, 8.67),
        ("sandals-of-nature?upgrade=3", "seed_chance", 1 / 15, 1 / 17),
    ],
)
def test_the_versions_differ_as_their_code_does(calc, query, name, old, new):
    assert (calc(OLD, query)[name], calc(NEW, query)[name]) == pytest.approx((old, new))


@pytest.mark.parametrize(("upgrade", "bonus"), [(0, -2), (1, -1), (2, 0), (9, 0)])
def test_a_cursed_ring_never_helps(calc, upgrade, bonus):
    result = calc(NEW, f"ring-bonus?ring=ring-of-sharpshooting&cursed=true&upgrade={upgrade}")
    assert (result["bonus"], result["multiplier"]) == pytest.approx((bonus, 1.2**bonus))


def test_what_an_item_lacks_is_null(calc):
    assert calc(NEW, "ring-bonus?ring=ring-of-force")["multiplier"] is None
    assert calc(NEW, "ring-bonus?ring=ring-of-haste")["bonus"] is None
    assert calc(NEW, "ring-bonus?ring=ring-of-wealth&cursed=true")["rare_drop"] is None
    assert calc(NEW, "wand-damage?wand=wand-of-corrosion")["max"] is None
    assert calc(NEW, "wand-damage?wand=wand-of-regrowth&upgrade=10")["charge_limit"] is None


@pytest.mark.parametrize(
    ("defenses", "safe_hp"),
    [
        ("", 95),
        ("armor=plate-armor&armor_upgrade=4", 91),
        ("armor=plate-armor&armor_upgrade=4&strength=15", 93),
        ("armor=plate-armor&armor_upgrade=4&strength=15&ring=ring-of-might", 91),
        ("armor=plate-armor&armor_upgrade=4&glyph=anti-magic", 87),
        ("armor=cloth-armor&armor_upgrade=4&armor_augment=evasion", 93),
        ("earthroot_floor=15", 85),
        ("earthroot_floor=15&rock_armor=100", 43),
        ("rock_armor=8", 87),
        ("ring=ring-of-elements&second_ring=ring-of-elements", 65),
        ("ring=ring-of-tenacity&ring_upgrade=1&level=17&hp=50", 81),
    ],
)
def test_each_defense_lowers_the_worst_prick_of_94(calc, defenses, safe_hp):
    assert calc(NEW, f"chalice-prick?upgrade=5&{defenses}")["safe_hp"] == safe_hp


@pytest.mark.parametrize(
    ("hero", "chance"),
    [("hp=3", 1), ("hp=7", 0.08), ("hp=4&shield=3", 0.08), ("hp=8", 0), ("hp=1&barkskin=99", 1)],
)
def test_chance_that_a_first_prick_of_3_to_7_kills(calc, hero, chance):
    assert calc(NEW, f"chalice-prick?{hero}")["death_chance"] == pytest.approx(chance)


def test_a_block_far_past_the_wound_cancels_it(calc):
    rings = "ring=ring-of-arcana&ring_upgrade=50&second_ring=ring-of-arcana&second_ring_upgrade=50"
    armor = "armor=plate-armor&armor_upgrade=1&glyph=anti-magic"
    assert calc(NEW, f"chalice-prick?upgrade=9&{armor}&{rings}")["death_chance"] == 0


def test_an_upgrade_that_an_artifact_skips_is_said_to_be_rounded_down(api):
    answer = api(f"{NEW}/rules/timekeepers-hourglass?upgrade=5")
    assert answer["result"]["charges"] == 7
    assert "+4" in answer["warnings"][0]


@pytest.mark.parametrize("edition", [OLD, NEW])
def test_the_talisman_charges_faster_with_upgrades(api, calc, edition):
    talisman = api(f"{edition}/items/talisman-of-foresight")
    assert (talisman["charge_rate"], talisman["charge_rate_step"]) == (0.05, 0.005)
    assert calc(edition, "talisman-of-foresight?upgrade=6")["charge_rate"] == 0.08


@pytest.mark.parametrize("edition", [OLD, NEW])
def test_an_artifacts_rule_agrees_with_its_record(api, calc, library, edition):
    records = [api(f"{edition}/items/{slug}") for slug in slugs(library, edition, "artifact")]
    growing = [record for record in records if record["charge_cap"]]
    assert len(growing) >= 6
    for record in growing:
        ends = [calc(edition, f"{record['slug']}?upgrade={at}")["charges"] for at in (0, 10)]
        assert ends == [record["max_charges"], record["charge_cap"]], record["slug"]


@pytest.mark.slow
@pytest.mark.parametrize("edition", [OLD, NEW])
def test_every_page_has_a_calculator_by_upgrade(client, library, edition):
    for slug in slugs(library, edition, "ring", "wand", "artifact"):
        assert 'name="upgrade"' in client.get(f"/{edition}/items/{slug}").text, slug
