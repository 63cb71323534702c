"""The generated sections of a record's page: its relations, and those that point at it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wiki.models.shapes import Relation
from wiki.pages.enemy_tables import enemies_on, on_each_floor
from wiki.queries import enemies
from wiki.queries.describe import row_text
from wiki.queries.entries import Backlink, Entry
from wiki.queries.grids import (
    BY_BASIS,
    Cell,
    Grid,
    Piece,
    Reading,
    links,
    other_view,
    relation_grid,
    words,
)
from wiki.queries.library import Library

# The anchors of the sections that come before the calculator.
LEADING = ("warnings", "starting-items", "actions", "by-floor", "creatures")


class Section(NamedTuple):
    """`layout` is `table`, `list` or `chips`."""

    anchor: str
    layout: str
    grid: Grid


def _shops(floor: Entry) -> Iterator[Section]:
    for link in floor.linked_from("npcs", "appearances"):
        seller = link.entry
        wares = [row for row in seller.facts["stock"] if row["floor"] in (None, floor.slug)]
        rows = [
            [links(floor.peer("items", w["item"])) if w["item"] else words(w["what"])]
            for w in wares
        ]
        # A town's many stalls are better read on their own pages.
        if floor.facts["role"] != "town":
            yield Section(
                f"shop-{seller.slug}", "chips", Grid(f"{seller.name} sells", ["Item"], rows)
            )


def _formulas(mob: Entry, relation: Relation) -> Section:
    """Scaling rows as the formulas that they spell, a line for each state."""
    lines: dict[str, list[str]] = defaultdict(list)
    for row in mob.facts[relation.name]:
        label, formula = mob.kind.columns[row["stat"]].label, enemies.formula_of(row)
        text = f"{label} {formula}" if "state" in row else str(formula)
        lines[row.get("state", label)].append(
            text + ", ignoring armor" * bool(row.get("ignores_armor"))
        )
    rows = [
        [words(name), Cell([Piece(" · ".join(parts))], wordy=True)] for name, parts in lines.items()
    ]
    return Section(relation.name, "list", Grid(relation.label, ["", ""], rows))


def _relation(library: Library, entry: Entry, relation: Relation) -> Section:
    if relation.name in ("scaling", "states"):
        return _formulas(entry, relation)
    anchor = relation.name.replace("_", "-")
    if relation.name in ("upgrade_changes", "matchups", "exceptions", "armor_rolls"):
        return Section(anchor, "table", relation_grid(library, entry, relation))
    grid = relation_grid(library, entry, relation, phrased=True)
    details = [cell for row in grid.rows for cell in row[1:] if not cell.usual]
    if relation.wording or any(cell.wordy for cell in details):
        layout = "list"
    else:
        layout = (
            "chips"
            if len(details) <= len(grid.rows) or relation.name == "starting_items"
            else "list"
        )
    return Section(anchor, layout, grid)


def _aside(link: Backlink) -> str:
    if link.relation is None or link.relation.wording:
        return ""
    return row_text(link.entry, link.relation, link.row, skip=link.column.name)


def backlink_sections(library: Library, entry: Entry) -> list[Section]:
    twin = other_view(library, entry)
    ours, theirs = ({(k.heading, k.entry.path): k for k in e.backlinks} for e in (entry, twin))
    groups: dict[str, list[list[Cell]]] = defaultdict(list)
    for link in (*entry.backlinks, *(link for key, link in theirs.items() if key not in ours)):
        if entry.kind.name == "floors" and link.entry.kind.name == "mobs":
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
        Section(f"linked-{index}", "chips", Grid(heading, [""], rows))
        for index, (heading, rows) in enumerate(groups.items(), 1)
    ]


def sections(library: Library, entry: Entry) -> list[Section]:
    found = []
    if entry.kind.name == "floors":
        found += [Section("creatures", "table", enemies_on(library, entry)), *_shops(entry)]
    if entry.kind.name == "mobs":
        found.append(Section("by-floor", "table", on_each_floor(library, entry)))
    twin = other_view(library, entry)
    for name, relation in entry.kind.relations.items():
        if entry.facts[name] or twin.facts[name]:
            found.append(_relation(library, entry, relation))
    return [section for section in found if section.grid.rows]
