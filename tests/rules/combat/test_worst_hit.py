"""Special attacks, with the numbers of the games' Java."""

from dataclasses import replace

import pytest

from rules.combat.mobs import StateStat
from rules.editions import SHATTERED_131, SPS_094
from tests.rules.combat import samples as s
from tests.rules.combat.samples import fight


def special(state, most, variable=None, **more):
    return StateStat("damage_max", most, variable, state=state, **more)


GOO = s.mob(100, 10, 8, (1, 8), (0, 2), states=(special("Pumped up", 36), special("Enraged", 12)))
EYE = s.mob(100, 30, 20, (20, 30), (0, 10), states=(special("Gaze", 50, ignores_armor=True),))
# Blocks 3 to 15.
IN_MAIL = {"armor": s.MAIL, "armor_upgrade": 3, "strength": 14}


def worst_step(answer):
    [step] = [step for step in answer.steps if step.label == "Its worst hit"]
    return step.expression, step.value


@pytest.mark.parametrize(("hp", "kills"), [(33, True), (34, False)])
def test_a_special_attack_kills_where_the_plain_one_cannot(hp, kills):
    answer = fight(SHATTERED_131, mob=GOO, level=4, hp=hp, **IN_MAIL)
    result = answer.result
    assert (result["mob_max_damage"], result["death_chance"]) == (5, 0)
    assert (result["worst_hit"], result["worst_hit_kills"]) == (33, kills)
    assert worst_step(answer) == ("Pumped up", 33)
    assert answer.warnings == []


def test_armor_does_nothing_against_a_gaze():
    assert fight(SHATTERED_131, mob=EYE, **IN_MAIL).result["worst_hit"] == 50


def test_the_plain_attack_can_be_the_worst():
    answer = fight(SHATTERED_131, mob=replace(EYE, states=(special("Bolt", 18),)))
    assert worst_step(answer) == ("Plain attack", 30)


@pytest.mark.parametrize(("edition", "least"), [(SPS_094, 1), (SHATTERED_131, 0)])
def test_a_fully_blocked_attack_deals_the_games_least(edition, least):
    armor = replace(s.MAIL, evasion_factor=1)
    result = fight(edition, mob=GOO, armor=armor, armor_upgrade=50, strength=14).result
    assert result["worst_hit"] == least


def test_a_mob_with_only_a_beam_has_a_worst_hit():
    beam = special("Beam", 20, "depth", ignores_armor=True)
    mob = replace(EYE, damage_min=None, damage_max=None, states=(beam,))
    result = fight(SPS_094, mob=mob, depth=22).result
    assert (result["worst_hit"], result["mob_hit_chance"], result["hit_chance"]) == (42, None, 0.25)


def test_a_state_that_cannot_be_evaluated_leaves_no_worst_hit():
    mob = replace(GOO, states=(*GOO.states, special("Ambush", 2, "kills", times=2)))
    answer = fight(SHATTERED_131, mob=mob)
    assert answer.result["worst_hit"] is answer.result["worst_hit_kills"] is None
    assert answer.warnings == ["Its worst hit is unknown, as Ambush depends on kills."]
    assert fight(SPS_094, mob=mob, kills=20).result["worst_hit"] == 42
