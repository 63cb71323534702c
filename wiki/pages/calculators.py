"""Calculator pages, their embeds, and the weapon ranking."""

from collections import defaultdict
from typing import get_args

from fastapi import Response

from rules import InputError, rules_for
from wiki.calculate import Calculator, calculators
from wiki.formatting import show_output
from wiki.models.base import Facts
from wiki.models.items import Category
from wiki.pages.forms import Form
from wiki.pages.panels import Panel
from wiki.pages.sharing import sharing, take_theme
from wiki.pages.visit import CurrentVisit, Visit, page_router
from wiki.present.answers import main_outputs
from wiki.present.claims import claim_lines
from wiki.present.grids import Grid, links, words
from wiki.ranking import RANKED_INPUT, RANKING_RULE, rank_weapons
from wiki.web.work import perform

router = page_router()


def _versions(
    visit: Visit, calculator: Calculator, query: dict[str, str], path: str
) -> list[tuple[str, str]]:
    """The same calculator in each edition of the game, with the inputs that carry over."""
    found = []
    for row in visit.library.versions(visit.edition):
        if rule := rules_for(row.slug).get(calculator.rule.slug):
            picks = Calculator(visit.library, row.slug, rule).picks
            kept = {
                name: value
                for name, value in query.items()
                if name in rule.inputs
                and (
                    name not in picks or value in visit.library.records(row.slug, picks[name].kind)
                )
            }
            found.append((row.slug, visit.url(f"/{row.slug}/{path}", kept)))
    return found


@router.get("/{edition:page}/calculators")
async def index(visit: CurrentVisit) -> Response:
    groups: dict[str, list[Calculator]] = defaultdict(list)
    for calculator in sorted(calculators(visit.library, visit.edition), key=lambda c: c.rule.title):
        groups[calculator.rule.group].append(calculator)
    ordered = sorted(groups.items(), key=lambda pair: (pair[0] != "Hero", pair[0]))
    return visit.render("calculators.html", {"groups": ordered})


def _calculator_page(visit: Visit, calculator: Calculator) -> Response:
    rule, panel = calculator.rule, Panel(Form(calculator, visit.basis, visit.parameters))
    query, page = panel.form.query, f"calculators/{rule.slug}"
    claims = [
        line
        for entry in visit.library.entries(visit.edition, visit.basis)
        for line in claim_lines(
            visit.library, entry, [c for c in entry.claims if c.rule == rule.slug]
        )
    ]
    facts: Facts = {
        "panel": panel,
        "rule": rule,
        "versions": _versions(visit, calculator, query, page),
        "claims": claims,
        "share": None,
    }
    if panel.answer:
        series = panel.series()
        paths = page, rule.slug, f"rules/{rule.slug}"
        facts |= {
            "charts": series.charts(panel.answer.inputs[rule.sweep.input]),
            "table": series.grid([*rule.sweep.outputs, *main_outputs(calculator)]),
            "share": sharing(visit, rule.title, paths, query, panel.as_grid()),
        }
    return visit.render("calculator.html", facts, 200 if panel.answer else 422)


@router.get("/{edition:page}/calculators/{rule}")
async def calculator_page(visit: CurrentVisit, rule: str) -> Response:
    calculator = Calculator.named(visit.library, visit.edition, rule)
    return visit.moved(calculator.path) or await perform(
        lambda: _calculator_page(visit, calculator), slow=calculator.rule.slow
    )


@router.get("/embed/{edition}/{rule}")
async def embed(visit: CurrentVisit, rule: str) -> Response:
    calculator, theme = Calculator.named(visit.library, visit.edition, rule), take_theme(visit)
    form = Form(calculator, visit.basis, visit.parameters)
    panel = await perform(lambda: Panel(form), slow=calculator.rule.slow)
    facts = {"panel": panel, "theme": theme, "home": visit.url(calculator.path, form.query)}
    return visit.render("embed_calculator.html", facts, 200 if panel.answer else 422)


def _ranking_grids(form: Form) -> list[Grid]:
    """One for each category, since a thrown weapon runs out and a sword does not."""
    try:
        ranking = [] if form.errors else rank_weapons(form.calculator, form.inputs, form.basis)
    except InputError as error:
        form.reject(error)
        return []
    outputs = [o for o in form.calculator.rule.outputs.values() if not o.is_distribution]
    columns = ["Weapon", *(output.label for output in outputs), "Not counted"]
    grids = {name: Grid(f"{name.capitalize()}s", columns, []) for name in get_args(Category)}
    for each in ranking:
        numbers = [words(show_output(o, each.result[o.name]), each.result[o.name]) for o in outputs]
        caveat = words(each.weapon.record.fight_caveat or "")
        grids[each.weapon.record.category].rows.append([links(each.weapon), *numbers, caveat])
    return [grid for grid in grids.values() if grid.rows]


@router.get("/{edition:page}/which-weapon")
async def which_weapon(visit: CurrentVisit) -> Response:
    calculator = Calculator.named(visit.library, visit.edition, RANKING_RULE)
    form = Form(calculator, visit.basis, visit.parameters, without=RANKED_INPUT)
    tables = await perform(lambda: _ranking_grids(form), slow=True)
    versions = _versions(visit, calculator, form.query, "which-weapon")
    facts = {"form": form, "tables": tables, "versions": versions}
    return visit.render("which_weapon.html", facts, 422 if form.errors else 200)
