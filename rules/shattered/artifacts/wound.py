"""How the hero's defenses change the chalice's wound, as exact chances."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from math import isqrt

from rules.engine import Work

# The chance of each amount.
Odds = dict[int, float]

_SHORTFALL_PENALTY = 2
AUGMENT_BLOCK = {"none": 0, "evasion": -1, "defense": 1}


@dataclass(frozen=True)
class Blocker:
    """An armor or a melee weapon."""

    slug: str
    name: str
    strength: int
    block_max: int | None = None
    block_max_step: float | None = None

    def most(self, upgrade: int) -> int:
        return (self.block_max or 0) + int(upgrade * (self.block_max_step or 0))

    def penalty(self, upgrade: int, strength: int) -> int:
        needed = self.strength - (isqrt(8 * upgrade + 1) - 1) // 2
        return _SHORTFALL_PENALTY * max(0, needed - strength)


def triangular(low: int, high: int, ceiling: int | None = None) -> Odds:
    """The game's NormalIntRange. Rolls past `ceiling` count as it, which keeps a huge one small."""
    count = high - low + 1

    def below(steps: int) -> float:
        share = steps / count
        return 2 * share**2 if share <= 0.5 else 1 - 2 * (1 - share) ** 2

    top = high if ceiling is None else min(high, ceiling)
    odds = {low + step: below(step + 1) - below(step) for step in range(top - low)}
    return odds | {top: 1 - below(max(0, top - low))}


def changed(odds: Odds, change: Callable[[int], int]) -> Odds:
    result: Odds = defaultdict(float)
    for amount, chance in odds.items():
        result[change(amount)] += chance
    return result


def reduced(damage: Odds, block: Odds) -> Odds:
    """The damage less an independent roll, and never under 0."""
    result: Odds = defaultdict(float)
    for amount, chance in damage.items():
        for blocked, block_chance in block.items():
            result[max(0, amount - blocked)] += chance * block_chance
    return result


def _block(work: Work, gear: Blocker, low: int, high: int, penalty: int) -> Odds:
    shown = f"{low} to {high}" + (f", less {penalty} for missing strength" if penalty else "")
    work.step(f"{gear.name} blocks", shown, f"{max(0, low - penalty)}-{max(0, high - penalty)}")
    return changed(triangular(low, high), lambda roll: max(0, roll - penalty))


def armor_block(work: Work, armor: Blocker, upgrade: int, augment: str, strength: int) -> Odds:
    high = armor.most(upgrade) + AUGMENT_BLOCK[augment] * (2 + upgrade)
    if upgrade > high:
        high = (upgrade - high + 1) // 2
    low = upgrade - high if upgrade >= high else upgrade
    return _block(work, armor, low, high, armor.penalty(upgrade, strength))


def weapon_block(work: Work, weapon: Blocker, upgrade: int, strength: int) -> Odds:
    return _block(work, weapon, 0, weapon.most(upgrade), weapon.penalty(upgrade, strength))
