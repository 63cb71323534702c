"""Awareness, speed, stealth and reach."""

import pytest

from rules import InputError
from rules.sps.awareness import Searcher, awareness, awareness_098
from rules.sps.handling import UpgradeChange
from rules.sps.movement import Walker, movement_speed
from rules.sps.reach import ReachingWeapon, reach
from rules.sps.stealth import QuietArmor, Sneak, stealth
from rules.sps.subclasses import Modifier, Subclass

ROGUE = Searcher("rogue", 0.15)
JOKER = Subclass("joker", "performer", (Modifier("melee-range", add=1),))
FREERUNNER = Subclass(
    "freerunner",
    "rogue",
    (
        Modifier("movement-speed", multiply=1.5),
        Modifier("movement-speed", multiply=2.5, condition="invisible"),
    ),
)


@pytest.mark.parametrize("level", [9, 10, 1000])
def test_awareness_stops_at_level_9(level):
    result = awareness(hero_class=ROGUE, level=level).result
    assert (round(result["passive"], 2), round(result["active"], 2)) == (0.56, 0.8)


def test_in_098_the_rogues_awareness_waits_for_a_level_up():
    passive = [awareness_098(rogue=True, level=level).result["passive"] for level in (1, 3)]
    assert passive == [0.1, 0.2775]


@pytest.mark.parametrize(("invisible", "speed"), [(False, 3), (True, 5)])
def test_the_sprint_multiplies_the_ring(invisible, speed):
    answer = movement_speed(subclass=FREERUNNER, ring_of_haste=10, invisible=invisible)
    assert answer.result["speed"] == speed


def test_a_fast_skin_adds_to_the_capped_ring():
    taurcen = Walker("taurcen", "huntress", 1.5)
    assert movement_speed(skin=taurcen, ring_of_haste=99, basis="code").result["speed"] == 4.5


def test_a_subclass_must_fit_the_skin():
    with pytest.raises(InputError, match="subclass of huntress"):
        movement_speed(skin=Walker("taurcen", "huntress", 2), subclass=FREERUNNER)
    with pytest.raises(InputError, match="subclass of rogue"):
        stealth(skin=Sneak("undead", "rogue", 8), subclass=JOKER)


@pytest.mark.parametrize(
    ("value", "docs", "code"), [(12, 13, 12), (0.5, 1.5, 0), (-0.5, 0.5, 0), (-2, -1, -2)]
)
def test_in_the_code_armor_replaces_the_base_stealth(value, docs, code):
    answer = stealth(armor=QuietArmor("armor", value))
    assert (answer.result["stealth"], answer.differs.result["stealth"]) == (docs, code)


def test_the_ring_of_evasion_needs_an_armor():
    bare = stealth(ring_of_evasion=30)
    assert (bare.result["stealth"], len(bare.warnings)) == (1, 1)
    worn = stealth(armor=QuietArmor("vest", 12), ring_of_evasion=99, basis="code")
    assert worn.result["stealth"] == 18


@pytest.mark.parametrize(("upgrade", "tiles"), [(6, 6), (7, 7), (20, 7)])
def test_reach_follows_upgrades_and_stacks(upgrade, tiles):
    weapon = ReachingWeapon("whip", 2, (UpgradeChange(7, reach=3), UpgradeChange(9, strength=12)))
    answer = reach(
        weapon=weapon, weapon_upgrade=upgrade, subclass=JOKER, ring_of_accuracy=29, drive_mech=True
    )
    assert (answer.result["reach"], answer.differs) == (tiles, None)
