"""The page of an edition, its hubs, and the sortable, filterable table of each kind."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from itertools import groupby

from fastapi import Response
from fastapi.responses import RedirectResponse

from rules import InputError
from wiki.errors import Refusal
from wiki.models import KINDS
from wiki.models.base import Facts
from wiki.models.dungeon import Floor
from wiki.models.entries import AnyEntry
from wiki.models.shapes import Kind
from wiki.pages.filter_form import FilterForm
from wiki.pages.paging import Pager, take_offset
from wiki.pages.visit import CurrentVisit, Visit, page_router
from wiki.parameters import Parameters, take
from wiki.present.columns import SUMMARY, filled_columns, named_slots
from wiki.present.grids import name_cell
from wiki.present.hubs import HUBS, Hub, grouped, members
from wiki.present.kinds import presenter
from wiki.present.navigation import listed, menu, neighbours
from wiki.present.overviews import overviews
from wiki.present.tools import tools
from wiki.queries.filters import ISNULL, Listing, filters_of, paths_of, sort_keys
from wiki.text import slugify

router = page_router()

_ROWS_OF_AN_INDEX = 50
_ROWS_OF_A_HUB = 100
_HUBS = {hub.slug: hub for hub in HUBS}


@router.get("/{edition:page}")
async def edition_page(visit: CurrentVisit) -> Response:
    library = visit.library
    facts = {
        "topics": menu(library, visit.edition),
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


@dataclass(frozen=True)
class Table:
    """One group's rows on this page. `stacked` ones become cards on a phone."""

    anchor: str
    headings: list[Heading]
    # As UTF-8, since it may be kept, and one dash makes a Python string twice the size.
    rows_html: bytes
    stacked: bool


def _heading(
    visit: Visit, kind: Kind, label: str, fields: tuple[str, ...], numeric: bool
) -> Heading:
    field = fields[-1]
    if field not in sort_keys(kind) or field == "summary":
        return Heading(label, None, None)
    first = visit.parameters.get("sort", "").partition(",")[0]
    order = None
    if first.lstrip("+- ") in fields:
        order = "descending" if first.startswith("-") else "ascending"
    descending = order == "ascending" or (order is None and numeric)
    url = visit.url(visit.path, {**visit.parameters, "sort": f"-{field}" if descending else field})
    return Heading(label, url, order)


def _table(
    visit: Visit,
    kind: Kind,
    hub: Hub | None,
    title: str,
    entries: list[AnyEntry],
    depth: int | None,
) -> Table:
    """What the reader filters or sorts by always has a column."""
    typed = (*visit.parameters, *visit.parameters.get("sort", "").split(","))
    asked = [name.lstrip("+- ").partition("__")[0] for name in typed]
    usual = hub.columns.split() if hub else [s.fields[0] for s in presenter(kind).index_slots]
    slots = named_slots(kind, [*usual, *(name for name in asked if name in kind.columns)], depth)
    columns = filled_columns(slots, entries, asked, chosen=hub is not None)
    headings = [_heading(visit, kind, "Name", ("name",), numeric=False)]
    headings += [_heading(visit, kind, s.label, s.fields, s.numeric) for s in columns]
    rows = [
        [name_cell(e), *(cells[i] for cells in columns.values())] for i, e in enumerate(entries)
    ]
    stacked = SUMMARY in columns or sum(slot.numeric for slot in columns) <= len(columns) / 2
    labels = [heading.label for heading in headings] if stacked else None
    html = "".join(f"<tr>{visit.row(row, labels)}</tr>\n" for row in rows)
    return Table(slugify(title), headings, html.encode(), stacked)


def _kept_table(
    visit: Visit,
    kind: Kind,
    hub: Hub | None,
    title: str,
    entries: list[AnyEntry],
    depth: int | None,
) -> Table:
    """Without filters or a sort, a table depends on the content alone."""
    make = partial(_table, visit, kind, hub, title, entries, depth)
    if visit.parameters:
        return make()
    return visit.library.once(("index table", visit.path, title, entries[0]), make)


def _jumps(rows: list[tuple[str, AnyEntry]], pager: Pager) -> list[tuple[str, str]]:
    """Each group's title and address, which may be on another page."""
    firsts: dict[str, int] = {}
    for index, (title, _) in enumerate(rows):
        firsts.setdefault(title, pager.page_of(index))
    return [
        (title, f"{'' if start == pager.start else pager.url(start)}#{slugify(title)}")
        for title, start in firsts.items()
        if title
    ]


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


def _added_filter(visit: Visit, kind: Kind) -> tuple[str, dict[str, str]]:
    """The field that the reader chose to filter by, and the filter, once it is complete."""
    where, suffix, value = (take(visit.parameters, name) for name in ("where", "op", "value"))
    if suffix == ISNULL.suffix and value != "false":
        value = "true"
    unfit = where in paths_of(kind.name) and where + suffix not in filters_of(kind.name)
    return where, {where + suffix: value} if where and value and not unfit else {}


def _keep_known_parameters(visit: Visit, kind: Kind) -> None:
    """Other sites add their own to links. A slip such as `strenght` is still named."""
    known = filters_of(kind.name)
    visit.parameters = {
        name: text
        for name, text in visit.parameters.items()
        if text.strip() and (name == "sort" or name in known or _is_slip(name, kind))
    }
    if visit.carried_from:
        _leave_out_unfit(visit, kind)


def _hub_filter(hub: Hub | None, filters: Parameters) -> Parameters:
    """What narrows a kind to a hub. The reader's own filter on that field takes its place."""
    if not hub or not hub.values or {hub.field, f"{hub.field}__in"} & filters.keys():
        return {}
    return {f"{hub.field}__in": ",".join(hub.values)}


def _surroundings(visit: Visit, kind: Kind, slug: str) -> Facts:
    """The lists around this one: in other versions, of the same kind and of the same topic."""
    library, versions = visit.library, visit.versions()
    lists = listed(library, visit.edition)
    full = [each for each in versions if (each[0], kind.name) in library.covered]
    in_brief = (visit.edition, kind.name) not in library.covered
    return {
        "versions": versions,
        "fuller": full[-1] if full and in_brief else None,
        "emblem": lists[slug].emblem if slug in lists else None,
        "narrower": [e for e in lists.values() if e.emblem.kind is kind and e.slug != slug],
        "neighbours": neighbours(library, visit.edition, slug),
    }


@router.get("/{edition:page}/{kind}")
async def kind_page(visit: CurrentVisit, kind: str) -> Response:
    library, edition, basis = visit.library, visit.edition, visit.basis
    slug = kind.lower() if kind.lower() in _HUBS else library.kind(edition, kind).name
    hub = _HUBS.get(slug)
    shape = KINDS[hub.kind if hub else slug]
    if moved := visit.moved(f"/{edition}/{slug}"):
        return moved
    where, added = _added_filter(visit, shape)
    if added:
        return RedirectResponse(visit.url(visit.path, visit.parameters | added), 303)
    offset = take_offset(visit)
    _keep_known_parameters(visit, shape)
    filters = dict(visit.parameters)
    sort, depth, error = take(filters, "sort"), None, ""
    narrowing = _hub_filter(hub, filters)
    if hub and not visit.parameters:
        rows = grouped(library, edition, hub, basis)
    else:
        query = Listing(library, edition, shape, basis, filters | narrowing, as_shown=True)
        try:
            found, depth = query.ordered(query.select(("sort", "basis")), sort), query.depth
        except (Refusal, InputError) as refusal:
            found, error = [], str(refusal)
        rows = [("", entry) for entry in found]
    pager = Pager(visit, len(rows), _ROWS_OF_A_HUB if hub else _ROWS_OF_AN_INDEX, offset)
    page = groupby(rows[pager.start : pager.end], key=lambda row: row[0])
    everything = library.records(edition, shape.name, basis).values()
    form = FilterForm(visit, shape, members(library, edition, hub, basis) if hub else everything)
    facts: Facts = {
        "kind": shape,
        "hub": hub,
        "groups": {title: [entry for _, entry in group] for title, group in page},
        # The template asks for each table, since a gallery or a tree shows none.
        "table_of": partial(_kept_table, visit, shape, hub, depth=depth),
        "jumps": _jumps(rows, pager),
        "pager": pager,
        "filter_form": form,
        "where": where,
        "active": form.active(filters),
        "error": error,
        "depth": depth,
        "as_data": {**visit.parameters, **narrowing, "as_shown": "true" if filters else ""},
        **_surroundings(visit, shape, slug),
        **presenter(shape).index_extras(library.catalog(edition, basis), visit.parameters),
    }
    return visit.render("index.html", facts, 422 if error else 200, shape.name)
