"""The comparison page and its embed."""

from itertools import zip_longest
from typing import NamedTuple

from fastapi import Response
from fastapi.responses import RedirectResponse

from rules import InputError
from rules.engine import Flag
from wiki.calculate import Calculator
from wiki.compare import (
    FEWEST,
    MOST,
    SKINS,
    WEAPONS,
    Comparison,
    Subject,
    axis_control,
    compare,
    subclasses_of,
)
from wiki.errors import Refusal, as_refusal
from wiki.models.base import Facts
from wiki.models.entries import AnyEntry
from wiki.pages.forms import Field
from wiki.pages.sharing import sharing, take_theme
from wiki.pages.visit import BLANK, CurrentVisit, Visit, page_router
from wiki.parameters import take
from wiki.present.comparison import comparison_grids, growth_charts
from wiki.present.overviews import overview
from wiki.web.work import perform

router = page_router()

_DIFFERENCES = "differences"
# The list that goes with the names, place by place.
_DETAILS = {SKINS: "subclasses", WEAPONS: "upgrades"}
# The grid has only checkboxes, so it sends the subclasses along as `skin:subclass`.
_GRID_SUBCLASSES = "had"
_IN_PLACE: dict[str, object] = {"data-in-place": ""}


class Place(NamedTuple):
    """A skin and its subclass, or a weapon and its upgrade, as typed."""

    name: str
    detail: str


def _subject(visit: Visit) -> Subject:
    asked = visit.parameters
    has_skins = SKINS.parameter in asked or visit.library.records(visit.edition, SKINS.kind)
    return SKINS if has_skins and WEAPONS.parameter not in asked else WEAPONS


def _choices(visit: Visit, subject: Subject) -> list[AnyEntry]:
    if subject is SKINS:
        return list(visit.library.records(visit.edition, subject.kind).values())
    calculator = Calculator.named(visit.library, visit.edition, subject.rule)
    return calculator.choices(subject.pick, visit.basis)


def _lists(subject: Subject, places: list[Place]) -> dict[str, str]:
    return {
        subject.parameter: ",".join(place.name for place in places).rstrip(","),
        _DETAILS[subject]: ",".join(place.detail for place in places).rstrip(","),
    }


def _carried(visit: Visit, subject: Subject, place: Place) -> Place:
    """A place filled in another edition, less what this one lacks."""
    library = visit.library
    there = library.find(visit.carried_from, subject.kind, place.name)
    versions = {each.edition: each.slug for each in there.versions} if there else {}
    name = versions.get(visit.edition, place.name)
    entry = next((each for each in _choices(visit, subject) if each.slug == name), None)
    if entry is None:
        visit.leave_out("", subject.pick.capitalize(), there.name if there else place.name)
        return Place("", "")
    if subject is SKINS and place.detail not in ("", *(s.slug for s in subclasses_of(entry))):
        visit.leave_out("", "Subclass", place.detail)
        return Place(name, "")
    return Place(name, place.detail)


def _places(visit: Visit, subject: Subject) -> list[Place]:
    """An emptied place stays, so that no menu takes over its neighbour's choice while in use."""
    lists = (visit.parameters.get(n, "").split(",") for n in (subject.parameter, _DETAILS[subject]))
    places = [Place(a.strip(), b.strip()) for a, b in zip_longest(*lists, fillvalue="")]
    if visit.carried_from:
        places = [_carried(visit, subject, place) for place in places if place.name]
        visit.parameters |= _lists(subject, places)
    if len(places) > MOST:
        places = [place for place in places if place.name]
    while places and not places[-1].name:
        places.pop()
    return places


def _slots(visit: Visit, subject: Subject, label: str, places: list[Place]) -> list[list[Field]]:
    """A menu for each contender, and a spare one for the next."""
    options = [("", "–"), *((each.slug, each.name) for each in _choices(visit, subject))]
    shown = (places + [Place("", "")] * FEWEST)[: min(MOST, max(FEWEST, len(places) + 1))]
    slots = []
    for index, place in enumerate(shown, 1):
        entry = visit.library.find(visit.edition, subject.kind, place.name)
        attributes: dict[str, object] = {"data-always": ""}
        if subject is WEAPONS:
            name, hint = f"Upgrade {index}", "If it has its own."
            detail = Field("upgrades", name, "numeric", place.detail, hint, attributes=_IN_PLACE)
        elif entry:
            offered = [("", "None"), *((own.slug, own.name) for own in subclasses_of(entry))]
            chosen = visit.library.find(visit.edition, "subclasses", place.detail)
            value = chosen.slug if chosen else ""
            detail = Field(
                "subclasses", "Subclass", "select", value, options=offered, attributes=_IN_PLACE
            )
            attributes["data-clears"] = f"#field-{index}-subclasses"
        else:
            detail = Field("subclasses", "", "hidden", "", attributes=_IN_PLACE)
        value, name = entry.slug if entry else "", f"{label} {index}"
        menu = Field(subject.parameter, name, "select", value, "", "", options, False, attributes)
        slots.append([menu, detail])
    return slots


def _compare(visit: Visit, subject: Subject, places: list[Place], at: int) -> Comparison:
    names, details = _lists(subject, places).values()
    subclasses, upgrades = (details, "") if subject is SKINS else ("", details)
    return compare(
        visit.library, visit.edition, visit.basis, subject, names, subclasses, at, upgrades
    )


def _outcome(visit: Visit, comparison: Comparison, query: Facts) -> Facts:
    contenders = comparison.contenders
    absent = list(
        dict.fromkeys(each.entry for each in contenders if not each.entry.on("code").exists)
    )
    elsewhere = [
        (row.slug, visit.carried(f"/{row.slug}/compare", query))
        for row in visit.library.versions(visit.edition)
        if all(
            any(v.edition == row.slug and v.on("code").exists for v in e.versions) for e in absent
        )
    ]
    return {
        "grids": comparison_grids(comparison, bool(query[_DIFFERENCES])),
        "title": " vs ".join(each.label for each in contenders),
        "apart": any(each.upgrade is not None for each in contenders),
        "absent": absent,
        "elsewhere": elsewhere,
    }


def _facts(visit: Visit) -> Facts:
    typed, subject = visit.parameters, _subject(visit)
    only_differences = Flag("").parse(_DIFFERENCES, typed.get(_DIFFERENCES) or "no")
    differences = "true" if only_differences else ""
    calculator = Calculator.named(visit.library, visit.edition, subject.rule)
    control, places = axis_control(subject, calculator), _places(visit, subject)
    at = typed.get(subject.axis, "").strip() or str(subject.span[0])
    comparison, errors = None, {}
    try:
        at = str(int(control.parse(subject.axis, at)))
        if sum(bool(place.name) for place in places) >= FEWEST:
            comparison = _compare(visit, subject, places, int(at))
    except (InputError, Refusal) as error:
        refusal = as_refusal(error)
        errors[refusal.parameter or ""] = refusal.detail
    query: Facts = {**_lists(subject, [place for place in places if place.name])}
    query |= {subject.axis: at, _DIFFERENCES: differences}
    query[subject.parameter] = query[subject.parameter] or BLANK
    hint, error_text = f"{control.low:,} to {control.high:,}", errors.pop(subject.axis, "")
    default: dict[str, object] = {"placeholder": subject.span[0]}
    label = calculator.rule.inputs[subject.pick].control.label
    facts: Facts = {
        "subject": subject,
        "slots": _slots(visit, subject, label, places),
        "fields": [
            Field(subject.axis, control.label, "numeric", at, hint, error_text, attributes=default),
            Field(_DIFFERENCES, "Differences only", "checkbox", differences),
        ],
        "picked": [place.name for place in places],
        "grid_keeps": {
            subject.axis: at,
            _DIFFERENCES: differences,
            _GRID_SUBCLASSES: ",".join(":".join(place) for place in places if place.name),
        },
        "errors": errors,
        "status": 422 if errors or error_text else 200,
        "comparison": comparison,
        "title": f"Compare {subject.parameter}",
        "query": query,
    }
    return facts | _outcome(visit, comparison, query) if comparison else facts


def _from_the_grid(visit: Visit, had: str) -> Response:
    """The skins that stay keep their places and their subclasses."""
    ticked = [name for name in take(visit.parameters, SKINS.parameter).split(",") if name]
    before = [Place(*pair.partition(":")[::2]) for pair in had.split(",")]
    places = [place for place in before if place.name in ticked]
    places += [Place(name, "") for name in ticked if name not in dict(places)]
    return RedirectResponse(visit.url(visit.path, _lists(SKINS, places) | visit.parameters), 303)


def _embed(visit: Visit) -> Response:
    theme = take_theme(visit)
    facts = _facts(visit)
    facts |= {"theme": theme, "home": visit.url(f"/{visit.edition}/compare", facts["query"])}
    return visit.render("embed_comparison.html", facts, facts["status"])


def _page(visit: Visit) -> Response:
    facts = _facts(visit)
    query = facts["query"]
    facts |= {"picker": None, "versions": visit.versions(query if visit.parameters else {})}
    if comparison := facts["comparison"]:
        at = "" if facts["apart"] else f" at {comparison.subject.axis} {comparison.at}"
        api_query = query | {_DIFFERENCES: ""}
        share = sharing(
            visit, facts["title"] + at, ("compare",) * 3, query, api_query, facts["grids"][0]
        )
        facts |= {"charts": growth_charts(comparison), "share": share}
    if facts["subject"] is SKINS:
        (facts["picker"],) = overview(visit.library, visit.edition, "skins").grids(
            visit.library, visit.edition, "docs"
        )
    return visit.render("comparison.html", facts, facts["status"])


@router.get("/embed/{edition}/compare")
async def embed(visit: CurrentVisit) -> Response:
    return await perform(lambda: _embed(visit), slow=True)


@router.get("/{edition:page}/compare")
async def page(visit: CurrentVisit) -> Response:
    if had := take(visit.parameters, _GRID_SUBCLASSES):
        return _from_the_grid(visit, had)
    return await perform(lambda: _page(visit), slow=True)
