"""Line and bar charts as SVG, drawn for a phone's width."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from markupsafe import Markup

from wiki.formatting import show_number, show_value

_WIDTH, _HEIGHT = 360, 200
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 346, 10, 164
_MOST_BARS = 60


@dataclass(frozen=True)
class Line:
    label: str
    points: Sequence[tuple[float, float]]


@dataclass(frozen=True)
class _Scale:
    low: float
    high: float
    start: int
    end: int

    def __call__(self, value: float) -> float:
        share = (value - self.low) / ((self.high - self.low) or 1)
        return round(self.start + share * (self.end - self.start), 1)


def _ticks(low: float, high: float, least_step: float = 0) -> list[float]:
    """Round numbers that enclose the range."""
    rough = ((high - low) or 1) / 5
    power = 10 ** math.floor(math.log10(rough))
    step = max(least_step, next(power * n for n in (1, 2, 5, 10) if power * n >= rough))
    first = math.floor(low / step)
    return [round(n * step, 10) for n in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _tick_text(value: float, unit: str | None) -> str:
    if abs(value) >= 100_000:
        return f"{value / 1000:g}k" if abs(value) < 10**6 else f"{value:.2g}"
    return show_value(value, unit) if unit in ("share", "percent", "factor") else show_number(value)


def _frame(
    title: str, x_label: str, values: list[float], unit: str | None
) -> tuple[_Scale, list[str]]:
    ticks = _ticks(min(0, *values), max(0, *values))
    y = _Scale(ticks[0], ticks[-1], _BOTTOM, _TOP)
    parts = [f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(title)}">']
    for tick in ticks:
        parts.append(
            f'<path class="rule" d="M{_LEFT} {y(tick)}H{_RIGHT}"/>'
            f'<text class="y" x="{_LEFT - 5}" y="{y(tick) + 4}">{_tick_text(tick, unit)}</text>'
        )
    parts.append(f'<text x="{(_LEFT + _RIGHT) // 2}" y="{_HEIGHT - 4}">{escape(x_label)}</text>')
    return y, parts


def _x_text(x: float, text: str) -> str:
    return f'<text x="{x}" y="{_BOTTOM + 15}">{escape(text)}</text>'


def _figure(title: str, parts: list[str], legend: str = "") -> Markup:
    caption = f"<figcaption>{escape(title)}</figcaption>"
    return Markup(f'<figure class="chart">{caption}{"".join(parts)}</svg>{legend}</figure>')


def line_chart(
    title: str,
    x_label: str,
    lines: Sequence[Line],
    unit: str | None = None,
    *,
    here: object = None,
    dots: Sequence[tuple[float, float]] = (),
) -> Markup:
    """`here` marks the reader's own value of x, and `dots` the places where lines cross."""
    points = [point for line in lines for point in line.points]
    if not points:
        return Markup()
    y, parts = _frame(title, x_label, [value for _, value in points], unit)
    x = _Scale(min(at for at, _ in points), max(at for at, _ in points), _LEFT, _RIGHT)
    whole = all(float(at).is_integer() for at, _ in points)
    ticks = [tick for tick in _ticks(x.low, x.high, whole) if x.low <= tick <= x.high]
    parts += [_x_text(x(tick), show_number(tick)) for tick in ticks]
    if isinstance(here, int | float) and x.low <= here <= x.high:
        parts.append(f'<path class="here" d="M{x(here)} {_TOP}V{_BOTTOM}"/>')
    keys = []
    for index, line in enumerate(lines):
        path = " ".join(f"{x(at)},{y(value)}" for at, value in line.points)
        parts.append(f'<polyline class="line s{index % 6}" points="{path}"/>')
        sample = f'<path class="line s{index % 6}" d="M0 4H28"/>'
        swatch = f'<svg viewBox="0 0 28 8" aria-hidden="true">{sample}</svg>'
        keys.append(f"<li>{swatch}{escape(line.label)}</li>")
    parts += [f'<circle class="dot" cx="{x(at)}" cy="{y(value)}" r="4"/>' for at, value in dots]
    return _figure(title, parts, f'<ul class="legend">{"".join(keys)}</ul>')


def bar_chart(
    title: str, x_label: str, bars: Sequence[tuple[str, float]], unit: str | None = None
) -> Markup:
    if not bars:
        return Markup()
    y, parts = _frame(title, x_label, [value for _, value in bars], unit)
    width = (_RIGHT - _LEFT) / len(bars)
    every = math.ceil((max(len(label) for label, _ in bars) * 7 + 8) / width)
    for index, (label, value) in enumerate(bars):
        left, top = _LEFT + index * width, min(y(value), y(0))
        parts.append(
            f'<rect class="bar" x="{left + width * 0.1:.1f}" y="{top}" width="{width * 0.8:.1f}"'
            f' height="{abs(y(value) - y(0)):.1f}">'
            f"<title>{escape(label)}: {show_value(value, unit)}</title></rect>"
        )
        if index % every == 0:
            parts.append(_x_text(round(left + width / 2, 1), label))
    return _figure(title, parts)


def distribution_chart(title: str, chances: Sequence[tuple[int, float]]) -> Markup:
    """A bar for each value or, where they would not fit, for each group of values."""
    if not chances:
        return Markup()
    least, most = chances[0][0], chances[-1][0]
    size = math.ceil((most - least + 1) / _MOST_BARS)
    sums = [0.0] * ((most - least) // size + 1)
    for value, chance in chances:
        sums[(value - least) // size] += chance
    bars = [(show_number(least + index * size), chance) for index, chance in enumerate(sums)]
    return bar_chart(
        title, "Damage" if size == 1 else f"Damage, in groups of {size}", bars, "share"
    )
