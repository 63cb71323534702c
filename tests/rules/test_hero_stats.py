"""Stats and experience by level."""

from dataclasses import replace

import pytest

from rules import InputError
from rules.sps.experience import experience, experience_098
from rules.sps.hero_stats import HeroClass, hero_stats, hero_stats_098
from rules.sps.subclasses import Modifier, Subclass


@pytest.mark.parametrize(("level", "hp"), [(1, 30), (11, 70), (12, 75), (30, 165)])
def test_the_larger_gain_starts_at_level_12(warrior, level, hp):
    assert hero_stats(skin=warrior, level=level).result["hp"] == hp


def test_the_soldier_ties_the_demon_at_level_13(warrior, soldier):
    demon = replace(warrior, hp=66)
    assert [hero_stats(skin=skin, level=13).result["hp"] for skin in (demon, soldier)] == [116, 116]


def test_everything_adds_up_with_a_step_for_each_stat(soldier):
    mech = replace(soldier, hp=35, strength=16, accuracy=4, dexterity=-28, armor_per_level=1)
    answer = hero_stats(skin=mech, level=12, ring_of_might=11, ring_of_magic=40, necklace_levels=2)
    assert answer.result == {
        "hp": 35 + 10 * 7 + 8 + 2 * 5 + 110,
        "strength": 18,
        "accuracy": 15,
        "dexterity": -17,
        "magic_power": 32,
        "armor": 12,
    }
    shown = {step.label: step.expression for step in answer.steps}
    assert {output.label for output in hero_stats.outputs.values()} <= shown.keys()
    assert shown["HP"] == "35 + 78 (levels) + 10 (necklace) + 110 (ring)"


def test_only_a_subclasss_unconditional_changes_count(warrior):
    changes = (Modifier("magic-power", add=5), Modifier("strength", add=2, condition="furious"))
    result = hero_stats(skin=warrior, subclass=Subclass("any", "warrior", changes)).result
    assert (result["magic_power"], result["strength"]) == (5, 10)


def test_a_class_stands_for_its_default_skin(soldier):
    assert hero_stats(hero_class=HeroClass("soldier", soldier), level=30).result["hp"] == 252


def test_in_098_the_ring_and_the_pastor_are_shares_of_own_hp(warrior):
    follower = replace(warrior, hero_class=replace(warrior.hero_class, slug="follower"))
    pastor = Subclass("pastor", "follower", (Modifier("hp", multiply=1.5),))
    result = hero_stats_098(
        skin=follower, level=12, subclass=pastor, ring_of_might=50, ring_of_magic=50
    ).result
    assert (result["hp"], result["strength"], result["magic_power"]) == (75 + 37 + 150, 20, 15)


def test_a_hero_must_be_named():
    with pytest.raises(InputError, match="skin or a hero_class"):
        hero_stats()


def test_a_subclass_of_another_class_is_refused(warrior):
    with pytest.raises(InputError, match="subclass: Must be a subclass of warrior"):
        hero_stats(skin=warrior, subclass=Subclass("agent", "soldier"))


def test_a_skin_of_another_class_is_refused(warrior, soldier):
    with pytest.raises(
        InputError, match="skin: Must be a skin of soldier, such as classic-soldier"
    ):
        hero_stats(skin=warrior, hero_class=HeroClass("soldier", soldier))


def test_the_necklace_cannot_outnumber_the_level_ups(warrior):
    with pytest.raises(InputError, match="necklace_levels: Must be at most 4"):
        hero_stats(skin=warrior, level=5, necklace_levels=5)


@pytest.mark.parametrize(
    ("rule", "basis"), [(experience, "docs"), (experience, "code"), (experience_098, "code")]
)
def test_total_experience_is_the_sum_of_the_levels(rule, basis):
    results = [rule(level=level, basis=basis).result for level in range(1, 61)]
    assert results[-1]["total"] == sum(result["to_next"] for result in results[:-1])
