"""The page of an edition, and the sortable, filterable table of each kind."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from rules import InputError
from wiki.errors import Refusal
from wiki.models.base import Facts
from wiki.models.shapes import Kind
from wiki.pages.forms import Field
from wiki.pages.infobox import slots_of
from wiki.pages.view import View
from wiki.parameters import Parameters, take
from wiki.queries import enemies
from wiki.queries.entries import Entry
from wiki.queries.filters import OPERATORS, Query, filters_of, paths_of, sort_keys
from wiki.queries.grids import Cell, Grid, Piece, links
from wiki.queries.overviews import overviews
from wiki.queries.tools import tools

router = APIRouter()

_FEW_COLUMNS = 4
_SPARSE = 0.45


@router.get("/{edition}")
async def edition_page(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    library = view.library
    facts = {
        "tables": overviews(library, view.edition).values(),
        "versions": view.versions(),
        "tools": tools(library, view.edition),
        "floors": list(library.shelf(view.edition, "floors").values()),
    }
    return view.moved(f"/{view.edition}") or view.render("edition.html", facts)


@dataclass(frozen=True)
class Heading:
    label: str
    url: str | None
    order: str | None


def _heading(view: View, kind: Kind, label: str, field: str, numeric: bool) -> Heading:
    if field not in sort_keys(kind):
        return Heading(label, None, None)
    order = {field: "ascending", f"-{field}": "descending"}.get(view.parameters.get("sort", ""))
    descending = order == "ascending" or (order is None and numeric)
    url = view.url(view.path, {**view.parameters, "sort": f"-{field}" if descending else field})
    return Heading(label, url, order)


def _table(view: View, kind: Kind, entries: list[Entry]) -> tuple[list[Heading], Grid]:
    slots = [slot for slot in slots_of(kind.name, brief=True) if slot.key]
    asked = {
        name.lstrip("-").partition("__")[0]
        for name in (*view.parameters, view.parameters.get("sort", ""))
    }
    columns = {slot: [slot.cell(view.library, entry) for entry in entries] for slot in slots}
    # A column that few rows fill waits until a filter makes it useful, or the reader asks for it.
    columns = {
        slot: cells
        for slot, cells in columns.items()
        if sum(bool(cell.pieces) for cell in cells) > len(cells) * _SPARSE
        or asked.intersection(slot.fields)
    }
    headings = [_heading(view, kind, "Name", "name", numeric=False)]
    headings += [_heading(view, kind, s.label, s.fields[-1], s.numeric) for s in columns]
    rows = [[links(e), *(cells[i] for cells in columns.values())] for i, e in enumerate(entries)]
    if len(headings) <= _FEW_COLUMNS:
        headings.append(Heading("Summary", None, None))
        for row, entry in zip(rows, entries, strict=True):
            row.append(Cell([Piece(entry.summary)], wordy=True))
    return headings, Grid(kind.label, [heading.label for heading in headings], rows)


def _quick_filters(view: View, kind: Kind) -> list[Field]:
    """A box for the name, and a menu for each key column that has few values."""
    typed, shelf = view.parameters, view.library.shelf(view.edition, kind.name, view.basis)
    fields = [Field("name__contains", "Name", "text", typed.get("name__contains", ""))]
    for name, path in paths_of(kind.name).items():
        column = path.column
        is_key = name in kind.columns and column.key and not column.numeric
        if is_key or (kind.name, name) == ("mobs", "floor"):
            used = {value for entry in shelf.values() for value in path.values(entry)}
            if column.target:
                targets = view.library.shelf(view.edition, column.target).values()
                options = [(each.slug, each.name) for each in targets if each.slug in used]
            else:
                options = [
                    (choice, choice.capitalize()) for choice in column.choices if choice in used
                ]
            if len(options) > 1:
                fields.append(
                    Field(
                        name,
                        column.label,
                        "select",
                        typed.get(name, ""),
                        options=[("", "Any"), *options],
                    )
                )
    return fields


def _builder(kind: Kind) -> list[Field]:
    paths = [(name, f"{path.label} ({name})") for name, path in paths_of(kind.name).items()]
    operators = [(each.suffix, each.wording) for each in OPERATORS]
    return [
        Field("where", "Field", "select", "", options=[("", "–"), *paths], secondary=True),
        Field("op", "Test", "select", "", options=operators, secondary=True),
        Field("value", "Value", "text", "", secondary=True),
    ]


def _active(view: View, kind: Kind, filters: Parameters) -> list[tuple[str, str]]:
    """Each filter in words, with the address that removes it."""
    active = []
    for name, text in filters.items():
        known = filters_of(kind.name).get(name)
        wording = f"{known[0].label} {known[1].wording}: {text}" if known else f"{name}: {text}"
        active.append((wording, view.url(view.path, {**view.parameters, name: ""})))
    return active


def _scaled_value(entry: Entry, name: str) -> int | None:
    """Sorts a stat that varies by floor by the top of its range."""
    scaled = any(row["stat"] == name for row in entry.facts.get("scaling", ()))
    span = enemies.stat_span(entry, name, name) if scaled else None
    return span[1] if span else None


@router.get("/{edition}/{kind}")
async def kind_page(request: Request, edition: str, kind: str) -> Response:
    view = View.of(request, edition)
    shape = view.library.kind(view.edition, kind)
    where, suffix, value = (take(view.parameters, name) for name in ("where", "op", "value"))
    if where:
        added = {where + suffix: value or ("true" if suffix == "__isnull" else "")}
        return RedirectResponse(view.url(view.path, view.parameters | added), 303)
    if moved := view.moved(f"/{view.edition}/{shape.name}"):
        return moved
    filters = {name: text for name, text in view.parameters.items() if text.strip()}
    sort = take(filters, "sort")
    query, error = Query(view.library, view.edition, shape, view.basis), ""
    try:
        entries = query.ordered(query.select(filters, ("sort", "basis")), sort, _scaled_value)
    except (Refusal, InputError) as refusal:
        entries, error = [], str(refusal)
    fields = _quick_filters(view, shape)
    shown = {field.name for field in fields}
    fields += [Field(n, n, "hidden", text) for n, text in view.parameters.items() if n not in shown]
    headings, table = _table(view, shape, entries)
    facts: Facts = {
        "kind": shape,
        "versions": view.versions(),
        "headings": headings,
        "table": table,
        "fields": fields + _builder(shape),
        "active": _active(view, shape, filters),
        "error": error,
        "stacked": len(headings) <= _FEW_COLUMNS + 1,
    }
    return view.render("index.html", facts, 422 if error else 200)
