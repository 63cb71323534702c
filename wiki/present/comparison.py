"""A comparison as tables and charts."""

from collections.abc import Callable

from markupsafe import Markup

from wiki.compare import (
    SKINS,
    WEAPONS,
    Comparison,
    Contender,
    axis_control,
)
from wiki.formatting import UNKNOWN
from wiki.models.base import OTHER_BASIS
from wiki.present.answers import result_cell
from wiki.present.charts import Line, line_chart
from wiki.present.grids import Cell, Grid, Piece, field_cell, links, words
from wiki.present.kinds.heroes import KIT_SLOTS, kit_by_slot, kit_piece

_FURTHER = {
    SKINS: ("gold", "speed", "stealth", "luck", "awareness", "fighting_style"),
    WEAPONS: ("category", "tier", "special"),
}


def _stat_rows(comparison: Comparison) -> list[list[Cell]]:
    other_basis = OTHER_BASIS[comparison.basis]
    rows = []
    for output in comparison.outputs:
        best, row = comparison.best(output), [words(output.label)]
        for each in comparison.contenders:
            if each.result is None:
                row.append(words(UNKNOWN))
                continue
            value, other = each.result[output.name], (each.other or each.result)[output.name]
            row.append(result_cell(output, value, other, other_basis))
            row[-1].best = each in best
        rows.append(row)
    for name in _FURTHER[comparison.subject]:
        column = comparison.contenders[0].entry.kind.columns[name]
        cells = [field_cell(each.entry, column) for each in comparison.contenders]
        numbers = {cell.number for cell in cells if cell.number is not None}
        for cell in cells:
            cell.best = (
                comparison.subject is SKINS and len(numbers) > 1 and cell.number == max(numbers)
            )
            if not cell.pieces and comparison.subject is SKINS:
                cell.pieces.append(Piece(UNKNOWN))
        rows.append([words(column.label), *cells])
    return rows


def comparison_grids(comparison: Comparison, only_differences: bool) -> list[Grid]:
    contenders = comparison.contenders

    def row(label: str, cell: Callable[[Contender], Cell]) -> list[Cell]:
        return [words(label), *map(cell, contenders)]

    def slot_row(slot: str) -> list[Cell]:
        return row(
            slot, lambda c: Cell([kit_piece(c.entry, r) for r in kit_by_slot(c.entry)[slot]])
        )

    groups = {"Stats": _stat_rows(comparison)}
    if comparison.subject is SKINS:
        groups["Starting kits"] = [slot_row(slot) for slot in KIT_SLOTS]
        groups["Class, perks and skills"] = [
            row("Class", lambda c: links(c.hero_class, *filter(None, [c.subclass]))),
            row(
                "Perks",
                lambda c: Cell(
                    [Piece(p.name, None, p.description) for p in c.perks],
                    wordy=True,
                    in_lines=True,
                ),
            ),
            row("Skills", lambda c: links(*c.skills)),
        ]
    labels = [comparison.calculator.rule.inputs[comparison.subject.pick].control.label]
    labels += [each.label for each in contenders]
    grids = []
    for title, rows in groups.items():
        rows = [cells for cells in rows if any(cell.pieces for cell in cells[1:])]
        if only_differences:
            rows = [cells for cells in rows if len({(c.text, *c.others) for c in cells[1:]}) > 1]
        grids.append(Grid(title, labels, rows))
    return grids


def growth_charts(comparison: Comparison) -> list[Markup]:
    span, crossings = comparison.subject.span, comparison.crossings()
    axis = axis_control(comparison.subject, comparison.calculator).label
    charts = []
    for output in comparison.charted:
        lines = [
            Line(each.label, list(zip(span, each.growth[output.name], strict=True)))
            for each in comparison.contenders
            if output.name in each.growth
        ]
        dots = [
            (c.at, c.riser.growth[output.name][c.at - span[0]])
            for c in crossings
            if c.output is output
        ]
        title = f"{output.label} by {axis.lower()}"
        charts.append(line_chart(title, axis, lines, output.unit, here=comparison.at, dots=dots))
    return charts
