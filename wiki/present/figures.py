"""A record's named numbers: a list of the fixed ones, and a table of those that grow."""

from collections.abc import Callable, Iterator

from wiki.formatting import show_range
from wiki.models.entries import AnyEntry
from wiki.models.links import Figure
from wiki.models.shapes import Relation
from wiki.present.grids import BY_BASIS, Cell, Grid, Piece, Reading, Section


def figure_text(figure: Figure) -> str:
    return show_range(figure.value, figure.value_max, figure.unit)


def figure_sections(
    entry: AnyEntry, relation: Relation, heading: Callable[[int], str]
) -> Iterator[Section]:
    ours: dict[tuple[str, int | None], Figure]
    ours, theirs = (
        {(row.name, row.level): row for row in getattr(each.record, relation.name)}
        for each in (entry, entry.twin)
    )
    every, by = ours | theirs | ours, BY_BASIS[entry.twin.basis]

    def value(name: str, level: int | None) -> Cell:
        if (figure := every.get((name, level))) is None:
            return Cell([])
        cell = Cell([Piece(figure_text(figure))], figure.value)
        if (name, level) not in ours:
            cell.others.append(Reading(f"{by} only", ""))
        elif (other := theirs.get((name, level))) is None or figure_text(other) != cell.text:
            cell.others.append(Reading(by, figure_text(other) if other else "absent"))
        return cell

    def label(name: str) -> Cell:
        notes = dict.fromkeys(row.note for row in every.values() if row.name == name and row.note)
        return Cell([Piece(name, aside=" ".join(notes).rstrip("."))])

    levels = sorted({level for _, level in every if level is not None})
    growing = dict.fromkeys(name for name, level in every if level is not None)
    rows = [[label(name), *(value(name, level) for level in levels)] for name in growing]
    yield Section(
        "growth", "table", Grid("At each level", ["What", *map(heading, levels)], rows), True
    )
    rows = [[label(name), value(name, None)] for name, level in every if level is None]
    yield Section(relation.name, "pairs", Grid(relation.label, ["What", "Value"], rows), True)
