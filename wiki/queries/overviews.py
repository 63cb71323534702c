"""Tables that cut across records, each generated from the relations."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from rules.engine.inputs import quoted
from wiki.errors import Refusal, Suggestion
from wiki.formatting import show_depths, show_value
from wiki.models import KINDS
from wiki.models.base import Basis, Facts
from wiki.models.heroes import FightingStyle
from wiki.queries.describe import kit_text
from wiki.queries.enemies import depths
from wiki.queries.entries import Entry
from wiki.queries.grids import BY_BASIS, Cell, Grid, Piece, field_cell, links, other_view, words
from wiki.queries.library import Library
from wiki.text import did_you_mean

STARTING_STATS = ("hp", "strength", "accuracy", "dexterity", "magic_power", "gold")


@dataclass(frozen=True)
class Scope:
    library: Library
    edition: str
    basis: Basis

    def all(self, kind: str) -> list[Entry]:
        return list(self.library.shelf(self.edition, kind, self.basis).values())

    def skins(self, **wanted: str) -> list[Entry]:
        """By class, then series."""
        found = [s for s in self.all("skins") if wanted.items() <= s.facts.items()]
        return sorted(
            found,
            key=lambda s: [
                s.follow(name).facts["position"] or 0 for name in ("hero_class", "series")
            ],
        )

    def cells(self, entry: Entry, *names: str) -> list[Cell]:
        return [field_cell(self.library, entry, entry.kind.columns[name]) for name in names]


def kit_piece(owner: Entry, row: Facts) -> Piece:
    item = owner.peer("items", row["item"]) if row["item"] else None
    return Piece(kit_text(owner, row), item)


def _skins_by_class(scope: Scope) -> list[Grid]:
    series = scope.all("series")
    rows = [
        [links(each), *(links(*scope.skins(hero_class=each.slug, series=s.slug)) for s in series)]
        for each in (scope.all("classes") if series else ())
    ]
    return [Grid("", ["Class", *(each.name for each in series)], rows)]


def _starting_stats(scope: Scope) -> list[Grid]:
    skins = [skin for skin in scope.skins() if skin.facts["hp"] is not None]
    labels = [KINDS["skins"].columns[name].label for name in STARTING_STATS]
    rows = [[links(skin), *scope.cells(skin, *STARTING_STATS)] for skin in skins]
    return [Grid("", ["Skin", *labels], rows)]


def _stat_defaults(scope: Scope) -> list[Grid]:
    def exceptions(stat: Entry, higher: bool) -> Cell:
        pieces = [
            Piece((skin := stat.peer("skins", row["skin"])).name, skin, show_value(row["value"]))
            for row in stat.facts["exceptions"]
            if (row["value"] > (stat.facts["default"] or 0)) == higher
        ]
        return Cell(pieces, wordy=True)

    rows = [
        [
            links(stat),
            *scope.cells(stat, "visibility", "default", "growth"),
            exceptions(stat, higher=False),
            exceptions(stat, higher=True),
        ]
        for stat in (scope.all("stats") if scope.all("skins") else ())
    ]
    return [Grid("", ["Stat", "Shown", "Default", "Growth", "Starts lower", "Starts higher"], rows)]


def _starting_items(scope: Scope) -> list[Grid]:
    def kit(hero: Entry, equipped: bool) -> Cell:
        disputed = {claim.about for claim in hero.claims if claim.field == "starting_items"}
        pieces = [
            kit_piece(hero, row)._replace(aside="disputed" if row["item"] in disputed else "")
            for row in hero.facts["starting_items"]
            if row["equipped"] == equipped
        ]
        return Cell(pieces, wordy=True)

    heroes = [
        hero for hero in (*scope.skins(), *scope.all("classes")) if hero.facts["starting_items"]
    ]
    rows = [[links(h), *scope.cells(h, "strength"), kit(h, True), kit(h, False)] for h in heroes]
    return [Grid("", ["Hero", "Strength", "Equipped", "In the pack"], rows)]


def _fighting_styles(scope: Scope) -> list[Grid]:
    classes = scope.all("classes")
    rows = [
        [
            words(style.capitalize()),
            *(links(*scope.skins(hero_class=c.slug, fighting_style=style)) for c in classes),
        ]
        for style in get_args(FightingStyle)
        if scope.skins(fighting_style=style)
    ]
    return [Grid("", ["Style", *(each.name for each in classes)], rows)]


def _owners(source: Entry) -> Cell:
    starters = [link.entry for link in source.linked_from("skins", "starting_items")]
    return (
        links(source.follow("hero_class"))
        if not starters and source.facts["hero_class"]
        else links(*starters)
    )


def _effects_on_demand(scope: Scope) -> list[Grid]:
    rows = []
    for source in (*scope.all("skills"), *scope.all("items")) if scope.all("skills") else ():
        for row in source.facts["applies"]:
            if row["on_demand"]:
                origin = Cell([Piece(source.name, source, row["trigger"] or "")])
                rows.append([links(source.peer("effects", row["effect"])), origin, _owners(source)])
        if source.facts["provides"]:
            rows.append([words(source.facts["provides"]), links(source), _owners(source)])
    return [Grid("", ["Effect", "From", "Who has it"], sorted(rows, key=lambda row: row[0].text))]


def _faith_matchups(scope: Scope) -> list[Grid]:
    faiths = [effect for effect in scope.all("effects") if effect.facts["matchups"]]
    by_type: dict[str, dict[str, list[Piece]]] = defaultdict(lambda: defaultdict(list))
    for faith in faiths:
        for row in faith.facts["matchups"]:
            for name in ("damage_dealt", "damage_taken"):
                if row[name] not in (None, 1):
                    piece = Piece(faith.name, faith, show_value(row[name], "factor"))
                    by_type[row["enemy_type"]][name].append(piece)
    rows = [
        [words(name.capitalize()), Cell(pieces["damage_dealt"]), Cell(pieces["damage_taken"])]
        for name, pieces in sorted(by_type.items())
    ]
    return [Grid("", ["Enemy type", "To deal more", "To take less"], rows)]


def _leader_allies(scope: Scope) -> list[Grid]:
    allies = [mob for mob in scope.all("mobs") if mob.facts["leader_version"]]
    rows = [[links(mob), links(mob.follow("leader_version"))] for mob in allies]
    return [Grid("", ["Everyone else gets", "A Leader gets"], rows)]


def _boss_drops(scope: Scope) -> list[Grid]:
    def loot(boss: Entry) -> Cell:
        twin = other_view(scope.library, boss)
        shared = {(row["item"], row["what"]) for row in twin.facts["drops"]}
        pieces = []
        for row in boss.facts["drops"]:
            item = boss.peer("items", row["item"]) if row["item"] else None
            asides = [show_value(row["chance"], "share")] if row["chance"] not in (None, 1) else []
            asides += [row["condition"]] if row["condition"] else []
            if (row["item"], row["what"]) not in shared:
                asides.append(f"not in the {BY_BASIS[twin.basis]}")
            pieces.append(Piece(item.name if item else row["what"], item, ", ".join(asides)))
        return Cell(pieces, wordy=True)

    bosses = [mob for mob in scope.all("mobs") if mob.facts["role"] == "boss" and depths(mob)]
    rows = [
        [links(boss), words(show_depths(depths(boss))), loot(boss)]
        for boss in sorted(bosses, key=depths)
        if boss.facts["drops"]
    ]
    return [Grid("", ["Boss", "Floor", "Drops"], rows)]


def _mobs_by_floor(scope: Scope) -> list[Grid]:
    marks = {"regular": "●", "boss": "★", "rare": "○"}
    grids = []
    for region in scope.all("regions"):
        floors = [link.entry for link in region.linked_from("floors", "region")]
        seen: dict[Entry, dict[Entry, str]] = defaultdict(dict)
        for floor in floors:
            for link in floor.linked_from("mobs", "spawns"):
                seen[link.entry][floor] = marks.get(link.row["how"], "·")
        rows = [
            [links(mob), *(words(met.get(floor, "")) for floor in floors)]
            for mob, met in sorted(seen.items(), key=lambda pair: "●" not in pair[1].values())
        ]
        grids.append(Grid(region.name, ["Mob", *(floor.slug for floor in floors)], rows))
    return grids


@dataclass(frozen=True)
class Overview:
    slug: str
    title: str
    summary: str
    build: Callable[[Scope], list[Grid]]
    # Rows of words and links stack on a phone; rows of numbers scroll.
    stacked: bool = True

    def grids(self, library: Library, edition: str, basis: Basis) -> list[Grid]:
        return library.once(
            ("overview", self.slug, edition, basis),
            lambda: [grid for grid in self.build(Scope(library, edition, basis)) if grid.rows],
        )


OVERVIEWS = (
    Overview("skins", "Skins by class and series", "Which skin belongs where.", _skins_by_class),
    Overview("starting-stats", "Starting stats", "Every skin at level 1.", _starting_stats, False),
    Overview(
        "stat-defaults",
        "Stat defaults and exceptions",
        "The usual value of each stat, its growth, and who starts elsewhere.",
        _stat_defaults,
    ),
    Overview("starting-items", "Starting items", "What each hero has on turn 1.", _starting_items),
    Overview(
        "fighting-styles", "Fighting styles", "How each skin fights early on.", _fighting_styles
    ),
    Overview(
        "effects-on-demand",
        "Effects on demand",
        "What heroes can have at will, with no roll and no drawback.",
        _effects_on_demand,
    ),
    Overview(
        "faith-matchups",
        "Faith match-ups",
        "Which sign to use on whom. Unknow is the game's own spelling.",
        _faith_matchups,
    ),
    Overview("leader-allies", "The Leader's allies", "What he summons instead.", _leader_allies),
    Overview("boss-drops", "Bosses and their drops", "Where each is, and its loot.", _boss_drops),
    Overview(
        "mobs-by-floor",
        "Mobs by floor",
        "● regular, ○ rare, ★ boss, · summoned or found in a special place.",
        _mobs_by_floor,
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
