"""What search can find, each thing with the words that a suggestion shows."""

import math
import sys
from collections.abc import Iterator

from rules import rules_for
from wiki.models.creatures import Mob, Npc
from wiki.models.dungeon import Floor, Region
from wiki.models.effects import Effect, Mechanic
from wiki.models.entries import AnyEntry
from wiki.models.heroes import HeroClass, Subclass
from wiki.models.items import Item
from wiki.models.recipes import Recipe
from wiki.present.hubs import hub_of, hubs
from wiki.present.kinds import presenter
from wiki.present.overviews import overviews
from wiki.present.tools import tools
from wiki.queries.library import Library
from wiki.queries.search import CALCULATORS, HUBS, TABLES, TOOLS, Hit
from wiki.queries.search.finder import DERIVED

# Of things that match equally well, the lighter come first.
_WEIGHTS = {
    HeroClass: 1,
    Npc: 1.5,
    Subclass: 2,
    Mob: 2,
    Item: 2,
    Effect: 4,
    Mechanic: 3,
    Recipe: 2 * DERIVED,
}
_OTHER_RECORD, _HUB, _TOOL = 3.5, -3, 3
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def _weight(entry: AnyEntry) -> float:
    """What much else links to is more likely to be meant."""
    links = len({link.entry for link in entry.backlinks} | set(entry.mentioned_in))
    return _WEIGHTS.get(entry.kind.model, _OTHER_RECORD) - math.log1p(min(links, 30)) / 2


def _tags(entry: AnyEntry) -> str:
    hub = hub_of(entry)
    sorts = (entry.facts.get(hub.field), hub.title) if hub else ()
    words = (entry.kind.singular, *entry.kind.model.other_names, *sorts)
    return sys.intern(" ".join(filter(None, words)))


def _boss_names(library: Library, edition: str) -> dict[AnyEntry, list[str]]:
    """Players who have not met one yet know it as "the Caves boss" or "the third boss"."""
    catalog = library.catalog(edition)
    floors = {
        mob: mob.peer(Floor, spawn.floor)
        for mob in catalog.of(Mob).values()
        for spawn in mob.record.spawns[:1]
        if mob.record.role == "boss" and spawn.how == "boss"
    }
    names: dict[AnyEntry, list[str]] = {mob: [] for mob in floors}
    for mob, floor in floors.items():
        if floor.record.region:
            region = floor.peer(Region, floor.record.region)
            names[mob] += [f"{name} boss" for name in (region.name, *region.aliases)]
    depths = sorted({floor.record.depth for floor in floors.values()})
    for mob, floor in floors.items():
        place = depths.index(floor.record.depth)
        ordinals = [*_ORDINALS[place : place + 1], *["last", "final"] * (place == len(depths) - 1)]
        names[mob] += [f"{ordinal} boss" for ordinal in ordinals]
    return names


def _pages(library: Library, edition: str) -> Iterator[tuple[str, str, str, str, list[str], float]]:
    """Kind, slug, title, summary, aliases and weight of what can be found besides records."""
    row = library.editions[edition]
    yield HUBS, "", row.name, row.coverage, [], DERIVED + (row is not library.versions(edition)[-1])
    offered = {tool.slug: tool for tool in tools(library, edition)}
    for slug, rule in rules_for(edition).items():
        tool = offered.pop(f"{CALCULATORS}/{slug}", None)
        aliases = [tool.title, *tool.aliases] if tool else []
        # One that serves many records is more likely meant than one that serves a single one.
        general = rule.record.startswith(Mechanic.kind)
        yield CALCULATORS, slug, rule.title, rule.summary, aliases, DERIVED + 1 - general
    for slug, tool in offered.items():
        yield TOOLS, slug, tool.title, tool.summary, list(tool.aliases), _TOOL
    for slug, table in overviews(library, edition).items():
        yield TABLES, slug, table.title, table.summary, [], DERIVED
    declared = hubs(library, edition)
    for slug, hub in declared.items():
        yield HUBS, slug, hub.title, hub.summary, list(hub.aliases), _HUB
    for kind in library.kinds(edition):
        if kind.name not in declared:
            summary = f"All {len(library.records(edition, kind.name))} in one list."
            yield HUBS, kind.name, kind.label, summary, [], _HUB + 1


def findable(library: Library) -> Iterator[Hit]:
    for edition, row in library.editions.items():
        age = [each.slug for each in reversed(library.versions(edition))].index(edition)
        bosses = _boss_names(library, edition)
        for entry in library.entries(edition):
            kind, shown = entry.kind.name, presenter(entry.kind)
            aliases = (*shown.aliases(entry), *bosses.get(entry, ()))
            words = entry.name, entry.summary, sys.intern(shown.key_numbers(entry)), aliases
            # A version whose game lacks the thing only says so, and one may hold a kind in brief.
            brief = (edition, kind) not in library.covered and not entry.prose
            rank = age + len(library.editions) * (brief or not entry.on("code").exists)
            lineage = entry.versions[0]
            yield Hit(
                edition, kind, entry.slug, *words, lineage, rank, _weight(entry), _tags(entry)
            )
        for kind, slug, title, summary, names, weight in _pages(library, edition):
            tags = "calculator calc" if kind == CALCULATORS else ""
            key = row.game, kind, slug or edition
            yield Hit(edition, kind, slug, title, summary, "", names, key, age, weight, tags)
