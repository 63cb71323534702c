"""Tables of enemies' numbers: all on one floor, and one on each of its floors."""

from wiki.pages.infobox import combat_slot, max_hit_slot
from wiki.queries import enemies
from wiki.queries.entries import Entry
from wiki.queries.grids import BY_BASIS, Cell, Grid, Piece, Reading, other_view
from wiki.queries.library import Library

_SPAWN_ORDER = ("boss", "regular", "rare", "quest", "summoned", "special")
_LABELS = ["Max hit", *(label for label, _, _ in enemies.COMBAT_STATS.values())]


def _numbers(library: Library, mob: Entry, depth: int) -> list[Cell]:
    stats = (combat_slot(*stat, depth) for stat in enemies.COMBAT_STATS.values())
    return [slot.cell(library, mob) for slot in (max_hit_slot(depth), *stats)]


def enemies_on(library: Library, floor: Entry) -> Grid:
    """All that can be met there, on either basis."""
    twin, depth = other_view(library, floor), floor.facts["depth"]
    ours, theirs = (
        {link.entry.slug: link.row["how"] for link in view.linked_from("mobs", "spawns")}
        for view in (floor, twin)
    )
    rows = []
    for slug, how in sorted((theirs | ours).items(), key=lambda pair: _SPAWN_ORDER.index(pair[1])):
        mob = floor.peer("mobs", slug)
        # The depth carries over to the calculator on the mob's page.
        query = {"depth": depth} if enemies.scales_with_depth(mob) else None
        head = Cell([Piece(mob.name, mob, "" if how == "regular" else how, query)])
        if slug not in ours:
            head.others.append(Reading(f"{BY_BASIS[twin.basis]} only", ""))
        elif slug not in theirs:
            head.others.append(Reading(BY_BASIS[twin.basis], "absent"))
        rows.append([head, *_numbers(library, mob, depth)])
    return Grid("Who you can meet", ["Mob", *_LABELS], rows)


def on_each_floor(library: Library, mob: Entry) -> Grid:
    """Empty for a mob that is the same everywhere."""
    rows = [
        [Cell([Piece(str(at), mob.peer("floors", str(at)))], at), *_numbers(library, mob, at)]
        for at in (enemies.depths(mob) if enemies.scales_with_depth(mob) else ())
    ]
    return Grid("On each floor", ["Floor", *_LABELS], rows)
