"""Routes that rate many fights. They take the hero as the `fight-odds` rule does."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import ConfigDict, Field, create_model
from starlette.routing import BaseRoute

from rules import Rule, rules_for
from wiki.api import schemas
from wiki.api.parameters import Edition, Paged
from wiki.api.responses import OR_CSV, api_router, json_response, listed, reference
from wiki.api.rule_routes import RuleQuery, parameters_of
from wiki.calculate import Calculator
from wiki.hero import hero_inputs
from wiki.matchups import ODDS, VARIANTS, Matchup, compare_builds, floor_dangers, upgrade_advice
from wiki.web.site import Site, site_of
from wiki.web.work import perform


class BuildsQuery(RuleQuery):
    model_config = ConfigDict(extra="allow")

    @classmethod
    def other(cls, name: str, value: str) -> str:
        changed = name[2:] if name.startswith(VARIANTS) else ""
        if changed in cls.model_fields and changed not in ("mob", "depth", "basis"):
            return value
        return super().other(name, value)


def _matchup_json(site: Site, each: Matchup) -> schemas.Matchup:
    numbers = {name: value for name, value in each.result.items() if not isinstance(value, tuple)}
    return {
        "mob": reference(site, each.enemy.mob),
        "how": each.enemy.how,
        "circumstances": {name: int(str(value)) for name, value in each.circumstances.items()},
        "result": numbers or None,
        "warnings": each.warnings,
    }


@cache
def router_of(*rules: Rule) -> APIRouter:
    """Made when first needed, from each edition's declaration of the rule, as a rule's route is."""
    router, declared = api_router(), parameters_of(rules)
    names = {name for rule in rules for name in hero_inputs(rule.editions[-1])}
    hero: dict[str, Any] = {name: field for name, field in declared.items() if name in names}
    floor = int, Field(description="The floor.", ge=1, le=100, examples=[3])
    on_a_floor: dict[str, Any] = hero | {"depth": floor}
    against: dict[str, Any] = hero | {
        "depth": (int | None, Field(None, description="The floor.", ge=1, le=100)),
        "mob": (str | None, Field(None, description="One enemy.", examples=["marsupial-rat"])),
        "b_weapon": (str | None, Field(None, description="The second build's weapon.")),
    }
    paged: Any = Annotated[
        create_model("DangerQuery", __base__=(RuleQuery, Paged), **on_a_floor), Query()
    ]
    plain: Any = Annotated[create_model("AdviceQuery", __base__=RuleQuery, **on_a_floor), Query()]
    varied: Any = Annotated[create_model("BuildsQuery", __base__=BuildsQuery, **against), Query()]

    def odds_in(request: Request, edition: str) -> Calculator:
        return Calculator.named(site_of(request).library, edition, ODDS)

    @router.get(
        "/{edition}/danger",
        operation_id="danger",
        summary="A floor's enemies by their danger to a hero",
        tags=["compare"],
        response_model=schemas.Listed[schemas.Matchup],
        responses=OR_CSV,
    )
    async def danger(request: Request, edition: Edition, query: paged) -> Response:
        odds = odds_in(request, edition)
        inputs = query.inputs(odds)
        found = await perform(lambda: floor_dangers(odds, inputs, query.basis), slow=True)
        return listed(request, query, found, lambda each: _matchup_json(site_of(request), each))

    @router.get(
        "/{edition}/builds",
        operation_id="builds",
        summary="Up to three builds against an enemy or a floor",
        tags=["compare"],
        response_model=schemas.Builds,
    )
    async def builds(request: Request, edition: Edition, query: varied) -> Response:
        """Give `mob`, or `depth` alone for a floor's usual enemies. The second and third builds are
        the first with changes: any input of the hero, with `b_` or `c_` before its name. `none`
        empties it."""
        site, odds = site_of(request), odds_in(request, edition)
        inputs, changes = query.inputs(odds), dict(request.query_params)
        found = await perform(lambda: compare_builds(odds, inputs, changes, query.basis), slow=True)
        each_build = [
            {"inputs": build.hero, "matchups": [_matchup_json(site, m) for m in build.matchups]}
            for build in found
        ]
        return json_response({"builds": each_build})

    @router.get(
        "/{edition}/next-upgrade",
        operation_id="next-upgrade",
        summary="What one more upgrade of each piece of gear gains on a floor",
        tags=["compare"],
        response_model=schemas.UpgradeAdvice,
    )
    async def next_upgrade(request: Request, edition: Edition, query: plain) -> Response:
        site, odds = site_of(request), odds_in(request, edition)
        inputs = query.inputs(odds)
        advice = await perform(lambda: upgrade_advice(odds, inputs, query.basis), slow=True)
        return json_response(
            {
                "gains": [vars(g) | {"item": reference(site, g.item)} for g in advice.gains],
                "cannot_upgrade": [reference(site, item) for item in advice.cannot_upgrade],
                "now": [_matchup_json(site, each) for each in advice.now.matchups],
            }
        )

    return router


def matchup_routes(editions: Iterable[str]) -> list[BaseRoute]:
    rules = dict.fromkeys(rule for each in editions if (rule := rules_for(each).get(ODDS)))
    return list(router_of(*rules).routes) if rules else []
