"""Rings with the gear that they work on."""

import pytest

from rules import InputError
from rules.sps.ring_of_evasion import DodgingArmor, ring_of_evasion
from rules.sps.ring_of_force import ForcedWeapon, ring_of_force
from rules.sps.ring_of_sharpshooting import ring_of_sharpshooting


def test_force_multiplies_an_upgraded_weapon():
    weapon = ForcedWeapon("blade", 1, 10, 0.5, 4)
    result = ring_of_force(upgrade=5, weapon=weapon, weapon_upgrade=5).result
    assert result == {"min": 4, "max": 45, "base_min": 3, "base_max": 30, "multiplier": 1.5}


def test_a_weapon_without_known_scaling_works_only_at_plus_0():
    weapon = ForcedWeapon("dart", 2, 6)
    assert ring_of_force(upgrade=10, weapon=weapon).result["max"] == 12
    with pytest.raises(InputError, match="weapon_upgrade: Must be 0"):
        ring_of_force(weapon=weapon, weapon_upgrade=1)


def test_the_bases_of_force_differ_only_at_0_and_past_the_codes_cap():
    differing = [upgrade for upgrade in range(25) if ring_of_force(upgrade=upgrade).differs]
    assert differing == [0, 21, 22, 23, 24]


def test_the_bases_of_sharpshooting_alone_agree():
    assert not any(ring_of_sharpshooting(upgrade=upgrade).differs for upgrade in range(100))


@pytest.mark.parametrize(("upgrade", "factor"), [(14, 1.8), (15, 2.8), (30, 3.8), (45, 3.8)])
def test_evasion_adds_whole_points_to_the_armors_factor(upgrade, factor):
    answer = ring_of_evasion(upgrade=upgrade, armor=DodgingArmor("leather-armor", 1.8))
    assert answer.result["evasion_factor"] == factor
