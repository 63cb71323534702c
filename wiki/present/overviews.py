"""Tables that cut across records, each generated from the relations."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

from rules.engine.inputs import quoted
from wiki.errors import Refusal, Suggestion
from wiki.models.base import OTHER_BASIS, Basis
from wiki.models.entries import Catalog
from wiki.present import enemy_tables, hero_tables
from wiki.present.grids import BY_BASIS, Cell, Grid, Reading
from wiki.queries.library import Library
from wiki.text import did_you_mean


def _with_asides(cell: Cell) -> list[str]:
    return [f"{p.text} ({p.aside})" if p.aside else p.text for p in cell.pieces]


def _mark_disputes(grid: Grid, twin: Grid, by: str) -> None:
    """Sets beside each cell what the same table says on the other basis, if that differs."""
    unmatched: dict[str, list[list[Cell]]] = defaultdict(list)
    for row in twin.rows:
        unmatched[row[0].text].append(row)
    for row in grid.rows:
        if not (alike := unmatched[row[0].text]):
            row[0].others.append(Reading(by, "absent"))
            continue
        # Rows may share their first cell, so the closest one is this row's twin.
        theirs = max(
            alike, key=lambda other: sum(a.text == b.text for a, b in zip(row, other, strict=False))
        )
        alike.remove(theirs)
        others = dict(zip(twin.columns, theirs, strict=True))
        for column, cell in zip(grid.columns, row, strict=True):
            here, there = _with_asides(cell), _with_asides(others.get(column, Cell([])))
            if sorted(here) != sorted(there) and all(other.by != by for other in cell.others):
                gained = [text for text in there if text not in here]
                lost = f"no {', '.join(t for t in here if t not in there)}" if there else "none"
                cell.others.append(Reading(by, ", ".join(gained) or lost))
    for row in chain.from_iterable(unmatched.values()):
        if len(row) == len(grid.columns):
            row[0].others = [Reading(f"{by} only", "")]
            grid.rows.append(row)


@dataclass(frozen=True)
class Overview:
    slug: str
    title: str
    summary: str
    build: Callable[[Catalog], list[Grid]]
    # Rows of words and links stack on a phone; rows of numbers scroll.
    stacked: bool = True

    def grids(self, library: Library, edition: str, basis: Basis) -> list[Grid]:
        def marked() -> list[Grid]:
            ours, theirs = (self.build(library.catalog(edition, b)) for b in (basis, other))
            for grid, twin in zip(ours, theirs, strict=True):
                _mark_disputes(grid, twin, BY_BASIS[other])
            return [grid for grid in ours if grid.rows]

        other = OTHER_BASIS[basis]
        return library.once(("overview", self.slug, edition, basis), marked)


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
        "Which sign to use on each type of enemy.",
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
    catalog = library.catalog(edition)
    return library.once(
        ("overviews", edition),
        lambda: {each.slug: each for each in OVERVIEWS if any(g.rows for g in each.build(catalog))},
    )


def overview(library: Library, edition: str, name: str) -> Overview:
    known = overviews(library, edition)
    if name in known:
        return known[name]
    offers = [Suggestion(s, o.title, "tables", f"/{edition}/tables/{s}") for s, o in known.items()]
    raise Refusal(
        404, f"There is no table {quoted(name)}. {did_you_mean(name, known)}", "table", offers
    )
