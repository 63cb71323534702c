"""Each rule's own route. Its parameters and its answer are made from its declaration."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal, NotRequired

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field, create_model
from starlette.routing import BaseRoute

from rules import Rule, rules_for
from rules.engine import Choice, Flag, Input, Number
from wiki.api import schemas
from wiki.api.parameters import Edition, OnBasis, Paged, as_typed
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
        examples = [control.start] if control.start and spec.required else None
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


def _in_any(specs: list[Input], shared: bool) -> Input:
    """An input as the editions that have it take it together. `shared` if all of them do."""
    spec = specs[-1]
    controls = [each.control for each in specs]
    if numbers := [control for control in controls if isinstance(control, Number)]:
        low, high = min(n.low for n in numbers), max(n.high for n in numbers)
        spec = replace(spec, control=replace(numbers[-1], low=low, high=high))
    elif choices := [control for control in controls if isinstance(control, Choice)]:
        options = tuple(dict.fromkeys(option for choice in choices for option in choice.options))
        spec = replace(spec, control=replace(choices[-1], options=options))
    # A client sends the defaults that it is told of, so each must hold in every edition.
    same = shared and all(each.default == spec.default for each in specs)
    required = shared and all(each.required for each in specs)
    return replace(spec, default=spec.default if same else None, required=required)


def _outputs(rules: tuple[Rule, ...]) -> dict[str, Any]:
    outputs: dict[str, Any] = {}
    for name, output in {n: o for rule in rules for n, o in rule.outputs.items()}.items():
        types: list[Any] = [rule.outputs[name].type for rule in rules if name in rule.outputs]
        held: Any = Annotated[reduce(or_, types), Field(description=output.label)]
        outputs[name] = held if len(types) == len(rules) else NotRequired[held]
    return outputs


@cache
def router_of(*rules: Rule) -> APIRouter:
    """One rule's routes, made when first needed, as all of them would slow a worker's start.

    Given each edition's declaration of a rule, it describes them together.
    """
    router, rule = api_router(), rules[-1]
    title = rule.slug.title().replace("-", "")
    outputs = _outputs(rules)
    parameters: dict[str, Any] = {}
    for name in dict.fromkeys(name for each in reversed(rules) for name in each.inputs):
        specs = [each.inputs[name] for each in rules if name in each.inputs]
        parameters[name] = _parameter(_in_any(specs, shared=len(specs) == len(rules)))

    async def bind(request: Request, edition: Edition) -> Calculator:
        return Calculator.named(site_of(request).library, edition, rule.slug)

    bound: Any = Annotated[Calculator, Depends(bind)]
    asked: Any = Annotated[create_model(f"{title}Query", __base__=RuleQuery, **parameters), Query()]
    result = schemas.shape(f"{title}Result", outputs)
    varies = " Editions differ: `/{edition}/rules` has each one's inputs." * (len(rules) > 1)

    @router.get(
        f"/{{edition}}/rules/{rule.slug}",
        operation_id=rule.slug,
        summary=rule.title,
        description=rule.summary + varies,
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
        "/{edition}/which-weapon",
        operation_id="which-weapon",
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


def all_routes(editions: Iterable[str]) -> list[BaseRoute]:
    declared: dict[str, dict[Rule, None]] = defaultdict(dict)
    for edition in editions:
        for slug, rule in rules_for(edition).items():
            declared[slug][rule] = None
    return [route for rules in declared.values() for route in router_of(*rules).routes]
