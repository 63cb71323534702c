"""The calculator that a record's page carries, and the tools that start from the record."""

from markupsafe import Markup

from wiki.calculate import Calculator, calculators
from wiki.compare import SKINS, WEAPONS
from wiki.pages.forms import Form
from wiki.pages.panels import Panel
from wiki.pages.view import View
from wiki.parameters import Parameters
from wiki.queries.enemies import usual_depths
from wiki.queries.entries import Entry

_FIGHT = "fight"
_FLOORS_A_TIER = 5
_TOP_TIER = 5
_TOP_LEVEL = 30

# A calculator for a record, and the input that the record fills, if any.
Offer = tuple[Calculator, str | None]


def _find_offers(view: View, entry: Entry) -> list[Offer]:
    """The record's own rules first, then those that feature it as an input."""
    own: list[Offer] = []
    featured: list[Offer] = []
    for calculator in calculators(view.library, view.edition):
        takers = [
            name
            for name, pick in calculator.picks.items()
            if pick.featured
            and pick.kind == entry.kind.name
            and any(choice.slug == entry.slug for choice in calculator.choices(name, view.basis))
        ]
        if calculator.home(view.basis) is entry:
            own.append((calculator, next(iter(takers), None)))
        elif takers:
            featured.append((calculator, takers[0]))
    return sorted(own, key=lambda offer: offer[0].rule.slug != entry.slug) + featured


def _plain_gear(calculator: Calculator, name: str, tier: int) -> Entry | None:
    """The weapon or armor of a tier that has the fewest quirks."""

    def quirks(item: Entry) -> int:
        facts = item.facts
        unusual = [facts[stat] not in (None, 1) for stat in ("accuracy", "delay", "reach")]
        return sum(unusual) + bool(facts["special"]) + (facts["weight"] not in (None, "normal"))

    gear = [
        item
        for item in calculator.choices(name, "code")
        if item.facts["tier"] == tier and item.facts["category"] in ("melee weapon", "armor")
    ]
    return min(gear, key=quirks, default=None)


def _hero_for(calculator: Calculator, depth: int) -> Parameters:
    """Only a starting point for the form: a level for each floor, and the region's tier of gear."""
    tier = min(_TOP_TIER, 1 + (depth - 1) // _FLOORS_A_TIER)
    gear = {
        name: item for name in ("weapon", "armor") if (item := _plain_gear(calculator, name, tier))
    }
    strength = max((item.facts["strength"] for item in gear.values()), default="")
    slugs = {name: item.slug for name, item in gear.items()}
    return {"level": str(min(depth, _TOP_LEVEL)), "strength": str(strength), **slugs}


def _panel(view: View, entry: Entry, offer: Offer, depth: str) -> Panel:
    calculator, name = offer
    typed: Parameters = {}
    if calculator.rule.slug == _FIGHT and name:
        at = int(depth or min(usual_depths(entry), default=1))
        typed = _hero_for(calculator, at) | {"depth": depth}
    return Panel(Form(calculator, view.basis, typed, (name, entry) if name else None))


def _links(
    view: View, entry: Entry, offers: list[Offer], panel: Panel | None
) -> list[tuple[str, str]]:
    found = [
        (calculator.rule.title, view.url(calculator.path, {name: entry.slug} if name else None))
        for calculator, name in offers[1:]
    ]
    compare = f"/{view.edition}/compare"
    if entry.kind.name == SKINS.kind:
        found.append(("Compare with other skins", view.url(compare, {"skins": entry.slug})))
    elif any(calculator.rule.slug == WEAPONS.rule and name for calculator, name in offers):
        found.append(("Compare with other weapons", view.url(compare, {"weapons": entry.slug})))
    elif (
        panel
        and panel.answer
        and panel.answer.result.get("turns_to_kill")
        and entry.kind.name == "mobs"
    ):
        asked = {name: panel.form.query.get(name) for name in ("mob", "level", "strength", "depth")}
        found.append(("Which weapon beats it?", view.url(f"/{view.edition}/which-weapon", asked)))
    return found


def _render(view: View, entry: Entry, depth: str) -> Markup:
    offers = _find_offers(view, entry)
    panel = _panel(view, entry, offers[0], depth) if offers else None
    return view.fragment(
        "parts/record_tools.html", panel=panel, links=_links(view, entry, offers, panel)
    )


def record_tools(view: View, entry: Entry) -> Markup:
    # Only a floor that it is met on is taken from the address, so the fight stays a quick one.
    depth = view.parameters.get("depth", "")
    if any(row["floor"] == depth for row in entry.facts.get("spawns", ())):
        return _render(view, entry, depth)
    # Kept as UTF-8, since one dash makes a Python string twice the size.
    kept = view.library.once(("tools", entry), lambda: _render(view, entry, "").encode())
    return Markup(kept.decode())
