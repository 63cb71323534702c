"""The page that ranks every weapon for the reader's hero."""

from typing import get_args

from fastapi import Response

from wiki.calculate import Calculator
from wiki.formatting import show_output
from wiki.models.items import Category
from wiki.pages.forms import Form
from wiki.pages.hero_bar import HeroBar
from wiki.pages.visit import CurrentVisit, Visit, page_router
from wiki.present.grids import Grid, links, words
from wiki.ranking import RANKED_INPUT, RANKING_RULE, rank_weapons
from wiki.web.work import perform

router = page_router()


def _form(visit: Visit) -> Form:
    """Every weapon is tried at `upgrade`, which starts at that of the hero's own."""
    calculator = Calculator.named(visit.library, visit.edition, RANKING_RULE)
    own = visit.parameters.get("weapon_upgrade", "")
    start = {"upgrade": own} if own.isdecimal() else {}
    return Form(visit, calculator, start=start, held=(RANKED_INPUT, "weapon_upgrade"))


def _grids(form: Form) -> list[Grid]:
    """One for each category, since a thrown weapon runs out and a sword does not."""
    ranking = form.attempt(lambda inputs: rank_weapons(form.calculator, inputs, form.basis))
    outputs = [o for o in form.calculator.rule.outputs.values() if not o.is_distribution]
    columns = ["Weapon", *(output.label for output in outputs), "Not counted"]
    grids = {name: Grid(f"{name.capitalize()}s", columns, []) for name in get_args(Category)}
    for each in ranking or ():
        numbers = [words(show_output(o, each.result[o.name]), each.result[o.name]) for o in outputs]
        caveat = words(each.weapon.record.fight_caveat or "")
        grids[each.weapon.record.category].rows.append([links(each.weapon), *numbers, caveat])
    return [grid for grid in grids.values() if grid.rows]


@router.get("/{edition:page}/which-weapon")
async def which_weapon(visit: CurrentVisit) -> Response:
    form = _form(visit)
    tables = await perform(lambda: _grids(form), slow=True)
    facts = {
        "form": form,
        "bar": HeroBar(form, keeps=True),
        "tables": tables,
        "versions": visit.versions(form.query if form.asked else {}),
    }
    return visit.render("which_weapon.html", facts, 422 if form.errors else 200)
