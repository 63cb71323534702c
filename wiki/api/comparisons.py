"""The route that sets skins or weapons side by side."""

from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import Field

from wiki.api import schemas
from wiki.api.parameters import Edition, OnBasis
from wiki.api.record_json import row_json
from wiki.api.responses import api_router, json_response, reference
from wiki.compare import FEWEST, MOST, SKINS, WEAPONS, Comparison, Contender, compare
from wiki.errors import invalid
from wiki.models.base import OTHER_BASIS
from wiki.present.kinds.heroes import kit_by_slot
from wiki.web.site import Site, site_of

router = api_router()

_MANY = f"{FEWEST} to {MOST} slugs, separated by commas."


class ComparisonQuery(OnBasis):
    skins: str = Field("", description=_MANY, examples=["demon,mech"])
    subclasses: str = Field(
        "", description="One for each skin, in order; leave a place blank for none."
    )
    level: int | None = Field(None, description="The hero level, for skins.")
    weapons: str = Field("", description=f"In place of skins: {_MANY}")
    upgrade: int | None = Field(None, description="The upgrade level, for weapons.")
    upgrades: str = Field(
        "", description="One for each weapon, in order; leave a place blank for `upgrade`."
    )


def _contender_json(site: Site, comparison: Comparison, contender: Contender) -> schemas.Contender:
    entry, other = contender.entry, contender.other
    data: schemas.Contender = {
        "slug": entry.slug,
        "name": entry.name,
        "kind": entry.kind.name,
        "url": site.url(entry.path),
        "stats": contender.result or dict.fromkeys(comparison.calculator.rule.outputs),
        "differs": {"basis": OTHER_BASIS[comparison.basis], "result": other} if other else None,
        "best": [o.name for o in comparison.outputs if contender in comparison.best(o)],
        "growth": contender.growth,
    }
    if comparison.subject is SKINS:
        columns = entry.kind.relations["starting_items"].columns
        data["hero_class"] = reference(site, contender.hero_class)
        data["subclass"] = reference(site, contender.subclass) if contender.subclass else None
        data["kit"] = {
            slot: [row_json(site, entry, columns, vars(row)) for row in rows]
            for slot, rows in kit_by_slot(contender.skin).items()
        }
        data["perks"] = [{"name": p.name, "description": p.description} for p in contender.perks]
        data["skills"] = [reference(site, skill) for skill in contender.skills]
        data["hidden_stats"] = {name: stat.value for name, stat in contender.hidden_stats.items()}
    else:
        data["upgrade"] = comparison.at if contender.upgrade is None else contender.upgrade
    return data


@router.get("/{edition}/compare", tags=["compare"], response_model=schemas.Comparison)
async def compare_skins_or_weapons(
    request: Request, edition: Edition, query: Annotated[ComparisonQuery, Query()]
) -> Response:
    site = site_of(request)
    subject = WEAPONS if query.weapons else SKINS
    unused = {"skins", "subclasses", "level"} if query.weapons else {"upgrade", "upgrades"}
    for name in sorted(unused):
        if getattr(query, name) not in (None, ""):
            raise invalid(name, f"Does not go with {subject.parameter}.")
    names, at = getattr(query, subject.parameter), getattr(query, subject.axis)
    found = compare(
        site.library, edition, query.basis, subject, names, query.subclasses, at, query.upgrades
    )
    crossings = [
        {
            "stat": crossing.output.name,
            subject.axis: crossing.at,
            "riser": crossing.riser.entry.slug,
            "leader": crossing.leader.entry.slug,
            "tie": crossing.tie,
        }
        for crossing in found.crossings()
    ]
    return json_response(
        {
            "edition": edition,
            "basis": found.basis,
            subject.axis: found.at,
            subject.parameter: [_contender_json(site, found, each) for each in found.contenders],
            "growth_from": subject.span[0],
            "crossings": crossings,
        }
    )
