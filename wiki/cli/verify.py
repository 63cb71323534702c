"""Commands that read a game's checkout."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from wiki import paths
from wiki.cli.shared import ContentOption


def verify(
    edition: Annotated[str, typer.Argument(help="Such as shattered-1.3.1.")],
    path: Annotated[Path, typer.Argument(help="A checkout of the game's source.")],
    write: Annotated[bool, typer.Option("--write", help="Bring the code's values in.")] = False,
    content: ContentOption = paths.CONTENT,
) -> None:
    """Compare enemies, items, talents and recipes with the game's code."""
    try:
        from wiki.verify.command import run
        from wiki.verify.release.readers import blank_files
    except ModuleNotFoundError as missing:
        typer.echo(
            f"Error: verify needs {missing.name}. In a clone, run: pip install '.[verify]'",
            err=True,
        )
        raise typer.Exit(1) from None
    with blank_files(content, edition) if write else nullcontext():
        raise typer.Exit(run(edition, path, content, write))
