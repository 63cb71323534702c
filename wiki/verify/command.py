"""`almanac verify EDITION PATH`."""

import sys
from collections import Counter
from collections.abc import Collection
from functools import partial
from pathlib import Path

from wiki.compiler.content import EDITION_FILE, Content, read_content
from wiki.compiler.records import Compiled
from wiki.models import KINDS
from wiki.text import did_you_mean
from wiki.verify import report
from wiki.verify.catalog import read_catalog
from wiki.verify.checkout import checked_out_commit, open_checkout
from wiki.verify.comparison import CLASS_FIELD, Status, compare
from wiki.verify.errors import VerifyError
from wiki.verify.games import GAMES, Game
from wiki.verify.java.classes import Sources
from wiki.verify.merging import merge
from wiki.verify.optional import drop_unheld
from wiki.verify.reader import Reader, code_facts
from wiki.verify.readings import Readings
from wiki.verify.survey import SURVEYED_KINDS, unrecorded
from wiki.verify.writing import update_page, write_summary

AGREES, DIFFERS, STOPPED = 0, 1, 2


def run(edition: str, checkout: Path, content: Path, write: bool) -> int:
    """Prints a report and returns the exit code."""
    try:
        return _verify(edition, checkout, content, write)
    except VerifyError as error:
        print(error, file=sys.stderr)
        return STOPPED


def _verify(edition: str, checkout: Path, root: Path, write: bool) -> int:
    content = read_content(root)
    game, sources = _open(edition, checkout, content)
    records = [r for r in _existing(content, edition, game.kinds) if code_facts(r)[CLASS_FIELD]]
    reader = Reader(game, sources, records)
    # Every class is read before anything is written, so that a broken checkout changes nothing.
    readings = {record.file: reader.read(record) for record in records}
    unheld = drop_unheld(records, readings)
    records = [record for record in records if readings[record.file] != {}]
    _print_notes(edition, checkout, content, game, sources)
    report.print_unheld(unheld)

    refusals = []
    if write:
        refusals = _write(records, readings, content, root)
        content, files = read_content(root), {record.file for record in records}
        records = [r for r in _existing(content, edition, game.kinds) if r.file in files]
    findings = [found for record in records for found in compare(record, readings[record.file])]
    counts = Counter(finding.status for finding in findings)
    folders = tuple(f"{edition}/{kind}/" for kind in game.kinds)
    compiled = {record.file for record in content.records()}
    lost = [f for f in content.faults if f.file.startswith(folders) and f.file not in compiled]
    if write:
        write_summary(
            root / edition, counts[Status.AGREES], counts[Status.UNREADABLE], len(records)
        )

    report.print_findings(findings)
    report.section("Not compared, because of a fault", map(str, lost))
    report.section("Not written", refusals)
    report.print_totals(edition, len(records), counts)
    failed = counts[Status.DIFFERS] or counts[Status.MISSING] or lost or refusals
    return DIFFERS if failed else AGREES


def _open(name: str, checkout: Path, content: Content) -> tuple[Game, Sources]:
    if name not in content.editions:
        faults = [
            str(fault)
            for fault in content.faults
            if fault.file.endswith(EDITION_FILE) or not content.editions
        ]
        hint = did_you_mean(name, content.editions) if content.editions else ""
        raise VerifyError("\n".join([*faults, f"No edition '{name}'. {hint}".strip()]))
    edition = content.editions[name]
    if edition.game not in GAMES:
        raise VerifyError(f"The code of '{edition.game}' cannot be read, only {', '.join(GAMES)}.")
    game = GAMES[edition.game]
    return game, open_checkout(checkout, edition, list(content.editions.values()), game)


def _existing(content: Content, edition: str, kinds: Collection[str]) -> list[Compiled]:
    """The edition's records of things that the game's code has."""
    return [
        record
        for record in content.records()
        if record.edition == edition and record.kind.name in kinds and code_facts(record)["exists"]
    ]


def _print_notes(name: str, checkout: Path, content: Content, game: Game, sources: Sources) -> None:
    edition = content.editions[name]
    commit = checked_out_commit(checkout)
    if commit and commit != edition.commit:
        print(f"The checkout is at {commit[:10]}, but {name} cites {edition.commit[:10]}.\n")
    readable = _existing(content, name, game.kinds)
    nameless = [record.file for record in readable if not code_facts(record)[CLASS_FIELD]]
    report.section(f"Records without a {CLASS_FIELD} (for information)", nameless)
    # An edition that leaves out mobs or items would list nearly every class.
    if not set(SURVEYED_KINDS) <= set(edition.covers):
        return
    recorded = {code_facts(r).get(CLASS_FIELD, "") for r in _existing(content, name, KINDS)}
    catalog = read_catalog(game, sources)
    paths, problems = unrecorded(sources, recorded | catalog.paths())
    report.section("Classes without a record (for information)", paths)
    report.section("Files left out of that search", problems)
    report.print_catalog(catalog, recorded)


def _write(
    records: list[Compiled], readings: dict[str, Readings | None], content: Content, root: Path
) -> list[str]:
    """Returns a message for each file that had to be left as it was."""
    faults = {fault.file: fault for fault in content.faults}
    refusals, written = [], []
    for record in records:
        if record.file in faults:
            refusals.append(str(faults[record.file]))
            continue
        inherited = {}
        if record.header.inherits:
            of_parent = content.by_kind[
                str(content.editions[record.edition].parent), record.kind.name
            ]
            inherited = code_facts(of_parent[str(record.predecessor)])
        found = readings[record.file] or {}
        try:
            change = partial(merge, record=record, inherited=inherited, readings=found)
            if update_page(root / record.file, change):
                written.append(record.file)
        except VerifyError as error:
            refusals.append(f"{record.file}: {error}.")
    report.section("Written", written)
    return refusals
