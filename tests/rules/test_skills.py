"""Skill cooldowns."""

import pytest

from rules.sps.skills.cooldown import Skill, skill_cooldown

BLESS_SPELL = Skill("bless-spell", 15)


@pytest.mark.parametrize(("energy_base", "turns"), [(1, 300), (2, 150), (4, 75), (10, 30)])
def test_an_energy_base_that_divides_20_reads_the_same_on_both_bases(energy_base, turns):
    answer = skill_cooldown(skill=BLESS_SPELL, energy_base=energy_base)
    assert (answer.result["turns"], answer.differs) == (turns, None)


def test_the_code_loses_the_remainder_of_each_point():
    answer = skill_cooldown(skill=BLESS_SPELL, energy_base=3)
    assert (answer.result["turns"], answer.differs.result["turns"]) == (100, 105)
