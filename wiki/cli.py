"""The `almanac` command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import orjson
import typer

from rules import InputError
from rules.engine.inputs import quoted
from wiki import compiler, paths
from wiki.calculate import Calculator
from wiki.compiler.faults import ContentError
from wiki.errors import Refusal, invalid
from wiki.formatting import show_output, show_value
from wiki.models.reference import schema_reference
from wiki.parameters import read_basis
from wiki.queries.library import Library
from wiki.queries.store import DatabaseError
from wiki.settings import DEFAULT_CACHE_MB, Settings, SettingsError

app = typer.Typer(
    help="The Pixel Dungeon Almanac: a reference wiki, rules engine and query API.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

ContentOption = Annotated[
    Path, typer.Option(help="The content folder.", show_default="the almanac's own")
]
DatabaseOption = Annotated[
    Path | None, typer.Option(help="A database to read in place of the default. Never written.")
]


@contextmanager
def _plain_errors(*, faults_to_stderr: bool = True) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        count = len(error.faults)
        typer.echo(f"{error}\n{count} fault{'s' if count > 1 else ''} found.", err=faults_to_stderr)
        raise typer.Exit(1) from None
    except (compiler.BuildError, DatabaseError, SettingsError, Refusal, InputError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None


def _database(given: Path | None) -> Path:
    """The given file as it is, or the default one, rebuilt if it is missing or stale."""
    if given:
        return given
    database = paths.default_database()
    if not compiler.is_current(paths.CONTENT, database):
        typer.echo(f"Building {database} ...", err=True)
        compiler.rebuild_apart(paths.CONTENT, database)
    return database


@app.command()
def check(content: ContentOption = paths.CONTENT) -> None:
    """Report every fault in the content."""
    with _plain_errors(faults_to_stderr=False):
        typer.echo(f"{len(compiler.check(content).records())} records, no faults.")


@app.command()
def build(
    content: ContentOption = paths.CONTENT,
    db: Annotated[Path | None, typer.Option(help="Where to write the database.")] = None,
) -> None:
    """Compile the content into data.db."""
    database = db or paths.default_database()
    with _plain_errors():
        built = compiler.build(content, database, replace_any=db is None)
    typer.echo(f"Wrote {len(built.records())} records to {database}.")


@app.command()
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

    with _plain_errors():
        settings = Settings(_database(db), public_url, cache_mb)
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


@app.command()
def calc(
    edition: Annotated[str, typer.Argument(help="Such as sps-0.9.4.")],
    rule: Annotated[str, typer.Argument(help="Such as ring-of-force.")],
    inputs: Annotated[list[str] | None, typer.Argument(metavar="NAME=VALUE...")] = None,
    basis: Annotated[str, typer.Option(help="docs or code.")] = "docs",
    as_json: Annotated[bool, typer.Option("--json", help="Print what the API answers.")] = False,
    db: DatabaseOption = None,
) -> None:
    """Run a rule, and print its result and steps."""
    with _plain_errors():
        typed = {"basis": basis}
        for pair in inputs or ():
            name, equals, value = pair.partition("=")
            if not equals:
                raise invalid("inputs", f"Write NAME=VALUE, not {quoted(pair)}.")
            typed[name.strip()] = value
        chosen = read_basis(typed)
        library = Library(_database(db))
        calculator = Calculator.named(library, library.edition(edition).slug, rule)
        answer = calculator.answer(calculator.read(typed), chosen)
    if as_json:
        typer.echo(orjson.dumps(answer, option=orjson.OPT_INDENT_2))
        return
    typer.echo(f"{calculator.rule.title} ({calculator.edition}, {answer.basis} basis)")
    for name, output in calculator.rule.outputs.items():
        if output.is_distribution:
            continue
        line = f"  {output.label}: {show_output(output, answer.result[name])}"
        if answer.differs and (other := answer.differs.result[name]) != answer.result[name]:
            line += f" ({answer.differs.basis}: {show_output(output, other)})"
        typer.echo(line)
    typer.echo("Steps")
    for step in answer.steps:
        typer.echo(f"  {step.label}: {step.expression} = {show_value(step.value)}")
    for warning in answer.warnings:
        typer.echo(f"Note: {warning}")


@app.command()
def schema() -> None:
    """Print the reference of content fields and database tables, as Markdown."""
    typer.echo(schema_reference(), nl=False)


@app.command()
def verify(
    edition: Annotated[str, typer.Argument(help="Such as shattered-1.3.1.")],
    path: Annotated[Path, typer.Argument(help="A checkout of the game's source.")],
    write: Annotated[bool, typer.Option("--write", help="Bring the code's values in.")] = False,
    content: ContentOption = paths.CONTENT,
) -> None:
    """Compare enemies', weapons' and armors' stats with the game's code."""
    try:
        from wiki.verify.command import run
    except ModuleNotFoundError as missing:
        typer.echo(
            f"Error: verify needs {missing.name}. In a clone, run: pip install '.[verify]'",
            err=True,
        )
        raise typer.Exit(1) from None
    raise typer.Exit(run(edition, path, content, write))
