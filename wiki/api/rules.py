"""The list of an edition's rules, with their inputs."""

from typing import Annotated

from fastapi import Query, Request, Response

from rules.engine import Choice, Input, Number, Pick, Picks
from wiki.api import schemas
from wiki.api.parameters import Edition, Paged
from wiki.api.record_json import unchecked_json
from wiki.api.responses import OR_CSV, api_router, listed, reference
from wiki.calculate import Calculator, calculators
from wiki.web.site import API, Site, site_of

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
    elif isinstance(control, Picks):
        described["type"], described["kind"] = "records", control.kind
        if amount := control.amount:
            described["minimum"], described["maximum"] = amount.low, amount.high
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
        "unchecked": unchecked_json(rule.title, site.library.carrying.of_rule(edition, rule.slug)),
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
