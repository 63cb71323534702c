"""Routes that run rules: one rule, a comparison, and the weapon ranking."""

from fastapi import APIRouter, Request, Response

from rules.engine import Choice, Input, Number, Pick
from wiki.api.records import reference, row_json
from wiki.api.responses import PAGING, Page, json_response
from wiki.calculate import Calculator, calculators
from wiki.compare import SKINS, Comparison, Contender, compare
from wiki.fights import RANKING_RULE, rank_weapons
from wiki.models.base import OTHER_BASIS, Facts
from wiki.parameters import read_basis, refuse_rest
from wiki.queries.kits import kit_by_slot
from wiki.web.site import API, Site, context
from wiki.web.work import perform

router = APIRouter(prefix=API)


def _input_json(spec: Input) -> Facts:
    control = spec.control
    described: Facts = {
        "name": spec.name,
        "label": control.label,
        "help": control.help,
        "required": spec.required,
        "default": spec.default,
    }
    if isinstance(control, Number):
        bounds = {"minimum": control.low, "maximum": control.high}
        return described | {"type": "integer" if control.whole else "number", **bounds}
    if isinstance(control, Choice):
        return described | {"type": "choice", "options": control.options}
    if isinstance(control, Pick):
        return described | {"type": "record", "kind": control.kind}
    return described | {"type": "boolean"}


def _rule_json(site: Site, calculator: Calculator) -> Facts:
    rule, edition, home = calculator.rule, calculator.edition, calculator.home()
    return {
        "slug": rule.slug,
        "name": rule.title,
        "kind": "calculators",
        "url": site.url(calculator.path),
        "api_url": site.url(f"{API}/{edition}/rules/{rule.slug}"),
        "summary": rule.summary,
        "record": home and reference(site, home),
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


@router.get("/{edition}/rules")
async def rules(request: Request, edition: str) -> Response:
    site, parameters = context(request)
    found = calculators(site.library, site.library.edition(edition).slug)
    page = Page.take(site, request, parameters)
    refuse_rest(parameters, PAGING)
    return page.respond(found, lambda calculator: _rule_json(site, calculator))


@router.get("/{edition}/rules/{rule}")
async def answer(request: Request, edition: str, rule: str) -> Response:
    site, parameters = context(request)
    calculator = Calculator.named(site.library, site.library.edition(edition).slug, rule)
    basis = read_basis(parameters)
    inputs = calculator.read(parameters)
    found = await perform(lambda: calculator.answer(inputs, basis), slow=calculator.rule.slow)
    return json_response(found)


def _contender_json(site: Site, comparison: Comparison, contender: Contender) -> Facts:
    entry = contender.entry
    other_basis = OTHER_BASIS[comparison.basis]
    data = reference(site, entry) | {
        "stats": contender.result or dict.fromkeys(comparison.calculator.rule.outputs),
        "differs": contender.other and {"basis": other_basis, "result": contender.other},
        "best": [o.name for o in comparison.outputs if contender in comparison.best(o)],
        "growth": contender.growth,
    }
    if comparison.subject is not SKINS:
        return data
    hero_class, subclass = entry.follow("hero_class"), contender.subclass
    kit_columns = entry.kind.relations["starting_items"].columns
    return data | {
        "hero_class": reference(site, hero_class),
        "subclass": subclass and reference(site, subclass),
        "kit": {
            slot: [row_json(site, entry, kit_columns, row) for row in rows]
            for slot, rows in kit_by_slot(entry).items()
        },
        "perks": contender.perks,
        "skills": [reference(site, skill) for skill in contender.skills],
    }


@router.get("/{edition}/compare")
async def comparison(request: Request, edition: str) -> Response:
    site, parameters = context(request)
    edition = site.library.edition(edition).slug
    found = compare(site.library, edition, read_basis(parameters), parameters)
    subject = found.subject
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


@router.get("/{edition}/which-weapon")
async def ranking(request: Request, edition: str) -> Response:
    site, parameters = context(request)
    calculator = Calculator.named(site.library, site.library.edition(edition).slug, RANKING_RULE)
    page = Page.take(site, request, parameters)
    basis = read_basis(parameters)
    inputs = calculator.read(parameters)
    ranked = await perform(lambda: rank_weapons(calculator, inputs, basis), slow=True)
    return page.respond(
        ranked,
        lambda each: {
            "weapon": reference(site, each.weapon),
            "category": each.weapon.facts["category"],
            **each.result,
        },
    )
