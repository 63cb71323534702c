"""How values read to people."""

from rules.engine import Output

UNKNOWN = "unknown"


def show_number(value: float) -> str:
    if isinstance(value, int) or value.is_integer():
        return f"{int(value):,}" if abs(value) >= 10_000 else str(int(value))
    # A small chance must not read as none.
    return f"{value:.2g}" if abs(value) < 0.1 else f"{value:.2f}".rstrip("0").rstrip(".")


def show_value(value: object, unit: str | None = None) -> str:
    if value is None:
        return UNKNOWN
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return str(value)
    match unit:
        case "share":
            return ">99.99%" if 0.99995 <= value < 1 else f"{show_number(value * 100)}%"
        case "percent":
            return f"{show_number(value)}%"
        case "factor":
            return f"×{show_number(value)}"
        case "bonus":
            return f"{'+' if value >= 0 else ''}{show_number(value)}"
        case "turns" | "tiles":
            return f"{show_number(value)} {unit[:-1] if value == 1 else unit}"
    return show_number(value)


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
