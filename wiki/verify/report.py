"""Puts findings into lines of text."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from wiki.verify.catalog import Catalog
from wiki.verify.comparison import CLASS_FIELD, Finding, Status
from wiki.verify.front_matter import render
from wiki.verify.java.values import Value


def section(title: str, lines: Iterable[str]) -> None:
    if listed := list(lines):
        print(f"{title}:", *(f"  {line}" for line in listed), "", sep="\n")


def _shown(value: Value) -> str:
    return "nothing" if value is None else " ".join(render(value).split())


def _difference(finding: Finding) -> str:
    place, reading = f"{finding.record.file}: {finding.field}", finding.reading
    if finding.field == CLASS_FIELD:
        return f"{place}: the checkout has no class {finding.ours}"
    return f"{place}: {_shown(finding.ours)} here, {_shown(reading.value)} in {reading.file}"


def print_findings(findings: list[Finding]) -> None:
    missing: dict[str, list[str]] = defaultdict(list)
    unreadable: dict[tuple[str, str], list[str]] = defaultdict(list)
    for finding in findings:
        if finding.status is Status.MISSING:
            missing[finding.record.file].append(finding.field)
        elif finding.status is Status.UNREADABLE:
            unreadable[finding.record.file, finding.reading.value.reason].append(finding.field)
    section(
        "Cannot be read",
        (f"{file}: {', '.join(names)}: {why}" for (file, why), names in unreadable.items()),
    )
    section("Missing here", (f"{file}: {', '.join(names)}" for file, names in missing.items()))
    section("Differs", (_difference(f) for f in findings if f.status is Status.DIFFERS))


def print_unheld(unheld: Counter[str]) -> None:
    section(
        "Not held by this edition (for information)",
        (f"{name}: records without it {count}" for name, count in unheld.items()),
    )


def print_catalog(catalog: Catalog, recorded: Collection[str]) -> None:
    section(
        "In the game's catalog, without a record (for information)",
        (
            f"{title}: {path}"
            for title, paths in catalog.lists.items()
            for path in paths
            if path not in recorded
        ),
    )
    section(
        "Parts of the catalog that cannot be read",
        (f"{title}: {reason}" for title, reason in catalog.unreadable.items()),
    )
    if listed := catalog.paths():
        print(f"Catalog: listed {len(listed)}, without a record {len(listed - {*recorded})}.\n")


def print_totals(edition: str, records: int, counts: Counter[Status]) -> None:
    totals = ", ".join(f"{status.value} {counts[status]}" for status in Status)
    print(f"{edition}: records {records}; {totals}.")
