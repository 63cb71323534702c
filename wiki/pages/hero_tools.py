"""The pages that answer for the reader's hero, and their embeds."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count

from fastapi import Response

from rules.engine import Pick
from wiki.calculate import Calculator, Inputs
from wiki.hero import FIGHT, hero_inputs
from wiki.matchups import ODDS, compare_builds, enemies_of, floor_dangers, upgrade_advice
from wiki.models.base import Facts
from wiki.models.dungeon import Floor
from wiki.pages.build_forms import hero_groups, variant_groups, variant_query
from wiki.pages.fields import Field, Group
from wiki.pages.forms import Form
from wiki.pages.hero_bar import HeroBar
from wiki.pages.sharing import sharing, take_theme
from wiki.pages.visit import CurrentVisit, Visit, page_router
from wiki.present.matchups import (
    Outcome,
    advice_outcome,
    builds_outcome,
    danger_outcome,
    duel_outcome,
)
from wiki.present.ranking import ranking_outcome
from wiki.present.tools import HERO_TOOLS, Tool
from wiki.ranking import RANKED_INPUT, RANKING_RULE, rank_weapons
from wiki.web.work import perform

router = page_router()


@dataclass
class Screen:
    """`more_query` holds the parameters that are no inputs of the form's rule."""

    form: Form
    fields: list[Field]
    outcome: Outcome | None
    api_path: str
    groups: list[Group] = field(default_factory=list)
    more_query: dict[str, str] = field(default_factory=dict)

    @property
    def unplaced_errors(self) -> dict[str, str]:
        fields = [*self.fields, *(each for group in self.groups for each in group.fields)]
        shown = {each.name for each in fields if each.error and each.widget != "hidden"}
        return {name: text for name, text in self.form.errors.items() if name not in shown}


def _floors(visit: Visit) -> dict[int, str]:
    floors = visit.library.catalog(visit.edition).of(Floor).values()
    return {floor.record.depth: floor.name for floor in floors}


def _floor_form(visit: Visit, *, with_enemy: bool = False) -> Form:
    odds = Calculator.named(visit.library, visit.edition, ODDS)
    specs = {name: odds.rule.inputs[name] for name in (*hero_inputs(visit.edition), "depth")}
    if with_enemy:
        menu = replace(odds.picks["mob"], start=None, help="If blank, the floor's usual enemies.")
        assert isinstance(menu, Pick)
        specs["mob"] = replace(odds.rule.inputs["mob"], control=menu, required=False)
    return Form(visit, odds, specs=specs)


def _on_a_floor(form: Form, inputs: Inputs) -> Inputs:
    """Unless one is chosen, the deepest floor down to the hero's level on which enemies roam.

    If they roam on none of those, it is the first on which they do.
    """
    if "mob" in inputs or "depth" in inputs:
        return inputs
    floors, level, depth = _floors(form.visit), int(str(inputs.get("level", 1))), None
    for at in count(1):
        if at not in floors or (depth and at > level):
            break
        if any(each.how == "regular" for each in enemies_of(form.calculator, at, form.basis)):
            depth = at
    return inputs | {"depth": depth or 1}


def _floor_menu(form: Form, blank: str = "By level") -> Field:
    plain = form.field("depth")
    options = [(str(depth), name) for depth, name in _floors(form.visit).items() if depth > 0]
    if plain.value and plain.value not in dict(options):
        options.insert(0, (plain.value, plain.value))
    options.insert(0, ("", blank))
    return Field("depth", "Floor", "select", plain.value, error=plain.error, options=options)


def _hero_fields(form: Form) -> list[Field]:
    return [each for each in form.fields if each.name in form.hero_names]


def _my_hero(visit: Visit) -> Screen:
    form = _floor_form(visit)

    def answer(inputs: Inputs) -> Outcome:
        inputs = _on_a_floor(form, inputs)
        matchups = floor_dangers(form.calculator, inputs, visit.basis)
        return danger_outcome(
            matchups, inputs["depth"], form.hero_query | {"depth": inputs["depth"]}
        )

    outcome = form.attempt(answer)
    groups = [*hero_groups(form), Group("where", "Where you are", [_floor_menu(form)])]
    return Screen(form, [], outcome, "danger", groups)


def _next_upgrade(visit: Visit) -> Screen:
    form = _floor_form(visit)

    def answer(inputs: Inputs) -> Outcome:
        inputs = _on_a_floor(form, inputs)
        return advice_outcome(upgrade_advice(form.calculator, inputs, visit.basis), inputs["depth"])

    outcome = form.attempt(answer)
    return Screen(form, [_floor_menu(form), *_hero_fields(form)], outcome, "next-upgrade")


def _builds(visit: Visit) -> Screen:
    form = _floor_form(visit, with_enemy=True)
    changes = variant_query(form)

    def answer(inputs: Inputs) -> Outcome:
        inputs = _on_a_floor(form, inputs)
        ratings = compare_builds(form.calculator, inputs, changes, visit.basis)
        if "mob" in inputs:
            outcome = duel_outcome(Calculator.named(visit.library, visit.edition, FIGHT), ratings)
        else:
            outcome = builds_outcome(form.calculator, ratings, inputs["depth"])
        outcome.verdict = "Change something in build B to compare it." * (len(ratings) == 1)
        return outcome

    outcome = form.attempt(answer)
    blank = "Its first" if "mob" in form.given else "By level"
    groups = [Group("a", "Build A", _hero_fields(form)), *variant_groups(form)]
    fields = [form.field("mob"), _floor_menu(form, blank)]
    return Screen(form, fields, outcome, "builds", groups, changes)


def _which_weapon(visit: Visit) -> Screen:
    calculator = Calculator.named(visit.library, visit.edition, RANKING_RULE)
    form = Form(visit, calculator, held=(RANKED_INPUT,))

    def answer(inputs: Inputs) -> Outcome:
        ranking = rank_weapons(calculator, inputs, visit.basis)
        outcome = ranking_outcome(calculator, ranking, form.given.get(RANKED_INPUT))
        outcome.verdict = form.setting
        return outcome

    outcome = form.attempt(answer)
    return Screen(form, form.fields, outcome, "which-weapon")


def _facts(visit: Visit, tool: Tool, screen: Screen) -> Facts:
    form = screen.form
    query = form.query | screen.more_query
    return {
        "tool": tool,
        "screen": screen,
        "bar": HeroBar(form, keeps=True),
        "query": query,
        "home": visit.url(f"/{visit.edition}/{tool.slug}", query),
    }


def _page(visit: Visit, tool: Tool, screen: Screen) -> Response:
    form, facts = screen.form, _facts(visit, tool, screen)
    query = facts["query"]
    facts |= {"share": None, "versions": visit.versions(query if visit.parameters else {})}
    if screen.outcome and screen.outcome.grids:
        paths = tool.slug, tool.slug, screen.api_path
        asked = _on_a_floor(form, form.api_query) | screen.more_query
        facts["share"] = sharing(visit, tool.title, paths, query, asked, screen.outcome.grids[0])
    shared = form.query_of([*form.hero_names, "depth"])
    facts["others"] = [
        (other.title, visit.url(f"/{visit.edition}/{other.slug}", shared))
        for other in HERO_TOOLS.values()
        if other is not tool
    ]
    return visit.render("hero_tool.html", facts, 422 if form.errors else 200)


def _embed(visit: Visit, tool: Tool, screen: Screen, theme: str) -> Response:
    facts = _facts(visit, tool, screen) | {"theme": theme}
    return visit.render("embed_hero_tool.html", facts, 422 if screen.form.errors else 200)


def _add_routes(slug: str, draw: Callable[[Visit], Screen]) -> None:
    tool = HERO_TOOLS[slug]

    @router.get(f"/{{edition:page}}/{slug}")
    async def page(visit: CurrentVisit) -> Response:
        return visit.moved(f"/{visit.edition}/{slug}") or await perform(
            lambda: _page(visit, tool, draw(visit)), slow=True
        )

    @router.get(f"/embed/{{edition}}/{slug}")
    async def embed(visit: CurrentVisit) -> Response:
        theme = take_theme(visit)
        return await perform(lambda: _embed(visit, tool, draw(visit), theme), slow=True)


_add_routes("hero", _my_hero)
_add_routes("which-weapon", _which_weapon)
_add_routes("builds", _builds)
_add_routes("next-upgrade", _next_upgrade)
