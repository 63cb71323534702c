import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import rules
from rules.editions import SPS_094
from tests.rules.combat import samples as s

fixed = settings(derandomize=True, deadline=None, max_examples=30, database=None)
SLACK = 1 + 1e-8


def ranges(most):
    return st.tuples(st.integers(0, most), st.integers(0, most)).map(sorted)


@st.composite
def fights(draw):
    """Any input in bounds, with room to raise each number by 1."""
    edition = draw(st.sampled_from(s.EDITIONS))
    sps = edition == SPS_094
    upgrades = st.integers(0, 999 if sps else 99)
    mob = s.mob(
        draw(st.integers(1, 100_000 if sps else 1000)),
        draw(st.integers(0, 200)),
        draw(st.integers(0, 200)),
        draw(ranges(300)),
        draw(ranges(60)),
        softens_from=None if sps else draw(st.sampled_from((None, 5, 20))),
    )
    weapons = (s.DAGGER, s.HAND_AXE, s.SPS_KNIVES if sps else s.ROUND_SHIELD)
    return {
        "edition": edition,
        "mob": mob,
        "level": draw(st.integers(1, 999 if sps else 29)),
        "strength": draw(st.integers(1, 999 if sps else 99)),
        "weapon": draw(st.sampled_from(weapons)),
        "weapon_upgrade": draw(upgrades),
        "armor": draw(st.sampled_from((None, replace(s.MAIL, evasion_factor=0.8)))),
        "armor_upgrade": draw(upgrades),
        "surprise": draw(st.booleans()),
    }


@fixed
@given(fights())
def test_every_result_is_finite_and_in_its_range(inputs):
    result = s.fight(**inputs).result
    assert all(math.isfinite(value) for value in result.values() if isinstance(value, float))
    assert 0 <= result["death_chance"] <= result["mob_hit_chance"] <= 1
    assert 0 <= result["hit_chance"] <= 1
    for side in ("", "mob_"):
        points, mean = result[f"{side}damage_distribution"], result[f"{side}mean_damage"]
        assert points[0][0] <= mean <= points[-1][0] == result[f"{side}max_damage"]
        assert sum(chance for _, chance in points) == approx(1)
        assert sum(value * chance for value, chance in points) == approx(mean)
    if result["max_damage"]:
        # Wald's identity: the hits together deal the HP plus less than one biggest hit.
        dealt, hp = result["hits_to_kill"] * result["mean_damage"], inputs["mob"].hp
        assert hp / SLACK <= dealt <= (hp + result["max_damage"] - 1) * SLACK


@pytest.mark.slow
@fixed
@given(fights(), st.sampled_from(("level", "strength", "weapon_upgrade", "armor_upgrade")))
def test_a_better_hero_never_does_worse(inputs, raised):
    before = s.fight(**inputs).result
    after = s.fight(**inputs | {raised: inputs[raised] + 1}).result
    for name in ("hit_chance", "mean_damage"):
        assert before[name] <= after[name] * SLACK
    for name in ("mob_hit_chance", "mob_mean_damage", "mob_max_damage", "death_chance"):
        assert after[name] <= before[name] * SLACK
    assert (after["turns_to_kill"] or math.inf) <= (before["turns_to_kill"] or math.inf) * SLACK


@pytest.mark.slow
@fixed
@given(fights())
def test_the_ranking_agrees_with_the_fight(inputs):
    shared = {name: inputs[name] for name in ("mob", "weapon", "level", "strength", "surprise")}
    rated = rules.run(
        inputs["edition"], "damage-per-turn", upgrade=inputs["weapon_upgrade"], **shared
    ).result
    result = s.fight(**inputs).result
    expected = result["hit_chance"] * result["mean_damage"] / rated["delay"]
    assert rated["damage_per_turn"] == approx(expected)
