"""What is special about showing an item."""

from collections.abc import Iterator
from typing import ClassVar

from wiki.models.base import Facts
from wiki.models.entries import Entry
from wiki.models.items import Item
from wiki.models.recipes import Recipe
from wiki.present.grids import Cell, Section, words
from wiki.present.infobox import Slot
from wiki.present.kinds.plain import Presenter
from wiki.present.kinds.recipes import recipe_section


class ItemPresenter(Presenter[Item]):
    shown_apart: ClassVar = (Recipe,)

    def infobox_cell(self, entry: Entry[Item], slot: Slot) -> Cell:
        """An item that scrolls cannot upgrade may still level up in a way of its own."""
        item = entry.record
        if slot.fields == ("upgradable",) and item.upgradable is False and item.max_upgrade:
            return words("no, it gains levels another way")
        if slot.fields == ("max_upgrade",) and not item.max_upgrade:
            return Cell([])
        return slot.cell(entry)

    def sections(self, entry: Entry[Item]) -> Iterator[Section]:
        yield from super().sections(entry)
        makers = entry.linked_from(Recipe, "output") + entry.linked_from(Recipe, "outcomes")
        yield recipe_section("made-from", "Made from", makers)
        yield recipe_section("used-in", "Used in", entry.linked_from(Recipe, "ingredients"))

    def page_extras(self, entry: Entry[Item]) -> Facts:
        """`peers` is the gear that a player weighs this item against."""
        item = entry.record
        others = entry.catalog.of(Item).values() if item.tier else ()
        peers = [
            other
            for other in others
            if (other.record.category, other.record.tier) == (item.category, item.tier)
            and other is not entry
        ]
        return {"peers": peers}
