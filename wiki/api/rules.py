"""Routes that run rules. Each rule's parameters and answer are made from its declaration."""

from collections import defaultdict
from typing import Annotated, Any, Literal

from fastapi import Depends, Query, Request, Response
from pydantic import Field, create_model

from rules import Rule, rules_for
from rules.editions import SHATTERED, SPS
from rules.engine import Choice, Flag, Input, Number, Pick
from wiki.api import schemas
from wiki.api.parameters import Edition, OnBasis, Paged, as_typed
from wiki.api.responses import OR_CSV, api_router, json_response, listed, reference
from wiki.calculate import Calculator, Inputs, calculators
from wiki.errors import invalid
from wiki.ranking import RANKED_INPUT, RANKING_RULE, Ranked, rank_weapons
from wiki.text import did_you_mean
from wiki.web.site import API, Site, site_of
from wiki.web.work import perform

router = api_router()


def _input_json(spec: Input) -> schemas.Input:
    control = spec.control
    described: schemas.Input = {
        "name": spec.name,
        "label": control.label,
        "help": control.help,
        "required": spec.required,
        "default": spec.default,
        "type": "boolean",
    }
    if isinstance(control, Number):
        described["type"] = "integer" if control.whole else "number"
        described["minimum"], described["maximum"] = control.low, control.high
    elif isinstance(control, Choice):
        described["type"], described["options"] = "choice", control.options
    elif isinstance(control, Pick):
        described["type"], described["kind"] = "record", control.kind
    return described


def _rule_json(site: Site, calculator: Calculator) -> schemas.Rule:
    rule, edition, home = calculator.rule, calculator.edition, calculator.home()
    return {
        "slug": rule.slug,
        "name": rule.title,
        "kind": "calculators",
        "url": site.url(calculator.path),
        "api_url": site.url(f"{API}/{edition}/rules/{rule.slug}"),
        "summary": rule.summary,
        "record": reference(site, home) if home else None,
        "bases": rule.bases(edition),
        "formula": rule.formula,
        "code_formula": rule.code_formula,
        "leaves_out": rule.leaves_out,
        "inputs": [_input_json(spec) for spec in rule.inputs.values()],
        "outputs": [
            {"name": o.name, "label": o.label, "unit": o.unit} for o in rule.outputs.values()
        ],
        "sources": calculator.sources(),
    }


@router.get(
    "/{edition}/rules",
    tags=["rules"],
    response_model=schemas.Listed[schemas.Rule],
    responses=OR_CSV,
)
async def list_rules(
    request: Request, edition: Edition, query: Annotated[Paged, Query()]
) -> Response:
    site = site_of(request)
    found = calculators(site.library, edition)
    return listed(request, query, found, lambda calculator: _rule_json(site, calculator))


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
        return {name: v for name, v in given.items() if v is not None} | calculator.read(named)


def _add_routes(rule: Rule, only: str | None) -> None:
    """`only` is the edition, if others declare the rule differently and so need their own paths."""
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
        return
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


def _add_all() -> None:
    declared: dict[str, dict[str, Rule]] = defaultdict(dict)
    for edition in (*SPS, *SHATTERED):
        for slug, rule in rules_for(edition).items():
            declared[slug][edition] = rule
    for by_edition in declared.values():
        if len(shared := set(by_edition.values())) == 1:
            _add_routes(shared.pop(), None)
        else:
            for edition, rule in by_edition.items():
                _add_routes(rule, edition)


_add_all()
