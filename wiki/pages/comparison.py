"""The comparison page and its embed."""

from collections.abc import Callable
from itertools import zip_longest

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from rules import InputError
from rules.engine import Flag
from wiki.calculate import Calculator
from wiki.compare import (
    FEWEST,
    MOST,
    SKINS,
    WEAPONS,
    Comparison,
    Contender,
    Subject,
    axis_control,
    compare,
    subject_of,
)
from wiki.errors import Refusal
from wiki.formatting import UNKNOWN
from wiki.models.base import Facts
from wiki.pages.charts import Line, line_chart
from wiki.pages.forms import Field
from wiki.pages.panels import result_cell
from wiki.pages.sharing import sharing, take_theme
from wiki.pages.view import View
from wiki.queries.grids import Cell, Grid, Piece, field_cell, links, words
from wiki.queries.kits import SLOTS, kit_by_slot
from wiki.queries.overviews import kit_piece, overview

router = APIRouter()

_DIFFERENCES = "differences"
_FURTHER = {
    SKINS: ("gold", "speed", "stealth", "luck", "awareness", "fighting_style"),
    WEAPONS: ("category", "tier", "special"),
}


def _stat_rows(view: View, comparison: Comparison) -> list[list[Cell]]:
    other_basis = "code" if comparison.basis == "docs" else "docs"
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
        cells = [field_cell(view.library, each.entry, column) for each in comparison.contenders]
        numbers = {cell.number for cell in cells if cell.number is not None}
        for cell in cells:
            cell.best = (
                comparison.subject is SKINS and len(numbers) > 1 and cell.number == max(numbers)
            )
            if not cell.pieces and comparison.subject is SKINS:
                cell.pieces.append(Piece(UNKNOWN))
        rows.append([words(column.label), *cells])
    return rows


def _grids(view: View, comparison: Comparison, only_differences: bool) -> list[Grid]:
    contenders = comparison.contenders

    def row(label: str, cell: Callable[[Contender], Cell]) -> list[Cell]:
        return [words(label), *map(cell, contenders)]

    def slot_row(slot: str) -> list[Cell]:
        return row(
            slot, lambda c: Cell([kit_piece(c.entry, r) for r in kit_by_slot(c.entry)[slot]])
        )

    groups = {"Stats": _stat_rows(view, comparison)}
    if comparison.subject is SKINS:
        groups["Starting kits"] = [slot_row(slot) for slot in SLOTS]
        groups["Class, perks and skills"] = [
            row(
                "Class", lambda c: links(c.entry.follow("hero_class"), *filter(None, [c.subclass]))
            ),
            row(
                "Perks",
                lambda c: Cell(
                    [Piece(p["name"], None, p["description"]) for p in c.perks],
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


def _charts(comparison: Comparison) -> list[Markup]:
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


def _slots(
    view: View, subject: Subject, calculator: Calculator, pairs: list[tuple[str, str]]
) -> list[list[Field]]:
    """A menu for each contender, and a spare one for the next."""
    library = view.library
    everyone = library.shelf(view.edition, subject.kind).values()
    choices = everyone if subject is SKINS else calculator.choices(subject.pick, view.basis)
    options = [("", "–"), *((each.slug, each.name) for each in choices)]
    label = calculator.rule.inputs[subject.pick].control.label
    slots = []
    for index, (name, subclass) in enumerate(
        (pairs + [("", "")] * FEWEST)[: min(MOST, max(FEWEST, len(pairs) + 1))], 1
    ):
        entry = library.find(view.edition, subject.kind, name)
        slot = [
            Field(
                subject.parameter,
                f"{label} {index}",
                "select",
                entry.slug if entry else "",
                options=options,
            )
        ]
        if subject is SKINS and entry:
            own = entry.follow("hero_class").linked_from("subclasses", "hero_class")
            offered = [("", "None"), *((link.entry.slug, link.entry.name) for link in own)]
            slot.append(Field("subclasses", "Subclass", "select", subclass, options=offered))
        elif subject is SKINS:
            slot.append(Field("subclasses", "", "hidden", ""))
        slots.append(slot)
    return slots


def _facts(view: View) -> Facts:
    typed = dict(view.parameters)
    only_differences = Flag("").parse(_DIFFERENCES, typed.pop(_DIFFERENCES, "") or "no")
    if not view.library.shelf(view.edition, SKINS.kind) and SKINS.parameter not in typed:
        typed.setdefault(WEAPONS.parameter, "")
    subject = subject_of(typed)
    calculator = Calculator.named(view.library, view.edition, subject.rule)
    lists = (typed.get(name, "").split(",") for name in (subject.parameter, "subclasses"))
    pairs = [(name, sub) for name, sub in zip_longest(*lists, fillvalue="") if name.strip()]
    comparison, errors = None, {}
    try:
        if len(pairs) >= FEWEST:
            comparison = compare(view.library, view.edition, view.basis, typed)
    except InputError as error:
        errors[error.name] = error.message
    except Refusal as error:
        errors[error.parameter or ""] = error.detail
    control = axis_control(subject, calculator)
    at = typed.get(subject.axis, "").strip() or str(subject.span[0])
    hint, error_text = f"{control.low:,} to {control.high:,}", errors.pop(subject.axis, "")
    facts: Facts = {
        "subject": subject,
        "slots": _slots(view, subject, calculator, pairs),
        "fields": [
            Field(subject.axis, control.label, "numeric", at, hint, error_text),
            Field(_DIFFERENCES, "Differences only", "checkbox", "true" if only_differences else ""),
        ],
        "picked": [name for name, _ in pairs],
        "errors": errors,
        "status": 422 if errors or error_text else 200,
        "comparison": comparison,
        "title": f"Compare {subject.parameter}",
        "query": {},
    }
    if comparison:
        contenders = comparison.contenders
        query = {
            subject.parameter: ",".join(each.entry.slug for each in contenders),
            "subclasses": ",".join(
                c.subclass.slug if c.subclass else "" for c in contenders
            ).rstrip(","),
            subject.axis: comparison.at,
            _DIFFERENCES: "true" if only_differences else "",
        }
        title = " vs ".join(each.label for each in contenders)
        facts |= {
            "grids": _grids(view, comparison, only_differences),
            "title": title,
            "query": query,
        }
    return facts


def _versions(view: View, facts: Facts) -> list[tuple[str, str]]:
    """The same comparison in each edition of the game that can make it."""
    found = []
    for edition, _ in view.versions():
        asked = {name: str(value) for name, value in facts["query"].items() if name != _DIFFERENCES}
        try:
            if edition != view.edition:
                compare(view.library, edition, view.basis, asked)
        except (InputError, Refusal):
            continue
        found.append((edition, view.url(f"/{edition}/compare", facts["query"])))
    return found


@router.get("/embed/{edition}/compare")
async def embed(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    theme = take_theme(view)
    facts = _facts(view)
    facts |= {"theme": theme, "home": view.url(f"/{view.edition}/compare", facts["query"])}
    return view.render("embed_comparison.html", facts, facts["status"])


@router.get("/{edition}/compare")
async def page(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    facts = _facts(view)
    facts |= {"picker": None, "versions": _versions(view, facts)}
    if comparison := facts["comparison"]:
        stats = facts["grids"][0]
        title = f"{facts['title']} at {comparison.subject.axis} {comparison.at}"
        share = sharing(
            view, title, ("compare",) * 3, facts["query"], stats, page_only=_DIFFERENCES
        )
        facts |= {"charts": _charts(comparison), "share": share}
    if facts["subject"] is SKINS:
        (facts["picker"],) = overview(view.library, view.edition, "skins").grids(
            view.library, view.edition, "docs"
        )
    return view.render("comparison.html", facts, facts["status"])
