"""The comparison page and its embed."""

from itertools import zip_longest

from fastapi import APIRouter, Request, Response

from rules import InputError
from rules.engine import Flag
from wiki.calculate import Calculator
from wiki.compare import (
    FEWEST,
    MOST,
    SKINS,
    WEAPONS,
    Subject,
    axis_control,
    compare,
    subject_of,
)
from wiki.errors import Refusal, as_refusal
from wiki.models.base import Facts
from wiki.pages.comparison_tables import comparison_grids, growth_charts
from wiki.pages.forms import Field
from wiki.pages.sharing import sharing, take_theme
from wiki.pages.view import View
from wiki.queries.overviews import overview

router = APIRouter()

_DIFFERENCES = "differences"


def _slots(
    view: View, subject: Subject, calculator: Calculator, pairs: list[tuple[str, str]]
) -> list[list[Field]]:
    """A menu for each contender, and a spare one for the next."""
    library = view.library
    everyone = library.shelf(view.edition, subject.kind).values()
    choices = everyone if subject is SKINS else calculator.choices(subject.pick, view.basis)
    options = [("", "–"), *((each.slug, each.name) for each in choices)]
    label = calculator.rule.inputs[subject.pick].control.label
    slots = []
    for index, (name, subclass) in enumerate(
        (pairs + [("", "")] * FEWEST)[: min(MOST, max(FEWEST, len(pairs) + 1))], 1
    ):
        entry = library.find(view.edition, subject.kind, name)
        slot = [
            Field(
                subject.parameter,
                f"{label} {index}",
                "select",
                entry.slug if entry else "",
                options=options,
            )
        ]
        if subject is SKINS and entry:
            own = entry.follow("hero_class").linked_from("subclasses", "hero_class")
            offered = [("", "None"), *((link.entry.slug, link.entry.name) for link in own)]
            slot.append(Field("subclasses", "Subclass", "select", subclass, options=offered))
        elif subject is SKINS:
            slot.append(Field("subclasses", "", "hidden", ""))
        slots.append(slot)
    return slots


def _facts(view: View) -> Facts:
    typed = dict(view.parameters)
    only_differences = Flag("").parse(_DIFFERENCES, typed.pop(_DIFFERENCES, "") or "no")
    if not view.library.shelf(view.edition, SKINS.kind) and SKINS.parameter not in typed:
        typed.setdefault(WEAPONS.parameter, "")
    subject = subject_of(typed)
    calculator = Calculator.named(view.library, view.edition, subject.rule)
    lists = (typed.get(name, "").split(",") for name in (subject.parameter, "subclasses"))
    pairs = [(name, sub) for name, sub in zip_longest(*lists, fillvalue="") if name.strip()]
    comparison, errors = None, {}
    try:
        if len(pairs) >= FEWEST:
            comparison = compare(view.library, view.edition, view.basis, typed)
    except (InputError, Refusal) as error:
        refusal = as_refusal(error)
        errors[refusal.parameter or ""] = refusal.detail
    control = axis_control(subject, calculator)
    at = typed.get(subject.axis, "").strip() or str(subject.span[0])
    hint, error_text = f"{control.low:,} to {control.high:,}", errors.pop(subject.axis, "")
    facts: Facts = {
        "subject": subject,
        "slots": _slots(view, subject, calculator, pairs),
        "fields": [
            Field(subject.axis, control.label, "numeric", at, hint, error_text),
            Field(_DIFFERENCES, "Differences only", "checkbox", "true" if only_differences else ""),
        ],
        "picked": [name for name, _ in pairs],
        "errors": errors,
        "status": 422 if errors or error_text else 200,
        "comparison": comparison,
        "title": f"Compare {subject.parameter}",
        "query": {},
    }
    if comparison:
        contenders = comparison.contenders
        query = {
            subject.parameter: ",".join(each.entry.slug for each in contenders),
            "subclasses": ",".join(
                c.subclass.slug if c.subclass else "" for c in contenders
            ).rstrip(","),
            subject.axis: comparison.at,
            _DIFFERENCES: "true" if only_differences else "",
        }
        title = " vs ".join(each.label for each in contenders)
        facts |= {
            "grids": comparison_grids(view, comparison, only_differences),
            "title": title,
            "query": query,
        }
    return facts


def _versions(view: View, facts: Facts) -> list[tuple[str, str]]:
    """The same comparison in each edition of the game that can make it."""
    found = []
    for edition, _ in view.versions():
        asked = {name: str(value) for name, value in facts["query"].items() if name != _DIFFERENCES}
        try:
            if edition != view.edition:
                compare(view.library, edition, view.basis, asked)
        except (InputError, Refusal):
            continue
        found.append((edition, view.url(f"/{edition}/compare", facts["query"])))
    return found


@router.get("/embed/{edition}/compare")
async def embed(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    theme = take_theme(view)
    facts = _facts(view)
    facts |= {"theme": theme, "home": view.url(f"/{view.edition}/compare", facts["query"])}
    return view.render("embed_comparison.html", facts, facts["status"])


@router.get("/{edition}/compare")
async def page(request: Request, edition: str) -> Response:
    view = View.of(request, edition)
    facts = _facts(view)
    facts |= {"picker": None, "versions": _versions(view, facts)}
    if comparison := facts["comparison"]:
        stats = facts["grids"][0]
        title = f"{facts['title']} at {comparison.subject.axis} {comparison.at}"
        share = sharing(
            view, title, ("compare",) * 3, facts["query"], stats, page_only=_DIFFERENCES
        )
        facts |= {"charts": growth_charts(comparison), "share": share}
    if facts["subject"] is SKINS:
        (facts["picker"],) = overview(view.library, view.edition, "skins").grids(
            view.library, view.edition, "docs"
        )
    return view.render("comparison.html", facts, facts["status"])
