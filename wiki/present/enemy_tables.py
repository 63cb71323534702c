"""Generated tables about enemies and allies."""

from collections import defaultdict

from wiki.formatting import show_depths, show_value
from wiki.models.creatures import Mob
from wiki.models.dungeon import Floor, Region
from wiki.models.effects import Effect
from wiki.models.entries import Catalog, Entry
from wiki.models.items import Item
from wiki.present.grids import Cell, Grid, Piece, links, words
from wiki.present.kinds.floors import spawns_on
from wiki.present.phrases import capitalized, term


def faith_matchups(catalog: Catalog) -> list[Grid]:
    by_type: dict[str, tuple[Cell, Cell]] = defaultdict(lambda: (Cell([]), Cell([])))
    for faith in catalog.of(Effect).values():
        for row in faith.record.matchups:
            for side, factor in enumerate((row.damage_dealt, row.damage_taken)):
                if factor not in (None, 1):
                    piece = Piece(faith.name, faith, show_value(factor, "factor", exact=True))
                    by_type[row.enemy_type][side].pieces.append(piece)
    rows = [[words(capitalized(term(name))), *by_type[name]] for name in sorted(by_type)]
    return [Grid("", ["Enemy type", "To deal more", "To take less"], rows)]


def leader_allies(catalog: Catalog) -> list[Grid]:
    rows = [
        [links(mob), links(mob.peer(Mob, mob.record.leader_version))]
        for mob in catalog.of(Mob).values()
        if mob.record.leader_version
    ]
    return [Grid("", ["Everyone else gets", "A Leader gets"], rows)]


def _loot(boss: Entry[Mob]) -> Cell:
    pieces = []
    for row in boss.record.drops:
        item = boss.peer(Item, row.item) if row.item else None
        asides = (
            [show_value(row.chance, "share", exact=True)] if row.chance not in (None, 1) else []
        )
        asides += [row.condition] if row.condition else []
        pieces.append(Piece(item.name if item else row.what or "", item, ", ".join(asides)))
    return Cell(pieces, wordy=True)


def boss_drops(catalog: Catalog) -> list[Grid]:
    bosses = [mob for mob in catalog.of(Mob).values() if mob.record.role == "boss"]
    rows = [
        [links(boss), words(show_depths(boss.record.depths)), _loot(boss)]
        for boss in sorted(bosses, key=lambda boss: boss.record.depths)
        if boss.record.drops and boss.record.depths
    ]
    return [Grid("", ["Boss", "Floor", "Drops"], rows)]


def mobs_by_floor(catalog: Catalog) -> list[Grid]:
    marks = {"regular": "●", "boss": "★", "rare": "○"}
    grids = []
    for region in catalog.of(Region).values():
        floors = region.linked_from(Floor, "region")
        seen: dict[str, dict[str, str]] = defaultdict(dict)
        for floor in floors:
            for mob, how in spawns_on(floor).items():
                seen[mob][floor.slug] = marks.get(how, "·")
        rows = [
            [links(region.peer(Mob, mob)), *(words(met.get(floor.slug, "")) for floor in floors)]
            for mob, met in sorted(seen.items(), key=lambda pair: "●" not in pair[1].values())
        ]
        grids.append(Grid(region.name, ["Enemy", *(floor.slug for floor in floors)], rows))
    return grids
