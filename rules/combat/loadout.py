"""The hero's build, and the circumstances in which he meets an enemy.

Each game subclasses these, to say which of the fields are its inputs and to add its own.
"""

from dataclasses import dataclass

from rules.combat.gear import Armor, LevelledWeapon, Wand, Weapon
from rules.combat.records import Named


@dataclass(frozen=True)
class WornRing:
    ring: Named
    upgrade: int
    cursed: bool


@dataclass(frozen=True, kw_only=True)
class Loadout:
    level: int = 1
    strength: int | None = None
    hp: int | None = None
    weapon: Weapon | LevelledWeapon | Wand | None = None
    weapon_upgrade: int = 0
    armor: Armor | None = None
    armor_upgrade: int = 0
    ring: Named | None = None
    ring_upgrade: int = 0
    ring_cursed: bool = False
    second_ring: Named | None = None
    second_ring_upgrade: int = 0
    second_ring_cursed: bool = False

    @property
    def rings(self) -> list[WornRing]:
        slots = (
            (self.ring, self.ring_upgrade, self.ring_cursed),
            (self.second_ring, self.second_ring_upgrade, self.second_ring_cursed),
        )
        return [WornRing(ring, upgrade, cursed) for ring, upgrade, cursed in slots if ring]


@dataclass(frozen=True, kw_only=True)
class Encounter:
    depth: int | None = None
    surprise: bool = False
    point_blank: bool = False
    mob_level: int | None = None
    mob_hp: int | None = None

    @property
    def variables(self) -> dict[str, int | None]:
        """What an enemy's stats can grow with, beside the hero's own."""
        return {"depth": self.depth, "own level": self.mob_level}
