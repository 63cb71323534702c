"""How floors connect."""

from dataclasses import dataclass

from wiki.models.base import Facts
from wiki.queries.entries import Entry


@dataclass(frozen=True)
class Leg:
    """Floors to visit, all of them, and how they lead on."""

    floors: list[Entry]
    way: str
    items: list[Entry]
    notes: list[str]


def main_stair(floors: dict[str, Entry]) -> list[Entry]:
    """Floor 1, and each floor that a ladder joins to the one above it."""
    stair = [floors["1"]] if "1" in floors else []
    while stair and (below := floors.get(str(len(stair) + 1))):
        ways = {(row["from_floor"], row["way"]) for row in below.facts["entrances"]}
        if (stair[-1].slug, "ladder") not in ways:
            break
        stair.append(below)
    return stair


def needed_entrances(floor: Entry) -> list[Facts]:
    """Those that are all needed or, of alternatives, the first."""
    entrances: list[Facts] = floor.facts["entrances"]
    return [row for row in entrances if row["all_needed"]] or entrances[:1]


def route_to(floor: Entry) -> list[Leg]:
    """From the main stair to a side floor. Empty on the stair, or if no way in is known."""
    visited = set(main_stair(floor.shelves["floors"]))
    legs: list[Leg] = []
    goals = [floor]
    while goals := [goal for goal in goals if goal not in visited]:
        visited.update(goals)
        rows = [row for goal in goals for row in needed_entrances(goal)]
        goals = list(dict.fromkeys(floor.peer("floors", row["from_floor"]) for row in rows))
        items = dict.fromkeys(floor.peer("items", row["item"]) for row in rows if row["item"])
        notes = dict.fromkeys(row["note"] for row in rows if row["note"])
        if rows:
            legs.insert(0, Leg(goals, rows[0]["way"], list(items), list(notes)))
    return legs
