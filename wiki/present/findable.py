"""What search can find, each thing with the words that a suggestion shows."""

from collections.abc import Iterator

from rules import rules_for
from wiki.present.kinds import presenter
from wiki.present.overviews import overviews
from wiki.present.tools import tools
from wiki.queries.library import Library
from wiki.queries.search import CALCULATORS, TABLES, TOOLS, Hit


def _pages(library: Library, edition: str) -> Iterator[tuple[str, str, str, str, list[str]]]:
    """Kind, slug, title, summary and aliases of what can be found besides records."""
    offered = {tool.slug: tool for tool in tools(library, edition)}
    for slug, rule in rules_for(edition).items():
        tool = offered.pop(f"{CALCULATORS}/{slug}", None)
        aliases = [f"{slug} calculator", *([tool.title] if tool else [])]
        yield CALCULATORS, slug, rule.title, rule.summary, aliases
    for slug, tool in offered.items():
        yield TOOLS, slug, tool.title, tool.summary, list(tool.aliases)
    for slug, table in overviews(library, edition).items():
        yield TABLES, slug, table.title, table.summary, []


def findable(library: Library) -> Iterator[Hit]:
    for edition, row in library.editions.items():
        age = [each.slug for each in reversed(library.versions(edition))].index(edition)
        for entry in library.entries(edition):
            kind, shown = entry.kind.name, presenter(entry.kind)
            # An edition that holds a kind only in part has the thinner page.
            thin = (edition, kind) not in library.covered and not entry.prose
            words = entry.name, entry.summary, shown.key_numbers(entry), shown.aliases(entry)
            rank = age + thin * len(library.editions)
            yield Hit(edition, kind, entry.slug, *words, entry.versions[0], rank)
        for kind, slug, title, summary, aliases in _pages(library, edition):
            yield Hit(edition, kind, slug, title, summary, "", aliases, (row.game, kind, slug), age)
