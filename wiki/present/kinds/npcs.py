"""What is special about showing an NPC: a trader's stock differs from shop to shop."""

from collections.abc import Iterator
from typing import ClassVar

from wiki.models.creatures import Npc
from wiki.models.dungeon import Floor
from wiki.models.entries import Entry
from wiki.present.grids import Section, relation_grid
from wiki.present.kinds.plain import Presenter


def shop(seller: Entry[Npc], floor: str, title: str) -> Section:
    """What it sells on one floor, with the prices there."""
    stock = seller.kind.relations["stock"]
    grid = relation_grid(
        seller, stock, phrased=True, keep=lambda row: row["floor"] in (None, floor), without="floor"
    )
    grid.title = title
    return Section(f"shop-{seller.slug}-{floor}", "list", grid)


class NpcPresenter(Presenter[Npc]):
    answers: ClassVar = ("stock", "gifts", "appearances")

    def sections(self, entry: Entry[Npc]) -> Iterator[Section]:
        floors = {ware.floor for ware in entry.record.stock if ware.floor}
        for section in super().sections(entry):
            if section.anchor != "stock" or len(floors) < 2:
                yield section
                continue
            floors.update(row.floor for row in entry.record.appearances)
            for floor in sorted(floors, key=int):
                yield shop(entry, floor, f"Sells on {entry.peer(Floor, floor).name}")
