"""The options and the error handling that commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from rules import InputError
from wiki import compiler, paths
from wiki.compiler.faults import ContentError
from wiki.errors import Refusal
from wiki.processes import ProcessError, unwinding_on_signals
from wiki.queries.store import DatabaseError
from wiki.settings import SettingsError

ContentOption = Annotated[
    Path, typer.Option(help="The content folder.", show_default="the almanac's own")
]
DatabaseOption = Annotated[
    Path | None, typer.Option(help="A database to read in place of the default. Never written.")
]


_PLAIN_ERRORS = (
    compiler.BuildError,
    DatabaseError,
    SettingsError,
    ProcessError,
    Refusal,
    InputError,
    OSError,
)


@contextmanager
def plain_errors(*, faults_to_stderr: bool = True) -> Iterator[None]:
    try:
        with unwinding_on_signals():
            yield
    except BrokenPipeError:
        raise
    except ContentError as error:
        count = len(error.faults)
        typer.echo(f"{error}\n{count} fault{'s' if count > 1 else ''} found.", err=faults_to_stderr)
        raise typer.Exit(1) from None
    except _PLAIN_ERRORS as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None


def database_to_read(given: Path | None) -> Path:
    """The given file as it is, or the default one, rebuilt if it is missing or stale."""
    if given:
        return given
    database = paths.default_database()
    if not compiler.is_current(paths.CONTENT, database):
        typer.echo(f"Building {database} ...", err=True)
        compiler.rebuild_apart(paths.CONTENT, database)
    return database
