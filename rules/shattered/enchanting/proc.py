"""What every enchantment, glyph and curse is worked out from, and what it comes to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rules.engine import Work, output
from rules.engine.results import Unit
from rules.java import f32, java_round

# The chance of an effect that makes no roll.
ALWAYS = 1.0


def _strength(label: str, unit: Unit | None = None) -> Any:
    return field(default=None, metadata=output(label, unit, main=True).metadata)


@dataclass(frozen=True)
class Proc:
    """An effect fills only the results that it has. Here `chance` may still be above 1."""

    chance: float = output("Chance", "share", main=True)
    best_chance: float | None = _strength("Chance near 0 HP", "share")
    turns: float | None = _strength("Lasts", "turns")
    shielding: int | None = _strength("Shielding")
    knockback: int | None = _strength("Knockback", "tiles")
    grass: float | None = _strength("Tiles of grass, on average")
    reach: int | None = _strength("Melee reach", "bonus")
    thrown_reach: int | None = _strength("Throws pass walls within", "tiles")
    damage_share: float | None = _strength("Share of the hit", "share")
    overkill: float | None = _strength("Overkill carried over", "factor")
    bleeding: int | None = _strength("Bleeding")
    absorbs: int | None = _strength("Damage absorbed in all")
    wand_charge: float | None = _strength("Charge for each wand")
    magic_block_min: int | None = _strength("Min magic blocked")
    magic_block_max: int | None = _strength("Max magic blocked")
    speed: float | None = _strength("Move speed", "factor")
    stealth: float | None = _strength("Stealth", "bonus")


@dataclass(frozen=True)
class Hit:
    """One blow given or taken. `arcana` is the ring's multiplier, and `health` a share of HP."""

    work: Work
    upgrade: int
    arcana: float
    health: float

    def boosted(self, label: str, expression: str, value: float) -> float:
        """A number that the Ring of Arcana multiplies."""
        if self.arcana != 1:
            expression = f"({expression}) × {self.arcana:.4g}"
        return self.work.step(label, expression, value * self.arcana)

    def one_in(self, hits: int) -> float:
        return self.boosted("Chance", f"1 / {hits}", 1 / hits)

    def rising_chance(self, above: int, below: int) -> float:
        return self.boosted(
            "Chance",
            f"({self.upgrade} + {above}) / ({self.upgrade} + {below})",
            (self.upgrade + above) / (self.upgrade + below),
        )

    def strength(self, label: str, expression: str, value: float, chance: float) -> float:
        """A number that a chance above 100% multiplies."""
        if chance > 1:
            expression, value = f"({expression}) × {chance:.4g}", value * chance
        return self.work.step(label, expression, value)

    def rounded(self, value: float) -> int:
        whole = java_round(f32(value))
        return whole if whole == value else self.work.step("Rounded", f"round({value:.4g})", whole)


Formula = Callable[[Hit], Proc]


def one_in(hits: int) -> Formula:
    """An effect with a fixed chance and a fixed strength."""
    return lambda hit: Proc(hit.one_in(hits))


def always(hit: Hit) -> Proc:
    return Proc(hit.work.step("Chance", "no roll", ALWAYS))


def knockback(hit: Hit) -> Proc:
    chance = hit.rising_chance(1, 5)
    return Proc(chance, knockback=hit.rounded(hit.strength("Knockback", "2", 2, chance)))
