"""Wand power and speed."""

import pytest

from rules import InputError
from rules.sps.subclasses import Modifier, Subclass
from rules.sps.wand_power import Caster, wand_power
from rules.sps.wand_zaps import Zapper, ZapperSubclass, wand_zaps

MAGE = Caster("classic-mage", "mage", 3)
BATTLEMAGE = Subclass("battlemage", "mage", (Modifier("magic-power", add=5),))


@pytest.mark.parametrize(("ring", "multiplier"), [(None, 1.8), (10, 2.8), (30, 4.8), (99, 4.8)])
def test_a_battlemages_multiplier(ring, multiplier):
    answer = wand_power(skin=MAGE, subclass=BATTLEMAGE, ring_of_magic=ring)
    assert (answer.result["multiplier"], answer.differs) == (multiplier, None)


def test_arcane_and_lasting_gains_add():
    assert wand_power(skin=MAGE, gained=2, arcane=True).result["magic_power"] == 15


@pytest.mark.parametrize(("own_time", "zaps"), [(None, 15), (1 / 3, 30)])
def test_a_subclass_zaps_like_its_class_unless_it_is_faster(own_time, zaps):
    subclass = ZapperSubclass("any", Zapper("mage", 2 / 3), own_time)
    assert wand_zaps(subclass=subclass, turns=10).result["zaps"] == zaps


def test_a_subclass_must_fit_the_hero():
    with pytest.raises(InputError, match="subclass of warrior"):
        wand_power(skin=Caster("demon", "warrior", 6), subclass=BATTLEMAGE)
    with pytest.raises(InputError, match="subclass of rogue"):
        wand_zaps(hero_class=Zapper("rogue", 1), subclass=ZapperSubclass("any", Zapper("mage", 1)))
