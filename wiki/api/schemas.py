"""JSON Schemas of the API's answers. Those of kinds and rules come from their declarations."""

from types import NoneType
from typing import get_args

from rules import Rule
from rules.engine import Output
from wiki.models import KINDS
from wiki.models.base import BASES, Facts
from wiki.models.shapes import Column, Kind, Relation
from wiki.queries.enemies import COMBAT_STATS, WORKED_OUT

JSON_TYPES: dict[object, str] = {
    int: "integer",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
}

TEXT: Facts = {"type": "string"}
WHOLE: Facts = {"type": "integer"}
TRUTH: Facts = {"type": "boolean"}
SCALAR: Facts = {"type": ["number", "string", "boolean", "null"]}
ANY_OBJECT: Facts = {"type": "object"}
BASIS: Facts = {"type": "string", "enum": list(BASES)}


def named(name: str) -> Facts:
    return {"$ref": f"#/components/schemas/{name}"}


def maybe(schema: Facts) -> Facts:
    return {"anyOf": [schema, {"type": "null"}]}


def many(schema: Facts) -> Facts:
    return {"type": "array", "items": schema}


def shape(optional: Facts | None = None, /, **properties: Facts) -> Facts:
    return {
        "type": "object",
        "properties": properties | (optional or {}),
        "required": [*properties],
    }


def envelope(member: Facts) -> Facts:
    return shape(count=WHOLE, next=maybe(TEXT), results=many(member))


REFERENCE = named("Reference")
_NAMING = {"slug": TEXT, "name": TEXT, "kind": TEXT, "url": TEXT}
_SOURCE = {"id": TEXT, "title": TEXT, "place": TEXT, "url": TEXT}
_SUBJECT = {"field": TEXT, "about": maybe(TEXT), "column": maybe(TEXT), "subject": TEXT}
_CLAIM = _SUBJECT | {
    "value": SCALAR,
    "source": named("Source"),
    "note": TEXT,
    "origin": {"type": "string", "enum": ["written", *BASES]},
    "rule": maybe(TEXT),
}
_SPAN = maybe(many(WHOLE) | {"minItems": 2, "maxItems": 2})
_EXTRAS: dict[str, Facts] = {
    "mobs": {
        **dict.fromkeys(WORKED_OUT, maybe(WHOLE)),
        "by_floor": many(
            shape(depth=WHOLE, max_hit=maybe(WHOLE), **dict.fromkeys(COMBAT_STATS, _SPAN))
        ),
    },
    "floors": {
        "route": many(
            shape(floors=many(REFERENCE), way=TEXT, notes=many(TEXT), items=many(REFERENCE))
        )
    },
}


def _column(column: Column) -> Facts:
    schema = REFERENCE if column.target else {"type": JSON_TYPES[column.type]}
    if column.choices:
        schema = schema | {"enum": list(column.choices)}
    return (maybe(schema) if column.nullable else schema) | {"description": column.description}


def _relation(relation: Relation) -> Facts:
    cells = {name: _column(column) for name, column in relation.columns.items()}
    member = cells[relation.identity[0]] if relation.bare else shape(**cells)
    return many(member) | {"description": relation.description}


def _record(kind: Kind) -> Facts:
    elsewhere = many(shape(**_NAMING, edition=TEXT))
    properties = {
        **_NAMING,
        "edition": TEXT,
        "basis": BASIS,
        "api_url": TEXT,
        "aliases": many(TEXT),
        **{name: _column(column) for name, column in kind.columns.items()},
        **{name: _relation(relation) for name, relation in kind.relations.items()},
        **_EXTRAS.get(kind.name, {}),
        "prose": TEXT | {"description": "Markdown with [[kind/slug]] links."},
        "sources": many(shape(**_SOURCE, fields=many(TEXT))),
        "claims": many(named("Claim")),
        "linked_from": many(shape(label=TEXT, kind=TEXT, field=TEXT, records=many(REFERENCE))),
        "versions": elsewhere,
        "counterparts": elsewhere,
        "history": many(shape(**{"from": TEXT}, to=TEXT, changes=many(named("Change")))),
    }
    # Nothing is required, because `fields` can leave anything out.
    return shape(properties) | {"description": kind.description, "additionalProperties": False}


def _output(output: Output) -> Facts:
    if output.is_distribution:
        return many(many({"type": "number"})) | {"description": f"{output.label}: [value, chance]"}
    types = [JSON_TYPES[option] for option in get_args(output.type) or [output.type]]
    return {"type": types if len(types) > 1 else types[0], "description": output.label}


def result_of(rule: Rule) -> Facts:
    return shape(**{name: _output(output) for name, output in rule.outputs.items()})


def answer_of(rule: Rule) -> Facts:
    return shape(
        rule=TEXT,
        basis=BASIS,
        inputs=shape(**dict.fromkeys(rule.inputs, SCALAR)),
        result=result_of(rule),
        steps=many(shape(label=TEXT, expression=TEXT, value=SCALAR)),
        warnings=many(TEXT),
        differs=maybe(shape(basis=BASIS, result=result_of(rule))),
    )


def _comparison() -> Facts:
    hero = {
        "hero_class": REFERENCE,
        "subclass": maybe(REFERENCE),
        "kit": ANY_OBJECT
        | {"additionalProperties": _relation(KINDS["skins"].relations["starting_items"])},
        "perks": many(shape(name=TEXT, description=TEXT)),
        "skills": many(REFERENCE),
    }
    contender = shape(
        hero,
        **_NAMING,
        stats=ANY_OBJECT | {"additionalProperties": SCALAR},
        differs=maybe(shape(basis=BASIS, result=ANY_OBJECT)),
        best=many(TEXT),
        growth=ANY_OBJECT | {"additionalProperties": many({"type": "number"})},
    )
    axes = {"level": WHOLE, "upgrade": WHOLE}
    return shape(
        axes | {"skins": many(contender), "weapons": many(contender)},
        edition=TEXT,
        basis=BASIS,
        growth_from=WHOLE,
        crossings=many(shape(axes, stat=TEXT, riser=TEXT, leader=TEXT, tie=TRUTH)),
    )


def components() -> Facts:
    cell = shape(
        text=TEXT,
        number=maybe({"type": "number"}),
        records=many(REFERENCE),
        notes=many(TEXT),
        others=many(shape(by=TEXT, text=TEXT)),
    )
    about_edition = ("slug", "name", "game", "game_name", "version", "coverage", "commit", "url")
    return {
        "Reference": shape(**_NAMING),
        "Source": shape(**_SOURCE),
        "Claim": shape(**_CLAIM),
        "Dispute": shape(record=REFERENCE, held=SCALAR, **_CLAIM),
        "Change": shape(**_SUBJECT, before=SCALAR, after=SCALAR),
        "Changes": shape(
            edition=TEXT,
            parent=maybe(TEXT),
            kinds=many(TEXT),
            added=many(REFERENCE),
            removed=many(REFERENCE),
            changed=many(shape(**_NAMING, changes=many(named("Change")))),
        ),
        "Edition": shape(
            **dict.fromkeys(about_edition, TEXT),
            parent=maybe(TEXT),
            newest=TRUTH,
            covers=many(TEXT),
            counts=ANY_OBJECT | {"additionalProperties": WHOLE},
            verified_values=maybe(WHOLE),
        ),
        "Hit": shape(**_NAMING, edition=TEXT, summary=TEXT, key_numbers=TEXT),
        "Rule": shape(
            **_NAMING,
            api_url=TEXT,
            summary=TEXT,
            record=maybe(REFERENCE),
            bases=many(BASIS),
            formula=TEXT,
            code_formula=maybe(TEXT),
            leaves_out=many(TEXT),
            inputs=many(shape(name=TEXT, label=TEXT, type=TEXT, required=TRUTH, default=SCALAR)),
            outputs=many(shape(name=TEXT, label=TEXT, unit=maybe(TEXT))),
            sources=many(named("Source")),
        ),
        "Table": shape(
            {"grids": many(shape(title=TEXT, columns=many(TEXT), rows=many(many(cell))))},
            **_NAMING,
            summary=TEXT,
        ),
        "Comparison": _comparison(),
        "Problem": shape(
            type=TEXT,
            title=TEXT,
            status=WHOLE,
            detail=TEXT,
            parameter=maybe(TEXT),
            suggestions=many(REFERENCE),
        ),
        **{kind.model.__name__: _record(kind) for kind in KINDS.values()},
    }
