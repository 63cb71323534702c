"""The field or section of a record's page that a question asks for."""

from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from wiki.models.entries import AnyEntry
from wiki.present.grids import Cell, Section
from wiki.present.kinds import presenter
from wiki.queries.library import Library
from wiki.queries.search.question import Question
from wiki.queries.search.words import in_full, stems_of, words_of
from wiki.text import slugify

_LONGEST_ANSWER = 140
# Words that name a hub too, so they cannot be the cues of a topic.
_CREATURE_WORDS = frozenset(stems_of(["enemy", "boss", "creature", "spawn"]))


class Part(NamedTuple):
    # Its fields, or its anchor and its title as a slug.
    keys: tuple[str, ...]
    label: str
    anchor: str
    text: str


def brief(title: str, rows: list[str]) -> str:
    """As many rows as fit in a suggestion."""
    shown = [shorten(row, _LONGEST_ANSWER, placeholder=" …") for row in rows[:1]]
    for row in rows[1:]:
        if sum(map(len, shown)) + len(row) > _LONGEST_ANSWER:
            break
        shown.append(row)
    more = f" · {len(rows) - len(shown)} more" if len(rows) > len(shown) else ""
    return f"{title}: {' · '.join(shown)}{more}"


def _cell_text(cell: Cell) -> str:
    text = ", ".join(f"{p.text} ({p.aside})" if p.aside else p.text for p in cell.pieces)
    return text + "".join(f" [{': '.join(filter(None, other))}]" for other in cell.others)


def _section_part(section: Section) -> Part:
    rows = []
    for head, *cells in section.grid.rows:
        # A table's numbers mean nothing without its headings.
        details = [] if section.layout == "table" else [c for c in cells if c.pieces and c.telling]
        said = ", ".join(map(_cell_text, details))
        name = _cell_text(head)
        rows.append(f"{name} ({said})" if name and said else name or said)
    title = section.grid.title
    return Part((section.anchor, slugify(title)), title, section.anchor, brief(title, rows))


def _parts(entry: AnyEntry) -> Iterator[Part]:
    shown = presenter(entry.kind)
    for slot in (*shown.page_slots, *shown.index_slots):
        if (cell := shown.infobox_cell(entry, slot)).pieces:
            label = shown.infobox_label(entry, slot)
            yield Part(slot.fields, label, "", f"{label}: {_cell_text(cell)}")
    for section in (*shown.sections(entry), *shown.backlinks(entry)):
        if section.grid.rows:
            yield _section_part(section)
    if entry.prose:
        yield Part(("notes",), "Notes", "notes", "")


def asked_part(library: Library, entry: AnyEntry, question: Question) -> Part | None:
    """The one whose label was typed, or else the one that holds the question's topic."""
    parts = library.once(("search parts", entry), lambda: list(_parts(entry)))
    asked = set(stems_of(question.asked))
    asked |= set(map(in_full, asked))

    def labelled(part: Part) -> tuple[float, int]:
        label = stems_of(words_of(part.label))
        typed = len(asked.intersection(label))
        return typed / max(len(label), 1), typed

    closest = max(parts, key=labelled, default=None)
    if closest and labelled(closest) >= (1, 2):
        return closest
    keys = ["creatures"] if asked & _CREATURE_WORDS else []
    for key in keys + [key for topic in question.topics for key in topic.parts.split()]:
        if holding := [part for part in parts if key in part.keys]:
            # The field says it in short, and the section of the same name in full.
            return holding[0]._replace(anchor=holding[-1].anchor)
    return closest if closest and labelled(closest)[0] >= 0.5 else None
