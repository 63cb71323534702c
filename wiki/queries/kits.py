"""Starting kits, sorted into slots so that those of several heroes line up."""

from wiki.models.base import Facts
from wiki.queries.entries import Entry

_SLOT_OF_CATEGORY = {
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
SLOTS = ("Weapon", *dict.fromkeys(_SLOT_OF_CATEGORY.values()), "Supplies")


def _slot(hero: Entry, row: Facts) -> str:
    if row["item"]:
        category = hero.peer("items", row["item"]).facts["category"]
    else:
        category = next(
            (name for name in ("melee weapon", *_SLOT_OF_CATEGORY) if name in row["random"]), ""
        )
    return (
        "Weapon"
        if category in ("melee weapon", "gun")
        else _SLOT_OF_CATEGORY.get(category, "Supplies")
    )


def kit_by_slot(hero: Entry) -> dict[str, list[Facts]]:
    slots: dict[str, list[Facts]] = {slot: [] for slot in SLOTS}
    for row in hero.facts["starting_items"]:
        slots[_slot(hero, row)].append(row)
    return slots
