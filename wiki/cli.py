"""The `almanac` command."""

from pathlib import Path

import typer

from wiki import compiler
from wiki.compiler.faults import ContentError

app = typer.Typer()


@app.callback()
def main() -> None:
    """The Pixel Dungeon Almanac."""


@app.command()
def check(content: Path = Path(__file__).parent.parent / "content") -> None:
    """Report every fault in the content."""
    try:
        typer.echo(f"{len(compiler.check(content).records())} records, no faults.")
    except ContentError as error:
        typer.echo(str(error))
        raise typer.Exit(1) from None
