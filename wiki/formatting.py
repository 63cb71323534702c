"""How values read to people."""

from rules.engine import Output

UNKNOWN = "unknown"


def show_number(value: float, *, exact: bool = False) -> str:
    """A long fraction is rounded, unless it is `exact`, as a stored value is."""
    value = float(f"{value:.12g}")
    if value.is_integer():
        return f"{int(value):,}" if abs(value) >= 10_000 else str(int(value))
    if exact or (abs(value) < 10 and value == round(value, 3)):
        return f"{value:.12f}".rstrip("0") if abs(value) < 1 else str(value)
    # A small chance must not read as none.
    return f"{value:.2g}" if abs(value) < 0.1 else f"{value:.2f}".rstrip("0").rstrip(".")


def show_value(value: object, unit: str | None = None, *, exact: bool = False) -> str:
    if value is None:
        return UNKNOWN
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return str(value)
    number = show_number(value * 100 if unit == "share" else value, exact=exact)
    match unit:
        case "share" if number == "100" and value < 1:
            return ">99.99%"
        case "share" | "percent":
            return f"{number}%"
        case "factor":
            return f"×{number}"
        case "bonus":
            return f"{'+' if value >= 0 else ''}{number}"
        case "turns" | "tiles" | "charges":
            return f"{number} {unit[:-1] if value == 1 else unit}"
        case "HP" | "gold" | "energy":
            return f"{number} {unit}"
    return number


def show_range(low: float, high: float | None, unit: str | None) -> str:
    """Stored ends with one unit: `2–5 turns`."""
    if high is None or high == low:
        return show_value(low, unit, exact=True)
    if unit in ("share", "factor", "bonus") or low < 0:
        return " to ".join(show_value(end, unit, exact=True) for end in (low, high))
    return f"{show_number(low, exact=True)}–{show_value(high, unit, exact=True)}"


def show_output(output: Output, value: object) -> str:
    return "–" if value is None else show_value(value, output.unit)


def show_span(low: float, high: float) -> str:
    return show_number(low) if low == high else f"{show_number(low)}–{show_number(high)}"


def show_depths(depths: list[int]) -> str:
    """1, 2, 3, 6 as `1–3, 6`."""
    runs: list[list[int]] = []
    for depth in sorted(set(depths)):
        if runs and runs[-1][1] == depth - 1:
            runs[-1][1] = depth
        else:
            runs.append([depth, depth])
    return ", ".join(show_span(*run) for run in runs)
