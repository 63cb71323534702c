"""How floors connect: the main stair, and the route to each side floor."""

from collections.abc import Iterator
from itertools import count

from wiki.models.dungeon import Entrance, Floor, RouteStep
from wiki.models.entries import Catalog


def _main_stair(floors: dict[str, Floor]) -> Iterator[str]:
    """Floor 1, and each floor that a ladder joins to the one above it."""
    for depth in count(1):
        if (floor := floors.get(str(depth))) is None:
            return
        ways = {(row.from_floor, row.way) for row in floor.entrances}
        if depth > 1 and (str(depth - 1), "ladder") not in ways:
            return
        yield str(depth)


def _route(goal: str, floors: dict[str, Floor], stair: set[str]) -> list[RouteStep]:
    """Empty on the stair, or if no way in is known."""
    visited, goals = set(stair), [goal]
    legs: list[list[Entrance]] = []
    while goals := [slug for slug in goals if slug not in visited]:
        visited.update(goals)
        entrances = [row for slug in goals for row in floors[slug].needed_entrances]
        goals = list(dict.fromkeys(row.from_floor for row in entrances))
        if entrances:
            legs.insert(0, entrances)
    return [
        RouteStep(leg=leg, via=row.from_floor, way=row.way, item=row.item, note=row.note)
        for leg, entrances in enumerate(legs, 1)
        for row in entrances
    ]


def derive(catalog: Catalog) -> None:
    floors = {slug: entry.record for slug, entry in catalog.of(Floor).items()}
    stair = set(_main_stair(floors))
    for slug, entry in catalog.of(Floor).items():
        route = [step.model_dump() for step in _route(slug, floors, stair)]
        entry.fill({"on_main_stair": slug in stair, "route": route})
