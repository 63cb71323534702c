"""What the artifacts' rules share: their levels, and charges that return with time."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine import Number, Work, output

TOP = 10
UPGRADE = Number("Upgrade", 0, TOP)
EVERY_LEVEL = range(TOP + 1)
EVEN_LEVELS = range(0, TOP + 1, 2)
FASTER_CHARGING = ("The Ring of Energy, talents and artifact recharging, which speed it up.",)


@dataclass(frozen=True)
class Charges:
    charges: int = output("Charges", main=True)
    recharge_turns: float = output("Last charge returns in", "turns", main=True, less=True)
    refill_turns: float = output("Empty to full in", "turns", main=True, less=True)


def times_raised(work: Work, upgrade: int, shown: Sequence[int]) -> int:
    """For an artifact that skips levels: how often it was raised. `shown` lists its levels."""
    reached = max(level for level in shown if level <= upgrade)
    if reached != upgrade:
        work.warn(f"It is never +{upgrade}, so this is for +{reached}.")
    levels = ", ".join(f"+{level}" for level in shown)
    return work.step("Times raised", f"+{reached} among {levels}", shown.index(reached))


def recharge(work: Work, charges: int, slowest: float, saved: float) -> tuple[float, float]:
    """Turns for the last charge and for all, if each missing charge takes `saved` off the wait."""
    waits = [slowest - saved * missing for missing in range(1, charges + 1)]
    last = work.step("Last charge returns in", f"{slowest:.4g} − {saved:g}", round(waits[0], 1))
    total = f"sum of {slowest:.4g} − {saved:g} × missing, for 1 to {charges} missing"
    return last, work.step("Empty to full in", total, round(sum(waits), 1))


def to_next_level(work: Work, upgrade: int, label: str, expression: str, amount: int) -> int | None:
    return work.step(label, expression, amount) if upgrade < TOP else None
