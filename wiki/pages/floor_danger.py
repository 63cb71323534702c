"""The part of a floor's page that ranks its enemies for the reader's hero."""

from markupsafe import Markup

from rules import rules_for
from wiki.calculate import Calculator, Inputs
from wiki.hero import example_hero, hero_inputs
from wiki.matchups import ODDS, enemies_of, floor_dangers
from wiki.models.dungeon import Floor
from wiki.models.entries import AnyEntry
from wiki.pages.forms import Form
from wiki.pages.hero_bar import HeroBar
from wiki.pages.visit import Visit
from wiki.present.matchups import Outcome, danger_outcome
from wiki.present.tools import HERO_TOOLS


def odds_for(visit: Visit, entry: AnyEntry) -> Calculator | None:
    """The calculator that rates a record's enemies, if it is a floor that has some."""
    if not isinstance(entry.record, Floor) or ODDS not in rules_for(visit.edition):
        return None
    odds = Calculator.named(visit.library, visit.edition, ODDS)
    return odds if enemies_of(odds, entry.record.depth, visit.basis) else None


def floor_danger(visit: Visit, odds: Calculator, floor: Floor) -> tuple[Markup, Form]:
    specs = {name: odds.rule.inputs[name] for name in hero_inputs(visit.edition)}
    is_example = not visit.parameters.keys() & specs.keys()
    start = example_hero(odds, floor.depth) if is_example else {}
    form, here = Form(visit, odds, specs=specs, start=start), {"depth": floor.depth}

    def answer(inputs: Inputs) -> Outcome:
        # An enemy's page makes the same example hero from the floor alone.
        onward: Inputs = {**({} if is_example else form.hero_query), **here}
        return danger_outcome(floor_dangers(odds, inputs | here, visit.basis), floor.depth, onward)

    outcome = form.attempt(answer)
    links = [
        (HERO_TOOLS[slug].title, visit.url(f"/{visit.edition}/{slug}", form.hero_query | here))
        for slug in ("next-upgrade", "builds")
    ]
    bar = HeroBar(form, keeps=True)
    facts = {"form": form, "bar": bar, "outcome": outcome, "links": links}
    return visit.fragment("parts/floor_danger.html", **facts), form
