"""A record's citations and claims, on each basis."""

from collections.abc import Iterator

from wiki.compiler.records import Compiled
from wiki.models.base import OTHER_BASIS, Basis, Facts
from wiki.models.differences import differences
from wiki.models.sources import CODE, STANDARD_NOTES, split_citation


def _by_field(read_from: dict[str, list[str]]) -> dict[str, str]:
    return {field: citation for citation, fields in read_from.items() for field in fields}


def _field_sources(record: Compiled, basis: Basis) -> dict[str, str]:
    sources = _by_field(record.header.read_from)
    if basis == "code":
        if record.code_header.source:
            changed = differences(record.kind, record.readings["docs"], record.readings["code"])
            sources |= {found.field: record.code_header.source for found in changed}
        sources |= _by_field(record.code_header.read_from)
    return sources


def _cited(citation: str) -> Facts:
    return dict(zip(("source", "place"), split_citation(citation), strict=True))


def citations(record: Compiled, basis: Basis) -> Iterator[Facts]:
    for citation in record.header.sources:
        yield {**_cited(citation), "field": None}
    for field, citation in _field_sources(record, basis).items():
        yield {**_cited(citation), "field": field}


def claims(record: Compiled, basis: Basis) -> Iterator[Facts]:
    """The other basis's readings, then those written in the file.

    They come from the facts as written, so a dispute about a class is not repeated for each skin.
    """
    other = OTHER_BASIS[basis]
    sources = _field_sources(record, other)
    general = [*record.header.sources, *record.header.read_from]
    fallback = min(general, key=lambda citation: split_citation(citation)[0] == CODE, default="")
    for found in differences(record.kind, record.readings[basis], record.readings[other]):
        yield {
            "origin": other,
            "field": found.field,
            "about": found.about,
            "column": found.column,
            "value": found.after,
            **_cited(sources.get(found.field, fallback)),
            "note": record.code_header.note or STANDARD_NOTES[other],
            "rule": None,
        }
    for claim in record.header.claims:
        yield {"origin": "written", **claim.model_dump(), **_cited(claim.source)}
