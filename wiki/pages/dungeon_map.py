"""Lays out a dungeon as a tree: the main stair, with each side floor under its way in."""

from collections import defaultdict
from dataclasses import dataclass, field

from wiki.queries.entries import Entry
from wiki.queries.routes import main_stair, needed_entrances

WIDTH = 360
BOX = 32
_ROW = 42
_BAND = 30
_INDENT = 34
_CHARACTER = 6.1


@dataclass(frozen=True)
class Node:
    floor: Entry
    x: int
    y: int
    title: str
    detail: str


@dataclass
class DungeonMap:
    nodes: list[Node] = field(default_factory=list)
    # (SVG path, way)
    edges: list[tuple[str, str]] = field(default_factory=list)
    # (y, label)
    bands: list[tuple[int, str]] = field(default_factory=list)
    height: int = 0

    def band(self, label: str) -> None:
        self.bands.append((self.height + 20, label))
        self.height += _BAND

    def place(self, floor: Entry, level: int, title: str, detail: str) -> Node:
        x = 2 + level * _INDENT
        room = int((WIDTH - x - BOX - 10) / _CHARACTER)
        node = Node(floor, x, self.height, _fit(title, int(room * 0.85)), _fit(detail, room))
        self.nodes.append(node)
        self.height += _ROW
        return node


def _fit(text: str, room: int) -> str:
    return text if len(text) <= room else text[: room - 1].rstrip(" ,") + "…"


def _names(floor: Entry, kind: str, relation: str, how: str | None = None) -> str:
    found = floor.linked_from(kind, relation)
    return ", ".join(link.entry.name for link in found if link.row.get("how") == how)


def _title(floor: Entry) -> str:
    return floor.name.partition(": ")[2] or _names(floor, "mobs", "spawns", "boss") or floor.name


def _opened_by(floor: Entry) -> str:
    needed = needed_entrances(floor)
    if len(needed) > 1:
        return "Needs all of " + ", ".join(row["from_floor"] for row in needed)
    (row,) = needed
    return floor.peer("items", row["item"]).name if row["item"] else row["way"].capitalize()


def dungeon_map(floors: dict[str, Entry]) -> DungeonMap:
    chart, stair = DungeonMap(), main_stair(floors)
    branches: dict[str, list[Entry]] = defaultdict(list)
    for floor in floors.values():
        if floor not in stair and (needed := needed_entrances(floor)):
            branches[needed[-1]["from_floor"]].append(floor)

    def grow(parent: Node, level: int) -> None:
        for floor in branches.pop(parent.floor.slug, ()):
            node = chart.place(floor, level, _title(floor), _opened_by(floor))
            elbow = f"M{parent.x + BOX - 12} {parent.y + BOX}V{node.y + BOX // 2}H{node.x}"
            chart.edges.append((elbow, needed_entrances(floor)[-1]["way"]))
            grow(node, level + 1)

    above = None
    for floor in stair:
        if floor.facts["region"] and floor.facts["region"] != (
            above and above.floor.facts["region"]
        ):
            chart.band(floor.follow("region").name)
        detail = _names(floor, "npcs", "appearances")
        node = chart.place(floor, 0, _title(floor), detail)
        if above:
            chart.edges.append((f"M{node.x + 8} {above.y + BOX}V{node.y}", "ladder"))
        grow(node, 1)
        above = node
    placed = {node.floor for node in chart.nodes}
    if stranded := [floor for floor in floors.values() if floor not in placed]:
        chart.band("No known way in")
        for floor in stranded:
            chart.place(floor, 0, _title(floor), "")
    return chart
