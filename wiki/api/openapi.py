"""The OpenAPI document.

A few generic routes serve every kind and rule, which keeps routing quick. The document spells each
one out from the same declarations that the routes read.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.metadata import version

from rules import Rule, rules_for
from rules.engine import Choice, Input, Number, Pick
from wiki.api import schemas
from wiki.api.responses import FORMAT
from wiki.api.schemas import REFERENCE, TEXT, TRUTH, envelope, named
from wiki.compare import FEWEST, MOST
from wiki.fights import RANKED_INPUT, RANKING_RULE
from wiki.models import KINDS
from wiki.models.base import LARGEST_NUMBER, Facts
from wiki.models.shapes import Kind
from wiki.parameters import DEFAULT_LIMIT, LIMIT, LONGEST_SEARCH, OFFSET
from wiki.queries.disputes import DISPUTE_FILTERS
from wiki.queries.filters import CONTAINS, IN, ISNULL, filters_of
from wiki.queries.overviews import OVERVIEWS
from wiki.queries.search import SEARCH_KINDS
from wiki.web.site import API, Site

Paths = Iterator[tuple[str, Facts]]

_INTRODUCTION = """\
Facts and formulas of Special Surprise and Shattered Pixel Dungeon. No key is needed, and any origin
may call it.

- Each path starts with an **edition**, one game at one version: `/api/v1/sps-0.9.4/skins/demon`.
  A record is found by slug, name or alias. `null` means unknown.
- `basis=docs`, the default, is what the wikis say, and `basis=code` what the game's code does. A
  record's `claims` and a rule's `differs` hold the other reading.
- Lists take **filters** on each field (`strength__gte=14`, `__lte`, `__gt`, `__lt`, `__in`,
  `__contains`, `__isnull`) and across relations (`skins?item=ethereal-chains`, `mobs?floor=9`),
  `sort=-hp,name`, `fields=name,hp`, `limit`, `offset` and `format=csv`.
- A mob's stat that grows with the depth is `null`. Use `by_floor`, `max_hp` and `max_hit`.
- Errors are RFC 9457 problem documents that name the `parameter` at fault.
"""


def _query(name: str, description: str, schema: Facts = TEXT, *, required: bool = False) -> Facts:
    return {
        "name": name,
        "in": "query",
        "description": description,
        "required": required,
        "schema": schema,
    }


def _path(name: str, schema: Facts) -> Facts:
    return {"name": name, "in": "path", "required": True, "schema": schema}


def _one_of(options: Sequence[str]) -> Facts:
    return TEXT | {"enum": list(options)}


def _bounded(control: Number) -> Facts:
    kind = "integer" if control.whole else "number"
    return {"type": kind, "minimum": control.low, "maximum": control.high}


_BASIS = _query("basis", "What the documents say, or what the game's code does.", schemas.BASIS)
_FIELDS = _query("fields", "Only these fields, separated by commas.")
_PAGING = [
    _query("limit", "Results a page.", _bounded(LIMIT) | {"default": DEFAULT_LIMIT}),
    _query("offset", "Results to skip.", _bounded(OFFSET)),
    _query("format", "CSV holds every row unless `limit` is given.", _one_of(FORMAT.options)),
]
_PROBLEM = {"content": {"application/problem+json": {"schema": named("Problem")}}}


def _operation(tag: str, summary: str, schema: Facts, *parameters: Facts, about: str = "") -> Facts:
    content = {"application/json": {"schema": schema}}
    if _PAGING[-1] in parameters:
        content["text/csv"] = {"schema": TEXT}
    return {
        "tags": [tag],
        "summary": summary,
        "description": about,
        "parameters": list(parameters),
        "responses": {
            "200": {"description": summary, "content": content},
            "304": {"description": "The ETag in If-None-Match is current."},
            "404": {"description": "No such thing. See `suggestions`.", **_PROBLEM},
            "414": {"description": "The address is too long.", **_PROBLEM},
            "422": {"description": "A parameter is at fault. See `parameter`.", **_PROBLEM},
        },
    }


def _filters(kind: Kind) -> Iterator[Facts]:
    for name, (path, operator) in filters_of(kind.name).items():
        column = path.column
        schema: Facts = {"type": schemas.JSON_TYPES[column.type]}
        if operator is ISNULL:
            schema = TRUTH
        elif operator in (IN, CONTAINS):
            schema = TEXT
        elif column.choices:
            schema = _one_of(column.choices)
        elif column.numeric:
            schema |= {"minimum": -LARGEST_NUMBER, "maximum": LARGEST_NUMBER}
        yield _query(name, f"{path.label} {operator.wording}.", schema)


def _kinds(site: Site, edition: Facts) -> Paths:
    sort = _query("sort", "Fields, separated by commas; `-hp` is descending. Nulls come last.")
    for name, kind in KINDS.items():
        record = named(kind.model.__name__)
        parameters = edition, _BASIS, sort, _FIELDS, *_PAGING, *_filters(kind)
        yield (
            f"/{{edition}}/{name}",
            _operation(name, f"List {name}", envelope(record), *parameters),
        )
        known = [slug for each in site.library.editions for slug in site.library.shelf(each, name)]
        slug = _path("slug", TEXT | {"examples": known[:1]})
        summary = f"One {kind.singular}, by slug, name or alias"
        yield (
            f"/{{edition}}/{name}/{{slug}}",
            _operation(name, summary, record, edition, slug, _BASIS, _FIELDS),
        )


def _input(spec: Input) -> Facts:
    control, schema = spec.control, TRUTH
    description = f"{control.label}. {control.help}".strip()
    if isinstance(control, Number):
        schema = _bounded(control)
    elif isinstance(control, Choice):
        schema = _one_of(control.options)
    elif isinstance(control, Pick):
        schema = TEXT | ({"examples": [control.start]} if control.start else {})
        description += f" A slug from `{control.kind}`."
    if spec.default is not None:
        schema = schema | {"default": spec.default}
    return _query(spec.name, description, schema, required=spec.required)


def _rules(site: Site) -> Paths:
    declared: dict[str, dict[str, Rule]] = defaultdict(dict)
    for edition in site.library.editions:
        for slug, rule in rules_for(edition).items():
            declared[slug][edition] = rule
    for slug, by_edition in declared.items():
        # Where editions differ in inputs or results, each needs a path of its own.
        shared = len(set(by_edition.values())) == 1
        for edition, rule in list(by_edition.items())[: 1 if shared else None]:
            base = "/{edition}" if shared else f"/{edition}"
            lead = [_path("edition", _one_of(list(by_edition))), _BASIS] if shared else [_BASIS]
            inputs = [_input(spec) for spec in rule.inputs.values()]
            answer = schemas.answer_of(rule)
            yield (
                f"{base}/rules/{slug}",
                _operation("rules", rule.title, answer, *lead, *inputs, about=rule.formula),
            )
            if slug == RANKING_RULE:
                inputs = [each for each in inputs if each["name"] != RANKED_INPUT]
                row = schemas.result_of(rule)
                row["properties"] |= {"weapon": REFERENCE, "category": TEXT}
                summary = "Every weapon by damage per turn"
                yield (
                    f"{base}/which-weapon",
                    _operation("compare", summary, envelope(row), *lead, *inputs, *_PAGING),
                )


def _general(site: Site, edition: Facts) -> Paths:
    editions = _one_of(list(site.library.editions))
    yield "/editions", _operation("editions", "List editions", envelope(named("Edition")), *_PAGING)
    yield "/{edition}", _operation("editions", "One edition", named("Edition"), edition)
    search = (
        _query("q", "A name, an alias or any words.", TEXT | {"maxLength": LONGEST_SEARCH}),
        _query("edition", "Only this edition.", editions),
        _query("prefer", "This edition first.", editions),
        _query("kind", "Only this kind.", _one_of(SEARCH_KINDS)),
    )
    yield "/search", _operation("search", "Search", envelope(named("Hit")), *search, *_PAGING)
    many = f"{FEWEST} to {MOST} slugs, separated by commas."
    compared = (
        _query("skins", many, TEXT | {"examples": ["demon,mech"]}),
        _query("subclasses", "One for each skin, in order; leave a place blank for none."),
        _query("level", "The hero level, for skins.", schemas.WHOLE),
        _query("weapons", f"In place of skins: {many}"),
        _query("upgrade", "The upgrade level, for weapons.", schemas.WHOLE),
    )
    filters = [_query(name, description) for name, description in DISPUTE_FILTERS.items()]
    table = _path("name", _one_of([each.slug for each in OVERVIEWS]))
    for path, tag, summary, schema, parameters in (
        (
            "compare",
            "compare",
            "Compare skins or weapons",
            named("Comparison"),
            [*compared, _BASIS],
        ),
        ("rules", "rules", "List rules", envelope(named("Rule")), _PAGING),
        ("disputes", "reports", "List disputes", envelope(named("Dispute")), filters + _PAGING),
        ("changes", "reports", "Changes against the parent edition", named("Changes"), []),
        ("tables", "reports", "List generated tables", envelope(named("Table")), _PAGING),
        (
            "tables/{name}",
            "reports",
            "One generated table",
            named("Table"),
            [table, _BASIS, _PAGING[-1]],
        ),
    ):
        yield f"/{{edition}}/{path}", _operation(tag, summary, schema, edition, *parameters)


def openapi(site: Site) -> Facts:
    edition = _path("edition", _one_of(list(site.library.editions)))
    paths = dict((*_general(site, edition), *_kinds(site, edition), *_rules(site)))
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Pixel Dungeon Almanac",
            "version": version("pixel-dungeon-almanac"),
            "description": _INTRODUCTION,
        },
        "servers": [{"url": site.prefix}] if site.prefix else [],
        "paths": {API + path: {"get": operation} for path, operation in paths.items()},
        "components": {"schemas": schemas.components()},
    }
