"""Our own pixel icons: read from the text in `drawings/`, outlined, and written as SVG."""

import tomllib
from collections import defaultdict
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

SIZE = 12
_HERE = Path(__file__).parent
_PALETTE = tomllib.loads((_HERE / "palette.toml").read_text(encoding="utf-8"))
LETTERS: dict[str, str] = _PALETTE["letters"]
COLORS: dict[str, str] = _PALETTE["colors"]
_BLANK, _OUTLINE = ".", "k"


class Drawing(NamedTuple):
    usual_color: str
    rows: list[str]


@cache
def drawings() -> dict[str, Drawing]:
    found = {}
    for file in sorted((_HERE / "drawings").glob("*.txt")):
        for block in file.read_text(encoding="utf-8").split("\n\n"):
            name, color, *rows = block.split()
            found[name] = Drawing(color, rows)
    return found


def _shade(color: str, toward: int, share: float) -> str:
    channels = bytes.fromhex(color.removeprefix("#"))
    return "#" + bytes(round(value + (toward - value) * share) for value in channels).hex()


def _outlined(rows: list[str]) -> list[str]:
    """One pixel larger on each side. The outline lets pale icons show on a pale page."""
    painted = {
        (x, y): letter
        for y, row in enumerate(rows, 1)
        for x, letter in enumerate(row, 1)
        if letter != _BLANK
    }
    beside = [(x + dx, y + dy) for x, y in painted for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0))]
    pixels = dict.fromkeys(beside, _OUTLINE) | painted
    span = range(SIZE + 2)
    return ["".join(pixels.get((x, y), _BLANK) for x in span) for y in span]


def svg(name: str, color: str) -> str:
    tint = COLORS[color]
    fills = LETTERS | {"a": tint, "A": _shade(tint, 255, 0.4), "z": _shade(tint, 0, 0.3)}
    runs: dict[str, str] = defaultdict(str)
    for y, row in enumerate(_outlined(drawings()[name].rows)):
        x = 0
        for letter, run in groupby(row):
            length = len(list(run))
            if letter != _BLANK:
                runs[letter] += f"M{x} {y}h{length}v1h-{length}z"
            x += length
    paths = "".join(f'<path fill="{fills[letter]}" d="{path}"/>' for letter, path in runs.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE + 2} {SIZE + 2}"'
        f' shape-rendering="crispEdges">{paths}</svg>'
    )
