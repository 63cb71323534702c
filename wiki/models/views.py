"""Views that make data.db readable in `sqlite3`: one basis, and names in place of slugs."""

from wiki.models.shapes import Column, Kind
from wiki.models.tables import link_table, owner_column


def _name_of(kind: str, column: str) -> str:
    return (
        f"(SELECT name FROM {kind} WHERE edition = t.edition AND basis = t.basis"
        f' AND slug = t."{column}")'
    )


def _selected(column: Column) -> str:
    value = _name_of(column.target, column.name) if column.target else f't."{column.name}"'
    return f'{value} AS "{column.name}"'


def _query(table: str, first: str, columns: dict[str, Column]) -> str:
    selected = ", ".join(map(_selected, columns.values()))
    return f"SELECT t.edition, {first}, {selected} FROM {table} AS t WHERE t.basis = 'docs'"


def view_definitions(kinds: dict[str, Kind]) -> dict[str, str]:
    views = {}
    for name, kind in kinds.items():
        views[f"readable_{name}"] = _query(name, "t.slug", kind.stored_columns)
        owner = f'{_name_of(name, owner_column(kind))} AS "{kind.singular}"'
        for relation in kind.stored_relations.values():
            if relation.readable:
                table = link_table(kind, relation.name)
                views[f"readable_{table}"] = _query(table, owner, relation.columns)
    return views
