"""`almanac show`."""

import shutil
import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

from rules.engine.inputs import quoted
from wiki.cli.shared import DatabaseOption, database_to_read, plain_errors
from wiki.errors import Refusal
from wiki.markup import plain_text
from wiki.models import KINDS
from wiki.models.base import Basis
from wiki.models.entries import AnyEntry
from wiki.parameters import read_basis
from wiki.present.findable import findable
from wiki.present.grids import Cell, Section
from wiki.present.kinds import presenter
from wiki.queries.library import Library
from wiki.queries.newest import newest_with
from wiki.queries.search import Search


def _named(library: Library, edition: str, name: str, basis: Basis) -> list[AnyEntry]:
    """Each record of that name, as several kinds may have one. `kind/name` picks among them."""
    kind, slash, rest = name.partition("/")
    if slash:
        edition = newest_with(library, edition, kind, rest)
        return [library.get(edition, library.kind(edition, kind).name, rest, basis)]
    tries = (library.find(newest_with(library, edition, k, name), k, name, basis) for k in KINDS)
    if found := [entry for entry in tries if entry]:
        return sorted(found, key=lambda entry: entry.name.casefold() != name.casefold())
    hits = Search(library, findable(library)).find(name, newest_with(library, edition))
    close = [f"{hit.kind}/{hit.slug}" for hit in hits if hit.kind in KINDS][:3]
    hint = f" Did you mean {' or '.join(close)}?" if close else ""
    raise Refusal(404, f"Nothing is called {quoted(name)}.{hint}")


def _text(cell: Cell) -> str:
    pieces = (f"{p.text} ({p.aside})" if p.aside else p.text for p in cell.pieces)
    others = (f" [{o.by}: {o.text}]" if o.text else f" [{o.by}]" for o in cell.others)
    return ", ".join(pieces) + "".join(others)


def _rows(section: Section) -> Iterator[str]:
    headed = section.layout in ("table", "stacked")
    for first, *rest in section.grid.rows:
        labels = section.grid.columns[1:] if headed else [""] * len(rest)
        details = [
            f"{label}: {_text(cell)}" if label else _text(cell)
            for label, cell in zip(labels, rest, strict=True)
            if cell.pieces and (cell.others or not cell.usual)
        ]
        yield "  " + " – ".join(filter(None, (_text(first), "; ".join(details))))


def _lines(library: Library, entry: AnyEntry) -> Iterator[str]:
    shown, edition = presenter(entry.kind), library.editions[entry.edition]
    yield f"{entry.name} ({entry.kind.singular}, {edition.name}, {entry.basis} basis)"
    yield from (entry.summary, "")
    yield from (f"  {fact.label}: {_text(fact.cell)}" for fact in shown.infobox(entry))
    for section in (*shown.sections(entry), *shown.backlinks(entry)):
        if section.grid.rows:
            yield from ("", section.grid.title, *_rows(section))
    if entry.prose:
        yield from ("", "Notes", f"  {plain_text(entry.prose)}")
    yield from ("", "Sources")
    for citation in entry.citations:
        yield f"  {library.source(entry.edition, citation)['title']}: {citation.place}"


def show(
    edition: Annotated[str, typer.Argument(help="Such as shattered-3.3.6, or just shattered.")],
    name: Annotated[list[str], typer.Argument(help="A name, an alias or kind/slug.")],
    basis: Annotated[str, typer.Option(help="docs or code.")] = "docs",
    db: DatabaseOption = None,
) -> None:
    """Print a record."""
    with plain_errors():
        chosen, library = read_basis({"basis": basis}), Library(database_to_read(db))
        entry, *namesakes = _named(library, edition, " ".join(name), chosen)
    width = min(shutil.get_terminal_size().columns, 100)
    for line in _lines(library, entry):
        typer.echo(textwrap.fill(line, width, subsequent_indent="    "))
    if namesakes:
        typer.echo(f"\nAlso: {', '.join(f'{e.kind.name}/{e.slug}' for e in namesakes)}")
