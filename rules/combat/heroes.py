"""The records from which a hero's stats come, and those stats before gear and modifiers."""

from dataclasses import dataclass

from rules.sps.hero_stats import Growth, Skin


@dataclass(frozen=True)
class Trait:
    name: str
    fight_key: str | None = None


@dataclass(frozen=True, kw_only=True)
class FightingClass(Growth):
    weapon_strength_relief: int | None = None
    armor_strength_relief: int | None = None


@dataclass(frozen=True, kw_only=True)
class FightingSkin(Skin):
    hero_class: FightingClass
    traits: tuple[Trait, ...] = ()


@dataclass(frozen=True)
class BaseStats:
    max_hp: int
    strength: int
    accuracy: int
    evasion: int
    weapon_relief: int = 0
    armor_relief: int = 0
    innate_armor: int = 0
