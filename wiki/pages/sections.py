"""The generated sections of a record's page: its relations, and those that point at it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wiki.formatting import show_number
from wiki.models.shapes import Relation
from wiki.pages.infobox import combat_slot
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

_SPAWN_ORDER = ("boss", "regular", "rare", "quest", "summoned", "special")
# The anchors of the sections that come before the calculator.
LEADING = ("warnings", "starting-items", "actions", "by-floor", "creatures")


class Section(NamedTuple):
    """`layout` is `table`, `list` or `chips`."""

    anchor: str
    layout: str
    grid: Grid


def _combat_cells(library: Library, mob: Entry, depth: int) -> list[Cell]:
    most = enemies.max_hit(mob, depth)
    stats = [combat_slot(*stat, depth).cell(library, mob) for stat in enemies.COMBAT_STATS.values()]
    return [words("" if most is None else show_number(most), most), *stats]


_COMBAT_LABELS = ["Max hit", *(label for label, _, _ in enemies.COMBAT_STATS.values())]


def _floor_enemies(library: Library, floor: Entry) -> Section:
    """All that can be met here on either basis."""
    twin = other_view(library, floor)
    ours, theirs = (
        {k.entry.slug: k for k in f.linked_from("mobs", "spawns")} for f in (floor, twin)
    )
    rows = []
    for slug, link in sorted(
        (theirs | ours).items(), key=lambda p: _SPAWN_ORDER.index(p[1].row["how"])
    ):
        mob = floor.peer("mobs", slug)
        head = Cell([Piece(mob.name, mob, "" if link.row["how"] == "regular" else link.row["how"])])
        if slug not in ours:
            head.others.append(Reading(f"{BY_BASIS[twin.basis]} only", ""))
        elif slug not in theirs:
            head.others.append(Reading(BY_BASIS[twin.basis], "absent"))
        rows.append([head, *_combat_cells(library, mob, floor.facts["depth"])])
    return Section("creatures", "table", Grid("Who you can meet", ["Mob", *_COMBAT_LABELS], rows))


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


def _by_floor(library: Library, mob: Entry) -> Section:
    rows = [
        [
            Cell([Piece(str(depth), mob.peer("floors", str(depth)))], depth),
            *_combat_cells(library, mob, depth),
        ]
        for depth in (enemies.depths(mob) if enemies.scales_with_depth(mob) else ())
    ]
    return Section("by-floor", "table", Grid("On each floor", ["Floor", *_COMBAT_LABELS], rows))


def _formulas(mob: Entry, relation: Relation) -> Section:
    """Scaling rows as the formulas that they spell, a line for each state."""
    lines: dict[str, list[str]] = defaultdict(list)
    for row in mob.facts[relation.name]:
        label, formula = mob.kind.columns[row["stat"]].label, enemies.formula_of(row)
        lines[row.get("state", label)].append(
            f"{label} {formula}" if "state" in row else str(formula)
        )
    rows = [
        [words(name), Cell([Piece(" · ".join(parts))], wordy=True)] for name, parts in lines.items()
    ]
    return Section(relation.name, "list", Grid(relation.label, ["", ""], rows))


def _relation(library: Library, entry: Entry, relation: Relation) -> Section:
    if relation.name in ("scaling", "states"):
        return _formulas(entry, relation)
    grid = relation_grid(library, entry, relation)
    details = [cell for row in grid.rows for cell in row[1:] if not cell.usual]
    if relation.wording or any(cell.wordy for cell in details):
        layout = "list"
    elif relation.name in ("upgrade_changes", "matchups", "exceptions", "armor_rolls"):
        layout = "table"
    else:
        layout = (
            "chips"
            if len(details) <= len(grid.rows) or relation.name == "starting_items"
            else "list"
        )
    return Section(relation.name.replace("_", "-"), layout, grid)


def _backlink_cell(link: Backlink) -> Cell:
    aside = row_text(link.entry, link.relation, link.row, link.column.name) if link.relation else ""
    if link.relation and link.relation.wording:
        aside = ""
    return Cell([Piece(link.entry.name, link.entry, aside)])


def backlink_sections(library: Library, entry: Entry) -> list[Section]:
    twin = other_view(library, entry)
    ours, theirs = ({(k.heading, k.entry.path): k for k in e.backlinks} for e in (entry, twin))
    groups: dict[str, list[list[Cell]]] = defaultdict(list)
    for link in (*entry.backlinks, *(link for key, link in theirs.items() if key not in ours)):
        if entry.kind.name == "floors" and link.entry.kind.name == "mobs":
            continue
        cell, key = _backlink_cell(link), (link.heading, link.entry.path)
        if key not in theirs:
            cell.others.append(Reading(BY_BASIS[twin.basis], "no"))
        elif key not in ours:
            cell.others.append(Reading(f"{BY_BASIS[twin.basis]} only", ""))
        elif (aside := _backlink_cell(theirs[key]).pieces[0].aside) != _backlink_cell(
            ours[key]
        ).pieces[0].aside and link is ours[key]:
            cell.others.append(Reading(BY_BASIS[twin.basis], aside))
        groups[link.heading].append([cell])
    return [
        Section(f"linked-{index}", "chips", Grid(heading, [""], rows))
        for index, (heading, rows) in enumerate(groups.items(), 1)
    ]


def sections(library: Library, entry: Entry) -> list[Section]:
    found = []
    if entry.kind.name == "floors":
        found += [_floor_enemies(library, entry), *_shops(entry)]
    if entry.kind.name == "mobs":
        found.append(_by_floor(library, entry))
    twin = other_view(library, entry)
    for name, relation in entry.kind.relations.items():
        if entry.facts[name] or twin.facts[name]:
            found.append(_relation(library, entry, relation))
    return [section for section in found if section.grid.rows]
