"""`almanac pictures EDITION [CHECKOUT]`."""

from contextlib import nullcontext
from pathlib import Path

import typer

from wiki.models import KINDS
from wiki.models.entries import AnyEntry
from wiki.models.tables import EditionRow
from wiki.present.pictures.album import Album, Credit, album_file, write_album
from wiki.queries.library import Library
from wiki.verify.checkout import checked_out_commit, open_checkout
from wiki.verify.errors import VerifyError
from wiki.verify.games import GAMES
from wiki.verify.pictures.art import ART, LICENCE, LICENCE_URL
from wiki.verify.pictures.cloning import cloned
from wiki.verify.pictures.cutting import Cutter
from wiki.verify.pictures.finding import Finder

# With fewer than this, the folder is not the game that it seems to be.
_LEAST_SHARE = 0.5


def _cut(library: Library, edition: EditionRow, checkout: Path) -> dict[AnyEntry, bytes | None]:
    art = ART[edition.game]
    sources = open_checkout(checkout, edition, library.editions.values(), GAMES[edition.game])
    if (commit := checked_out_commit(checkout)) and commit != edition.commit:
        typer.echo(
            f"The checkout is at {commit[:10]}, but {edition.slug} cites {edition.commit[:10]}."
        )
    finder, cutter = Finder(sources, art), Cutter(checkout / art.folder)
    wanted = [
        entry
        for entry in library.entries(edition.slug, "code")
        if entry.exists and entry.kind.name in finder.by_kind
    ]
    cut = {}
    with typer.progressbar(wanted, label="Cutting sprites") as entries:
        for entry in entries:
            sprite = finder.by_kind[entry.kind.name](entry)
            cut[entry] = cutter.png(sprite) if sprite else None
    return cut


def _report(cut: dict[AnyEntry, bytes | None]) -> None:
    for kind in KINDS.values():
        if entries := [entry for entry in cut if entry.kind is kind]:
            missing = [entry.slug for entry in entries if not cut[entry]]
            found = len(entries) - len(missing)
            typer.echo(f"{kind.label}: {found} of {len(entries)} ({found / len(entries):.0%})")
            if missing:
                typer.echo(f"  not found: {', '.join(missing)}")


def run(library: Library, name: str, checkout: Path | None, folder: Path) -> None:
    """Writes only once every sprite is cut, so a failure changes nothing."""
    edition = library.edition(name)
    if edition.game not in ART:
        raise VerifyError(f"The sprites of '{edition.game}' cannot be cut, only {', '.join(ART)}.")
    if checkout is None:
        typer.echo(f"Fetching {edition.repository} at {edition.commit[:10]} ...")
    with nullcontext(checkout) if checkout else cloned(edition.repository, edition.commit) as root:
        cut = _cut(library, edition, root)
    sprites = {(entry.kind.name, entry.slug): png for entry, png in cut.items() if png}
    if not sprites or len(sprites) < _LEAST_SHARE * len(cut):
        raise VerifyError(
            f"Only {len(sprites)} of {len(cut)} sprites were found. Is this {edition.name}?"
        )
    authors = ART[edition.game].authors
    credit = Credit(edition.game_name, authors, edition.repository, LICENCE, LICENCE_URL)
    file = album_file(folder, edition.slug)
    try:
        write_album(file, Album(credit, sprites))
    except OSError as error:
        raise VerifyError(f"{file} cannot be written ({error.strerror}).") from None
    _report(cut)
    typer.echo(f"Wrote {len(sprites)} pictures to {file}. Restart the server to show them.")
    typer.echo(f"They are by {authors}, under the {LICENCE}.")
