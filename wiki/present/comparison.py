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
from wiki.formatting import UNKNOWN, show_value
from wiki.models.base import OTHER_BASIS
from wiki.models.entries import Entry
from wiki.models.heroes import Skin
from wiki.models.items import Item
from wiki.models.shapes import Column
from wiki.present.answers import result_cell
from wiki.present.charts import Line, line_chart
from wiki.present.grids import (
    BY_BASIS,
    Cell,
    Grid,
    Piece,
    Reading,
    claimant,
    field_cell,
    links,
    words,
)
from wiki.present.kinds.heroes import KIT_SLOTS, kit_by_slot, kit_piece
from wiki.present.words import reading_text

_FURTHER = {
    SKINS: ("gold", "speed", "stealth", "luck", "awareness", "fighting_style"),
    WEAPONS: ("category", "tier", "special"),
}


def _further_cell(contender: Contender, column: Column) -> Cell:
    cell = field_cell(contender.entry, column)
    stat = contender.hidden_stats.get(column.name)
    if stat is None or stat.value is None:
        return cell
    unit = "share" if column.name == "awareness" else column.unit
    # What is claimed of the starting value says nothing of one that has since changed.
    if stat.value != cell.number:
        cell.others = []
        if stat.on_other_basis != stat.value:
            by = BY_BASIS[contender.entry.twin.basis]
            cell.others.append(Reading(by, show_value(stat.on_other_basis, unit)))
    return Cell([Piece(show_value(stat.value, unit))], stat.value, cell.others)


def _kit_cell(skin: Entry[Skin], slot: str) -> Cell:
    def read(entry: Entry[Skin]) -> Cell:
        return Cell([kit_piece(entry, row) for row in kit_by_slot(entry)[slot]])

    cell = read(skin)
    ours, theirs = ({piece.text for piece in read(each).pieces} for each in (skin, skin.twin))
    by = BY_BASIS[skin.twin.basis]
    if lacking := ", ".join(sorted(ours - theirs)):
        cell.others.append(Reading(by, f"no {lacking}"))
    if further := ", ".join(sorted(theirs - ours)):
        cell.others.append(Reading(by, further))
    slot_of = {row.item: name for name, rows in kit_by_slot(skin).items() for row in rows}
    items = skin.catalog.of(Item)
    for claim in skin.claims:
        written = claim.origin == "written" and claim.field == "starting_items"
        if written and claim.value is not None and slot_of.get(claim.about, KIT_SLOTS[-1]) == slot:
            said = reading_text(skin, claim, claim.value)
            about = f" (for {items[claim.about].name})" if claim.about in items else ""
            cell.others.append(Reading(claimant(claim), said + about))
    if cell.others and not cell.pieces:
        cell.pieces.append(Piece("none"))
    return cell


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
        cells = [_further_cell(each, column) for each in comparison.contenders]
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
        return row(slot, lambda c: _kit_cell(c.skin, slot) if c.result else Cell([]))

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
    apart = any(each.upgrade is not None for each in comparison.contenders)
    here = None if apart else comparison.at
    charts = []
    for output in comparison.charted:
        lines = [
            Line(each.line_label, list(zip(span, each.growth[output.name], strict=True)))
            for each in comparison.contenders
            if output.name in each.growth
        ]
        dots = [
            (c.at, c.riser.growth[output.name][c.at - span[0]])
            for c in crossings
            if c.output is output
        ]
        title = f"{output.label} by {axis.lower()}"
        charts.append(line_chart(title, axis, lines, output.unit, here=here, dots=dots))
    return charts
