"""The columns of a hub or an index, and the table that they make of one page of records."""

from collections.abc import Collection, Iterable
from functools import partial

from wiki.models.entries import AnyEntry
from wiki.models.shapes import Kind, Relation
from wiki.present.grids import Cell, Piece, compared_cell
from wiki.present.infobox import Slot
from wiki.present.kinds import presenter
from wiki.present.words import row_text

_FEW_COLUMNS = 3
_FEW_ROWS = 3
_SPARSE = 0.45


def _summary_cell(entry: AnyEntry) -> Cell:
    return Cell([Piece(entry.summary)], wordy=True)


SUMMARY = Slot("Summary", ("summary",), True, False, _summary_cell)


def _rows_cell(entry: AnyEntry, relation: Relation) -> Cell:
    """What each row links to, with the rest of the row beside it."""
    first = next(iter(relation.columns.values()))
    pieces = [
        Piece(other.name, other, row_text(entry, relation, row, skip=first.name))
        for row in relation.rows(entry.facts)
        for other in [entry.target(first, row[first.name])]
    ]
    return Cell(pieces, wordy=True)


def named_slots(kind: Kind, names: Iterable[str], depth: int | None) -> list[Slot]:
    """A range answers to either of its ends. A name that no table can show is passed over."""
    known = {name: slot for slot in presenter(kind, depth).table_slots for name in slot.fields}
    known["summary"] = SUMMARY
    slots = []
    for name in names:
        if name in known:
            slots.append(known[name])
        elif (relation := kind.relations.get(name)) and _always_links(relation):
            cell = partial(compared_cell, read=partial(_rows_cell, relation=relation))
            slots.append(Slot(relation.label, (name,), True, False, cell))
    return list(dict.fromkeys(slots))


def _always_links(relation: Relation) -> bool:
    first = next(iter(relation.columns.values()))
    return bool(first.target) and not first.nullable


def filled_columns(
    slots: list[Slot], entries: list[AnyEntry], asked: Collection[str], *, chosen: bool
) -> dict[Slot, list[Cell]]:
    """Of columns that nobody has `chosen`, one that few rows fill waits until it is `asked` for."""
    least = 0 if chosen else len(entries) * _SPARSE
    columns = {slot: [slot.cell(entry) for entry in entries] for slot in slots}

    def tells(slot: Slot, cells: list[Cell]) -> bool:
        readings = {(cell.text, *cell.others) for cell in cells}
        alike = len(cells) > _FEW_ROWS and len(readings) == 1 and not slot.numeric
        return sum(bool(cell.pieces) for cell in cells) > least and not (chosen and alike)

    columns = {
        slot: cells
        for slot, cells in columns.items()
        if tells(slot, cells) or any(field in asked for field in slot.fields)
    }
    if len(columns) <= (0 if chosen else _FEW_COLUMNS):
        columns[SUMMARY] = [SUMMARY.cell(entry) for entry in entries]
    return columns
