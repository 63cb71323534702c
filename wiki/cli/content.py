"""Commands for those who write content."""

from pathlib import Path
from typing import Annotated

import typer

from wiki import compiler, paths
from wiki.cli.shared import ContentOption, plain_errors
from wiki.compiler.content import EDITION_FILE
from wiki.models.reference import schema_reference


def _say_which(doing: str, content: Path) -> None:
    """An installed almanac reads its own copy, even when it is run inside a clone."""
    typer.echo(f"{doing} {content.absolute()}", err=True)
    here = Path("content")
    is_another = any(here.glob(f"*/{EDITION_FILE}")) and here.resolve() != content.resolve()
    if content == paths.CONTENT and is_another:
        typer.echo(
            "That is not the content folder here. For that, add: --content content", err=True
        )


def check(content: ContentOption = paths.CONTENT) -> None:
    """Report every fault in the content."""
    with plain_errors(faults_to_stderr=False):
        _say_which("Checking", content)
        checked = compiler.check(content)
    typer.echo(f"{len(checked.records())} records, no faults.")
    for edition, worklist in checked.worklists.items():
        if worklist.left:
            typer.echo(f"{edition}: {worklist.summary()}")


def build(
    content: ContentOption = paths.CONTENT,
    db: Annotated[Path | None, typer.Option(help="Where to write the database.")] = None,
) -> None:
    """Compile the content into data.db."""
    database = db or paths.default_database()
    with plain_errors():
        _say_which("Reading", content)
        built = compiler.build(content, database, replace_any=db is None)
    typer.echo(f"Wrote {len(built.records())} records to {database}.")


def schema() -> None:
    """Print the reference of content fields and database tables, as Markdown."""
    typer.echo(schema_reference().encode(), nl=False)
