"""The labelled values at the top of a record's page, which are also an index's columns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from wiki.formatting import show_range, show_value
from wiki.models.entries import AnyEntry
from wiki.models.shapes import Column
from wiki.present.grids import Cell, compared_cell, field_cell, words


@dataclass(frozen=True)
class Slot:
    """One labelled value, made from one column or from the two ends of a range."""

    label: str
    fields: tuple[str, ...]
    key: bool
    numeric: bool
    cell: Callable[[AnyEntry], Cell]
    # The value of its one field that goes without saying.
    ordinary: object = None


@dataclass(frozen=True)
class Fact:
    label: str
    cell: Cell
    # The numbers, in the page's list, of the sources that it was read from.
    sources: list[int]
    leading: bool


def _range_slot(low: Column, top: str) -> Slot:
    def read(entry: AnyEntry) -> Cell:
        ends = entry.facts[low.name], entry.facts[top]
        if ends == (None, None):
            text = ""
        elif low.unit == "bonus":
            text = "{} min, {} max".format(*(show_value(e, low.unit, exact=True) for e in ends))
        else:
            text = " to ".join(map(show_value, ends)) if None in ends else show_range(*ends, None)
        return words(text, ends[1])

    cell = partial(compared_cell, read=read)
    return Slot(low.span or low.label, (low.name, top), low.key, True, cell)


def column_slots(columns: list[Column]) -> Iterator[Slot]:
    tops = {column.top for column in columns}
    for column in columns:
        if column.top:
            yield _range_slot(column, column.top)
        elif not column.hidden and column.name not in tops:
            cell = partial(field_cell, column=column)
            yield Slot(
                column.label, (column.name,), column.key, column.numeric, cell, column.ordinary
            )
