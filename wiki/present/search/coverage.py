"""Says so when the edition that a reader asks about does not cover the answer."""

from wiki.models import KINDS
from wiki.queries.library import Library
from wiki.queries.search.finder import Scope
from wiki.queries.search.hits import HUBS, Thing
from wiki.queries.search.question import Question


def version_notice(library: Library, question: Question) -> str:
    if not question.unknown_version:
        return ""
    notice = f"Version {question.unknown_version} is not covered."
    closest = library.editions.get(question.edition or "")
    return f"{notice} The closest is {closest.name}." if closest else notice


def coverage_notice(library: Library, thing: Thing, scope: Scope) -> str:
    """It speaks of the almanac alone, since the game may well have the thing."""
    if not scope.game or (thing.game == scope.game and not scope.edition):
        return ""
    if thing.version(scope.edition):
        return ""
    hit = thing.versions[0]
    rows = [row for row in library.editions.values() if row.game == scope.game]
    here = library.editions[scope.edition].name if scope.edition else rows[0].short_name
    held = [scope.edition] if scope.edition else [row.slug for row in rows]
    kind = KINDS.get(hit.slug if hit.kind == HUBS else hit.kind)
    there = library.editions[hit.edition].name
    if kind and not any(library.records(edition, kind.name) for edition in held):
        return f"{kind.label} are not covered for {here}, but are for {there}."
    return f"“{hit.name}” is not covered for {here}, but is for {there}."
