"""Tables as data: cells that hold text, links, and the readings that dispute them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from wiki.formatting import UNKNOWN
from wiki.models.base import Facts
from wiki.models.differences import RowKey, keyed_rows
from wiki.models.entries import AnyEntry, Claim, Entry, R
from wiki.models.shapes import Column, Relation
from wiki.present.words import is_usual, phrase, reading_text, value_text


class Piece(NamedTuple):
    text: str
    entry: AnyEntry | None = None
    aside: str = ""
    query: Facts | None = None


class Reading(NamedTuple):
    """Who says otherwise, and what."""

    by: str
    text: str


@dataclass(slots=True)
class Cell:
    pieces: list[Piece]
    number: float | None = None
    others: list[Reading] = field(default_factory=list)
    best: bool = False
    wordy: bool = False
    in_lines: bool = False
    # Holds only its column's default, so a list may leave it out.
    usual: bool = False

    @property
    def telling(self) -> bool:
        return bool(self.others) or not self.usual

    @property
    def text(self) -> str:
        return ", ".join(piece.text for piece in self.pieces)


@dataclass
class Grid:
    title: str
    columns: list[str]
    rows: list[list[Cell]]


class Section(NamedTuple):
    """A part of a record's page. `layout` is `table`, `stacked`, `pairs`, `list` or `chips`."""

    anchor: str
    layout: str
    grid: Grid
    leading: bool = False
    # Says how to beat or use it, so it comes before the tables.
    tactical: bool = False


BY_BASIS = {"code": "game code", "docs": "documents"}


def words(text: str, number: float | None = None) -> Cell:
    return Cell([Piece(text)] if text else [], number)


def links(*entries: AnyEntry) -> Cell:
    return Cell([Piece(entry.name, entry) for entry in entries], wordy=len(entries) > 2)


def name_cell(entry: AnyEntry) -> Cell:
    """For a thing that this version lacks, it says so and leads to a version that has it."""
    cell = links(entry)
    if not entry.on("code").exists:
        cell.pieces[0] = cell.pieces[0]._replace(aside="not in this version")
        real = [other for other in entry.versions if other.on("code").exists]
        cell.pieces += [
            Piece(f"see {other.edition.partition('-')[2]}", other) for other in real[-1:]
        ]
    return cell


def value_cell(entry: AnyEntry, column: Column, value: object) -> Cell:
    if value is None:
        return Cell([])
    if column.target:
        return links(entry.target(column, value))
    number = value if isinstance(value, int | float) and column.numeric else None
    text = value_text(entry, column, value)
    return Cell([Piece(text)], number, wordy=column.wording and len(text) > 30)


def claimant(claim: Claim) -> str:
    if claim.citation.is_code:
        return BY_BASIS["code"]
    return "also stated" if claim.origin == "written" else BY_BASIS["docs"]


def _written(
    entry: AnyEntry, field_name: str, about: str | None, column: str | None
) -> list[Reading]:
    return [
        Reading(claimant(claim), reading_text(entry, claim, claim.value))
        for claim in entry.claims
        if (claim.origin, claim.field, claim.about, claim.column)
        == ("written", field_name, about, column)
        and claim.value is not None
    ]


def field_cell(entry: AnyEntry, column: Column) -> Cell:
    """A record's value, with every other reading beside it."""
    value = entry.facts[column.name]
    cell = value_cell(entry, column, value)
    twin = entry.twin
    if (theirs := twin.facts[column.name]) != value and not column.wording:
        text = "no fixed value" if theirs is None else value_text(twin, column, theirs)
        cell.others.append(Reading(BY_BASIS[twin.basis], text))
    if entry.claims:
        cell.others += _written(entry, column.name, None, None)
    if cell.others and not cell.pieces:
        cell.pieces.append(Piece(UNKNOWN))
    return cell


def compared_cell(entry: Entry[R], read: Callable[[Entry[R]], Cell]) -> Cell:
    """A value that is read from several columns, with the other basis's reading beside it."""
    cell, twin = read(entry), entry.twin
    if twin.facts is not entry.facts and (theirs := read(twin).text) != cell.text:
        cell.pieces = cell.pieces or [Piece(UNKNOWN)]
        cell.others.append(Reading(BY_BASIS[twin.basis], theirs or "none"))
    return cell


def _paired(
    relation: Relation, ours: dict[RowKey, Facts], theirs: dict[RowKey, Facts]
) -> dict[RowKey, Facts]:
    """Their rows, each under our key for it. One that differs only in when it holds is ours."""
    occasions = ("trigger", "condition")
    fixed = [name for name in relation.identity if relation.columns[name].reads not in occasions]
    unmatched = {
        tuple(row[name] for name in fixed): key for key, row in ours.items() if key not in theirs
    }
    return {
        key if key in ours else unmatched.pop(tuple(row[name] for name in fixed), key): row
        for key, row in theirs.items()
    }


def relation_grid(
    entry: AnyEntry,
    relation: Relation,
    *,
    phrased: bool = False,
    keep: Callable[[Facts], bool] = bool,
    without: str = "",
) -> Grid:
    """A relation's rows, then those that only the other basis has. Idle columns are left out.

    `phrased` cells can be read without their headings. `keep` picks rows, and `without` names
    a column to leave out.
    """
    twin = entry.twin
    compared = not relation.wording and twin.facts is not entry.facts
    ours = keyed_rows(relation, entry.facts)
    theirs = keyed_rows(relation, twin.facts) if compared else ours
    if relation.identity and ours.keys() != theirs.keys():
        theirs = _paired(relation, ours, theirs)
    every = [*ours.values(), *theirs.values()]
    first, *rest = (column for column in relation.columns.values() if not column.hidden)
    # Words that stand in for a reference share its column.
    stand_in = rest.pop(0) if rest and rest[0].stands_in else None
    shown = [
        c for c in rest if c.name != without and not all(is_usual(c, row[c.name]) for row in every)
    ]
    by = BY_BASIS[twin.basis]

    def cell_of(key: RowKey, row: Facts, column: Column) -> Cell:
        value = row[column.name]
        cell = value_cell(entry, column, value)
        cell.usual, cell.wordy = is_usual(column, value) or value == column.ordinary, column.wording
        if phrased and not column.target:
            cell.pieces = [Piece(phrase(entry, column, value))]
        elif phrased and column is not first and column.label.lower() != column.name:
            cell.pieces = [piece._replace(aside=column.label.lower()) for piece in cell.pieces]
        other = theirs.get(key, row)[column.name]
        if other != value and not column.wording:
            read = phrase if phrased and column.reads else value_text
            text = "none" if other is None else read(twin, column, other)
            cell.others.append(Reading(by, text))
        if entry.claims:
            cell.others += _written(entry, relation.name, key[0], column.name)
        return cell

    rows = []
    for key, row in (ours | {k: r for k, r in theirs.items() if k not in ours}).items():
        if not keep(row):
            continue
        head = cell_of(key, row, first)
        if row[first.name] is None:
            head.pieces = []
        if stand_in and row[stand_in.name]:
            head.pieces.append(Piece(phrase(entry, stand_in, row[stand_in.name])))
        if key not in theirs:
            head.others.append(Reading(by, "absent"))
        elif key not in ours:
            head.others.append(Reading(f"{by} only", ""))
        head.others += _written(entry, relation.name, key[0], None)
        rows.append([head, *(cell_of(key, row, column) for column in shown)])
    return Grid(relation.label, [column.label for column in (first, *shown)], rows)
