"""The values that a number may take. A field names its own with `within=`."""

from dataclasses import dataclass

LARGEST_NUMBER = 10**9


@dataclass(frozen=True)
class Bounds:
    least: float
    most: float
    # For a value that was probably written in another unit.
    problem: str | None = None
    hint: str | None = None

    def fault(self, value: float) -> tuple[str, str] | None:
        """(problem, suggestion), unless the value is within them."""
        if self.least <= value <= self.most:
            return None
        if value > self.most:
            problem, hint = "is too large", f"Values here stop at {self.most:,}."
        else:
            problem = "is negative" if value < 0 <= self.least else "is too small"
            hint = f"Write {self.least:,} or more, or leave it out if unknown."
        return f"{value} {self.problem or problem}", self.hint or hint

    def __str__(self) -> str:
        return f"{self.least:,} to {self.most:,}"


# For a field that names no other.
AMOUNT = Bounds(0, LARGEST_NUMBER)
SIGNED = Bounds(-LARGEST_NUMBER, LARGEST_NUMBER)
POSITIVE = Bounds(1, LARGEST_NUMBER)
CHANCE = Bounds(0, 1, "is no chance", "Write a share from 0 to 1: 25% is 0.25.")
SHARE = Bounds(0, 1, "is no share", CHANCE.hint)
# A share that can pass 100%, though not so far that it must be a percentage.
LARGE_SHARE = Bounds(-10, 10, "is no share", "Write 25% as 0.25 and 150% as 1.5.")
FACTOR = Bounds(0, 100)
# Speeds and delays, which rules divide by.
RATE = Bounds(0.01, 100)
DEPTH = Bounds(0, 9999)

# Fights hold the chance of each value that can be rolled, so these also bound their cost.
HP = Bounds(1, 1_000_000)
POINTS = Bounds(0, 10_000)
SIGNED_POINTS = Bounds(-10_000, 10_000)
# What each upgrade or level adds.
STEP = Bounds(0, 100)
ROLL = Bounds(0, 100)
