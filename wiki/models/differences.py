"""What differs between two readings of a record: two bases, or two versions."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from wiki.models.base import Facts
from wiki.models.shapes import Kind, Relation
from wiki.models.sources import ClaimValue

# The `field` of a difference in what a rule gives.
FORMULA = "formula"

RowKey = tuple[str, int]


@dataclass(frozen=True)
class Difference:
    """`about` names a row of a relation. Without a `column`, the values say whether it is there."""

    field: str
    before: ClaimValue
    after: ClaimValue
    about: str | None = None
    column: str | None = None
    # Only where no column declares it.
    unit: str | None = None


def row_name(relation: Relation, row: Facts) -> str:
    """The words that identify a row, such as `burning, Melee hit`."""
    names = relation.identity or tuple(relation.columns)
    return ", ".join(str(row[name]) for name in names if row[name] is not None)


def keyed_rows(relation: Relation, facts: Facts) -> dict[RowKey, Facts]:
    """Rows by name; rows that share a name pair up in order."""
    seen: Counter[str] = Counter()
    keyed = {}
    for row in relation.rows(facts):
        name = row_name(relation, row)
        keyed[name, seen[name]] = row
        seen[name] += 1
    return keyed


def differences(kind: Kind, before: Facts, after: Facts) -> Iterator[Difference]:
    """Facts only: our own wording and derived values are left out."""
    for name, column in kind.columns.items():
        if not (column.wording or column.derived) and before[name] != after[name]:
            yield Difference(name, before[name], after[name])
    for name, relation in kind.relations.items():
        if not (relation.wording or relation.derived) and before[name] != after[name]:
            yield from _row_differences(relation, before, after)


def _row_differences(relation: Relation, before: Facts, after: Facts) -> Iterator[Difference]:
    old, new = keyed_rows(relation, before), keyed_rows(relation, after)
    for key in old | new:
        if key not in old or key not in new:
            yield Difference(relation.name, key in old, key in new, about=key[0])
            continue
        for name, column in relation.columns.items():
            if not column.wording and old[key][name] != new[key][name]:
                unit = new[key].get("unit") if column.numeric else None
                yield Difference(relation.name, old[key][name], new[key][name], key[0], name, unit)
