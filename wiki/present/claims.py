"""Claims and changes as the lines that pages show."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wiki.changes import Revision
from wiki.formatting import show_depths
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


def _is_whole_row(change: Difference) -> bool:
    return bool(change.about) and not change.column and change.field != FORMULA


def _value_line(revision: Revision, change: Difference) -> ChangeLine:
    before, after = revision.before, revision.after
    column = after.kind.columns.get(change.field)
    was, now = (
        reading_text(before, change, change.before),
        reading_text(after, change, change.after),
    )
    return ChangeLine(subject_text(after, change), f": {was} → {now}", bool(column and column.key))


def _row_lines(revision: Revision) -> Iterator[ChangeLine]:
    """The rows that a list gained stand on one line, and those that it lost on another."""
    rows: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for change in filter(_is_whole_row, revision.differences):
        # A removed row is named through the older record, which still has its links.
        holder = revision.after if change.after else revision.before
        label, _, row = subject_text(holder, change).partition(": ")
        rows[label, bool(change.after)].append(row)
    for (label, added), names in rows.items():
        yield ChangeLine(f"{label}: {_listed(names)}", " (added)" if added else " (removed)")


def _listed(names: list[str]) -> str:
    """Floors go by their numbers, as there can be many."""
    numbers = [re.fullmatch(r"Floor (\d+)(: [^,]*)?", name) for name in names]
    if len(names) > 1 and all(numbers):
        return show_depths([int(number[1]) for number in numbers if number])
    return "; ".join(dict.fromkeys(names))


def change_lines(revision: Revision) -> list[ChangeLine]:
    """Key numbers first, then the other fields, then what no field shows."""
    lines = [_value_line(revision, c) for c in revision.differences if not _is_whole_row(c)]
    lines += _row_lines(revision)
    lines += [ChangeLine(note, "") for note in revision.after.change_notes]
    return sorted(lines, key=lambda line: not line.key)
