"""Every disagreement in an edition."""

from rules.engine import Choice
from wiki.models import KINDS
from wiki.models.sources import CODE
from wiki.parameters import Parameters, take
from wiki.queries.describe import subject_text
from wiki.queries.entries import Claim, Entry
from wiki.queries.library import Library
from wiki.text import fold

DISPUTE_FILTERS = {
    "kind": "The kind of record.",
    "source": "Whose reading the claim is: `code`, or a document's id.",
    "field": "The disputed field, or `behavior`.",
    "q": "Words in the record's name, the subject or the note.",
}


def source_ids(library: Library, edition: str) -> tuple[str, ...]:
    return (CODE, *(slug for owner, slug in library.documents if owner == edition))


def disputes(library: Library, edition: str, parameters: Parameters) -> list[tuple[Entry, Claim]]:
    """The docs basis's claims that pass the filters. It takes those from `parameters`."""
    found = [(entry, claim) for entry in library.entries(edition) for claim in entry.claims]
    if text := take(parameters, "kind"):
        kind = Choice("Kind", tuple(KINDS)).parse("kind", text)
        found = [pair for pair in found if pair[0].kind.name == kind]
    if text := take(parameters, "source"):
        source = Choice("Source", source_ids(library, edition)).parse("source", text)
        found = [pair for pair in found if pair[1].citation.source == source]
    if field := take(parameters, "field"):
        found = [pair for pair in found if pair[1].field == field]
    if words := fold(take(parameters, "q")):
        found = [
            (entry, claim)
            for entry, claim in found
            if words in fold(f"{entry.name} {subject_text(entry, claim)} {claim.note}")
        ]
    return found
