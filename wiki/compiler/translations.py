"""Works out each edition's translated names from its own files and its parent's."""

from collections.abc import Iterable

from wiki.compiler.records import Compiled
from wiki.models.languages import Translation


def inherit(
    own: Translation, parent: Translation | None, records: Iterable[Compiled]
) -> Translation:
    """The whole translation of an edition's `records`.

    A name without a record is passed over, so removing a record needs no edit in every language.
    """
    parent = parent or Translation()
    names: dict[str, dict[str, str]] = {}
    for record in records:
        kind = record.kind.name
        inherited = parent.names.get(kind, {}).get(record.predecessor or "")
        if name := own.names.get(kind, {}).get(record.slug, inherited):
            names.setdefault(kind, {})[record.slug] = name
    return Translation(
        language=own.language or parent.language,
        reviewers=parent.reviewers if own.reviewers is None else own.reviewers,
        translators=parent.translators if own.translators is None else own.translators,
        names=names,
    )
