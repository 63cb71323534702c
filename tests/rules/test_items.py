"""Charged items, and closed forms against the loops and dice that they stand for."""

import pytest

from rules import InputError
from rules.sps.demon_contract import demon_contract
from rules.sps.item_charges import Action, ChargedItem, item_charges
from rules.sps.regeneration import hunter_instinct
from rules.sps.wooden_shield import wooden_shield

SHOVEL = ChargedItem("shovel", 120, 1, "turn", (Action("Break", 50, 40), Action("Build", 100)))


def rolls(low, high):
    """All that the game's Random.Int(low, high) can give."""
    return {low + int(step / 1000 * (high - low)) for step in range(1000)}


def test_uses_and_waits():
    assert item_charges(item=SHOVEL, charges=30).result == {
        "uses": 2,
        "next_use": 10,
        "refill": 90,
        "counted_in": "turns",
        "fewest_uses": 1,
    }


def test_an_action_that_needs_more_than_it_spends_runs_out_sooner():
    shield = ChargedItem("shield", 10, 1, "turn", (Action("Defense", 5, 6),))
    assert item_charges(item=shield).result["uses"] == 1


def test_an_item_without_costs_still_refills():
    result = item_charges(item=ChargedItem("bag", 100, 0.1, "turn", (Action("Look"),))).result
    assert (result["uses"], result["next_use"], result["refill"]) == (None, None, 1000)


def test_an_item_cannot_be_overfull():
    with pytest.raises(InputError, match="charges: Must be at most 120"):
        item_charges(item=SHOVEL, charges=121)


@pytest.mark.parametrize("level", [1, 2, 4, 5, 6, 7, 8, 30])
def test_ranges_are_what_the_game_can_roll(level):
    for rule, possible in (
        (demon_contract, rolls(6, level)),
        (wooden_shield, rolls(1 + level // 5, 1 + level // 2)),
    ):
        result = rule(level=level, basis="code").result
        assert (result["min"], result["max"]) == (min(possible), max(possible))


@pytest.mark.parametrize("turns", [1, 24, 25, 26, 50, 133])
def test_regeneration_is_the_sum_of_its_turns(turns):
    healed = sum(5 + left // 25 for left in range(turns, 0, -1))
    assert hunter_instinct(hp=2 * turns).result["healing"] == healed
