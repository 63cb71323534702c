"""How a record is shown, from its kind's declaration alone."""

from collections.abc import Iterator
from typing import ClassVar, Generic

from wiki.formatting import UNKNOWN
from wiki.models.base import Facts, Record
from wiki.models.entries import Entry, R
from wiki.models.links import Figure, Summon
from wiki.models.shapes import Kind, Relation
from wiki.present.figures import figure_sections
from wiki.present.grids import Cell, Section
from wiki.present.infobox import Fact, Slot, column_slots
from wiki.present.sections import backlink_sections, relation_section
from wiki.present.summons import summons_section
from wiki.present.words import row_text

_MOST_KEY_NUMBERS = 5


class Presenter(Generic[R]):
    """A kind with needs of its own overrides the part that differs."""

    # Filters that the index offers as menus, besides the key columns.
    menus: ClassVar[tuple[str, ...]] = ()
    # Kinds whose links here are already in one of its own sections.
    shown_apart: ClassVar[tuple[type[Record], ...]] = ()

    def __init__(self, kind: Kind, depth: int | None) -> None:
        self.kind = kind
        self.depth = depth
        self.page_slots = list(self.slots(brief=False))
        self.index_slots = [slot for slot in self.slots(brief=True) if slot.key]

    def slots(self, *, brief: bool) -> Iterator[Slot]:
        """`brief` ones must fit in a table."""
        return column_slots(list(self.kind.columns.values()))

    def infobox_cell(self, entry: Entry[R], slot: Slot) -> Cell:
        """An empty one leaves the row out."""
        return slot.cell(entry)

    def cited_fields(self, entry: Entry[R], slot: Slot) -> set[str]:
        return set(slot.fields)

    def infobox(self, entry: Entry[R]) -> list[Fact]:
        facts = []
        for slot in self.page_slots:
            if (cell := self.infobox_cell(entry, slot)).pieces:
                fields, cited = self.cited_fields(entry, slot), entry.citations.values()
                sources = [n for n, read in enumerate(cited, 1) if fields.intersection(read)]
                facts.append(Fact(slot.label, cell, sources, slot.key and slot.numeric))
        return facts

    def key_numbers(self, entry: Entry[R]) -> str:
        """The few numbers that a search suggestion shows."""
        shown = [
            f"{slot.label} {cell.text}"
            for slot in self.page_slots
            if slot.key and slot.numeric
            for cell in [slot.cell(entry)]
            if cell.number is not None and UNKNOWN not in cell.text
        ]
        return " · ".join(shown[:_MOST_KEY_NUMBERS])

    def aliases(self, entry: Entry[R]) -> list[str]:
        """What search also finds it by."""
        return entry.aliases

    def row_texts(self, entry: Entry[R], relation: Relation) -> list[str]:
        """Each row on one line, for a spreadsheet."""
        return [row_text(entry, relation, row) for row in relation.rows(entry.facts)]

    def section(self, entry: Entry[R], relation: Relation) -> Section:
        if relation.row is Summon:
            return summons_section(entry, relation)
        return relation_section(entry, relation)

    def sections(self, entry: Entry[R]) -> Iterator[Section]:
        for name, relation in self.kind.relations.items():
            if relation.row is Figure:
                yield from figure_sections(entry, relation, self.level_heading)
            elif entry.facts[name] or entry.twin.facts[name]:
                yield self.section(entry, relation)

    def level_heading(self, level: int) -> str:
        """Heads a column of numbers that grow."""
        return f"+{level}"

    def backlinks(self, entry: Entry[R]) -> list[Section]:
        return backlink_sections(entry, self.shown_apart)

    def page_extras(self, entry: Entry[R]) -> Facts:
        """What its own template, `record/<kind>.html`, needs."""
        return {}
