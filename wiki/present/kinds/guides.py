"""What is special about showing a region, a mechanic or a challenge."""

from typing import ClassVar

from wiki.models.dungeon import Region
from wiki.models.effects import Challenge, Mechanic
from wiki.present.kinds.plain import Presenter


class GuidePresenter(Presenter[Region | Mechanic | Challenge]):
    answers: ClassVar = ("traits", "loot", "numbers")
