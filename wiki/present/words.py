"""Facts and claims in words."""

from wiki.formatting import show_value
from wiki.models.base import Facts
from wiki.models.differences import FORMULA, Difference, keyed_rows
from wiki.models.entries import AnyEntry, Claim
from wiki.models.shapes import Column, Relation
from wiki.models.sources import BEHAVIOR, ClaimValue
from wiki.present.phrases import joined, occasion, target, term


def value_text(entry: AnyEntry, column: Column, value: object) -> str:
    """A reference reads as the name of its record."""
    if column.target and (other := entry.catalog[column.target].get(str(value))):
        return other.name
    # A choice among the record's own columns, such as `damage_min`, reads as that column's label.
    if value in column.choices and entry.kind.columns.keys() >= set(column.choices):
        return entry.kind.columns[str(value)].label
    if column.reads == "term":
        return term(str(value))
    return show_value(value, column.unit, exact=True)


def _column_of(entry: AnyEntry, about: Claim | Difference) -> Column | None:
    if relation := entry.kind.relations.get(about.field):
        return relation.columns.get(about.column or next(iter(relation.columns)))
    return entry.kind.columns.get(about.field)


def _row_text(entry: AnyEntry, relation: Relation, name: str, without: str | None) -> str:
    row = keyed_rows(relation, entry.facts).get((name, 0))
    if row is None:
        first, *rest = name.split(", ")
        return ", ".join([value_text(entry, next(iter(relation.columns.values())), first), *rest])
    named = [*(relation.identity or relation.columns)]
    named += [
        column.name
        for column in relation.columns.values()
        if column.names_row and column.name != without
    ]
    columns = [relation.columns[name] for name in named if row[name] is not None]
    return ", ".join(
        (phrase if column.reads else value_text)(entry, column, row[column.name])
        for column in columns
    )


def subject_text(entry: AnyEntry, about: Claim | Difference) -> str:
    """What a claim or a change is about: `HP`, or `Actions: Shield Blast, charges`."""
    if about.field in (BEHAVIOR, FORMULA):
        return about.about or ""
    if about.field == "exists":
        return "In the game"
    field = entry.kind.fields[about.field]
    if isinstance(field, Column) or not about.about:
        return field.label
    label = f"{field.label}: {_row_text(entry, field, about.about, about.column)}"
    # A choice, such as "resists" or "rare", says itself what it is.
    if about.column is None or field.columns[about.column].choices:
        return label
    return f"{label} ({field.columns[about.column].label.lower()})"


def reading_text(entry: AnyEntry, about: Claim | Difference, value: ClaimValue) -> str:
    if about.field in entry.kind.relations and not about.column and isinstance(value, bool):
        return "has this" if value else "does not have this"
    if isinstance(about, Difference) and about.unit:
        return show_value(value, about.unit, exact=about.field != FORMULA)
    if about.field == FORMULA:
        return show_value(value)
    if value is None:
        return "none" if about.column else "no fixed value"
    column = _column_of(entry, about)
    return value_text(entry, column, value) if column else show_value(value, exact=True)


def held_value(entry: AnyEntry, claim: Claim) -> ClaimValue:
    """What the record itself says on the point that the claim disputes."""
    relation = entry.kind.relations.get(claim.field)
    if relation is None:
        value: ClaimValue = entry.facts.get(claim.field)
        return value
    row = keyed_rows(relation, entry.facts).get((claim.about or "", 0))
    if claim.column:
        return row[claim.column] if row else None
    if isinstance(claim.value, bool):
        return not claim.value
    return next(iter(row.values())) if row else None


def phrase(entry: AnyEntry, column: Column, value: object) -> str:
    """A cell as it reads without its column's heading: `for 8 turns`, `50% chance`."""
    if value is None:
        return f"no {column.label.lower()}"
    if column.type is bool:
        return column.label.lower() if value else f"not {column.label.lower()}"
    if column.reads == "trigger":
        return occasion(str(value))
    if column.reads == "condition":
        return occasion(str(value), otherwise="{}")
    if column.reads == "target":
        return target(str(value), entry.kind.model.itself)
    if column.name == "chance" and value == 1:
        return "guaranteed"
    text = value_text(entry, column, value)
    template = column.phrase or (f"{column.label.lower()} {{}}" if column.numeric else "{}")
    sign = "" if text.startswith("-") else "+"
    return template.format(text, s="" if value == 1 else "s", sign=sign).replace("per 1 ", "per ")


def is_usual(column: Column, value: object) -> bool:
    """Whether a row reads right without this cell."""
    return value is None or (value == column.default and not column.choices)


def row_text(entry: AnyEntry, relation: Relation, row: Facts, skip: str | None = None) -> str:
    """A row on one line, without our own words."""
    return joined(
        phrase(entry, column, row[name])
        for name, column in relation.columns.items()
        if name != skip and not column.wording and not is_usual(column, row[name])
    )
