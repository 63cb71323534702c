"""Which edition a game's name stands for."""

from collections.abc import Callable

from rules import rules_for
from wiki.queries.library import KIND_NAMES, Library
from wiki.text import slugify


def _has(library: Library, edition: str, steps: tuple[str, ...]) -> bool:
    match steps:
        case ("rules" | "calculators", rule):
            return slugify(rule) in rules_for(edition)
        case (name, *slug) if kind := KIND_NAMES.get(name.lower().removesuffix(".csv")):
            if not slug:
                return bool(library.records(edition, kind.name))
            entry = library.find(edition, kind.name, slug[0], "code")
            return bool(entry and entry.exists)
        case (rule,):
            return slugify(rule) in rules_for(edition)
    return False


def newest_with(
    library: Library, name: str, *steps: str, pages: Callable[[str], bool] = lambda _: False
) -> str:
    """The newest edition that has what `steps` name, as in an address, or else the newest of all.

    `pages` says whether an edition has it in some other way. An edition's name stands for itself.
    """
    editions = [row.slug for row in library.editions.values() if row.game == name.strip().lower()]
    if not editions:
        return library.edition(name).slug
    fitting = [each for each in editions if _has(library, each, steps) or pages(each)]
    return (fitting or editions)[-1]
