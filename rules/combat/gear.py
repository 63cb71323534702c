"""A weapon's or an armor's own numbers at an upgrade level."""

import math
from dataclasses import dataclass

from rules.engine import InputError, Work


@dataclass(frozen=True)
class UpgradeChange:
    upgrade: int
    accuracy: float | None = None
    delay: float | None = None
    reach: int | None = None
    strength: int | None = None


@dataclass(frozen=True, kw_only=True)
class Gear:
    slug: str
    name: str
    strength: int
    block_min: int | None = None
    block_max: int | None = None
    block_min_step: float | None = None
    block_max_step: float | None = None
    upgradable: bool | None = None
    max_upgrade: int | None = None
    upgrade_changes: tuple[UpgradeChange, ...] = ()
    fight_caveat: str | None = None
    game_class: str | None = None
    tier: int | None = None


@dataclass(frozen=True, kw_only=True)
class Weapon(Gear):
    damage_min: int
    damage_max: int
    damage_min_step: float | None = None
    damage_max_step: float | None = None
    category: str = "melee weapon"
    accuracy: float = 1
    delay: float = 1
    reach: int | None = None
    surprise_bonus: float | None = None
    can_surprise: bool | None = None
    excess_strength: bool | None = None

    @property
    def is_melee(self) -> bool:
        return self.category == "melee weapon"


@dataclass(frozen=True, kw_only=True)
class LevelledWeapon(Gear):
    """One whose damage follows the hero's level, so that its modifier gives it."""

    hero_class: str


@dataclass(frozen=True, kw_only=True)
class Wand:
    slug: str
    name: str
    damage_min: int
    damage_max: int
    max_charges: int
    damage_min_step: float | None = None
    damage_max_step: float | None = None
    charge_cap: int | None = None
    game_class: str | None = None


@dataclass(frozen=True, kw_only=True)
class Armor(Gear):
    block_min: int = 0
    block_max: int = 0
    evasion_factor: float | None = None
    magic_block_min: int | None = None
    magic_block_max: int | None = None
    magic_block_min_step: float | None = None
    magic_block_max_step: float | None = None


@dataclass(frozen=True)
class Upgraded:
    """One piece of gear at one level. `role` is the input that named it."""

    work: Work
    gear: Gear
    role: str
    level: int

    @classmethod
    def of(cls, work: Work, gear: Gear, role: str, upgrade: int) -> "Upgraded":
        cap = 0 if gear.upgradable is False else gear.max_upgrade
        if cap is not None and upgrade > cap:
            limit = f"goes no higher than +{cap}" if cap else "cannot be upgraded"
            work.warn(f"{gear.name} {limit}, so it counts as +{cap}.")
            upgrade = cap
        if gear.fight_caveat:
            work.warn(f"{gear.name}: {gear.fight_caveat}")
        return cls(work, gear, role, upgrade)

    def grown(self, label: str, base: int, step: float | None) -> int:
        if self.level == 0:
            return self.work.step(label, f"{self.gear.name} +0", base)
        if step is None:
            raise InputError(self.role, f"What upgrades do to {self.gear.name} is not known.")
        product = f"{self.level} × {step:g}"
        return self.work.step(
            label,
            f"{base} + {product if step == int(step) else f'floor({product})'}",
            base + math.floor(round(self.level * step, 9)),
        )

    def block(self) -> tuple[int, int] | None:
        gear = self.gear
        if gear.block_min is None or gear.block_max is None:
            return None
        return (
            self.grown(f"Least block of the {self.role}", gear.block_min, gear.block_min_step),
            self.grown(f"Most block of the {self.role}", gear.block_max, gear.block_max_step),
        )

    @property
    def changes(self) -> list[UpgradeChange]:
        """The rows that apply at this level, earliest first."""
        reached = (row for row in self.gear.upgrade_changes if row.upgrade <= self.level)
        return sorted(reached, key=lambda row: row.upgrade)
