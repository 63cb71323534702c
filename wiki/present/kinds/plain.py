"""How a record is shown, from its kind's declaration alone."""

from collections.abc import Iterator
from typing import ClassVar, Generic

from wiki.formatting import UNKNOWN
from wiki.models.base import Facts, Record
from wiki.models.entries import Catalog, Entry, R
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

    # The anchors of sections that can answer a reader's usual question. The first found leads.
    answers: ClassVar[tuple[str, ...]] = ("warnings", "perks", "growth", "modifiers", "applies")

    def __init__(self, kind: Kind, depth: int | None) -> None:
        self.kind = kind
        self.depth = depth
        self.page_slots = list(self.slots(brief=False))
        self.table_slots = list(self.slots(brief=True))
        self.index_slots = [slot for slot in self.table_slots if slot.key]

    def slots(self, *, brief: bool) -> Iterator[Slot]:
        """`brief` ones must fit in a table."""
        return column_slots(list(self.kind.columns.values()))

    def infobox_cell(self, entry: Entry[R], slot: Slot) -> Cell:
        """An empty one leaves the row out."""
        return slot.cell(entry)

    def infobox_label(self, entry: Entry[R], slot: Slot) -> str:
        return slot.label

    def cited_fields(self, entry: Entry[R], slot: Slot) -> set[str]:
        return set(slot.fields)

    def infobox(self, entry: Entry[R]) -> list[Fact]:
        facts = []
        for slot in self.page_slots:
            cell = self.infobox_cell(entry, slot)
            ordinary = slot.ordinary is not None and entry.facts[slot.fields[0]] == slot.ordinary
            if cell.pieces and (cell.others or not ordinary):
                fields, cited = self.cited_fields(entry, slot), entry.citations.values()
                sources = [n for n, read in enumerate(cited, 1) if fields.intersection(read)]
                label = self.infobox_label(entry, slot)
                facts.append(Fact(label, cell, sources, slot.key and slot.numeric))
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
        return list(entry.aliases)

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

    def answer(self, entry: Entry[R], sections: list[Section]) -> Section | None:
        """The section for the first screen."""
        by_anchor = {section.anchor: section for section in sections}
        named = (by_anchor[anchor] for anchor in self.answers if anchor in by_anchor)
        return next(named, next((section for section in sections if section.leading), None))

    def level_heading(self, level: int) -> str:
        """Heads a column of numbers that grow."""
        return f"+{level}"

    def backlinks(self, entry: Entry[R]) -> list[Section]:
        return backlink_sections(entry, self.shown_apart)

    def index_extras(self, catalog: Catalog, asked: dict[str, str]) -> Facts:
        """What its own template, `index/<kind>.html`, needs."""
        return {}

    def page_extras(self, entry: Entry[R]) -> Facts:
        """What its own template, `article/<kind>.html`, needs."""
        return {}
