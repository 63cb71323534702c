"""Strength requirements, bonuses and penalties."""

import pytest

from rules import InputError
from rules.sps.handling import UpgradeChange
from rules.sps.strength import Bearer, BearerSubclass, Gear, strength_requirement

SWORD = Gear("sword", "melee weapon", 14, excess_strength=True)
DART = Gear("dart", "thrown weapon", 10, excess_strength=True)
MAIL = Gear("mail", "armor", 16)
ROGUE = Bearer("rogue", weapon_strength_relief=2)
ARTISAN = BearerSubclass("artisan", 2, 2, hero_class="follower")


@pytest.mark.parametrize(
    ("item", "rogue", "artisan"), [(SWORD, 12, 12), (DART, 10, 10), (MAIL, 16, 14)]
)
def test_relief_is_for_melee_weapons_and_armor(item, rogue, artisan):
    assert strength_requirement(item=item, hero_class=ROGUE).result["needed"] == rogue
    assert strength_requirement(item=item, subclass=ARTISAN).result["needed"] == artisan


def test_upgrades_can_lower_the_requirement_but_relief_stops_at_2():
    book = Gear("book", "melee weapon", 10, True, (UpgradeChange(8, strength=2),))
    assert strength_requirement(item=book, upgrade=8, hero_class=ROGUE).result["needed"] == 2


@pytest.mark.parametrize(("item", "bonus"), [(SWORD, 2), (DART, 6), (Gear("gun", "gun", 10), 0)])
def test_spare_strength_adds_damage(item, bonus):
    assert strength_requirement(item=item, strength=16).result["bonus_damage"] == bonus


def test_a_heavy_weapon_is_slow_and_misses():
    result = strength_requirement(item=SWORD, strength=12).result
    assert (result["accuracy"], result["delay"]) == pytest.approx((1 / 2.25, 1.44))


@pytest.mark.parametrize(("strength", "block"), [(16, 1), (14, 1), (13, 0), (1, 0)])
def test_armor_blocks_all_or_nothing(strength, block):
    assert strength_requirement(item=MAIL, strength=strength).result["block"] == block


def test_a_subclass_must_fit_the_class():
    with pytest.raises(InputError, match="subclass of rogue"):
        strength_requirement(item=SWORD, hero_class=ROGUE, subclass=ARTISAN)
