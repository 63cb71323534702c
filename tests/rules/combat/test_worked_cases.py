"""Expected values are worked from the games' Java."""

from dataclasses import replace

import pytest
from pytest import approx

import rules
from rules import InputError
from rules.combat.gear import UpgradeChange
from rules.combat.heroes import Trait
from rules.combat.mobs import ArmorRoll
from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336, SPS_094
from rules.scaling import Scaling
from rules.shattered.hero_stats import ANY_CLASS
from tests.rules.combat import samples as s
from tests.rules.combat.samples import fight


def test_a_new_hero_against_a_rat():
    result = fight(SHATTERED_131, mob=s.RAT, weapon=s.WORN_SHORTSWORD).result
    assert (result["hit_chance"], result["mean_damage"]) == (0.9, 5)
    assert result["hits_to_kill"] == approx(2.098133)
    assert result["turns_to_kill"] == approx(2.098133 / 0.9)
    assert result["mob_damage_distribution"] == ((1, 1 / 8), (2, 3 / 8), (3, 3 / 8), (4, 1 / 8))


def test_a_hand_axe_against_a_crab():
    inputs = {"level": 4, "strength": 12, "weapon": s.HAND_AXE, "weapon_upgrade": 1}
    result = fight(SHATTERED_131, mob=s.CRAB, **inputs).result
    assert result["hit_chance"] == approx(29 / 34)
    assert result["mean_damage"] == approx(63379 / 8450)
    assert result["hits_to_kill"] == approx(2.509118)


@pytest.mark.parametrize(("hp", "deadly"), [(1, 1), (3, 1 / 2), (4, 1 / 8), (5, 0)])
def test_the_chance_that_the_next_attack_kills(hp, deadly):
    result = fight(SHATTERED_131, mob=s.RAT, hp=hp).result
    assert result["death_chance"] == approx(11 / 16 * deadly)


@pytest.mark.parametrize(("edition", "accuracy"), [(SHATTERED_131, 15), (SHATTERED_336, 16)])
def test_accuracy_is_cut_in_1_3_1_and_rounded_in_3_3_6(edition, accuracy):
    result = fight(edition, mob=s.CRAB, level=3, strength=12, weapon=s.HAND_AXE).result
    assert result["hit_chance"] == approx(1 - 5 / (2 * accuracy))


@pytest.mark.parametrize(("point_blank", "accuracy"), [(False, 15), (True, 5)])
def test_a_throw_is_surer_from_a_distance(point_blank, accuracy):
    answer = fight(SHATTERED_336, mob=s.RAT, weapon=s.THROWING_STONE, point_blank=point_blank)
    assert answer.result["hit_chance"] == approx(1 - 1 / accuracy)


def test_a_surprise_always_lands_and_lifts_a_daggers_minimum():
    result = fight(SHATTERED_131, mob=s.RAT, weapon=s.DAGGER, surprise=True).result
    assert (result["hit_chance"], result["mean_damage"]) == (1, 6.5)


@pytest.mark.parametrize(
    "weapon", [replace(s.DAGGER, can_surprise=False), replace(s.DAGGER, strength=11)]
)
def test_some_weapons_cannot_surprise(weapon):
    answer = fight(SHATTERED_131, mob=s.RAT, weapon=weapon, surprise=True)
    assert answer.result == fight(SHATTERED_131, mob=s.RAT, weapon=weapon).result
    assert any("no surprise attacks" in warning for warning in answer.warnings)


@pytest.mark.parametrize(("rolled", "dealt"), [(4, 4), (5, 5), (6, 5), (7, 6), (10, 7), (14, 8)])
def test_a_slime_softens_big_hits(rolled, dealt):
    weapon = s.weapon(10, (rolled, rolled), (0, 0))
    assert fight(SHATTERED_131, mob=s.SLIME, weapon=weapon).result["mean_damage"] == dealt


def test_armor_that_is_a_sum_of_rolls():
    mob = replace(s.RAT, armor_max=3, armor_rolls=(ArmorRoll(0, 1), ArmorRoll(0, 2)))
    result = fight(SHATTERED_336, mob=mob, weapon=s.weapon(10, (5, 5), (0, 0))).result
    assert dict(result["damage_distribution"]) == approx({2: 1 / 9, 3: 7 / 18, 4: 7 / 18, 5: 1 / 9})


def test_armor_that_stops_everything_leaves_no_count_of_hits():
    result = fight(SHATTERED_131, mob=s.RAT, armor=s.MAIL, armor_upgrade=4, strength=14).result
    assert (result["mob_max_damage"], result["death_chance"]) == (0, 0)
    assert result["mob_hits_to_kill"] is result["mob_turns_to_kill"] is None


def test_an_sps_hit_always_deals_1():
    result = fight(SPS_094, mob=s.SPS_RAT, armor=s.SPS_CLOTH, armor_upgrade=20).result
    assert (result["mob_max_damage"], result["mob_hits_to_kill"]) == (1, 30)


def test_rolled_hp_is_averaged_at_the_first_floor():
    answer = fight(SPS_094, mob=s.SPS_RAT, weapon=s.weapon(10, (22, 22), (0, 0)))
    assert answer.result["hits_to_kill"] == approx(2 + 2 / 9)
    assert [step.value for step in answer.steps if step.label == "Depth"] == [1]


def test_negative_dexterity_never_dodges_and_built_in_armor_grows():
    result = fight(SPS_094, mob=s.SPS_RAT, skin=s.skin(-28, 1), level=2, depth=4).result
    assert (result["mob_hit_chance"], result["mob_max_damage"]) == (1, 7)


def test_armor_piercing_is_counted_and_other_traits_are_named():
    skin = replace(s.skin(), traits=(Trait("Armor piercing"), Trait("Small Pylon")))
    answer = fight(SPS_094, mob=s.mob(50, 5, 5, (1, 4), (6, 6)), skin=skin, weapon=s.SPS_DAGGER)
    assert (answer.result["mean_damage"], answer.result["max_damage"]) == (5.5, 10)
    assert any("Small Pylon" in text and "piercing" not in text for text in answer.warnings)


def test_accuracy_gains_add_up_in_floats():
    # In Java, 1f + 0.05f + 0.05f is 1.0999999, and (int) (10 * that) is 10.
    gains = UpgradeChange(1, 1.05), UpgradeChange(2, 1.1)
    flute = s.weapon(10, (1, 10), (1, 2), upgrade_changes=gains)
    answer = fight(SPS_094, mob=s.CRAB, weapon=flute, weapon_upgrade=2)
    assert answer.result["hit_chance"] == 0.75


def test_class_relief_is_for_melee_weapons_only():
    inputs = {"mob": s.SPS_RAT, "skin": s.skin(weapon_strength_relief=2)}
    needs = [
        rules.run(SPS_094, "damage-per-turn", weapon=weapon, **inputs).result["strength"]
        for weapon in (s.SPS_DAGGER, s.SPS_KNIVES)
    ]
    assert needs == [8, 10]


@pytest.mark.parametrize(("strength", "biggest"), [(8, 3), (7, 6)])
def test_sps_armor_blocks_in_full_until_3_strength_short(strength, biggest):
    inputs = {"armor": s.SPS_CLOTH, "armor_upgrade": 3, "strength": strength}
    assert fight(SPS_094, mob=s.SPS_RAT, **inputs).result["mob_max_damage"] == biggest


def test_a_backward_roll_runs_down_from_its_first_end():
    result = fight(SPS_094, mob=replace(s.RAT, damage_min=10, damage_max=6)).result
    assert dict(result["mob_damage_distribution"]) == approx({8: 2 / 9, 9: 5 / 9, 10: 2 / 9})


def test_a_mob_without_an_attack_has_only_the_heros_half():
    result = fight(SHATTERED_131, mob=replace(s.RAT, attacks=False, accuracy=None)).result
    assert result["hit_chance"] == 0.9
    assert result["mob_hit_chance"] is result["death_chance"] is None


@pytest.mark.parametrize(("variable", "named"), [("gold", "gold"), ("own level", "mob_level")])
def test_a_missing_input_gets_a_stated_default(variable, named):
    scaling = (Scaling("hp", 1, variable),)
    answer = fight(SPS_094, mob=replace(s.RAT, hp=None, scaling=scaling))
    assert any(f"depend on {named}, which is taken to be" in text for text in answer.warnings)


def test_what_is_not_modelled_is_warned_of():
    mob = replace(s.RAT, fight_caveat="It bites twice.")
    weapon = replace(s.DAGGER, fight_caveat="It stuns.")
    warned = " ".join(fight(SHATTERED_131, mob=mob, weapon=weapon).warnings)
    assert all(words in warned for words in ("It bites twice.", "It stuns."))


def test_a_wide_distribution_is_thinned_but_keeps_its_ends():
    answer = fight(SPS_094, mob=s.RAT, weapon=s.weapon(10, (5, 20), (1, 12)), weapon_upgrade=1000)
    points = answer.result["damage_distribution"]
    assert len(points) <= 3001
    assert (points[0][0], points[-1][0]) == (1004, 12_020)


@pytest.mark.parametrize("edition", SHATTERED)
def test_shattered_strength_needs_drop_at_triangular_numbers(edition):
    needs = [
        rules.run(edition, "armor-block", armor=s.MAIL, upgrade=upgrade).result["strength"]
        for upgrade in (0, 1, 2, 3, 5, 6, 10)
    ]
    assert needs == [14, 13, 13, 12, 12, 11, 10]


def test_weapon_damage_follows_upgrade_changes_and_strength():
    inputs = {"weapon": s.SPS_DAGGER, "upgrade": 2}
    strong = rules.run(SPS_094, "weapon-damage", strength=13, **inputs).result
    weak = rules.run(SPS_094, "weapon-damage", strength=8, **inputs).result
    assert (strong["min"], strong["max"], strong["accuracy"]) == (8, 17, 1.4)
    assert (weak["max"], weak["accuracy"], weak["delay"]) == approx((14, 1.4 / 2.25, 1.44))


def test_quick_knives_ignore_spare_strength():
    result = rules.run(SPS_094, "weapon-damage", weapon=s.SPS_KNIVES, upgrade=1, strength=20).result
    assert (result["min_per_turn"], result["max_per_turn"]) == (12, 24)


def test_a_weapon_that_cannot_be_upgraded_stays_at_0():
    dart = s.weapon(10, (1, 4), (None, None), upgradable=False)
    answer = rules.run(SPS_094, "weapon-damage", weapon=dart, upgrade=5)
    assert (answer.result["max"], len(answer.warnings)) == (4, 1)
    with pytest.raises(InputError, match=r"^weapon: What upgrades do"):
        rules.run(SPS_094, "weapon-damage", weapon=replace(dart, upgradable=None), upgrade=5)


def test_sps_thrown_weapons_take_no_upgrades():
    dart = s.weapon(10, (1, 4), (None, None), category="thrown weapon")
    assert rules.run(SPS_094, "weapon-damage", weapon=dart, upgrade=5).result["max"] == 4


@pytest.mark.parametrize("edition", SHATTERED)
def test_shattered_levels(edition):
    stats = rules.run(edition, "hero-stats", hero_class=ANY_CLASS, level=30).result
    assert list(stats.values()) == [165, 10, 39, 34, None]
    assert rules.run(edition, "experience", level=30).result["total"] == 2320
