"""The numbers at the top of a record's page, and in index tables."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from wiki.formatting import UNKNOWN, show_depths, show_span, show_value
from wiki.models import KINDS
from wiki.models.shapes import Column
from wiki.queries import enemies
from wiki.queries.entries import Entry
from wiki.queries.grids import BY_BASIS, Cell, Piece, Reading, field_cell, other_view, words
from wiki.queries.library import Library

# Shown elsewhere on the page, or of use only to programs.
_HIDDEN = {
    "name",
    "summary",
    "exists",
    "counterpart",
    "game_class",
    "position",
    "skin_field",
    "fight_caveat",
    "depth",
}


class Slot(NamedTuple):
    """One labelled value, made from one column or from the two ends of a range."""

    label: str
    fields: tuple[str, ...]
    key: bool
    numeric: bool
    cell: Callable[[Library, Entry], Cell]


def _compared(read: Callable[[Entry], Cell]) -> Callable[[Library, Entry], Cell]:
    """Adds the other basis's reading of a value that is worked out from several columns."""

    def cell(library: Library, entry: Entry) -> Cell:
        found, twin = read(entry), other_view(library, entry)
        if twin.facts is not entry.facts and (theirs := read(twin).text) != found.text:
            found.pieces = found.pieces or [Piece(UNKNOWN)]
            found.others.append(Reading(BY_BASIS[twin.basis], theirs or "none"))
        return found

    return cell


def _single(column: Column) -> Slot:
    def cell(library: Library, entry: Entry) -> Cell:
        return field_cell(library, entry, column)

    return Slot(column.label, (column.name,), column.key, column.numeric, cell)


def _pair(low: Column, high: Column) -> Slot:
    def text(entry: Entry) -> str:
        ends = entry.facts[low.name], entry.facts[high.name]
        if ends == (None, None):
            return ""
        if low.name.endswith("_step"):
            return " / ".join(show_value(end, "bonus") for end in ends)
        return " to ".join(map(show_value, ends)) if None in ends else show_span(*ends)

    label = low.label.removeprefix("Min ").capitalize()
    cell = _compared(lambda entry: words(text(entry), entry.facts[high.name]))
    return Slot(label, (low.name, high.name), low.key, True, cell)


def combat_slot(
    label: str, low: str, high: str, depth: int | None = None, *, brief: bool = True
) -> Slot:
    """A table has no room for a formula, so a `brief` slot only says that the stat varies."""

    def read(mob: Entry) -> Cell:
        if span := enemies.stat_span(mob, low, high, depth):
            return words(show_span(*span), span[1])
        formula = enemies.formula_text(mob, low, high)
        # A blank would read as harmless.
        applies = mob.facts["attacks"] or low not in ("damage_min", "accuracy")
        return words(
            "varies" if brief and (formula or (applies and mob.facts["game_class"])) else formula
        )

    return Slot(label, (low, high), True, True, _compared(read))


def max_hit_slot(depth: int | None = None) -> Slot:
    def read(mob: Entry) -> Cell:
        most = enemies.max_hit(mob, depth)
        return words(show_value(most), most) if most else words("varies" * mob.facts["attacks"])

    return Slot("Max hit", ("max_hit",), True, True, _compared(read))


def _floors_slot() -> Slot:
    cell = _compared(lambda mob: words(show_depths(enemies.depths(mob))))
    return Slot("Floors", ("spawns",), True, False, cell)


def _slots(kind_name: str, brief: bool) -> Iterator[Slot]:
    columns = {name: c for name, c in KINDS[kind_name].columns.items() if name not in _HIDDEN}
    if kind_name == "mobs":
        if brief:
            yield max_hit_slot()._replace(label="Max hit, any floor")
        for label, low, high in enemies.COMBAT_STATS.values():
            yield combat_slot(label, low, high, brief=brief)
            columns = {name: c for name, c in columns.items() if name not in (low, high)}
        yield _floors_slot()
    for name, column in columns.items():
        if "_min" in name and (top := columns.get(name.replace("_min", "_max"))):
            yield _pair(column, top)
        elif "_max" not in name or name.replace("_max", "_min") not in columns:
            yield _single(column)


@cache
def slots_of(kind_name: str, *, brief: bool) -> tuple[Slot, ...]:
    return tuple(_slots(kind_name, brief))


class Fact(NamedTuple):
    label: str
    cell: Cell
    # The numbers, in the page's list, of the sources that it was read from.
    sources: list[int]
    leading: bool


def infobox(library: Library, entry: Entry) -> list[Fact]:
    cited = list(entry.citations.values())
    scaled = {row["stat"] for row in entry.facts.get("scaling", ())}
    facts = []
    for slot in slots_of(entry.kind.name, brief=False):
        cell, leading = slot.cell(library, entry), slot.key and slot.numeric
        if leading and not cell.pieces and entry.kind.name == "skins":
            cell = words(UNKNOWN)
        if not cell.pieces or (slot.fields == ("attacks",) and entry.facts["attacks"]):
            continue
        fields = {*slot.fields, "scaling"} if scaled.intersection(slot.fields) else set(slot.fields)
        sources = [number for number, read in enumerate(cited, 1) if fields.intersection(read)]
        facts.append(Fact(slot.label, cell, sources, leading))
    return facts
