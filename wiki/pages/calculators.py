"""Calculator pages and their embeds."""

from collections import defaultdict

from fastapi import Response

from wiki.calculate import Calculator, calculators
from wiki.models.base import Facts
from wiki.pages.forms import Form
from wiki.pages.hero_bar import HeroBar
from wiki.pages.panels import Panel
from wiki.pages.sharing import sharing, take_theme
from wiki.pages.visit import CurrentVisit, Visit, page_router
from wiki.present.answers import main_outputs
from wiki.present.claims import claim_lines
from wiki.web.work import perform

router = page_router()


@router.get("/{edition:page}/calculators")
async def index(visit: CurrentVisit) -> Response:
    groups: dict[str, list[Calculator]] = defaultdict(list)
    for calculator in sorted(calculators(visit.library, visit.edition), key=lambda c: c.rule.title):
        groups[calculator.rule.group].append(calculator)
    ordered = sorted(groups.items(), key=lambda pair: (pair[0] != "Hero", pair[0]))
    return visit.render("calculators.html", {"groups": ordered})


def _calculator_page(visit: Visit, calculator: Calculator) -> Response:
    rule, panel = calculator.rule, Panel(Form(visit, calculator))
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
        "bar": HeroBar.of(panel.form),
        "versions": visit.versions(query if panel.form.asked else {}),
        "claims": claims,
        "share": None,
    }
    if panel.answer:
        series = panel.series()
        paths = page, rule.slug, f"rules/{rule.slug}"
        facts |= {
            "charts": series.charts(panel.answer.inputs[rule.sweep.input]),
            "table": series.grid([*rule.sweep.outputs, *main_outputs(calculator)]),
            "share": sharing(
                visit, rule.title, paths, query, panel.form.api_query, panel.as_grid()
            ),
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
    form = Form(visit, calculator)
    panel = await perform(lambda: Panel(form), slow=calculator.rule.slow)
    facts = {"panel": panel, "theme": theme, "home": visit.url(calculator.path, form.query)}
    return visit.render("embed_calculator.html", facts, 200 if panel.answer else 422)
