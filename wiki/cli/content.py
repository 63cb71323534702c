"""Commands for those who write content."""

from pathlib import Path
from typing import Annotated

import typer

from wiki import compiler, paths
from wiki.cli.shared import ContentOption, plain_errors
from wiki.models.reference import schema_reference


def check(content: ContentOption = paths.CONTENT) -> None:
    """Report every fault in the content."""
    with plain_errors(faults_to_stderr=False):
        typer.echo(f"{len(compiler.check(content).records())} records, no faults.")


def build(
    content: ContentOption = paths.CONTENT,
    db: Annotated[Path | None, typer.Option(help="Where to write the database.")] = None,
) -> None:
    """Compile the content into data.db."""
    database = db or paths.default_database()
    with plain_errors():
        built = compiler.build(content, database, replace_any=db is None)
    typer.echo(f"Wrote {len(built.records())} records to {database}.")


def schema() -> None:
    """Print the reference of content fields and database tables, as Markdown."""
    typer.echo(schema_reference(), nl=False)
