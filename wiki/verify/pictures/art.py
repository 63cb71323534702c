"""Where each game keeps its pictures, and whom to credit for them."""

from dataclasses import dataclass
from typing import NamedTuple

LICENCE = "GPL 3.0 or later"
LICENCE_URL = "https://www.gnu.org/licenses/gpl-3.0.html"
TILE = 16
HERO_SIZE = 12, 15


class Frame(NamedTuple):
    """One cell of a sheet, counted along its rows from `top` down."""

    sheet: str
    size: tuple[int, int]
    number: int
    top: int = 0


class Sprite(NamedTuple):
    frame: Frame
    # What tells one potion from another, as their colors are dealt anew in each run.
    mark: Frame | None = None


@dataclass(frozen=True)
class Art:
    """Sheets are named by their constants in the game's `Assets` class."""

    authors: str
    folder: str
    items: str
    plants: str
    first_plant: int
    traps: str | None
    hero_sheets: str
    # The sheet of marks, a mark's side, and the item's field that holds its number.
    marks: str
    mark_side: int
    mark_field: str
    # The classes whose items have a mark, each with the row at which its numbers start.
    mark_rows: dict[str, int]


ART = {
    "shattered": Art(
        authors="Evan Debenham, Oleg Dolya and the game's artists",
        folder="core/src/main/assets",
        items="Sprites.ITEMS",
        plants="Environment.TERRAIN_FEATURES",
        first_plant=7 * 16,
        traps="Environment.TERRAIN_FEATURES",
        hero_sheets="Sprites.",
        marks="Sprites.ITEM_ICONS",
        mark_side=8,
        mark_field="icon",
        mark_rows={"Potion": 0, "Scroll": 0, "Ring": 0},
    ),
    "sps": Art(
        authors="hmdzl001 and the authors of the games that it builds on",
        folder="assets",
        items="ITEMS",
        plants="PLANTS",
        first_plant=0,
        traps=None,
        hero_sheets="",
        marks="CONS_ICONS",
        mark_side=7,
        mark_field="initials",
        mark_rows={"Potion": 0, "Scroll": 1},
    ),
}
