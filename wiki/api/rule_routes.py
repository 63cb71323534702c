"""Each rule's own route. Its parameters and its answer are made from its declaration."""

from functools import cache
from itertools import starmap
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field, create_model
from starlette.routing import BaseRoute

from rules import Rule, rules_for
from rules.engine import Choice, Flag, Input, Number
from wiki.api import schemas
from wiki.api.parameters import EDITIONS, Edition, OnBasis, Paged, as_typed
from wiki.api.responses import OR_CSV, api_router, json_response, listed, reference
from wiki.calculate import Calculator, Inputs
from wiki.errors import invalid
from wiki.ranking import RANKED_INPUT, RANKING_RULE, Ranked, rank_weapons
from wiki.text import did_you_mean
from wiki.web.site import site_of
from wiki.web.work import perform


def _parameter(spec: Input) -> tuple[Any, Any]:
    """One input's type and description. A record is named in text, and looked up later."""
    control, default = spec.control, ... if spec.required else spec.default
    about = f"{control.label}. {control.help}".strip()
    if not isinstance(control, Number | Flag | Choice):
        examples = [control.start] if control.start else None
        about += f" From `{control.kind}`, by slug, name or alias."
        return str | None, Field(default, description=about, examples=examples)
    held: Any = bool
    if isinstance(control, Number):
        held = Annotated[
            int if control.whole else int | float, Field(ge=control.low, le=control.high)
        ]
    elif isinstance(control, Choice):
        held = Literal[control.options]
    return Annotated[held | None, as_typed(spec.name, control)], Field(default, description=about)


class RuleQuery(OnBasis):
    @classmethod
    def other(cls, name: str, value: str) -> str:
        raise invalid(name, f"The rule has no such input. {did_you_mean(name, cls.model_fields)}")

    def inputs(self, calculator: Calculator) -> Inputs:
        given = {name: value for name, value in self if name in calculator.rule.inputs}
        named = {name: value for name, value in given.items() if isinstance(value, str)}
        parsed = {name: v for name, v in given.items() if v is not None and name not in named}
        return parsed | calculator.read(named)


@cache
def _router(rule: Rule, only: str | None) -> APIRouter:
    """`only` is the edition, if others declare the rule differently and so need their own paths."""
    router = api_router()
    base, suffix = (f"/{only}", f"_{only}") if only else ("/{edition}", "")
    title = f"{rule.slug}{suffix}".title().replace("-", "").replace("_", "").replace(".", "")
    parameters: dict[str, Any] = {name: _parameter(spec) for name, spec in rule.inputs.items()}
    outputs = {n: Annotated[o.type, Field(description=o.label)] for n, o in rule.outputs.items()}

    async def in_any_edition(request: Request, edition: Edition) -> Calculator:
        return Calculator.named(site_of(request).library, edition, rule.slug)

    async def in_its_edition(request: Request) -> Calculator:
        return await in_any_edition(request, site_of(request).library.edition(str(only)).slug)

    bound: Any = Annotated[Calculator, Depends(in_its_edition if only else in_any_edition)]
    asked: Any = Annotated[create_model(f"{title}Query", __base__=RuleQuery, **parameters), Query()]
    result = schemas.shape(f"{title}Result", outputs)

    @router.get(
        f"{base}/rules/{rule.slug}",
        operation_id=rule.slug + suffix,
        summary=rule.title,
        description=rule.formula,
        tags=["rules"],
        response_model=schemas.Answer[result],  # type: ignore[valid-type]
    )
    async def answer(calculator: bound, query: asked) -> Response:
        inputs = query.inputs(calculator)
        found = await perform(lambda: calculator.answer(inputs, query.basis), slow=rule.slow)
        return json_response(found)

    if rule.slug != RANKING_RULE:
        return router
    del parameters[RANKED_INPUT]
    paged: Any = Annotated[
        create_model(f"{title}Ranking", __base__=(RuleQuery, Paged), **parameters), Query()
    ]
    row = schemas.shape(f"{title}Rank", {"weapon": schemas.Reference, "category": str, **outputs})

    @router.get(
        f"{base}/which-weapon",
        operation_id=f"which-weapon{suffix}",
        summary="Every weapon by damage per turn",
        tags=["compare"],
        response_model=schemas.Listed[row],  # type: ignore[valid-type]
        responses=OR_CSV,
    )
    async def ranking(request: Request, calculator: bound, query: paged) -> Response:
        inputs = query.inputs(calculator)
        ranked = await perform(lambda: rank_weapons(calculator, inputs, query.basis), slow=True)

        def rank_json(each: Ranked) -> dict[str, object]:
            weapon = reference(site_of(request), each.weapon)
            return {"weapon": weapon, "category": each.weapon.record.category, **each.result}

        return listed(request, query, ranked, rank_json)

    return router


def router_of(edition: str, rule: Rule) -> APIRouter:
    """Made when it is first needed, as all of them would slow a worker's start by seconds."""
    shared = all(rules_for(other).get(rule.slug, rule) is rule for other in EDITIONS)
    return _router(rule, None if shared else edition)


def all_routes() -> list[BaseRoute]:
    rules = [(edition, rule) for edition in EDITIONS for rule in rules_for(edition).values()]
    routers = {id(router): router for router in starmap(router_of, rules)}
    return [route for router in routers.values() for route in router.routes]
