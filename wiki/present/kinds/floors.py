"""What is special about showing a floor: who is met there, its shops and the way to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from wiki.models.base import Facts
from wiki.models.creatures import Mob, Npc
from wiki.models.dungeon import Floor
from wiki.models.entries import Entry
from wiki.models.items import Item
from wiki.present.grids import BY_BASIS, Cell, Grid, Piece, Reading, Section
from wiki.present.kinds.mobs import NUMBER_LABELS, number_cells
from wiki.present.kinds.npcs import shop
from wiki.present.kinds.plain import Presenter

_SPAWN_ORDER = ("boss", "regular", "rare", "quest", "summoned", "special")


@dataclass(frozen=True)
class Leg:
    """Floors to visit, all of them, and how they lead on."""

    floors: list[Entry[Floor]]
    way: str
    items: list[Entry[Item]]
    notes: list[str]


def route_to(floor: Entry[Floor]) -> Iterator[Leg]:
    for _, of_leg in groupby(floor.record.route, key=lambda step: step.leg):
        steps = list(of_leg)
        floors = dict.fromkeys(floor.peer(Floor, step.via) for step in steps)
        items = dict.fromkeys(floor.peer(Item, step.item) for step in steps if step.item)
        notes = dict.fromkeys(step.note for step in steps if step.note)
        yield Leg(list(floors), steps[0].way, list(items), list(notes))


def spawns_on(floor: Entry[Floor]) -> dict[str, str]:
    """How each mob is met there, by its slug."""
    return {
        mob.slug: spawn.how
        for mob in floor.linked_from(Mob, "spawns")
        for spawn in mob.record.spawns
        if spawn.floor == floor.slug
    }


def _enemies(floor: Entry[Floor]) -> Iterator[Section]:
    """All that can be met there, on either basis."""
    depth, by = floor.record.depth, BY_BASIS[floor.twin.basis]
    ours, theirs = spawns_on(floor), spawns_on(floor.twin)
    usual: list[list[Cell]] = []
    special: list[list[Cell]] = []
    for slug, how in sorted((theirs | ours).items(), key=lambda pair: _SPAWN_ORDER.index(pair[1])):
        mob = floor.peer(Mob, slug)
        # The depth carries over to the calculator on the mob's page.
        query = {"depth": depth} if mob.record.grows_with_depth else None
        head = Cell([Piece(mob.name, mob, "" if how in ("regular", "special") else how, query)])
        if slug not in ours:
            head.others.append(Reading(f"{by} only", ""))
        elif slug not in theirs:
            head.others.append(Reading(by, "absent"))
        (special if how == "special" else usual).append([head, *number_cells(mob, depth)])
    columns = ["Enemy", *NUMBER_LABELS]
    yield Section("creatures", "table", Grid("Who you can meet", columns, usual), True)
    yield Section(
        "special-creatures", "table", Grid("In special rooms and events", columns, special)
    )


class FloorPresenter(Presenter[Floor]):
    shown_apart: ClassVar = (Mob,)
    answers: ClassVar = ("creatures",)

    def aliases(self, entry: Entry[Floor]) -> list[str]:
        """`Floor 27: Forest` is also `Forest`."""
        return [*entry.aliases, entry.name.partition(":")[2]]

    def sections(self, entry: Entry[Floor]) -> Iterator[Section]:
        yield from _enemies(entry)
        # A town's many stalls are better read on their own pages.
        if entry.record.role != "town":
            for npc in entry.linked_from(Npc, "appearances"):
                yield shop(npc, entry.slug, f"{npc.name} sells")
        yield from super().sections(entry)

    def page_extras(self, entry: Entry[Floor]) -> Facts:
        floors = entry.catalog.of(Floor)
        beside = (str(entry.record.depth + step) for step in (-1, 1))
        neighbours = [floors[slug] for slug in beside if slug in floors]
        return {"route": list(route_to(entry)), "neighbours": neighbours}
