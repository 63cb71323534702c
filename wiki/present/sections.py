"""The generated sections of a record's page: its relations, and those that point at it."""

from collections import defaultdict
from collections.abc import Collection

from wiki.models.base import Record
from wiki.models.creatures import Phase
from wiki.models.entries import AnyEntry, Backlink
from wiki.models.links import Trait
from wiki.models.shapes import Relation
from wiki.present.grids import BY_BASIS, Cell, Grid, Piece, Reading, Section, relation_grid
from wiki.present.words import row_text
from wiki.text import slugify

_LONG_ASIDE = 60
_TACTICS = (Phase, Trait)


def relation_section(entry: AnyEntry, relation: Relation) -> Section:
    grid = relation_grid(entry, relation, phrased=relation.layout != "table")
    details = [cell for row in grid.rows for cell in row[1:] if not cell.usual]
    wordy = relation.wording or any(cell.wordy for cell in details)
    layout = relation.layout or ("list" if wordy or len(details) > len(grid.rows) else "chips")
    anchor = relation.name.replace("_", "-")
    tactical = relation.wording or (relation.row is not None and issubclass(relation.row, _TACTICS))
    return Section(anchor, layout, grid, relation.leading, tactical)


def _aside(link: Backlink) -> str:
    if link.relation is None or link.relation.wording:
        return ""
    facts = row_text(link.entry, link.relation, link.row, skip=link.column.name)
    return "; ".join(filter(None, (facts, (link.row.get("note") or "").rstrip("."))))


def _layout(rows: list[list[Cell]]) -> str:
    return "list" if any(len(cell.pieces[0].aside) > _LONG_ASIDE for (cell,) in rows) else "chips"


def _anchor(entry: AnyEntry, heading: str) -> str:
    """`dropped-by`, unless one of its own sections may have that name."""
    anchor = slugify(heading)
    return f"linked-{anchor}" if anchor.replace("-", "_") in entry.kind.relations else anchor


def backlink_sections(entry: AnyEntry, without: Collection[type[Record]]) -> list[Section]:
    twin = entry.twin
    ours, theirs = ({(k.heading, k.entry.path): k for k in e.backlinks} for e in (entry, twin))
    groups: dict[str, list[list[Cell]]] = defaultdict(list)
    for link in (*entry.backlinks, *(link for key, link in theirs.items() if key not in ours)):
        if link.entry.kind.model in without:
            continue
        key = link.heading, link.entry.path
        cell = Cell([Piece(link.entry.name, link.entry, _aside(link))])
        if key not in theirs:
            cell.others.append(Reading(BY_BASIS[twin.basis], "no"))
        elif key not in ours:
            cell.others.append(Reading(f"{BY_BASIS[twin.basis]} only", ""))
        elif link is ours[key] and _aside(theirs[key]) != _aside(link):
            cell.others.append(Reading(BY_BASIS[twin.basis], _aside(theirs[key])))
        groups[link.heading].append([cell])
    return [
        Section(_anchor(entry, heading), _layout(rows), Grid(heading, [""], rows))
        for heading, rows in groups.items()
    ]
