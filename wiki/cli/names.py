"""The command that brings in the game's translated names."""

from pathlib import Path
from typing import Annotated

import typer

from wiki import paths
from wiki.cli.shared import ContentOption, plain_errors


def names(
    edition: Annotated[str, typer.Argument(help="Such as shattered-3.3.6.")],
    checkout: Annotated[Path, typer.Argument(help="A checkout of the game's source.")],
    content: ContentOption = paths.CONTENT,
) -> None:
    """Bring the records' names in other languages from the game's translations."""
    from wiki.verify.errors import VerifyError

    try:
        from wiki.verify.names import import_names

        with plain_errors():
            typer.echo(import_names(edition, checkout, content))
    except ModuleNotFoundError as missing:
        problem = f"names needs {missing.name}. In a clone, run: pip install '.[verify]'"
        typer.echo(f"Error: {problem}", err=True)
        raise typer.Exit(1) from None
    except VerifyError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
