"""The calculator that a record's page carries, its tables, and the tools that start from it."""

from dataclasses import dataclass

from wiki.calculate import Calculator, calculators
from wiki.compare import SKINS, WEAPONS
from wiki.hero import FIGHT, circumstances, example_hero, first_floor, hero_inputs
from wiki.models.creatures import Mob
from wiki.models.entries import AnyEntry
from wiki.pages.floor_danger import floor_danger, odds_for
from wiki.pages.forms import Form
from wiki.pages.hero_bar import HeroBar
from wiki.pages.panels import Panel, SweepTable, sweep_table
from wiki.pages.passages import Passage
from wiki.pages.visit import Visit
from wiki.parameters import Parameters
from wiki.web.work import perform

# A calculator for a record, and the input that the record fills, if any.
Offer = tuple[Calculator, str | None]


@dataclass(frozen=True)
class RecordTools:
    passage: Passage
    status: int


def _find_offers(visit: Visit, entry: AnyEntry) -> list[Offer]:
    """The record's own rules first, then those that feature it as an input."""
    own: list[Offer] = []
    featured: list[Offer] = []
    for calculator in calculators(visit.library, visit.edition):
        takers = [
            name
            for name, pick in calculator.picks.items()
            if pick.featured
            and pick.kind == entry.kind.name
            and any(choice.slug == entry.slug for choice in calculator.choices(name, visit.basis))
        ]
        if calculator.home(visit.basis) is entry:
            own.append((calculator, next(iter(takers), None)))
        elif takers:
            featured.append((calculator, takers[0]))
    return sorted(own, key=lambda offer: offer[0].rule.slug != entry.slug) + featured


def _fight_start(visit: Visit, fight: Calculator, mob: Mob, slug: str) -> Parameters:
    """The floor, in view if it matters, and an example hero unless the address has one."""
    depth = min(mob.usual_depths, default=first_floor(mob) or 1)
    start = {"depth": str(depth)} if "depth" in circumstances(fight, {"mob": slug}) else {}
    if visit.parameters.keys() & set(hero_inputs(visit.edition)):
        return start
    asked = visit.parameters.get("depth", "")
    return start | example_hero(fight, int(asked) if asked in map(str, mob.depths) else depth)


def _panel(visit: Visit, entry: AnyEntry, offer: Offer) -> Panel:
    calculator, name = offer
    start: Parameters = {}
    if calculator.rule.slug == FIGHT and name:
        start = _fight_start(visit, calculator, entry.peer(Mob, entry.slug).record, entry.slug)
    return Panel(Form(visit, calculator, fixed=(name, entry) if name else None, start=start))


def _tables(entry: AnyEntry, offers: list[Offer], panel: Panel) -> list[SweepTable]:
    """The other rules take the numbers in view that they share with the page's calculator."""
    form = panel.form
    if not panel.answer:
        return []
    numbers = {n: value for n, value in form.inputs.items() if n not in form.calculator.picks}
    asked = [(panel.calculator, form.inputs, form.fixed[0] if form.fixed else "")]
    for calculator, name in offers[1:]:
        if name:
            shared = {n: value for n, value in numbers.items() if n in calculator.rule.inputs}
            asked.append((calculator, shared | {name: entry.slug}, name))
    tables = (
        sweep_table(calculator, inputs, form.basis, unnamed=name)
        for calculator, inputs, name in asked
        if not calculator.rule.slow
    )
    return [table for table in tables if table]


def _links(
    visit: Visit, entry: AnyEntry, offers: list[Offer], panel: Panel | None
) -> list[tuple[str, str]]:
    found = [
        (calculator.rule.title, visit.url(calculator.path, {name: entry.slug} if name else None))
        for calculator, name in offers[1:]
    ]
    compare = f"/{visit.edition}/compare"
    if entry.kind.name == SKINS.kind:
        found.append(("Compare with other skins", visit.url(compare, {"skins": entry.slug})))
    elif any(calculator.rule.slug == WEAPONS.rule and name for calculator, name in offers):
        found.append(("Compare with other weapons", visit.url(compare, {"weapons": entry.slug})))
    elif panel and panel.answer and panel.answer.result.get("turns_to_kill") and panel.form.fixed:
        form, base = panel.form, f"/{visit.edition}"
        found.append(("Which weapon beats it?", visit.url(f"{base}/which-weapon", form.query)))
        against = form.query_of([*form.hero_names, "mob", "depth"])
        found.append(("Compare builds against it", visit.url(f"{base}/builds", against)))
    return found


def _render(visit: Visit, entry: AnyEntry, offers: list[Offer]) -> RecordTools:
    form: Form | None
    if odds := odds_for(visit, entry):
        html, form = floor_danger(visit, odds, entry.record)
    else:
        panel = _panel(visit, entry, offers[0]) if offers else None
        form = panel.form if panel else None
        if form is None and visit.carried_from:
            for name, text in list(visit.parameters.items()):
                visit.leave_out(name, name.replace("_", " ").capitalize(), text)
        html = visit.fragment(
            "parts/record_tools.html",
            panel=panel,
            bar=HeroBar.of(form) if form else None,
            tables=_tables(entry, offers, panel) if panel else [],
            links=_links(visit, entry, offers, panel),
        )
    mistyped = form and form.errors.keys() & form.asked.keys()
    return RecordTools(Passage.of(html), 422 if mistyped else 200)


async def record_tools(visit: Visit, entry: AnyEntry) -> RecordTools:
    library = visit.library
    offers = library.once(("offers", entry), lambda: _find_offers(visit, entry))
    calculator = odds_for(visit, entry) or (offers[0][0] if offers else None)
    slow = calculator is not None and calculator.rule.slow
    if visit.carried_from or (calculator and visit.parameters.keys() & calculator.rule.inputs):
        return await perform(lambda: _render(visit, entry, offers), slow=slow)
    # What is kept serves every reader, so nothing of this address may get into it.
    visit.parameters = {}
    return await perform(
        lambda: library.keep(entry, "tools", lambda _: _render(visit, entry, offers)),
        slow=slow and not library.has_kept(entry, "tools"),
    )
