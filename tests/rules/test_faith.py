"""Faith signs."""

import pytest

from rules.sps.faith import Matchup, Sign, TypedEnemy, faith_sign

HOLY = Sign("holy", (Matchup("undead", 1.5), Matchup("demonic", 1.5), Matchup("dwarf", None, 0.75)))


@pytest.mark.parametrize(
    ("enemy_type", "dealt", "taken"), [("undead", 13, 9), ("dwarf", 9, 7), ("beast", 9, 9)]
)
def test_dealt_rounds_down_and_taken_up(enemy_type, dealt, taken):
    result = faith_sign(sign=HOLY, enemy_type=enemy_type, damage=9, incoming=9).result
    assert (result["dealt"], result["taken"]) == (dealt, taken)


@pytest.mark.parametrize(
    ("types", "factors"), [(("undead", "demonic", "dwarf"), (1.5, 0.75)), ((), (1, 1))]
)
def test_an_enemys_own_types_count_once(types, factors):
    result = faith_sign(sign=HOLY, enemy_type="undead", mob=TypedEnemy("any", types)).result
    assert (result["dealt_factor"], result["taken_factor"]) == factors
