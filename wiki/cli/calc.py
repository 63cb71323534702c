"""`almanac calc`."""

from typing import Annotated

import orjson
import typer

from rules.engine.inputs import quoted
from wiki.calculate import Calculator
from wiki.cli.shared import DatabaseOption, database_to_read, plain_errors
from wiki.errors import invalid
from wiki.formatting import show_output, show_value
from wiki.parameters import read_basis
from wiki.queries.library import Library


def calc(
    edition: Annotated[str, typer.Argument(help="Such as sps-0.9.4.")],
    rule: Annotated[str, typer.Argument(help="Such as ring-of-force.")],
    inputs: Annotated[list[str] | None, typer.Argument(metavar="NAME=VALUE...")] = None,
    basis: Annotated[str, typer.Option(help="docs or code.", show_default="docs")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print what the API answers.")] = False,
    db: DatabaseOption = None,
) -> None:
    """Run a rule, and print its result and steps."""
    with plain_errors():
        typed = {"basis": basis} if basis else {}
        for pair in inputs or ():
            name, equals, value = pair.partition("=")
            if not equals:
                raise invalid("inputs", f"Write NAME=VALUE, not {quoted(pair)}.")
            name = name.strip()
            if typed.setdefault(name, value) != value:
                raise invalid(name, "Is given twice with different values. Give it once.")
        chosen = read_basis(typed)
        library = Library(database_to_read(db))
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
