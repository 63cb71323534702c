"""The calculator that a record's page carries, and the tools that start from the record."""

from markupsafe import Markup

from wiki.calculate import Calculator, calculators
from wiki.compare import SKINS, WEAPONS
from wiki.models.creatures import Mob
from wiki.models.entries import AnyEntry, Entry
from wiki.models.items import Item
from wiki.pages.forms import Form
from wiki.pages.panels import Panel
from wiki.pages.visit import Visit
from wiki.parameters import Parameters

_FIGHT = "fight"
_FLOORS_A_TIER = 5
_TOP_TIER = 5
_TOP_LEVEL = 30

# A calculator for a record, and the input that the record fills, if any.
Offer = tuple[Calculator, str | None]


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


def _plain_gear(calculator: Calculator, name: str, tier: int) -> Entry[Item] | None:
    """The weapon or armor of a tier that has the fewest quirks."""

    def quirks(entry: Entry[Item]) -> int:
        item = entry.record
        unusual = [value not in (None, 1) for value in (item.accuracy, item.delay, item.reach)]
        return sum(unusual) + bool(item.special) + (item.weight not in (None, "normal"))

    choices: list[Entry[Item]] = calculator.choices(name, "code")
    gear = [
        item
        for item in choices
        if item.record.tier == tier and item.record.category in ("melee weapon", "armor")
    ]
    return min(gear, key=quirks, default=None)


def _hero_for(calculator: Calculator, depth: int) -> Parameters:
    """Only a starting point for the form: a level for each floor, and the region's tier of gear."""
    tier = min(_TOP_TIER, 1 + (depth - 1) // _FLOORS_A_TIER)
    gear = {
        name: item for name in ("weapon", "armor") if (item := _plain_gear(calculator, name, tier))
    }
    strength = max((item.record.strength or 0 for item in gear.values()), default="")
    slugs = {name: item.slug for name, item in gear.items()}
    return {"level": str(min(depth, _TOP_LEVEL)), "strength": str(strength), **slugs}


def _panel(visit: Visit, entry: AnyEntry, offer: Offer, depth: str) -> Panel:
    calculator, name = offer
    typed: Parameters = {}
    if calculator.rule.slug == _FIGHT and name:
        at = int(depth or min(entry.peer(Mob, entry.slug).record.usual_depths, default=1))
        typed = _hero_for(calculator, at) | {"depth": depth}
    return Panel(Form(calculator, visit.basis, typed, (name, entry) if name else None))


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
    elif (
        panel
        and panel.answer
        and panel.answer.result.get("turns_to_kill")
        and entry.kind.model is Mob
    ):
        asked = {name: panel.form.query.get(name) for name in ("mob", "level", "strength", "depth")}
        found.append(("Which weapon beats it?", visit.url(f"/{visit.edition}/which-weapon", asked)))
    return found


def _render(visit: Visit, entry: AnyEntry, depth: str) -> Markup:
    offers = _find_offers(visit, entry)
    panel = _panel(visit, entry, offers[0], depth) if offers else None
    return visit.fragment(
        "parts/record_tools.html", panel=panel, links=_links(visit, entry, offers, panel)
    )


def record_tools(visit: Visit, entry: AnyEntry) -> Markup:
    # Only a floor that it is met on is taken from the address, so the fight stays a quick one.
    depth = visit.parameters.get("depth", "")
    if isinstance(entry.record, Mob) and depth in map(str, entry.record.depths):
        return _render(visit, entry, depth)
    # Kept as UTF-8, since one dash makes a Python string twice the size.
    kept = visit.library.once(("tools", entry), lambda: _render(visit, entry, "").encode())
    return Markup(kept.decode())
