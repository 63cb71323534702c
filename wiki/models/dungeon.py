"""Regions, floors, quests, traps and rooms."""

import re
from collections.abc import Iterator
from typing import ClassVar, Literal

from wiki.models import bounds
from wiki.models.base import Finding, Record, Row, fact, figures, java_class, ref, rows, wording
from wiki.models.links import Advice, Applied, Figure, Goods, Summon


class Region(Record):
    """A group of floors."""

    kind: ClassVar = "regions"
    singular: ClassVar = "region"
    plural_label: ClassVar = "Regions"
    order: ClassVar = ("position",)
    has_counterparts: ClassVar = True

    position: int | None = fact("Its place, from the top of the dungeon down.", hidden=True)
    loot: list[Goods] = rows(
        "What every run finds there.", label="Guaranteed loot", back="Guaranteed in"
    )
    numbers: list[Figure] = figures()
    tips: list[Advice] = rows("What to bring and do.", advice=True)


class Entrance(Row):
    """A way onto a floor."""

    identity: ClassVar = ("from_floor", "item")
    from_floor: str = ref(
        "floors",
        "The floor that it leaves or, for a portal, where its item is obtained.",
        ...,
        back="Leads to",
        label="From",
    )
    way: Literal["ladder", "portal", "fall"] = fact(
        "How it is travelled.", "ladder", phrase="by {}"
    )
    item: str | None = ref("items", "The item that opens it.", back="Opens the way to")
    all_needed: bool = fact(
        "Every row marked so is needed, not just one of them.",
        False,
        label="Needed with the others",
    )
    note: str | None = wording("What the columns cannot hold.")


class RouteStep(Row):
    """An entrance to take on the way to a side floor. Those of one leg are all needed."""

    leg: int = fact("The stage of the journey, from 1.", ...)
    via: str = ref("floors", "The floor to visit.", ..., back=None)
    way: str = fact("How it leads on.", ...)
    item: str | None = ref("items", "The item to get there.", back=None)
    note: str | None = wording("The entrance's note.")


class Find(Goods):
    """An item that a floor holds or awards."""

    identity: ClassVar = ("item", "what")
    kills: int | None = fact("The kill count that earns it.", phrase="at {} kills")


class Floor(Record):
    """One level of the dungeon. Its slug is its depth."""

    kind: ClassVar = "floors"
    singular: ClassVar = "floor"
    plural_label: ClassVar = "Floors"
    order: ClassVar = ("depth",)
    numbered: ClassVar = re.compile(r"(?:floor|depth|level|lvl|f|d)?0*(\d{1,4})f?")

    depth: int = fact("Its number.", ..., key=True, hidden=True, within=bounds.DEPTH)
    region: str | None = ref("regions", "Its region.", back="Floors", key=True)
    role: Literal["regular", "boss", "shop", "key", "trial", "puzzle", "town", "other"] = fact(
        "What sort of floor it is.", "regular", label="Type", key=True, ordinary="regular"
    )
    view_distance: int | None = fact(
        "How far the hero sees, if reduced.", label="You can see", unit="tiles"
    )
    unreachable: str | None = wording("Why no entrance is listed.", label="No known way in")
    on_main_stair: bool = fact(
        "Whether ladders alone lead here from floor 1.", False, derived=True, internal=True
    )
    entrances: list[Entrance] = rows("The ways onto it.", label="Reached from", readable=True)
    finds: list[Find] = rows("What it holds or awards.", label="Found here", back="Found on")
    tips: list[Advice] = rows("How to survive it.", label="Tactics", advice=True)
    route: list[RouteStep] = rows(
        "The way from the main stair.", derived=True, internal=True, readable=True
    )

    @property
    def needed_entrances(self) -> list[Entrance]:
        """Those that are all needed or, of alternatives, the first."""
        return [row for row in self.entrances if row.all_needed] or self.entrances[:1]

    def faults(self, slug: str) -> Iterator[Finding]:
        if str(self.depth) != slug:
            yield "depth", "is not the file's name", f"Name the file {self.depth}.md."


class QuestOption(Row):
    """One form that a quest can take."""

    identity: ClassVar = ("name",)
    name: str = fact("A few words that name it.", ..., label="Task")
    floor: str | None = ref("floors", "The floor that decides it, if one does.", back=None)
    mob: str | None = ref("mobs", "The creature to kill.", back="Target of", label="Kill")
    item: str | None = ref("items", "The item to bring.", back="Wanted for", label="Bring")
    count: int | None = fact("How many.", phrase="×{}")
    description: str | None = wording("How to do it.", label="How")


class Quest(Record):
    """A task that an NPC sets."""

    kind: ClassVar = "quests"
    singular: ClassVar = "quest"
    plural_label: ClassVar = "Quests"
    has_counterparts: ClassVar = True

    giver: str = ref("npcs", "Who sets it.", ..., back="Quests", label="Given by", key=True)
    warnings: list[str] = rows(
        "Mistakes that cannot be undone.", label="Before you start", advice=True, leading=True
    )
    floors: list[str] = rows("Where it can begin.", kind="floors", back="Quests")
    options: list[QuestOption] = rows("The forms that it takes.", label="Tasks")
    numbers: list[Figure] = figures()
    rewards: list[Goods] = rows("What it pays.", back="Reward of")


class Habitat(Row):
    """A region that has it."""

    identity: ClassVar = ("region",)
    region: str = ref("regions", "The region.", ..., back="Traps")
    chance: float | None = fact(
        "Its share of the region's ordinary traps.",
        unit="share",
        phrase="{} of its traps",
        within=bounds.CHANCE,
    )
    note: str | None = wording("What the columns cannot hold.")


class Trap(Record):
    """A tile that does something when it is stepped on."""

    kind: ClassVar = "traps"
    singular: ClassVar = "trap"
    plural_label: ClassVar = "Traps"

    color: str | None = fact("Its color on the floor.", key=True)
    shape: str | None = fact("Its pattern on the floor.", key=True)
    can_be_hidden: bool | None = fact("False if it is always in view.", key=True)
    single_use: bool | None = fact(
        "False if it stays armed after it fires.", label="Fires only once", ordinary=True
    )
    game_class: str | None = java_class()
    numbers: list[Figure] = figures()
    regions: list[Habitat] = rows("Where it is laid.", label="Regions")
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    summons: list[Summon] = rows("Creatures that it calls up.")
    tips: list[Advice] = rows(
        "How to avoid or use it.", label="How to avoid or use it", advice=True
    )


class Solution(Row):
    """A way to get at what a room guards."""

    identity: ClassVar = ("item", "what")
    item: str | None = ref("items", "The item that does it.", back="Solves")
    what: str | None = fact("In place of an item, the means in words.", stands_in=True)
    guaranteed: bool = fact(
        "The floor that has the room always has this too.", False, label="Always on the same floor"
    )
    note: str | None = wording("How.")


class Room(Record):
    """A special or secret room."""

    kind: ClassVar = "rooms"
    singular: ClassVar = "room"
    plural_label: ClassVar = "Rooms"

    secret: bool = fact(
        "Whether its door is hidden.", False, label="Hidden door", key=True, ordinary=False
    )
    game_class: str | None = java_class()
    solutions: list[Solution] = rows(
        "What gets you in, or past its danger.", label="What solves it", leading=True
    )
    loot: list[Goods] = rows("What it holds.", back="Found in")
    mobs: list[str] = rows("Creatures in it.", label="Creatures", kind="mobs", back="Found in")
    traps: list[str] = rows("Traps in it.", kind="traps", back="Found in")
    numbers: list[Figure] = figures()
    tips: list[Advice] = rows("What else to know.", advice=True)
