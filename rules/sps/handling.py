"""Values of an item that change at certain upgrade levels."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class UpgradeChange:
    upgrade: int
    reach: int | None = None
    strength: int | None = None


def at_upgrade(
    base: int, changes: Iterable[UpgradeChange], name: Literal["reach", "strength"], upgrade: int
) -> int:
    """The value from the last change that the item has reached."""
    reached = {
        change.upgrade: int(value)
        for change in changes
        if change.upgrade <= upgrade and (value := getattr(change, name)) is not None
    }
    return reached[max(reached)] if reached else base
