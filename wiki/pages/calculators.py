"""Calculator pages, their embeds, and the weapon ranking."""

from collections import defaultdict

from fastapi import APIRouter, Request, Response

from rules import InputError, rules_for
from wiki.calculate import Calculator, calculators
from wiki.fights import RANKED_INPUT, RANKING_RULE, rank_weapons
from wiki.formatting import show_output
from wiki.models import KINDS
from wiki.models.base import Facts
from wiki.pages.claims import claim_lines
from wiki.pages.forms import Form
from wiki.pages.panels import Panel, main_outputs
from wiki.pages.sharing import sharing, take_theme
from wiki.pages.view import View
from wiki.queries.grids import Grid, links, words
from wiki.web.work import perform

router = APIRouter()


def _versions(
    view: View, calculator: Calculator, query: dict[str, str], path: str
) -> list[tuple[str, str]]:
    """The same calculator in each edition of the game, with the inputs that carry over."""
    found = []
    for row in view.library.versions(view.edition):
        if rule := rules_for(row.slug).get(calculator.rule.slug):
            picks = Calculator(view.library, row.slug, rule).picks
            kept = {
                name: value
                for name, value in query.items()
                if name in rule.inputs
                and (name not in picks or value in view.library.shelf(row.slug, picks[name].kind))
            }
            found.append((row.slug, view.url(f"/{row.slug}/{path}", kept)))
    return found


@router.get("/{edition}/calculators")
async def index(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    groups: dict[str, list[Calculator]] = defaultdict(list)
    for calculator in sorted(calculators(view.library, view.edition), key=lambda c: c.rule.title):
        groups[calculator.rule.group].append(calculator)
    ordered = sorted(groups.items(), key=lambda pair: (pair[0] != "Hero", pair[0]))
    return view.render("calculators.html", {"groups": ordered})


def _calculator_page(view: View, calculator: Calculator) -> Response:
    rule, panel = calculator.rule, Panel(Form(calculator, view.basis, view.parameters))
    query, page = panel.form.query, f"calculators/{rule.slug}"
    claims = [
        line
        for entry in view.library.entries(view.edition, view.basis)
        for line in claim_lines(view, entry, [c for c in entry.claims if c.rule == rule.slug])
    ]
    facts: Facts = {
        "panel": panel,
        "rule": rule,
        "versions": _versions(view, calculator, query, page),
        "claims": claims,
        "share": None,
    }
    if panel.answer:
        series = panel.series()
        paths = page, rule.slug, f"rules/{rule.slug}"
        facts |= {
            "charts": series.charts(panel.answer.inputs[rule.sweep.input]),
            "table": series.grid([*rule.sweep.outputs, *main_outputs(calculator)]),
            "share": sharing(view, rule.title, paths, query, panel.as_grid()),
        }
    return view.render("calculator.html", facts, 200 if panel.answer else 422)


@router.get("/{edition}/calculators/{rule}")
async def calculator_page(request: Request, edition: str, rule: str) -> Response:
    view = View.of(request, edition)
    calculator = Calculator.named(view.library, view.edition, rule)
    return view.moved(calculator.path) or await perform(
        lambda: _calculator_page(view, calculator), slow=calculator.rule.slow
    )


@router.get("/embed/{edition}/{rule}")
async def embed(request: Request, edition: str, rule: str) -> Response:
    view = View.of(request, edition)
    calculator, theme = Calculator.named(view.library, view.edition, rule), take_theme(view)
    form = Form(calculator, view.basis, view.parameters)
    panel = await perform(lambda: Panel(form), slow=calculator.rule.slow)
    facts = {"panel": panel, "theme": theme, "home": view.url(calculator.path, form.query)}
    return view.render("embed_calculator.html", facts, 200 if panel.answer else 422)


def _ranking_grids(form: Form) -> list[Grid]:
    """One for each category, since a thrown weapon runs out and a sword does not."""
    try:
        ranking = [] if form.errors else rank_weapons(form.calculator, form.inputs, form.basis)
    except InputError as error:
        form.reject(error)
        return []
    outputs = [o for o in form.calculator.rule.outputs.values() if not o.is_distribution]
    columns = ["Weapon", *(output.label for output in outputs), "Not counted"]
    grids = {
        name: Grid(f"{name.capitalize()}s", columns, [])
        for name in KINDS["items"].columns["category"].choices
    }
    for each in ranking:
        numbers = [words(show_output(o, each.result[o.name]), each.result[o.name]) for o in outputs]
        caveat = words(each.weapon.facts["fight_caveat"] or "")
        grids[each.weapon.facts["category"]].rows.append([links(each.weapon), *numbers, caveat])
    return [grid for grid in grids.values() if grid.rows]


@router.get("/{edition}/which-weapon")
async def which_weapon(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    calculator = Calculator.named(view.library, view.edition, RANKING_RULE)
    form = Form(calculator, view.basis, view.parameters, without=RANKED_INPUT)
    tables = await perform(lambda: _ranking_grids(form), slow=True)
    versions = _versions(view, calculator, form.query, "which-weapon")
    facts = {"form": form, "tables": tables, "versions": versions}
    return view.render("which_weapon.html", facts, 422 if form.errors else 200)
