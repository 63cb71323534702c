"""A stat that a record lacks costs only the results that need it."""

from dataclasses import replace

import pytest

import rules
from rules import InputError
from rules.editions import SHATTERED_131
from tests.rules.combat import samples as s

YOUR_DAMAGE = {"mean_damage", "max_damage", "damage_distribution"}
TIME_TO_KILL = {"hits_to_kill", "turns_to_kill"}
ITS_AIM = {"mob_hit_chance", "mob_turns_to_kill", "death_chance", "turn_death_chance"}
ODDS = {"win_chance", "win_chance_margin", "hp_lost", "hp_lost_if_won"}
WORST = {"worst_hit", "worst_hit_kills", "worst_turn", "mob_attacks"}
ITS_DAMAGE = {"mob_mean_damage", "mob_max_damage", "mob_hits_to_kill", "mob_damage_distribution"}


@pytest.mark.parametrize(
    ("stat", "word", "lost"),
    [
        ("hp", "HP", TIME_TO_KILL),
        ("evasion", "evasion", {"hit_chance", "turns_to_kill"}),
        ("armor_min", "armor", YOUR_DAMAGE | TIME_TO_KILL),
        ("accuracy", "accuracy", ITS_AIM),
        ("damage_max", "damage", ITS_AIM | ITS_DAMAGE | WORST),
    ],
)
def test_the_other_results_stay(stat, word, lost):
    whole = s.fight(SHATTERED_131, mob=s.CRAB).result
    answer = s.fight(SHATTERED_131, mob=replace(s.CRAB, **{stat: None}))
    assert answer.result == whole | {
        name: () if "distribution" in name else None for name in lost | ODDS
    }
    [warning] = answer.warnings
    assert f"no number for the {word} of Mob" in warning


def test_a_fight_is_refused_only_if_nothing_can_be_said():
    with pytest.raises(InputError, match=r"^mob: The almanac has too few numbers"):
        s.fight(SHATTERED_131, mob=replace(s.CRAB, evasion=None, armor_max=None, damage_max=None))


@pytest.mark.parametrize(("stat", "word"), [("evasion", "evasion"), ("armor_min", "armor")])
def test_weapons_are_not_rated_on_half_the_numbers(stat, word):
    mob = replace(s.CRAB, fight_caveat="It blocks.", **{stat: None})
    with pytest.raises(InputError, match=rf"^mob: Weapons cannot .* its {word}\. It blocks\.$"):
        rules.run(SHATTERED_131, "damage-per-turn", mob=mob, weapon=s.DAGGER)
