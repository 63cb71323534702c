"""Fights measured by running Shattered 3.3.6's own code, as [value, standard error]."""

import json
from pathlib import Path

import pytest

FIGHTS = json.loads(Path(__file__).with_name("measured_fights.json").read_text())
# For our own sampling.
WIN_CHANCE_SLACK = 0.015


@pytest.mark.parametrize("fight", FIGHTS, ids=lambda fight: fight["inputs"])
def test_a_fight_agrees_with_the_running_game(calc, fight):
    result = calc(fight["inputs"]).result
    for name, (value, error) in fight["measured"].items():
        slack = WIN_CHANCE_SLACK if name == "win_chance" else 1e-4
        assert result[name] == pytest.approx(value, abs=4 * error + slack), name
