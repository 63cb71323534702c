"""The schema reference, written from the declarations."""

from collections.abc import Iterable, Iterator

from wiki.models import KINDS
from wiki.models.bounds import AMOUNT
from wiki.models.shapes import Column, Kind
from wiki.models.tables import FIXED_MODELS, FORMAT_VERSION, link_table, owner_column
from wiki.models.views import view_definitions

_TYPE_NAMES: dict[type, str] = {int: "integer", float: "number", str: "text", bool: "true or false"}

_INTRODUCTION = f"""\
# Schema reference

Generated from `wiki/models/` by `almanac schema > docs/schema.md`. This is format {FORMAT_VERSION}.

A field has the same name in a content file, in the API and in `data.db`. A kind's table has the key
`(edition, basis, slug)` and holds each record twice, on the `docs` and on the `code` basis. A list
is a link table, ordered by `position`. A reference holds the other record's slug.
A number whose range is not given runs from {AMOUNT}.
"""


def _table(header: str, rows: Iterable[Iterable[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([f"| {header} |", "|---" * (header.count("|") + 1) + "|", *lines, ""])


def _type(column: Column) -> str:
    text = ", ".join(f"`{choice}`" for choice in column.choices) or _TYPE_NAMES[column.type]
    if column.target:
        text = f"slug of [{column.target}](#{column.target})"
    if column.derived:
        return f"{text}; derived"
    if column.numeric and column.within != AMOUNT:
        text += f", {column.within}"
    if column.default is not None:
        return f"{text}; default `{str(column.default).lower()}`"
    return text if column.nullable else f"{text}; required"


def _columns(columns: dict[str, Column]) -> str:
    rows = ((f"`{name}`", _type(column), column.description) for name, column in columns.items())
    return _table("Field | Type | Meaning", rows)


def _kind(kind: Kind, described: dict[tuple[Column, ...], str]) -> Iterator[str]:
    yield f"## {kind.name}\n\n{kind.description}\n\n{_columns(kind.stored_columns)}"
    for name, relation in kind.stored_relations.items():
        table = link_table(kind, name)
        yield f"### {table}\n\n`{name}`, keyed by `{owner_column(kind)}`. {relation.description}"
        yield from ["The compiler derives it."] * relation.derived
        first = described.setdefault(tuple(relation.columns.values()), table)
        same = f"Its columns are those of [{first}](#{first}).\n"
        yield f"\n{_columns(relation.columns)}" if first == table else same


def schema_reference() -> str:
    described: dict[tuple[Column, ...], str] = {}
    parts = [_INTRODUCTION, *(part for kind in KINDS.values() for part in _kind(kind, described))]
    parts.append("## Other tables\n")
    for model in FIXED_MODELS:
        rows = ((f"`{name}`", info.description or "") for name, info in model.model_fields.items())
        parts.append(
            f"### {model.__tablename__}\n\n{model.__doc__}\n\n{_table('Column | Meaning', rows)}"
        )
    views = ", ".join(f"`{name}`" for name in view_definitions(KINDS))
    parts.append("### search\n\nAn FTS5 index of each record's names and text.\n")
    parts.append(
        f"## Views\n\nThese show the `docs` basis, with names in place of slugs: {views}.\n"
    )
    return "\n".join(parts)
