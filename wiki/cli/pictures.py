"""`almanac pictures`."""

from pathlib import Path
from typing import Annotated

import typer

from wiki.cli.shared import DatabaseOption, database_to_read, plain_errors
from wiki.paths import pictures_folder
from wiki.verify.errors import VerifyError


def pictures(
    edition: Annotated[str, typer.Argument(help="Such as shattered-3.3.6.")],
    checkout: Annotated[
        Path | None,
        typer.Argument(help="A copy of the game's source.", show_default="fetched with git"),
    ] = None,
    db: DatabaseOption = None,
) -> None:
    """Cut the game's own sprites from its source, for pages and the API to show."""
    try:
        from wiki.queries.library import Library
        from wiki.verify.pictures.command import run
    except ModuleNotFoundError as missing:
        typer.echo(
            f"Error: pictures needs {missing.name}. In a clone, run: pip install '.[verify]'",
            err=True,
        )
        raise typer.Exit(1) from None
    with plain_errors():
        try:
            run(Library(database_to_read(db)), edition, checkout, pictures_folder())
        except VerifyError as error:
            typer.echo(f"Error: {error} Nothing was changed.", err=True)
            raise typer.Exit(1) from None
