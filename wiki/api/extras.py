"""The derived values that a mob's and a floor's JSON hold, in their own shapes."""

from collections.abc import Callable
from typing import Any

from typing_extensions import TypedDict

from wiki.api.responses import reference
from wiki.api.schemas import Reference, Span, shape
from wiki.models.base import Facts, Record
from wiki.models.creatures import COMBAT_STATS, Mob
from wiki.models.dungeon import Floor
from wiki.models.entries import Entry
from wiki.present.kinds.floors import route_to
from wiki.web.site import Site

FloorStats = shape(
    "FloorStats", {"depth": int, "max_hit": int | None} | dict.fromkeys(COMBAT_STATS, Span)
)


class Leg(TypedDict):
    floors: list[Reference]
    way: str
    notes: list[str]
    items: list[Reference]


def _by_floor(_: Site, mob: Entry[Mob]) -> list[Facts]:
    return [
        {"depth": row.depth, "max_hit": row.max_hit} | {s: row.span(s) for s in COMBAT_STATS}
        for row in mob.record.by_floor
    ]


def _route(site: Site, floor: Entry[Floor]) -> list[Leg]:
    return [
        {
            "floors": [reference(site, each) for each in leg.floors],
            "way": leg.way,
            "notes": leg.notes,
            "items": [reference(site, item) for item in leg.items],
        }
        for leg in route_to(floor)
    ]


# By kind and field: the shape of a row, and what gives the rows.
EXTRAS: dict[type[Record], dict[str, tuple[Any, Callable[[Site, Any], object]]]] = {
    Mob: {"by_floor": (FloorStats, _by_floor)},
    Floor: {"route": (Leg, _route)},
}
