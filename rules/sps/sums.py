"""Steps that several rules share."""

from typing import TypeVar

from rules.engine import Work

Amount = TypeVar("Amount", int, float)


def total(work: Work, label: str, start: Amount, **parts: Amount) -> Amount:
    """Shows `10 + 29 (levels) + 5 (subclass)`, without the parts that are 0."""
    terms: list[str] = [
        f"{'+' if amount > 0 else '−'} {abs(amount):g} ({name.replace('_', ' ')})"
        for name, amount in parts.items()
        if amount
    ]
    shown = f"{start:g} {' '.join(terms) or 'with nothing added'}"
    return work.step(label, shown, start + sum(parts.values()))


def average_multiplier(work: Work, label: str, chance: float, critical: float) -> float:
    """What critical hits of this chance and size do to damage over many hits."""
    return work.step(label, f"1 + {chance:g} × ({critical:g} − 1)", 1 + chance * (critical - 1))
