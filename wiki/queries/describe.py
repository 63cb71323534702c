"""Facts, claims and sources in words."""

from urllib.parse import quote

from wiki.formatting import UNKNOWN, show_span, show_value
from wiki.models.base import Facts
from wiki.models.differences import Difference, keyed_rows
from wiki.models.shapes import Column, Relation
from wiki.models.sources import BEHAVIOR, ClaimValue
from wiki.queries.enemies import COMBAT_STATS, stat_span
from wiki.queries.entries import Citation, Claim, Entry
from wiki.queries.library import Library

_MOST_KEY_NUMBERS = 5
# By the name of a row's column. Any other number follows its label.
_PHRASES = {
    **dict.fromkeys(("upgrade", "add", "multiply", "percent"), "{}"),
    **dict.fromkeys(("quantity", "count"), "×{}"),
    **dict.fromkeys(("gold", "price"), "{} gold"),
    "quantity_max": "up to {}",
    "chance": "{} chance",
    "turns": "{} turn{s}",
    "amount": "{} point{s}",
    "target": "on {}",
    "per_upgrades": "per {} upgrade{s}",
    "cap_upgrade": "up to +{}",
    "cost": "{} charge{s}",
    "needs": "needs {}",
    "hp_cost": "costs {} max HP",
    "damage_factor": "{} damage",
    "kills": "at {} kills",
    "phase": "Phase {}",
    "level": "Level {}",
    "hp_from": "from {} HP",
    "hp_to": "to {} HP",
    "interval_min": "every {} turn{s}",
    "interval_max": "at most {}",
    "way": "by {}",
}


def value_text(entry: Entry, column: Column, value: object) -> str:
    """A reference reads as the name of its record."""
    if column.target and (other := entry.shelves[column.target].get(str(value))):
        return other.name
    if column.name == "stat" and (named := entry.kind.columns.get(str(value))):
        return named.label
    return show_value(value, column.unit)


def _column_of(entry: Entry, about: Claim | Difference) -> Column | None:
    if relation := entry.kind.relations.get(about.field):
        return relation.columns.get(about.column or next(iter(relation.columns)))
    return entry.kind.columns.get(about.field)


def _row_text(entry: Entry, relation: Relation, name: str) -> str:
    row = keyed_rows(relation, entry.facts).get((name, 0))
    if row is None:
        first, *rest = name.split(", ")
        return ", ".join([value_text(entry, next(iter(relation.columns.values())), first), *rest])
    # Being immune to something and being weak to it must not read alike.
    named = [*(relation.identity or relation.columns), *({"response"} & row.keys())]
    return ", ".join(
        value_text(entry, relation.columns[n], row[n]) for n in named if row[n] is not None
    )


def subject_text(entry: Entry, about: Claim | Difference) -> str:
    """What a claim or a change is about: `HP`, or `Actions: Shield Blast, charges`."""
    if about.field == BEHAVIOR:
        return about.about or ""
    if about.field == "exists":
        return "In the game"
    field = entry.kind.fields[about.field]
    if isinstance(field, Column) or not about.about:
        return field.label
    label = f"{field.label}: {_row_text(entry, field, about.about)}"
    return f"{label} ({field.columns[about.column].label.lower()})" if about.column else label


def reading_text(entry: Entry, about: Claim | Difference, value: ClaimValue) -> str:
    if about.field in entry.kind.relations and not about.column and isinstance(value, bool):
        return "present" if value else "absent"
    if value is None:
        return "none" if about.column else "no fixed value"
    column = _column_of(entry, about)
    return value_text(entry, column, value) if column else show_value(value)


def held_value(entry: Entry, claim: Claim) -> ClaimValue:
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


def source_of(library: Library, edition: str, citation: Citation) -> Facts:
    """A citation with its title and address."""
    if citation.is_code:
        row = library.editions[edition]
        file = citation.place.partition("#")[0]
        path = file if file.startswith("/") else f"/{row.code_root}/{file}"
        title, url = f"{row.name} source code", f"{row.repository}/blob/{row.commit}{quote(path)}"
    else:
        document = library.documents[edition, citation.source]
        # Browsers scroll to a text fragment, and no site's own anchors need be guessed.
        title, url = document.title, f"{document.url}#:~:text={_fragment(citation.place)}"
    return {"id": citation.source, "title": title, "place": citation.place, "url": url}


def _fragment(place: str) -> str:
    return quote(place, safe="").replace("-", "%2D")


def key_numbers(entry: Entry) -> str:
    """The few numbers that a search suggestion shows."""
    facts, parts = entry.facts, []
    if entry.kind.name == "mobs":
        for label, low, high in COMBAT_STATS.values():
            if span := stat_span(entry, low, high):
                parts.append(f"{label} {show_span(*span)}")
        return " · ".join(parts[:_MOST_KEY_NUMBERS])
    for name, column in entry.kind.columns.items():
        if not (column.key and column.numeric) or facts[name] is None or name == "depth":
            continue
        if name.endswith("_min") and (top := facts[name.replace("_min", "_max")]) is not None:
            parts.append(f"{name.removesuffix('_min').capitalize()} {show_span(facts[name], top)}")
        elif not name.endswith("_max"):
            parts.append(f"{column.label} {show_value(facts[name], column.unit)}")
    return " · ".join(part for part in parts[:_MOST_KEY_NUMBERS] if UNKNOWN not in part)


def kit_text(hero: Entry, row: Facts) -> str:
    """`+1 Vest`, or `Smoke ×7`."""
    upgrade = f"+{row['upgrade']} " if row["upgrade"] else ""
    name = hero.peer("items", row["item"]).name if row["item"] else f"random {row['random']}"
    return upgrade + name + (f" ×{row['quantity']}" if row["quantity"] > 1 else "")


def phrase(entry: Entry, column: Column, value: object) -> str:
    """A cell as it reads without its column's heading: `for 8 turns`, `50% chance`."""
    if value is None:
        return f"no {column.label.lower()}"
    if column.type is bool:
        return column.label.lower() if value else f"not {column.label.lower()}"
    text = value_text(entry, column, value)
    if column.name == "percent" and column.label != "Size" and not text.startswith("-"):
        text = f"+{text}"
    usual = f"{column.label.lower()} {{}}" if column.numeric else "{}"
    return (
        _PHRASES.get(column.name, usual)
        .format(text, s="" if value == 1 else "s")
        .replace("per 1 ", "per ")
    )


def is_usual(column: Column, value: object) -> bool:
    """Whether a row reads right without this cell."""
    return value is None or (value == column.default and not column.choices)


def row_text(entry: Entry, relation: Relation, row: Facts, skip: str | None = None) -> str:
    """A row on one line, without our own words."""
    return ", ".join(
        phrase(entry, column, row[name])
        for name, column in relation.columns.items()
        if name != skip and not column.wording and not is_usual(column, row[name])
    )
