"""Shattered's rings. A modifier's level is the bonus of both worn rings of its kind."""

from rules.combat.modifier import Modifier, modifier
from rules.combat.state import Fighter
from rules.combat.values import Values, times
from rules.java import f32
from rules.shattered.combat.ruleset import EDITIONS


@modifier(EDITIONS, "items.rings.RingOfAccuracy")
class Accuracy(Modifier):
    def accuracy(self, me: Fighter, accuracy: Values) -> Values:
        return times(accuracy, f32(1.3) ** self.level)
