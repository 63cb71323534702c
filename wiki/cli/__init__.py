"""The `almanac` command. To add to it, write a function in a module here and list it below."""

import typer

from wiki.cli import calc, content, names, pictures, release, serve, show, terminal, verify

app = typer.Typer(
    help="The Pixel Dungeon Almanac: a reference wiki, rules engine and query API.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

app.callback()(terminal.prepare)
app.command()(content.check)
app.command()(content.build)
app.command()(serve.serve)
app.command()(show.show)
app.command()(calc.calc)
app.command()(content.schema)
app.command()(pictures.pictures)
app.command()(verify.verify)
app.command()(names.names)
app.command()(release.release)
app.command()(release.worklist)
app.command()(release.confirm)
