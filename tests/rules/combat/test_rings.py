import pytest

from rules.combat.records import Named
from rules.editions import SHATTERED_336
from tests.rules.combat import samples as s

ACCURACY = Named("ring-of-accuracy", "Ring of Accuracy", "items.rings.RingOfAccuracy")


@pytest.mark.parametrize(
    ("worn", "accuracy"),
    [
        ({}, 13),
        ({"ring_upgrade": 3}, 29),
        ({"ring_cursed": True}, 6),
        ({"ring_upgrade": 1, "second_ring": ACCURACY, "second_ring_upgrade": 2}, 37),
    ],
)
def test_each_level_of_a_ring_of_accuracy_multiplies_accuracy_by_1_3(worn, accuracy):
    answer = s.fight(SHATTERED_336, mob=s.CRAB, ring=ACCURACY, **worn)
    assert answer.result["hit_chance"] == pytest.approx(1 - 5 / (2 * accuracy))
    assert "Ring of Accuracy" in [step.label for step in answer.steps]
