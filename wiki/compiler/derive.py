"""Facts that follow from other facts: claims, citations, class defaults and stat exceptions."""

from collections.abc import Iterator

from wiki.compiler.content import Content
from wiki.compiler.records import Compiled
from wiki.models.base import BASES, OTHER_BASIS, Basis, Facts
from wiki.models.differences import differences
from wiki.models.sources import CODE, STANDARD_NOTES, split_citation


def _by_field(read_from: dict[str, list[str]]) -> dict[str, str]:
    return {field: citation for citation, fields in read_from.items() for field in fields}


def _field_sources(record: Compiled, basis: Basis) -> dict[str, str]:
    sources = _by_field(record.header.read_from)
    if basis == "code":
        if record.code_header.source:
            changed = differences(record.kind, record.views["docs"], record.views["code"])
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
    """The other basis's readings, then those written in the file."""
    other = OTHER_BASIS[basis]
    sources = _field_sources(record, other)
    general = [*record.header.sources, *record.header.read_from]
    fallback = min(general, key=lambda citation: split_citation(citation)[0] == CODE, default="")
    for found in differences(record.kind, record.views[basis], record.views[other]):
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


def completed(record: Compiled, basis: Basis, content: Content) -> Facts:
    """The record's facts with what other records imply.

    Claims are derived before this, so a dispute about a class is not repeated for each skin.
    """
    facts = dict(record.views[basis])
    if record.kind.name == "skins" and facts["hp"] is not None:
        hero_class = content.shelves[record.edition, "classes"][facts["hero_class"]].views[basis]
        for name, column in record.kind.columns.items():
            if column.from_class and facts[name] is None:
                facts[name] = hero_class[name]
    if record.kind.name == "stats" and (field := facts["skin_field"]):
        skins = content.shelves[record.edition, "skins"].values()
        values = {skin.slug: completed(skin, basis, content)[field] for skin in skins}
        facts["exceptions"] = [
            {"skin": slug, "value": value}
            for slug, value in sorted(values.items(), key=lambda pair: pair[1] or 0)
            if value not in (None, facts["default"])
        ]
    return facts


def both_views(record: Compiled, content: Content) -> dict[Basis, Facts]:
    return {basis: completed(record, basis, content) for basis in BASES}
