"""Generated tables about heroes."""

from typing import get_args

from wiki.formatting import show_value
from wiki.models import KINDS
from wiki.models.effects import Effect
from wiki.models.entries import AnyEntry, Catalog, Entry
from wiki.models.heroes import FightingStyle, HeroClass, Series, Skill, Skin, Stat
from wiki.models.items import Item
from wiki.present.grids import Cell, Grid, Piece, field_cell, links, name_cell, words
from wiki.present.kinds.heroes import kit_piece

_STARTING_STATS = ("hp", "strength", "accuracy", "dexterity", "magic_power", "gold")


def _skins(catalog: Catalog) -> list[Entry[Skin]]:
    """By class, then series."""
    classes, series = list(catalog.of(HeroClass)), list(catalog.of(Series))
    return sorted(
        catalog.of(Skin).values(),
        key=lambda skin: (classes.index(skin.record.hero_class), series.index(skin.record.series)),
    )


def _cells(entry: AnyEntry, *names: str) -> list[Cell]:
    return [field_cell(entry, entry.kind.columns[name]) for name in names]


def skins_by_class(catalog: Catalog) -> list[Grid]:
    series, rows = catalog.of(Series), []
    for hero_class in catalog.of(HeroClass).values() if series else ():
        own = hero_class.linked_from(Skin, "hero_class")
        cells = [Cell([]) for _ in series]
        for skin in own:
            cells[list(series).index(skin.record.series)].pieces += name_cell(skin).pieces[:1]
        rows.append([links(hero_class), *cells])
    return [Grid("", ["Class", *(each.name for each in series.values())], rows)]


def starting_stats(catalog: Catalog) -> list[Grid]:
    skins = [skin for skin in _skins(catalog) if skin.record.hp is not None]
    labels = [KINDS[Skin.kind].columns[name].label for name in _STARTING_STATS]
    rows = [[links(skin), *_cells(skin, *_STARTING_STATS)] for skin in skins]
    return [Grid("", ["Skin", *labels], rows)]


def stat_defaults(catalog: Catalog) -> list[Grid]:
    def exceptions(stat: Entry[Stat], higher: bool) -> Cell:
        pieces = [
            Piece((skin := stat.peer(Skin, row.skin)).name, skin, show_value(row.value, exact=True))
            for row in stat.record.exceptions
            if (row.value > (stat.record.default or 0)) == higher
        ]
        return Cell(pieces, wordy=True)

    rows = [
        [
            links(stat),
            *_cells(stat, "visibility", "default", "growth"),
            exceptions(stat, higher=False),
            exceptions(stat, higher=True),
        ]
        for stat in (catalog.of(Stat).values() if catalog.of(Skin) else ())
    ]
    return [Grid("", ["Stat", "Shown", "Default", "Growth", "Starts lower", "Starts higher"], rows)]


def starting_items(catalog: Catalog) -> list[Grid]:
    def kit(hero: Entry[Skin] | Entry[HeroClass], equipped: bool) -> Cell:
        disputed = {claim.about for claim in hero.claims if claim.field == "starting_items"}
        pieces = [
            kit_piece(hero, row)._replace(aside="disputed" if row.item in disputed else "")
            for row in hero.record.starting_items
            if row.equipped == equipped
        ]
        return Cell(pieces, wordy=True)

    heroes: list[Entry[Skin] | Entry[HeroClass]] = [
        *_skins(catalog),
        *catalog.of(HeroClass).values(),
    ]
    rows = [
        [links(hero), *_cells(hero, "strength"), kit(hero, True), kit(hero, False)]
        for hero in heroes
        if hero.record.starting_items
    ]
    return [Grid("", ["Hero", "Strength", "Equipped", "In the pack"], rows)]


def fighting_styles(catalog: Catalog) -> list[Grid]:
    classes, rows = catalog.of(HeroClass), []
    for style in get_args(FightingStyle):
        if skins := [skin for skin in _skins(catalog) if skin.record.fighting_style == style]:
            cells = [links(*(s for s in skins if s.record.hero_class == slug)) for slug in classes]
            rows.append([words(style.capitalize()), *cells])
    return [Grid("", ["Style", *(each.name for each in classes.values())], rows)]


def effects_on_demand(catalog: Catalog) -> list[Grid]:
    sources: list[Entry[Skill] | Entry[Item]] = [
        *catalog.of(Skill).values(),
        *catalog.of(Item).values(),
    ]
    rows = []
    for source in sources if catalog.of(Skill) else ():
        owners = links(*source.linked_from(Skin, "starting_items"))
        if not owners.pieces and source.record.hero_class:
            owners = links(source.peer(HeroClass, source.record.hero_class))
        for row in source.record.applies:
            if row.on_demand:
                origin = Cell([Piece(source.name, source, row.trigger or "")])
                rows.append([links(source.peer(Effect, row.effect)), origin, owners])
        if source.record.provides:
            rows.append([words(source.record.provides), links(source), owners])
    return [Grid("", ["Effect", "From", "Who has it"], sorted(rows, key=lambda row: row[0].text))]
