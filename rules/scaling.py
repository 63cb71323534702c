"""Enemy stats that depend on the depth, or on a roll made when the enemy spawns."""

from dataclasses import dataclass


def rolled_range(low: int, high: int) -> tuple[int, int]:
    """Ends that grow at different rates can cross. The game's roll then runs down from `low`."""
    return (low, high) if low <= high else (min(low, high + 2), low)


@dataclass(frozen=True)
class Scaling:
    """base + floor((variable + offset) × times / divided_by) × roll."""

    stat: str
    base: int = 0
    variable: str | None = None
    times: int = 1
    divided_by: int = 1
    roll_min: int | None = None
    roll_max: int | None = None
    offset: int = 0

    @property
    def rolls(self) -> range:
        if self.roll_min is None or self.roll_max is None:
            return range(1, 2)
        return range(self.roll_min, self.roll_max + 1)

    def value(self, variable: int, roll: int) -> int:
        if self.variable is None and self.roll_min is None:
            return self.base
        amount = variable + self.offset if self.variable else 1
        return self.base + amount * self.times // self.divided_by * roll

    def span(self, variable: int) -> tuple[int, int]:
        ends = self.value(variable, self.rolls[0]), self.value(variable, self.rolls[-1])
        return min(ends), max(ends)

    def __str__(self) -> str:
        factors = [self.variable] if self.variable else []
        if self.variable and self.offset:
            factors = [f"({self.variable} {'+' if self.offset > 0 else '−'} {abs(self.offset)})"]
        if self.times != 1:
            factors.insert(0, str(self.times))
        term = " × ".join(factors)
        if self.divided_by != 1:
            term = f"floor({term or 1} / {self.divided_by})"
        if self.roll_min is not None:
            fixed = self.roll_min == self.roll_max
            roll = str(self.roll_min) if fixed else f"({self.roll_min} to {self.roll_max})"
            term = " × ".join(filter(None, (term, roll)))
        if not term:
            return str(self.base)
        return f"{self.base} + {term}" if self.base else term
