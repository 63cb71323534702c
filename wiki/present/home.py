"""What the home page shows of each game."""

from dataclasses import dataclass

from wiki.models.dungeon import Floor
from wiki.models.entries import Entry
from wiki.models.heroes import Skin
from wiki.models.tables import EditionRow
from wiki.present.navigation import Listed, listed
from wiki.present.tools import Tool, tools
from wiki.queries.library import Library

_FEATURED = (
    "enemies bosses weapons armor wands rings artifacts potions scrolls recipes classes"
    " talents skins"
)
_SKINS_SHOWN = 4


@dataclass(frozen=True)
class Game:
    # The newest first.
    versions: list[EditionRow]
    # The newest edition that has the dungeon. A later one may hold only a part of the game.
    whole: EditionRow
    floors: list[Entry[Floor]]
    lists: list[Listed]
    tools: list[Tool]
    # Of different classes and series, from the newest edition.
    skins: list[Entry[Skin]]


def _varied_skins(library: Library, edition: str) -> list[Entry[Skin]]:
    skins = library.catalog(edition).of(Skin).values()
    chosen: list[Entry[Skin]] = []
    for skin in sorted(skins, key=lambda skin: -(skin.record.hp or 0)):
        taken = {name for each in chosen for name in (each.record.hero_class, each.record.series)}
        if skin.record.hp and not taken & {skin.record.hero_class, skin.record.series}:
            chosen.append(skin)
    return chosen[:_SKINS_SHOWN]


def _game(library: Library, versions: list[EditionRow]) -> Game:
    newest = versions[0]
    whole = next((row for row in versions if library.catalog(row.slug).of(Floor)), newest)
    lists = listed(library, whole.slug) | {
        slug: each
        for slug, each in listed(library, newest.slug).items()
        if (newest.slug, each.emblem.kind.name) in library.covered
    }
    return Game(
        versions,
        whole,
        list(library.catalog(whole.slug).of(Floor).values()),
        [lists[slug] for slug in _FEATURED.split() if slug in lists],
        tools(library, whole.slug),
        _varied_skins(library, newest.slug),
    )


def games(library: Library) -> list[Game]:
    def every() -> list[Game]:
        one_of_each = {row.game: row.slug for row in library.editions.values()}
        return [_game(library, library.versions(slug)[::-1]) for slug in one_of_each.values()]

    return library.once("games", every)
