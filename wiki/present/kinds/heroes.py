"""What is special about showing heroes: starting kits, and talents by points."""

from typing import ClassVar, TypeVar

from wiki.formatting import UNKNOWN
from wiki.models.base import Facts
from wiki.models.entries import AnyEntry, Catalog, Entry
from wiki.models.heroes import HeroClass, Series, Skin, Talent
from wiki.models.items import Item
from wiki.models.links import KitEntry
from wiki.models.shapes import Relation
from wiki.present.grids import Cell, Piece, words
from wiki.present.infobox import Slot
from wiki.present.kinds.plain import Presenter
from wiki.present.talent_trees import talent_tree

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
    answers: ClassVar = ("starting-items", "perks")

    def infobox_label(self, entry: Entry[Hero], slot: Slot) -> str:
        if slot.fields == ("dexterity_per_level",) and entry.catalog.of(Skin):
            return "Dexterity per level"
        if slot.fields != ("late_hp_per_level",):
            return slot.label
        hero: HeroClass | Skin = entry.record
        if isinstance(hero, Skin):
            hero = entry.peer(HeroClass, hero.hero_class).record
        return f"HP per level from level {hero.late_level}" if hero.late_level else slot.label

    def infobox_cell(self, entry: Entry[Hero], slot: Slot) -> Cell:
        """The level at which HP grows faster is in that row's label, unless it is disputed."""
        cell = slot.cell(entry)
        return Cell([]) if slot.fields == ("late_level",) and not cell.others else cell

    def row_texts(self, entry: Entry[Hero], relation: Relation) -> list[str]:
        if relation.row is KitEntry:
            return [kit_piece(entry, row).text for row in entry.record.starting_items]
        return super().row_texts(entry, relation)


class SkinPresenter(HeroPresenter[Skin]):
    def infobox_cell(self, entry: Entry[Skin], slot: Slot) -> Cell:
        cell = super().infobox_cell(entry, slot)
        return words(UNKNOWN) if slot.key and slot.numeric and not cell.pieces else cell

    def index_extras(self, catalog: Catalog, asked: dict[str, str]) -> Facts:
        return {"all_series": catalog.of(Series).values()}


class TalentPresenter(Presenter[Talent]):
    def index_extras(self, catalog: Catalog, asked: dict[str, str]) -> Facts:
        """One class's tree, unless the reader asked for something else."""
        heroes = {
            slug: hero
            for slug, hero in catalog.of(HeroClass).items()
            if hero.linked_from(Talent, "hero_class")
        }
        chosen = asked.get("hero_class", next(iter(heroes), ""))
        hero = heroes.get(chosen) if asked.keys() <= {"hero_class"} else None
        return {"heroes": heroes.values(), "hero": hero, "tree": talent_tree(hero) if hero else {}}

    def level_heading(self, level: int) -> str:
        return f"{level} point{'' if level == 1 else 's'}"
