"""`almanac verify EDITION PATH`."""

import sys
from collections import Counter
from functools import partial
from pathlib import Path

from wiki.compiler.content import EDITION_FILE, Content, read_content
from wiki.compiler.records import Compiled
from wiki.text import did_you_mean
from wiki.verify import report
from wiki.verify.checkout import checked_out_commit, open_checkout
from wiki.verify.comparison import CLASS_FIELD, KINDS, Status, candidates, compare, read_class
from wiki.verify.errors import VerifyError
from wiki.verify.games import GAMES, Game
from wiki.verify.java.classes import Sources
from wiki.verify.merging import merge
from wiki.verify.readings import Readings
from wiki.verify.survey import unrecorded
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
    records = [r for r in candidates(content, edition) if r.readings["code"][CLASS_FIELD]]
    # Every class is read before anything is written, so that a broken checkout changes nothing.
    readings = {record.file: read_class(record, game, sources) for record in records}
    _print_notes(edition, checkout, content, sources)

    refusals = []
    if write:
        refusals = _write(records, readings, content, root)
        content = read_content(root)
        records = [record for record in candidates(content, edition) if record.file in readings]
    findings = [found for record in records for found in compare(record, readings[record.file])]
    counts = Counter(finding.status for finding in findings)
    folders = tuple(f"{edition}/{kind}/" for kind in KINDS)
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


def _print_notes(name: str, checkout: Path, content: Content, sources: Sources) -> None:
    edition = content.editions[name]
    commit = checked_out_commit(checkout)
    if commit and commit != edition.commit:
        print(f"The checkout is at {commit[:10]}, but {name} cites {edition.commit[:10]}.\n")
    nameless = [r.file for r in candidates(content, name) if not r.readings["code"][CLASS_FIELD]]
    report.section(f"Records without a {CLASS_FIELD} (for information)", nameless)
    # An edition that leaves out mobs or items would list nearly every class.
    if set(KINDS) <= set(edition.covers):
        recorded = {
            r.readings["code"].get(CLASS_FIELD, "") for r in content.records() if r.edition == name
        }
        paths, problems = unrecorded(sources, recorded)
        report.section("Classes without a record (for information)", paths)
        report.section("Files left out of that search", problems)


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
            inherited = of_parent[str(record.predecessor)].readings["code"]
        found = readings[record.file] or {}
        try:
            change = partial(merge, record=record, inherited=inherited, readings=found)
            if update_page(root / record.file, change):
                written.append(record.file)
        except VerifyError as error:
            refusals.append(f"{record.file}: {error}.")
    report.section("Written", written)
    return refusals
