"""Commands for adding a release of a game, and for working through its worklist."""

import gc
import json
import signal
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from wiki import paths
from wiki.cli.shared import ContentOption, plain_errors
from wiki.compiler.carrying.comparison import read_comparison
from wiki.compiler.carrying.confirmations import confirmation_file
from wiki.compiler.carrying.worklist import SHARED, Task, Worklist
from wiki.compiler.content import Content, read_content
from wiki.compiler.faults import ContentError
from wiki.text import did_you_mean
from wiki.verify.errors import VerifyError

EditionArgument = Annotated[str, typer.Argument(help="Such as shattered-3.3.8.")]


@contextmanager
def _stopping() -> Iterator[None]:
    try:
        with plain_errors():
            yield
    except ModuleNotFoundError as missing:
        hint = "In a clone, run: pip install '.[verify]'"
        typer.echo(f"Error: this needs {missing.name}. {hint}", err=True)
        raise typer.Exit(1) from None
    except BrokenPipeError:
        raise
    except (VerifyError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(2) from None


def release(
    edition: EditionArgument,
    checkout: Annotated[Path, typer.Argument(help="A git checkout of the game, at the release.")],
    parent: Annotated[str, typer.Option(help="The edition before it.")],
    content: ContentOption = paths.CONTENT,
) -> None:
    """Add a release of a game: carry over what is untouched, and list what must be checked."""
    # Being told to stop then undoes a half-saved run, as Ctrl-C does.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Two whole games' syntax trees are held, and scanning those for garbage doubles the time.
    thresholds = gc.get_threshold()
    gc.set_threshold(500_000)
    try:
        with _stopping():
            from wiki.verify.release import command

            made = command.release(edition, checkout, parent, content, typer.echo)
            if faults := [f for f in made.faults if f.file.startswith(f"{edition}/")]:
                typer.echo(f"\n{edition} is saved, but these need mending:", err=True)
                raise ContentError(faults)
    finally:
        signal.signal(signal.SIGTERM, usual)
        gc.set_threshold(*thresholds)


def _worklist(edition: str, content: Content) -> Worklist:
    if edition in content.worklists:
        return content.worklists[edition]
    if faults := [fault for fault in content.faults if fault.file.startswith(f"{edition}/")]:
        raise ContentError(faults)
    if edition in content.editions:
        raise VerifyError(f"{edition} has no worklist, as `almanac release` did not make it.")
    raise VerifyError(f"No edition '{edition}'. {did_you_mean(edition, content.editions)}")


def _reasons(task: Task) -> str:
    files = {change.file.rpartition("/")[2]: None for change in task.changes if not change.shared}
    above = {change.file.rpartition("/")[2]: None for change in task.changes if change.shared}
    parts = [", ".join(files), f"(inherits {', '.join(above)})" if above else "", *task.remarks]
    return " ".join(filter(None, parts))


def worklist(
    edition: EditionArgument,
    only: Annotated[
        list[str] | None, typer.Argument(help="Kinds or entries, such as mobs or mobs/goo.")
    ] = None,
    diff: Annotated[
        Path | None, typer.Option(help="A checkout of the game, to show each entry's diff from.")
    ] = None,
    content: ContentOption = paths.CONTENT,
) -> None:
    """List what is not yet checked for an edition."""
    with _stopping():
        read = read_content(content)
        listed = _worklist(edition, read)
        tasks = [
            task
            for name, task in (listed.shared | listed.left).items()
            if not only or any(f"{name}/".startswith(f"{each.rstrip('/')}/") for each in only)
        ]
        if diff:
            from wiki.verify.release.diffs import Diffs
            from wiki.verify.release.git import Repository

            repository, parent = Repository(diff), str(read.editions[edition].parent)
            for name in (parent, edition):
                repository.require(read.editions[name].commit, name, read.editions[name].repository)
            code_roots = read.editions[parent].code_root, read.editions[edition].code_root
            diffs = Diffs(repository, read_comparison(content / edition), code_roots)
        heirs = Counter(
            file
            for task in listed.left.values()
            for file in {change.file for change in task.changes if change.shared}
        )
        for task in tasks:
            if diff:
                typer.echo(diffs.entry(task))
            elif task.kind == SHARED:
                typer.echo(f"{task.name}  inherited by {heirs[task.changes[0].file]}")
            else:
                typer.echo(f"{task.name}  {_reasons(task)}")
        typer.echo(f"{edition}: {listed.summary()}")


def confirm(
    edition: EditionArgument,
    entries: Annotated[list[str], typer.Argument(help="Such as mobs/goo or rules/fight.")],
    note: Annotated[str | None, typer.Option(help="What was found, for reviewers.")] = None,
    content: ContentOption = paths.CONTENT,
) -> None:
    """Record that entries of the worklist are right for an edition, as they now stand."""
    with _stopping():
        listed = _worklist(edition, read_content(content))
        known = listed.shared | listed.left | listed.confirmed
        if unknown := [name for name in entries if name not in known]:
            hint = did_you_mean(unknown[0], known) if known else ""
            raise VerifyError(
                f"Not on the worklist: {', '.join(unknown)}. None was confirmed. {hint}"
            )
        for name in entries:
            if note or name not in listed.confirmed:
                path = confirmation_file(content / edition, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                said = f"note = {json.dumps(note, ensure_ascii=False)}\n" if note else ""
                path.write_text(f'stamp = "{known[name].stamp}"\n{said}', encoding="utf-8")
        typer.echo(f"Confirmed {len(set(entries))} for {edition}.")
