"""What is special about showing heroes: starting kits, and talents by points."""

from typing import TypeVar

from wiki.formatting import UNKNOWN
from wiki.models.entries import AnyEntry, Entry
from wiki.models.heroes import HeroClass, Skin, Talent
from wiki.models.items import Item
from wiki.models.links import KitEntry
from wiki.models.shapes import Relation
from wiki.present.grids import Cell, Piece, words
from wiki.present.infobox import Slot
from wiki.present.kinds.plain import Presenter

Hero = TypeVar("Hero", bound=HeroClass | Skin)

_SLOT_OF_CATEGORY = {
    "melee weapon": "Weapon",
    "gun": "Weapon",
    "armor": "Armor",
    "ring": "Rings and artifacts",
    "artifact": "Rings and artifacts",
    "wand": "Wands",
    "missile weapon": "Ranged",
    "thrown weapon": "Ranged",
    "ammo": "Ranged",
    "bomb": "Ranged",
    "hero item": "Special items",
}
KIT_SLOTS = (*dict.fromkeys(_SLOT_OF_CATEGORY.values()), "Supplies")


def kit_piece(hero: AnyEntry, row: KitEntry) -> Piece:
    """`+1 Vest`, or `Smoke ×7`."""
    item = hero.peer(Item, row.item) if row.item else None
    upgrade = f"+{row.upgrade} " if row.upgrade else ""
    quantity = f" ×{row.quantity}" if row.quantity > 1 else ""
    return Piece(upgrade + (item.name if item else f"random {row.random}") + quantity, item)


def kit_by_slot(skin: Entry[Skin]) -> dict[str, list[KitEntry]]:
    """So that the kits of several heroes line up."""
    slots: dict[str, list[KitEntry]] = {slot: [] for slot in KIT_SLOTS}
    for row in skin.record.starting_items:
        named = skin.peer(Item, row.item).record.category if row.item else row.random or ""
        fitting = (slot for category, slot in _SLOT_OF_CATEGORY.items() if category in named)
        slots[next(fitting, "Supplies")].append(row)
    return slots


class HeroPresenter(Presenter[Hero]):
    def row_texts(self, entry: Entry[Hero], relation: Relation) -> list[str]:
        if relation.row is KitEntry:
            return [kit_piece(entry, row).text for row in entry.record.starting_items]
        return super().row_texts(entry, relation)


class SkinPresenter(HeroPresenter[Skin]):
    def infobox_cell(self, entry: Entry[Skin], slot: Slot) -> Cell:
        cell = slot.cell(entry)
        return words(UNKNOWN) if slot.key and slot.numeric and not cell.pieces else cell


class TalentPresenter(Presenter[Talent]):
    def level_heading(self, level: int) -> str:
        return f"{level} point{'' if level == 1 else 's'}"
