"""What a rule gives back."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, get_type_hints

from rules.engine.work import Basis, Step

# 0.25 as a share reads "25%", 25 as a percent "25%", 1.5 as a factor "×1.5", 2 as a bonus "+2".
Unit = Literal["share", "percent", "factor", "bonus", "turns", "tiles"]

# The chance of each outcome, as (value, chance) from low to high. Pages chart it.
Distribution = tuple[tuple[int, float], ...]

Result = dict[str, Any]


def output(
    label: str,
    unit: Unit | None = None,
    *,
    main: bool = False,
    less: bool = False,
    optional: bool = False,
) -> Any:
    """A field of a result dataclass. `main` ones lead the page. With `less`, lower is better.

    An `optional` one is None unless it is given.
    """
    metadata = {"label": label, "unit": unit, "main": main, "less": less}
    return field(default=None, metadata=metadata) if optional else field(metadata=metadata)


@dataclass(frozen=True)
class Output:
    name: str
    type: object
    label: str
    unit: Unit | None
    main: bool
    less: bool

    @property
    def is_distribution(self) -> bool:
        return bool(self.type == Distribution)


def outputs_of(result_type: type) -> dict[str, Output]:
    hints = get_type_hints(result_type)
    return {f.name: Output(f.name, hints[f.name], **f.metadata) for f in fields(result_type)}


def tidy(value: Any) -> Any:
    """Drops the noise of binary fractions, so that 1 + 3 × 0.1 is 1.3."""
    return float(f"{value:.12g}") if isinstance(value, float) else value


@dataclass(frozen=True)
class OtherReading:
    basis: Basis
    result: Result


@dataclass(frozen=True)
class Answer:
    rule: str
    basis: Basis
    inputs: dict[str, Any]
    result: Result
    steps: list[Step]
    warnings: list[str]
    differs: OtherReading | None = None
