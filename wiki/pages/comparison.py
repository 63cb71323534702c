"""The comparison page and its embed."""

from itertools import zip_longest

from fastapi import Response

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
from wiki.pages.forms import Field
from wiki.pages.sharing import sharing, take_theme
from wiki.pages.visit import CurrentVisit, Visit, page_router
from wiki.present.comparison import comparison_grids, growth_charts
from wiki.present.overviews import overview

router = page_router()

_DIFFERENCES = "differences"


def _slots(
    visit: Visit, subject: Subject, calculator: Calculator, pairs: list[tuple[str, str]]
) -> list[list[Field]]:
    """A menu for each contender, and a spare one for the next."""
    library = visit.library
    everyone = library.records(visit.edition, subject.kind).values()
    choices = everyone if subject is SKINS else calculator.choices(subject.pick, visit.basis)
    options = [("", "–"), *((each.slug, each.name) for each in choices)]
    label = calculator.rule.inputs[subject.pick].control.label
    slots = []
    for index, (name, subclass) in enumerate(
        (pairs + [("", "")] * FEWEST)[: min(MOST, max(FEWEST, len(pairs) + 1))], 1
    ):
        entry = library.find(visit.edition, subject.kind, name)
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
            offered = [("", "None"), *((own.slug, own.name) for own in subclasses_of(entry))]
            slot.append(Field("subclasses", "Subclass", "select", subclass, options=offered))
        elif subject is SKINS:
            slot.append(Field("subclasses", "", "hidden", ""))
        slots.append(slot)
    return slots


def _compare(visit: Visit, edition: str, subject: Subject, typed: dict[str, str]) -> Comparison:
    control = axis_control(subject, Calculator.named(visit.library, edition, subject.rule))
    text = typed.get(subject.axis, "").strip()
    at = int(control.parse(subject.axis, text)) if text else None
    names, subclasses = typed.get(subject.parameter, ""), typed.get("subclasses", "")
    return compare(
        visit.library,
        edition,
        visit.basis,
        subject,
        names,
        subclasses if subject is SKINS else "",
        at,
    )


def _facts(visit: Visit) -> Facts:
    typed = dict(visit.parameters)
    only_differences = Flag("").parse(_DIFFERENCES, typed.pop(_DIFFERENCES, "") or "no")
    if not visit.library.records(visit.edition, SKINS.kind) and SKINS.parameter not in typed:
        typed.setdefault(WEAPONS.parameter, "")
    subject = WEAPONS if WEAPONS.parameter in typed else SKINS
    calculator = Calculator.named(visit.library, visit.edition, subject.rule)
    lists = (typed.get(name, "").split(",") for name in (subject.parameter, "subclasses"))
    pairs = [(name, sub) for name, sub in zip_longest(*lists, fillvalue="") if name.strip()]
    comparison, errors = None, {}
    try:
        if len(pairs) >= FEWEST:
            comparison = _compare(visit, visit.edition, subject, typed)
    except (InputError, Refusal) as error:
        refusal = as_refusal(error)
        errors[refusal.parameter or ""] = refusal.detail
    control = axis_control(subject, calculator)
    at = typed.get(subject.axis, "").strip() or str(subject.span[0])
    hint, error_text = f"{control.low:,} to {control.high:,}", errors.pop(subject.axis, "")
    facts: Facts = {
        "subject": subject,
        "slots": _slots(visit, subject, calculator, pairs),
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
            "grids": comparison_grids(comparison, only_differences),
            "title": title,
            "query": query,
        }
    return facts


def _versions(visit: Visit, facts: Facts) -> list[tuple[str, str]]:
    """The same comparison in each edition of the game that can make it."""
    found = []
    for edition, _ in visit.versions():
        asked = {name: str(value) for name, value in facts["query"].items() if name != _DIFFERENCES}
        try:
            if edition != visit.edition:
                _compare(visit, edition, facts["subject"], asked)
        except (InputError, Refusal):
            continue
        found.append((edition, visit.url(f"/{edition}/compare", facts["query"])))
    return found


@router.get("/embed/{edition}/compare")
async def embed(visit: CurrentVisit) -> Response:
    theme = take_theme(visit)
    facts = _facts(visit)
    facts |= {"theme": theme, "home": visit.url(f"/{visit.edition}/compare", facts["query"])}
    return visit.render("embed_comparison.html", facts, facts["status"])


@router.get("/{edition:page}/compare")
async def page(visit: CurrentVisit) -> Response:
    facts = _facts(visit)
    facts |= {"picker": None, "versions": _versions(visit, facts)}
    if comparison := facts["comparison"]:
        stats = facts["grids"][0]
        title = f"{facts['title']} at {comparison.subject.axis} {comparison.at}"
        share = sharing(
            visit, title, ("compare",) * 3, facts["query"], stats, page_only=_DIFFERENCES
        )
        facts |= {"charts": growth_charts(comparison), "share": share}
    if facts["subject"] is SKINS:
        (facts["picker"],) = overview(visit.library, visit.edition, "skins").grids(
            visit.library, visit.edition, "docs"
        )
    return visit.render("comparison.html", facts, facts["status"])
