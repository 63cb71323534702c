"""`almanac serve`."""

import os
from typing import Annotated

import typer

from wiki.cli.shared import DatabaseOption, database_to_read, plain_errors
from wiki.paths import pictures_folder
from wiki.settings import DEFAULT_CACHE_MB, Settings


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Processes to run.")] = 1,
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
) -> None:
    """Serve the pages and the API."""
    import uvicorn

    from wiki.app import create_app

    with plain_errors():
        settings = Settings(database_to_read(db), public_url, cache_mb, pictures=pictures_folder())
        # Loaded here even for several workers, so that a bad database is refused once, clearly.
        site = create_app(settings)
    if workers == 1:
        uvicorn.run(site, host=host, port=port, access_log=access_log)
        return
    del site
    os.environ.update(settings.as_environment())
    uvicorn.run(
        "wiki.app:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=access_log,
    )
