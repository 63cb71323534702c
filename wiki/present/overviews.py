"""Tables that cut across records, each generated from the relations."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.engine.inputs import quoted
from wiki.errors import Refusal, Suggestion
from wiki.models.base import Basis
from wiki.models.entries import Catalog
from wiki.present import enemy_tables, hero_tables
from wiki.present.grids import Grid
from wiki.queries.library import Library
from wiki.text import did_you_mean


@dataclass(frozen=True)
class Overview:
    slug: str
    title: str
    summary: str
    build: Callable[[Catalog], list[Grid]]
    # Rows of words and links stack on a phone; rows of numbers scroll.
    stacked: bool = True

    def grids(self, library: Library, edition: str, basis: Basis) -> list[Grid]:
        return library.once(
            ("overview", self.slug, edition, basis),
            lambda: [grid for grid in self.build(library.catalog(edition, basis)) if grid.rows],
        )


OVERVIEWS = (
    Overview(
        "skins",
        "Skins by class and series",
        "Which skin belongs where.",
        hero_tables.skins_by_class,
    ),
    Overview(
        "starting-stats",
        "Starting stats",
        "Every skin at level 1.",
        hero_tables.starting_stats,
        False,
    ),
    Overview(
        "stat-defaults",
        "Stat defaults and exceptions",
        "The usual value of each stat, its growth, and who starts elsewhere.",
        hero_tables.stat_defaults,
    ),
    Overview(
        "starting-items",
        "Starting items",
        "What each hero has on turn 1.",
        hero_tables.starting_items,
    ),
    Overview(
        "fighting-styles",
        "Fighting styles",
        "How each skin fights early on.",
        hero_tables.fighting_styles,
    ),
    Overview(
        "effects-on-demand",
        "Effects on demand",
        "What heroes can have at will, with no roll and no drawback.",
        hero_tables.effects_on_demand,
    ),
    Overview(
        "faith-matchups",
        "Faith match-ups",
        "Which sign to use on whom. Unknow is the game's own spelling.",
        enemy_tables.faith_matchups,
    ),
    Overview(
        "leader-allies",
        "The Leader's allies",
        "What he summons instead.",
        enemy_tables.leader_allies,
    ),
    Overview(
        "boss-drops",
        "Bosses and their drops",
        "Where each is, and its loot.",
        enemy_tables.boss_drops,
    ),
    Overview(
        "mobs-by-floor",
        "Mobs by floor",
        "● regular, ○ rare, ★ boss, · summoned or found in a special place.",
        enemy_tables.mobs_by_floor,
        False,
    ),
)


def overviews(library: Library, edition: str) -> dict[str, Overview]:
    """Those that the edition has data for."""
    return {each.slug: each for each in OVERVIEWS if each.grids(library, edition, "docs")}


def overview(library: Library, edition: str, name: str) -> Overview:
    known = overviews(library, edition)
    if name in known:
        return known[name]
    offers = [Suggestion(s, o.title, "tables", f"/{edition}/tables/{s}") for s, o in known.items()]
    raise Refusal(
        404, f"There is no table {quoted(name)}. {did_you_mean(name, known)}", "table", offers
    )
