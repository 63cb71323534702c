"""The OpenAPI document: FastAPI's, with examples that work on the content being served."""

from collections.abc import Sequence
from importlib.metadata import version

from fastapi.openapi.utils import get_openapi
from starlette.routing import BaseRoute

from rules import rules_for
from wiki.api import records
from wiki.api.matchups import matchup_routes
from wiki.api.rule_routes import all_routes
from wiki.models import KINDS
from wiki.models.base import Facts
from wiki.present.overviews import overviews
from wiki.queries.library import Library
from wiki.ranking import RANKING_RULE
from wiki.web.site import API, Site

_ROUTES_A_BATCH = 100
# A longer form is slow to open in /docs.
_LONGEST_FORM = 45
_STATUE_GEAR = ("mob_weapon", "mob_enchantment", "mob_armor", "mob_glyph")
_INTRODUCTION = """\
Facts and formulas of Special Surprise and Shattered Pixel Dungeon. No key is needed, and any origin
may call it.

- Each path starts with an **edition**, one game at one version: `/api/v1/sps-0.9.4/skins/demon`.
  A record is found by slug, name or alias. `null` means unknown. `sps` or `shattered` in place of
  the edition redirects to the newest one that has the thing.
- `basis=docs`, the default, is what the wikis say, and `basis=code` what the game's code does. A
  record's `claims` and a rule's `differs` hold the other reading.
- Lists take **filters** on each field (`strength__gte=14`, `__lte`, `__gt`, `__lt`, `__in`,
  `__contains`, `__isnull`) and across relations (`skins?item=ethereal-chains`, `mobs?floor=9`),
  `slug__in=a,b`, `sort=-hp,name`, `fields=name,hp`, `limit`, `offset` and `format=csv`.
- A mob's stat that grows with the depth is `null`. Use `by_floor`, `max_hp` and `max_hit`.
- Errors are RFC 9457 problem documents that name the `parameter` at fault.
"""


def _examples(library: Library, edition: str, steps: list[str]) -> Facts | None:
    """Values with which the route answers in this edition, or None if it has nothing there."""
    match steps:
        case [kind, *_] if kind in KINDS:
            slugs = library.records(edition, kind)
            return {"slug": next(iter(slugs))} if slugs else None
        case ["tables", _]:
            return next(({"name": name} for name in overviews(library, edition)), None)
        case ["compare"]:
            return {} if library.find(edition, "skins", "demon") else None
        case ["rules", slug]:
            pass
        case [slug] if slug not in ("rules", "tables", "disputes", "changes"):
            slug = RANKING_RULE
        case _:
            return {}
    if (rule := rules_for(edition).get(slug)) is None:
        return None
    return {name: getattr(spec.control, "start", None) for name, spec in rule.inputs.items()}


def _described(site: Site, routes: Sequence[BaseRoute]) -> Facts:
    """In batches, as FastAPI fails on more query models than its cache of 128 holds."""
    described, *rest = (
        get_openapi(
            title="Pixel Dungeon Almanac",
            version=version("pixel-dungeon-almanac"),
            description=_INTRODUCTION,
            servers=[{"url": site.prefix}] if site.prefix else None,
            routes=routes[start : start + _ROUTES_A_BATCH],
        )
        for start in range(0, len(routes), _ROUTES_A_BATCH)
    )
    schemas = described["components"]["schemas"]
    for batch in rest:
        described["paths"] |= batch["paths"]
        for name, schema in batch.get("components", {}).get("schemas", {}).items():
            if schemas.setdefault(name, schema) != schema:
                raise ValueError(f"Two different schemas are named {name}.")
    return described


def _shortened(parameters: list[Facts]) -> list[Facts]:
    """The rarest inputs of a long form become one object, which is sent as the same parameters."""
    if len(parameters) <= _LONGEST_FORM:
        return parameters
    usual = [each for each in parameters if not each["name"].startswith(_STATUE_GEAR)]
    usual = usual[: _LONGEST_FORM - 1]
    rare = {each["name"]: each["schema"] for each in parameters if each not in usual}
    more = {
        "name": "more",
        "in": "query",
        "style": "form",
        "explode": True,
        "description": f"Further inputs, each sent under its own name: {', '.join(rare)}.",
        "schema": {"type": "object", "properties": rare, "additionalProperties": False},
        "example": {},
    }
    return [*usual, more]


def document(site: Site, routes: Sequence[BaseRoute]) -> Facts:
    library, editions = site.library, site.library.editions
    of_kinds = [route for kind in KINDS for route in records.router_of(kind).routes]
    described = _described(
        site, [*routes, *of_kinds, *all_routes(editions), *matchup_routes(editions)]
    )
    # Every use of a generic shape has its title, and client generators name classes by that.
    for name, schema in described["components"]["schemas"].items():
        schema["title"] = name
    for path, methods in described["paths"].items():
        if "parameters" in methods["get"]:
            methods["get"]["parameters"] = _shortened(methods["get"]["parameters"])
        steps = path.removeprefix(f"{API}/").split("/")[1:]
        offers = ((edition, _examples(library, edition, steps)) for edition in library.editions)
        fitting = [(edition, values) for edition, values in offers if values is not None]
        for parameter in (
            methods["get"].get("parameters", ()) if "{edition}" in path and fitting else ()
        ):
            edition, values = fitting[-1]
            if parameter["name"] == "edition":
                parameter["description"] = f"One of: {', '.join(name for name, _ in fitting)}."
            if example := (values | {"edition": edition}).get(parameter["name"]):
                parameter["example"] = example
    return described
