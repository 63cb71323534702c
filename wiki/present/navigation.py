"""The ways around an edition: its menu, and the records that stand beside one another."""

from collections.abc import Iterable
from typing import NamedTuple

from wiki.models.base import Record
from wiki.models.creatures import Mob, Npc
from wiki.models.dungeon import Floor, Quest, Region, Room, Trap
from wiki.models.effects import Effect, Weather
from wiki.models.entries import AnyEntry, Entry
from wiki.models.heroes import HeroClass, Series, Skill, Skin, Stat, Subclass, Talent
from wiki.models.items import Item
from wiki.models.recipes import Recipe
from wiki.present.hubs import grouped, hub_of, hubs, members
from wiki.queries.library import Library

# A kind that is in none of these goes under "Rules".
_TOPICS: dict[str, tuple[type[Record], ...]] = {
    "Dungeon": (Mob, Floor, Region, Npc, Quest, Room, Trap, Weather),
    "Items": (Item, Recipe),
    "Heroes": (HeroClass, Subclass, Skin, Series, Talent, Skill, Stat),
    "Effects": (Effect,),
}
_MOST_SIBLINGS = 30
# Well-known records, whose pictures stand for the lists that they are in.
_EMBLEMS = {
    *("marsupial-rat", "tengu", "longsword", "sword", "shuriken", "plate-armor", "ration-of-food"),
    *("wand-of-fireblast", "ring-of-might", "chalice-of-blood", "potion-of-healing", "bomb"),
    *("scroll-of-upgrade", "iron-key", "burning", "haste", "toxic-gas", "shopkeeper", "demon"),
    *("wand-of-firebolt", "wand-of-lightning"),
}


class Listed(NamedTuple):
    """A hub or an index."""

    slug: str
    title: str
    size: int
    # The record whose picture stands for it.
    emblem: AnyEntry


def _emblem(entries: list[AnyEntry]) -> AnyEntry:
    return next((entry for entry in entries if entry.slug in _EMBLEMS), entries[0])


def menu(library: Library, edition: str) -> dict[str, list[Listed]]:
    """Every hub and index of an edition, by topic."""

    def by_topic() -> dict[str, list[Listed]]:
        own, kinds = hubs(library, edition), {k.model: k for k in library.kinds(edition)}
        sorted_away = {model for models in _TOPICS.values() for model in models}
        topics = _TOPICS | {"Rules": tuple(model for model in kinds if model not in sorted_away)}
        found: dict[str, list[Listed]] = {}
        for topic, models in topics.items():
            for kind in (kinds[model] for model in models if model in kinds):
                lists = {
                    hub.slug: (hub.title, members(library, edition, hub))
                    for hub in own.values()
                    if hub.model is kind.model
                }
                title = f"All {kind.label.lower()}" if lists else kind.label
                everything = list(library.records(edition, kind.name).values())
                lists.setdefault(kind.name, (title, everything))
                found.setdefault(topic, []).extend(
                    Listed(slug, title, len(entries), _emblem(entries))
                    for slug, (title, entries) in lists.items()
                )
        return found

    return library.once(("menu", edition), by_topic)


def listed(library: Library, edition: str) -> dict[str, Listed]:
    return {each.slug: each for topic in menu(library, edition).values() for each in topic}


def neighbours(library: Library, edition: str, slug: str) -> list[Listed]:
    """The other lists of one's topic."""
    for topic in menu(library, edition).values():
        if any(each.slug == slug for each in topic):
            return [each for each in topic if each.slug != slug]
    return []


def by_region(floors: Iterable[Entry[Floor]]) -> list[list[Entry[Floor]]]:
    regions: dict[str | None, list[Entry[Floor]]] = {}
    for floor in floors:
        regions.setdefault(floor.record.region, []).append(floor)
    return list(regions.values())


class Family(NamedTuple):
    """The list that a record is in, and those nearest to it there, itself included."""

    slug: str
    title: str
    group: str
    members: list[AnyEntry]


def family(library: Library, entry: AnyEntry) -> Family:
    if hub := hub_of(entry):
        rows = grouped(library, entry.edition, hub, entry.basis)
        slug, title = hub.slug, hub.title
        group = next(title for title, each in rows if each is entry)
        others = [each for title, each in rows if title == group]
    else:
        slug, title, group = entry.kind.name, entry.kind.label, ""
        others = list(entry.catalog[slug].values())
    start = max(0, min(others.index(entry) - _MOST_SIBLINGS // 2, len(others) - _MOST_SIBLINGS))
    return Family(slug, title, group, others[start : start + _MOST_SIBLINGS])
