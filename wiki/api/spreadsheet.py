"""Lists as CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable, Sequence

from fastapi import Response

from wiki.models.base import Facts
from wiki.models.shapes import Kind
from wiki.queries.describe import kit_text, row_text
from wiki.queries.entries import Entry
from wiki.queries.filters import sort_keys
from wiki.queries.grids import Grid

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def _flat(value: object) -> object:
    """A reference reads as its name, a source as its place, a list with semicolons."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return "; ".join(str(_flat(member)) for member in value)
    if isinstance(value, dict):
        if "place" in value:
            return f"{value['title']}: {value['place']}"
        if "name" in value:
            return value["name"]
        return ", ".join(f"{key} {_flat(cell)}" for key, cell in value.items() if cell is not None)
    return value


def _inert(value: object) -> object:
    """Text that a spreadsheet would run gets a leading apostrophe. Numbers are left as they are."""
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value


def csv_response(name: str, header: Sequence[str], rows: Iterable[Facts]) -> Response:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(header)
    writer.writerows([_inert(_flat(row[column])) for column in header] for row in rows)
    return Response(
        # Excel reads UTF-8 only after a BOM.
        out.getvalue().encode("utf-8-sig"),
        media_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}.csv"'},
    )


def grids_as_csv(name: str, grids: list[Grid]) -> Response:
    """One sheet, with the columns of all the grids."""
    header = list(dict.fromkeys(column for grid in grids for column in grid.columns))
    rows = (
        dict.fromkeys(header)
        | {
            column: cell.text if cell.number is None else cell.number
            for column, cell in zip(grid.columns, row, strict=True)
        }
        for grid in grids
        for row in grid.rows
    )
    return csv_response(name, header, rows)


def default_columns(kind: Kind) -> list[str]:
    relations = [name for name, relation in kind.relations.items() if not relation.wording]
    return [*sort_keys(kind), *relations, "aliases", "edition", "sources"]


def readable_relations(entry: Entry) -> Facts:
    """Each relation as short phrases, such as `+1 Vest`."""
    phrases = {
        name: [row_text(entry, relation, row) for row in relation.rows(entry.facts)]
        for name, relation in entry.kind.relations.items()
        if not relation.wording
    }
    if "starting_items" in phrases:
        phrases["starting_items"] = [kit_text(entry, row) for row in entry.facts["starting_items"]]
    return phrases
