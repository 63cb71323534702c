"""`almanac serve`."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wiki import compiler, paths
from wiki.cli.shared import DatabaseOption, database_to_read, plain_errors
from wiki.processes import collector_paused, end_with_parent, run_apart
from wiki.queries.library import Library
from wiki.queries.store import DatabaseError
from wiki.settings import DEFAULT_CACHE_MB, Settings, SettingsError

if TYPE_CHECKING:
    from fastapi import FastAPI

# How long a stopping server waits for its replies to be read.
GRACE_SECONDS = 5


@contextmanager
def _scratch_database() -> Iterator[Path]:
    with TemporaryDirectory(prefix="almanac-", ignore_cleanup_errors=True) as folder:
        yield Path(folder, "data.db")


def _try_opening(copy: Path, original: Path) -> None:
    try:
        Library(copy)
    except DatabaseError as error:
        raise DatabaseError(str(error).replace(str(copy), str(original))) from None


def _pin(database: Path, copy: Path) -> None:
    """Workers read a copy, so one that is restarted after a rebuild serves what its twins do."""
    if database.is_file():
        shutil.copyfile(database, copy)
    # A bad database is refused once, clearly, and the supervisor holds none in memory.
    run_apart(_try_opening, copy, database)


def _app(settings: Settings | None = None) -> "FastAPI":
    with collector_paused():
        from wiki.app import create_app

        return create_app(settings)


def worker() -> "FastAPI":
    """What each of several processes runs."""
    end_with_parent()
    return _app()


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[
        int,
        typer.Option(
            min=1, max=64, envvar="WEB_CONCURRENCY", help="Processes to run; --reload runs one."
        ),
    ] = 1,
    db: DatabaseOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="ALMANAC_PUBLIC_URL",
            help="The address that readers use behind a proxy, with any path prefix.",
        ),
    ] = None,
    cache_mb: Annotated[
        int,
        typer.Option(
            min=0, envvar="ALMANAC_CACHE_MB", help="Each worker's response cache; 0 turns it off."
        ),
    ] = DEFAULT_CACHE_MB,
    access_log: Annotated[bool, typer.Option(help="Print a line for each request.")] = False,
    content: Annotated[
        Path | None, typer.Option(help="A content folder to serve in place of the almanac's own.")
    ] = None,
    reload: Annotated[
        bool, typer.Option("--reload", help="Show each edit of the content, or the fault in it.")
    ] = False,
    repository: Annotated[
        str | None,
        typer.Option(envvar="ALMANAC_REPOSITORY", help='The repository that "Fix this" links to.'),
    ] = None,
) -> None:
    """Serve the pages and the API."""
    import uvicorn

    with plain_errors(), ExitStack() as stack:
        if db and (content or reload):
            raise SettingsError("--db is served as it is, so it takes no --content or --reload.")
        workers = 1 if reload else workers
        if content and not content.is_dir():
            raise SettingsError(f"There is no folder {content}.")
        # Made before any build, so that a bad option is refused at once.
        settings = Settings(
            Path(), public_url, cache_mb, repository, pictures=paths.pictures_folder()
        )
        database = (
            stack.enter_context(_scratch_database()) if content or reload else database_to_read(db)
        )
        settings = replace(settings, database=database)
        if content and not reload:
            typer.echo(f"Building {content.absolute()} ...", err=True)
            compiler.rebuild_apart(content, database)
        site: Any
        if reload:
            from wiki.preview import Preview

            site = Preview((content or paths.CONTENT).absolute(), settings)
        elif workers == 1:
            site = _app(settings)
        else:
            pinned = stack.enter_context(_scratch_database())
            _pin(database, pinned)
            os.environ.update(replace(settings, database=pinned).as_environment())
            site = f"{__name__}:worker"
        uvicorn.run(
            site,
            factory=workers > 1,
            host=host,
            port=port,
            # Always given, or uvicorn would read WEB_CONCURRENCY in its own way.
            workers=workers,
            access_log=access_log,
            # Only the log has a use for what a proxy says of the client.
            proxy_headers=access_log,
            server_header=False,
            timeout_graceful_shutdown=GRACE_SECONDS,
            # On a busy machine, the usual five seconds kill workers that are still starting.
            timeout_worker_healthcheck=60,
        )
