"""Every disagreement in an edition."""

from rules.engine import Choice
from wiki.models import KINDS
from wiki.models.entries import AnyEntry, Claim
from wiki.models.sources import CODE
from wiki.present.words import subject_text
from wiki.queries.library import Library
from wiki.text import fold


def source_ids(library: Library, edition: str) -> tuple[str, ...]:
    return (CODE, *(slug for owner, slug in library.documents if owner == edition))


def disputes(
    library: Library,
    edition: str,
    kind: str | None,
    source: str | None,
    field: str | None,
    words: str | None,
) -> list[tuple[AnyEntry, Claim]]:
    """The docs basis's claims that pass the filters given."""
    kind = kind and Choice("Kind", tuple(KINDS)).parse("kind", kind)
    source = source and Choice("Source", source_ids(library, edition)).parse("source", source)
    return [
        (entry, claim)
        for entry in library.entries(edition)
        if not kind or entry.kind.name == kind
        for claim in entry.claims
        if (not source or claim.citation.source == source)
        and (not field or claim.field == field)
        and (
            not words
            or fold(words) in fold(f"{entry.name} {subject_text(entry, claim)} {claim.note}")
        )
    ]
