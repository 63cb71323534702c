"""Claims and changes as the lines that pages show."""

from collections.abc import Iterable
from typing import NamedTuple

from wiki.changes import Revision
from wiki.models.differences import FORMULA, Difference
from wiki.models.entries import AnyEntry, Claim
from wiki.models.sources import BEHAVIOR, STANDARD_NOTES, Source
from wiki.present.grids import BY_BASIS, claimant
from wiki.present.words import held_value, reading_text, subject_text
from wiki.queries.library import Library


class ClaimLine(NamedTuple):
    entry: AnyEntry
    subject: str
    readings: list[tuple[str, str]]
    note: str
    source: Source


def claim_lines(library: Library, entry: AnyEntry, claims: Iterable[Claim]) -> list[ClaimLine]:
    lines = []
    for claim in claims:
        readings = []
        written = claim.origin == "written"
        held = held_value(entry, claim)
        if claim.field != BEHAVIOR and (held is not None or not written):
            by = "shown here" if written else BY_BASIS[entry.basis]
            readings.append((by, reading_text(entry, claim, held)))
        if claim.value is not None or not written:
            readings.append((claimant(claim), reading_text(entry, claim, claim.value)))
        note = "" if claim.note in STANDARD_NOTES.values() else claim.note
        source = library.source(entry.edition, claim.citation)
        lines.append(ClaimLine(entry, subject_text(entry, claim), readings, note, source))
    return lines


class ChangeLine(NamedTuple):
    subject: str
    # Follows the subject directly: ": 15 → 12" or " (added)".
    outcome: str
    key: bool = False


def _change_line(before: AnyEntry, after: AnyEntry, change: Difference) -> ChangeLine:
    if change.about and not change.column and change.field != FORMULA:
        # A removed row is named through the older record, which still has its links.
        holder, outcome = (after, " (added)") if change.after else (before, " (removed)")
        return ChangeLine(subject_text(holder, change), outcome)
    column = after.kind.columns.get(change.field)
    was, now = (
        reading_text(before, change, change.before),
        reading_text(after, change, change.after),
    )
    return ChangeLine(subject_text(after, change), f": {was} → {now}", bool(column and column.key))


def change_lines(revision: Revision) -> list[ChangeLine]:
    """Key numbers first, then the other fields, then what no field shows."""
    lines = [_change_line(revision.before, revision.after, each) for each in revision.differences]
    lines += [ChangeLine(note, "") for note in revision.after.change_notes]
    return sorted(lines, key=lambda line: not line.key)
