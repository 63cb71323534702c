"""Reads from a game's code where each record's sprite is."""

from collections.abc import Callable, Iterator

from wiki.models.entries import AnyEntry, Entry
from wiki.models.heroes import HeroClass, Series, Skin
from wiki.models.recipes import Recipe
from wiki.verify.java.classes import JavaClass, Sources
from wiki.verify.pictures.art import HERO_SIZE, TILE, Art, Frame, Sprite
from wiki.verify.pictures.constants import Scope, assigned, assigned_number, code_of
from wiki.verify.pictures.creatures import creature_frame

# On Shattered's sheets of heroes, the row in which they wear cloth armor.
_DRESSED = 1
# An exotic potion or scroll is drawn one row below the plain one.
_EXOTIC = ("ExoticPotion", "ExoticScroll")
_TILES_IN_ROW = 16
# In the names of the outlines that stand in an empty slot.
_PLACEHOLDER = "_HOLDER"


def _looks(item: JavaClass) -> Iterator[int | None]:
    """The frames that an item may have, the surest first."""
    for scope, node in assigned(item, "image"):
        if _PLACEHOLDER not in node.text:
            yield scope.number(node)
    if item.node.has_modifier("abstract"):
        return
    # One whose look is passed to a constructor, or dealt in play, takes the first that is named.
    for scope, member in code_of(item):
        for access in member.find("field_access"):
            if access["object"].text == "ItemSpriteSheet" and _PLACEHOLDER not in access.text:
                yield scope.number(access)


class Finder:
    def __init__(self, sources: Sources, art: Art) -> None:
        self.sources = sources
        self.art = art
        self.by_kind: dict[str, Callable[[AnyEntry], Sprite | None]] = {
            "items": self._item,
            "mobs": self._creature,
            "npcs": self._creature,
            "classes": self._hero_class,
            "skins": self._skin,
            "recipes": self._recipe,
        }
        if art.traps:
            self.by_kind["traps"] = self._trap

    def _frame(
        self, asset: str, number: int | None, size: tuple[int, int] = (TILE, TILE), top: int = 0
    ) -> Frame | None:
        holder, _, name = f"Assets.{asset}".rpartition(".")
        cls = self.sources.find(holder)
        if cls is None or name not in cls.fields or number is None:
            return None
        sheet = Scope(cls, cls).value(cls.fields[name].initial)
        return Frame(sheet, size, number, top) if isinstance(sheet, str) else None

    def _class(self, entry: AnyEntry, base: str) -> JavaClass | None:
        """The record's `game_class`, or else the class of the one file that it alone stands for."""
        if named := entry.facts["game_class"]:
            return self.sources.find(named)
        files = {cited.place.partition(".java")[0] for cited in entry.citations if cited.is_code}
        cls = self.sources.find(files.pop().replace("/", ".")) if len(files) == 1 else None
        taken = {peer.facts["game_class"] for peer in entry.catalog[entry.kind.name].values()}
        return cls if cls and cls.descends_from(base) and cls.path not in taken else None

    def _item(self, entry: AnyEntry) -> Sprite | None:
        if (item := self._class(entry, "Item")) is None:
            return None
        if item.descends_from("Mob"):
            return self._creature(entry)
        if (number := next((look for look in _looks(item) if look is not None), None)) is None:
            return None
        if item.descends_from("Plant"):
            frame = self._frame(self.art.plants, self.art.first_plant + number)
        else:
            frame = self._frame(
                self.art.items, number + _TILES_IN_ROW * item.descends_from(*_EXOTIC)
            )
        return Sprite(frame, self._mark(item)) if frame else None

    def _mark(self, item: JavaClass) -> Frame | None:
        side = self.art.mark_side
        for base, row in self.art.mark_rows.items():
            if item.descends_from(base):
                number = assigned_number(item, self.art.mark_field)
                return self._frame(self.art.marks, number, (side, side), row * side)
        return None

    def _recipe(self, recipe: Entry[Recipe]) -> Sprite | None:
        output = recipe.record.output
        return self._item(recipe.catalog["items"][output]) if output else None

    def _creature(self, entry: AnyEntry) -> Sprite | None:
        creature = self._class(entry, "Mob")
        frame = creature_frame(creature) if creature else None
        return Sprite(frame) if frame else None

    def _trap(self, entry: AnyEntry) -> Sprite | None:
        if (trap := self._class(entry, "Trap")) is None or self.art.traps is None:
            return None
        color, shape = assigned_number(trap, "color"), assigned_number(trap, "shape")
        if color is None or shape is None:
            return None
        frame = self._frame(self.art.traps, color + shape * _TILES_IN_ROW)
        return Sprite(frame) if frame else None

    def _portrait(self, hero_class: str, row: int) -> Sprite | None:
        sheet = self.art.hero_sheets + hero_class.upper()
        frame = self._frame(sheet, 0, HERO_SIZE, top=row * HERO_SIZE[1])
        return Sprite(frame) if frame else None

    def _hero_class(self, entry: Entry[HeroClass]) -> Sprite | None:
        if skin := entry.record.default_skin:
            return self._skin(entry.peer(Skin, skin))
        return self._portrait(entry.slug, _DRESSED)

    def _skin(self, skin: Entry[Skin]) -> Sprite | None:
        """Which row of its class's sheet a series has differs between versions."""
        position = skin.peer(Series, skin.record.series).record.position
        hero = self.sources.find("actors.hero.Hero")
        if hero is None or position is None:
            return None
        row = Scope(hero, hero, given={"skins": position - 1}).call("useskin", [])
        return self._portrait(skin.record.hero_class, row) if isinstance(row, int) else None
