"""A small content folder of real records, for tests that build many times."""

import tomlkit

from wiki.models.sources import Edition


def write_record(root, path, facts, prose=""):
    file = root / f"{path.lstrip('/')}.md"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"+++\n{tomlkit.dumps(facts)}\n+++\n{prose}\n", encoding="utf-8")


def _needs(entry):
    columns = entry.kind.columns.values()
    return [
        entry.target(c, entry.facts[c.name]) for c in columns if c.target and entry.facts[c.name]
    ]


def _stated(entry, kept):
    """Its facts as a file states them, without the rows that lead to records left out."""

    def stays(relation, row):
        held = [(c, row[c.name]) for c in relation.columns.values() if c.target and row[c.name]]
        return all(entry.target(column, slug) in kept for column, slug in held)

    facts = {
        name: entry.facts[name]
        for name, column in entry.kind.columns.items()
        if not column.derived and entry.facts[name] is not None and name != "counterpart"
    }
    for name, relation in entry.kind.relations.items():
        rows = [
            row[relation.identity[0]]
            if relation.bare
            else {key: value for key, value in row.items() if value is not None}
            for row in relation.rows(entry.facts)
            if not relation.derived and stays(relation, row)
        ]
        if rows:
            facts[name] = rows
    return facts | {"sources": ["code:Game.java"]}


def cut_down(library, root, edition, wanted):
    """Writes the wanted `kind/slug`s and what their columns name. Returns the facts by path."""
    kept = [library.get(edition, *name.split("/"), "code") for name in wanted]
    for entry in kept:
        kept += [other for other in _needs(entry) if other not in kept]
    records = {entry.path: _stated(entry, kept) for entry in kept}
    for path, facts in records.items():
        write_record(root, path, facts)
    row = library.editions[edition]
    settings = {name: getattr(row, name) for name in Edition.model_fields if hasattr(row, name)}
    settings.pop("parent")
    (root / edition / "edition.toml").write_text(
        tomlkit.dumps(settings | {"covers": []}), encoding="utf-8"
    )
    return records
