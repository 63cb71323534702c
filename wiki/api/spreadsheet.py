"""Lists as CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable, Sequence

from fastapi import Response

from wiki.models.base import Facts
from wiki.present.grids import Grid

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
