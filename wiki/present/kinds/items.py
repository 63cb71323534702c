"""What is special about showing an item."""

from collections.abc import Iterator
from typing import ClassVar

from wiki.models.entries import Entry
from wiki.models.items import Item
from wiki.models.recipes import Recipe
from wiki.present.grids import Cell, Piece, Section, words
from wiki.present.infobox import Slot
from wiki.present.kinds.plain import Presenter
from wiki.present.kinds.recipes import recipe_section


class ItemPresenter(Presenter[Item]):
    shown_apart: ClassVar = (Recipe,)
    answers: ClassVar = ("modifiers", "growth", "actions", "applies", "numbers")

    def infobox_cell(self, entry: Entry[Item], slot: Slot) -> Cell:
        """An item that scrolls cannot upgrade may still level up in a way of its own."""
        item = entry.record
        if slot.fields == ("upgradable",) and item.upgradable is False and item.max_upgrade:
            return words("no, it gains levels another way")
        if slot.fields == ("max_upgrade",) and not item.max_upgrade:
            return Cell([])
        cell = slot.cell(entry)
        if slot.fields == ("surprise_bonus",) and cell.pieces:
            cell.pieces = [Piece(f"{cell.text} of the way to max")]
        # The page states one under the summary, and the other in the label of the charge rate.
        told = slot.fields == ("special",) or (slot.fields == ("charged_by",) and item.charge_rate)
        return Cell([]) if told and not cell.others else cell

    def infobox_label(self, entry: Entry[Item], slot: Slot) -> str:
        if slot.fields == ("charge_rate",) and entry.record.charged_by:
            return f"{slot.label} per {entry.record.charged_by}"
        return slot.label

    def answer(self, entry: Entry[Item], sections: list[Section]) -> Section | None:
        """Of a weapon or armor, the numbers are the answer, and of a trinket its calculator."""
        item = entry.record
        if item.strength or item.category == "trinket":
            return None
        if item.category in ("food", "plant"):
            sections = [section for section in sections if section.anchor != "actions"]
        return super().answer(entry, sections)

    def sections(self, entry: Entry[Item]) -> Iterator[Section]:
        yield from super().sections(entry)
        makers = entry.linked_from(Recipe, "output") + entry.linked_from(Recipe, "outcomes")
        yield recipe_section("made-from", "Made from", makers)
        yield recipe_section("used-in", "Used in", entry.linked_from(Recipe, "ingredients"))
