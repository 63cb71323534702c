"""The page of an edition, and the sortable, filterable table of each kind."""

from dataclasses import dataclass
from difflib import get_close_matches

from fastapi import Response
from fastapi.responses import RedirectResponse

from rules import InputError
from wiki.errors import Refusal
from wiki.models.base import Facts
from wiki.models.dungeon import Floor
from wiki.models.entries import AnyEntry
from wiki.models.shapes import Kind
from wiki.pages.forms import Field
from wiki.pages.visit import CurrentVisit, Visit, page_router
from wiki.parameters import Parameters, take
from wiki.present.grids import Cell, Grid, Piece, name_cell
from wiki.present.kinds import presenter
from wiki.present.overviews import overviews
from wiki.present.tools import tools
from wiki.queries.filters import OPERATORS, Listing, filters_of, paths_of, sort_keys

router = page_router()

_FEW_COLUMNS = 4
_SPARSE = 0.45


@router.get("/{edition:page}")
async def edition_page(visit: CurrentVisit) -> Response:
    library = visit.library
    facts = {
        "tables": overviews(library, visit.edition).values(),
        "versions": visit.versions(),
        "tools": tools(library, visit.edition),
        "floors": list(library.catalog(visit.edition).of(Floor).values()),
    }
    return visit.moved(f"/{visit.edition}") or visit.render("edition.html", facts)


@dataclass(frozen=True)
class Heading:
    label: str
    url: str | None
    order: str | None


def _heading(visit: Visit, kind: Kind, label: str, field: str, numeric: bool) -> Heading:
    if field not in sort_keys(kind):
        return Heading(label, None, None)
    order = {field: "ascending", f"-{field}": "descending"}.get(visit.parameters.get("sort", ""))
    descending = order == "ascending" or (order is None and numeric)
    url = visit.url(visit.path, {**visit.parameters, "sort": f"-{field}" if descending else field})
    return Heading(label, url, order)


def _table(
    visit: Visit, kind: Kind, entries: list[AnyEntry], depth: int | None
) -> tuple[list[Heading], Grid]:
    slots = presenter(kind, depth).index_slots
    asked = {
        name.lstrip("-").partition("__")[0]
        for name in (*visit.parameters, visit.parameters.get("sort", ""))
    }
    columns = {slot: [slot.cell(entry) for entry in entries] for slot in slots}
    # A column that few rows fill waits until a filter makes it useful, or the reader asks for it.
    columns = {
        slot: cells
        for slot, cells in columns.items()
        if sum(bool(cell.pieces) for cell in cells) > len(cells) * _SPARSE
        or asked.intersection(slot.fields)
    }
    headings = [_heading(visit, kind, "Name", "name", numeric=False)]
    headings += [_heading(visit, kind, s.label, s.fields[-1], s.numeric) for s in columns]
    rows = [
        [name_cell(e), *(cells[i] for cells in columns.values())] for i, e in enumerate(entries)
    ]
    if len(headings) <= _FEW_COLUMNS:
        headings.append(Heading("Summary", None, None))
        for row, entry in zip(rows, entries, strict=True):
            row.append(Cell([Piece(entry.summary)], wordy=True))
    return headings, Grid(kind.label, [heading.label for heading in headings], rows)


def _quick_filters(visit: Visit, kind: Kind) -> list[Field]:
    """A box for the name, and a menu for each key column that has few values."""
    typed, records = visit.parameters, visit.library.records(visit.edition, kind.name, visit.basis)
    fields = [Field("name__contains", "Name", "text", typed.get("name__contains", ""))]
    for name, path in paths_of(kind.name).items():
        column = path.column
        is_key = name in kind.columns and column.key and not column.numeric
        if is_key or name in presenter(kind).menus:
            used = {value for entry in records.values() for value in path.values(entry)}
            if column.target:
                targets = visit.library.records(visit.edition, column.target).values()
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


def _active(visit: Visit, kind: Kind, filters: Parameters) -> list[tuple[str, str]]:
    """Each filter in words, with the address that removes it."""
    active = []
    for name, text in filters.items():
        known = filters_of(kind.name).get(name)
        percent = "%" if known and known[0].column.unit == "share" and text[-1].isdigit() else ""
        wording = (
            f"{known[0].label} {known[1].wording}: {text}{percent}" if known else f"{name}: {text}"
        )
        active.append((wording, visit.url(visit.path, {**visit.parameters, name: ""})))
    return active


def _is_slip(name: str, kind: Kind) -> bool:
    field, test, _ = name.partition("__")
    return bool(test or get_close_matches(field, paths_of(kind.name), cutoff=0.8))


def _leave_out_unfit(visit: Visit, kind: Kind) -> None:
    """A filter from another version may name a record that this one lacks."""
    for name, (path, _) in filters_of(kind.name).items():
        if text := visit.parameters.get(name):
            try:
                Listing(visit.library, visit.edition, kind, visit.basis, {name: text}).select(())
            except (Refusal, InputError):
                visit.leave_out(name, f"the filter on {path.label}", text)


@router.get("/{edition:page}/{kind}")
async def kind_page(visit: CurrentVisit, kind: str) -> Response:
    shape = visit.library.kind(visit.edition, kind)
    where, suffix, value = (take(visit.parameters, name) for name in ("where", "op", "value"))
    if where:
        added = {where + suffix: value or ("true" if suffix == "__isnull" else "")}
        return RedirectResponse(visit.url(visit.path, visit.parameters | added), 303)
    if moved := visit.moved(f"/{visit.edition}/{shape.name}"):
        return moved
    # Other sites add parameters of their own to links. A slip such as `strenght` is still named.
    known = filters_of(shape.name)
    visit.parameters = {
        name: text
        for name, text in visit.parameters.items()
        if text.strip() and (name == "sort" or name in known or _is_slip(name, shape))
    }
    if visit.carried_from:
        _leave_out_unfit(visit, shape)
    filters = dict(visit.parameters)
    sort, depth = take(filters, "sort"), None
    query, error = (
        Listing(visit.library, visit.edition, shape, visit.basis, filters, as_shown=True),
        "",
    )
    try:
        entries, depth = query.ordered(query.select(("sort", "basis")), sort), query.depth
    except (Refusal, InputError) as refusal:
        entries, error = [], str(refusal)
    fields = _quick_filters(visit, shape)
    shown = {field.name for field in fields}
    fields += [
        Field(n, n, "hidden", text) for n, text in visit.parameters.items() if n not in shown
    ]
    headings, table = _table(visit, shape, entries, depth)
    facts: Facts = {
        "kind": shape,
        "versions": visit.versions(),
        "headings": headings,
        "table": table,
        "fields": fields + _builder(shape),
        "active": _active(visit, shape, filters),
        "error": error,
        "depth": depth,
        "as_data": {**visit.parameters, "as_shown": "true" if filters else ""},
        "stacked": len(headings) <= _FEW_COLUMNS + 1,
    }
    return visit.render("index.html", facts, 422 if error else 200, shape.name)
