"""Lays out a dungeon as a tree: the main stair, with each side floor under its way in."""

from collections import defaultdict
from dataclasses import dataclass, field

from wiki.models.creatures import Mob, Npc
from wiki.models.dungeon import Floor, Region
from wiki.models.entries import Catalog, Entry
from wiki.models.items import Item
from wiki.present.kinds.floors import spawns_on

WIDTH = 360
BOX = 32
_ROW = 42
_BAND = 30
_INDENT = 34
_CHARACTER = 6.1


@dataclass(frozen=True)
class Node:
    floor: Entry[Floor]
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

    def place(self, floor: Entry[Floor], level: int, title: str, detail: str) -> Node:
        x = 2 + level * _INDENT
        room = int((WIDTH - x - BOX - 10) / _CHARACTER)
        node = Node(floor, x, self.height, _fit(title, int(room * 0.85)), _fit(detail, room))
        self.nodes.append(node)
        self.height += _ROW
        return node


def _fit(text: str, room: int) -> str:
    return text if len(text) <= room else text[: room - 1].rstrip(" ,") + "…"


def _title(floor: Entry[Floor]) -> str:
    bosses = (floor.peer(Mob, mob).name for mob, how in spawns_on(floor).items() if how == "boss")
    return floor.name.partition(": ")[2] or ", ".join(bosses) or floor.name


def _opened_by(floor: Entry[Floor]) -> str:
    needed = floor.record.needed_entrances
    items = [floor.peer(Item, row.item).name for row in needed if row.item]
    return ", ".join(dict.fromkeys(reversed(items))) or needed[0].way.capitalize()


def dungeon_map(catalog: Catalog) -> DungeonMap:
    chart, floors = DungeonMap(), catalog.of(Floor)
    stair = [floor for floor in floors.values() if floor.record.on_main_stair]
    branches: dict[str, list[Entry[Floor]]] = defaultdict(list)
    for floor in floors.values():
        if floor not in stair and (needed := floor.record.needed_entrances):
            branches[needed[-1].from_floor].append(floor)

    def grow(parent: Node, level: int) -> None:
        for floor in branches.pop(parent.floor.slug, ()):
            node = chart.place(floor, level, _title(floor), _opened_by(floor))
            elbow = f"M{parent.x + BOX - 12} {parent.y + BOX}V{node.y + BOX // 2}H{node.x}"
            chart.edges.append((elbow, floor.record.needed_entrances[-1].way))
            grow(node, level + 1)

    above = None
    for floor in stair:
        region = floor.record.region
        if region and region != (above and above.floor.record.region):
            chart.band(floor.peer(Region, region).name)
        detail = ", ".join(npc.name for npc in floor.linked_from(Npc, "appearances"))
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
