"""The hero's side of a fight: stats at a level, aim with a weapon and defense in an armor."""

from dataclasses import dataclass

from rules.combat.dice import NOTHING, Dice
from rules.combat.gear import Armor, Upgraded, Weapon
from rules.combat.weapons import Wielded
from rules.editions import SHATTERED_131, SPS
from rules.engine import InputError, Work
from rules.java import f32, java_round, times_float
from rules.shattered.hero_stats import ANY_CLASS, stats_at
from rules.sps.hero_stats import Growth, Skin, hero_stats

# Shattered's accuracy factors for a thrown weapon.
AT_A_DISTANCE, POINT_BLANK = 1.5, 0.5

# The traits of SPS's skins that a fight follows, by their names in content.
ARMOR_PIERCING = "Armor piercing"
COUNTED_TRAITS = (ARMOR_PIERCING, "Built-in armor", "No dodging")


@dataclass(frozen=True)
class Trait:
    name: str


@dataclass(frozen=True, kw_only=True)
class FightingClass(Growth):
    weapon_strength_relief: int | None = None
    armor_strength_relief: int | None = None


@dataclass(frozen=True, kw_only=True)
class FightingSkin(Skin):
    hero_class: FightingClass
    traits: tuple[Trait, ...] = ()


# What SPS's Hero class holds before a class or a skin changes it.
PLAIN_SKIN = FightingSkin(
    slug="plain",
    hero_class=FightingClass(
        slug="plain", late_level=12, accuracy_per_level=1, dexterity_per_level=1
    ),
    hp=30,
    strength=10,
    accuracy=10,
    dexterity=5,
    magic_power=0,
    hp_per_level=4,
    late_hp_per_level=5,
)


@dataclass(frozen=True)
class Hero:
    level: int
    max_hp: int
    strength: int
    accuracy: int
    evasion: int
    weapon_relief: int = 0
    armor_relief: int = 0
    innate_armor: int = 0
    ignores_armor: bool = False


def shattered_hero(work: Work, level: int, strength: int | None) -> Hero:
    stats = stats_at(work, ANY_CLASS, level)
    return Hero(level, stats.hp, strength or stats.strength, stats.accuracy, stats.dexterity)


def _warn_of_traits(work: Work, skin: FightingSkin) -> None:
    others = [trait.name for trait in skin.traits if trait.name not in COUNTED_TRAITS]
    nor = f", nor are these traits: {'; '.join(others)}" if others else ""
    work.warn(f"The skin's starting gear is not counted{nor}.")
    if skin.hero_class.slug == "huntress":
        work.warn(
            "A Huntress's throws also deal a roll of her melee weapon, and she throws and shoots"
            " as fast as if she had 2 more Strength. Neither is counted."
        )


def sps_hero(work: Work, level: int, strength: int | None, skin: FightingSkin | None) -> Hero:
    if skin is None:
        work.step("Hero", "no skin given", "no class or skin bonuses")
        skin = PLAIN_SKIN
    else:
        _warn_of_traits(work, skin)
    # Its own steps would list stats that play no part in a fight.
    stats = hero_stats.function(Work(work.edition, work.basis), skin=skin, level=level)
    work.step("HP", f"at level {level}", stats.hp)
    work.step("Strength", "as given" if strength else "at the start", strength or stats.strength)
    if stats.armor:
        work.step("Innate armor", f"{skin.armor_per_level} × {level}", stats.armor)
    return Hero(
        level,
        stats.hp,
        strength or stats.strength,
        stats.accuracy,
        stats.dexterity,
        skin.hero_class.weapon_strength_relief or 0,
        skin.hero_class.armor_strength_relief or 0,
        stats.armor,
        Trait(ARMOR_PIERCING) in skin.traits,
    )


def aim(work: Work, hero: Hero, weapon: Weapon | None, held: Wielded, point_blank: bool) -> int:
    """The accuracy with which the hero attacks."""
    distance, factor = 1.0, held.stored_accuracy
    falls_short = int(f32(hero.accuracy * factor)) < int(round(hero.accuracy * held.accuracy, 9))
    shown = f"{hero.accuracy} × " + (f"{factor:.8g}" if falls_short else f"{held.accuracy:.4g}")
    if weapon and not weapon.is_melee and work.edition not in SPS:
        distance = POINT_BLANK if point_blank else AT_A_DISTANCE
        shown += f" × {distance} {'at point blank' if point_blank else 'from a distance'}"
    if work.edition in (*SPS, SHATTERED_131):
        accuracy = int(f32(hero.accuracy * distance * factor))
        return work.step("Your accuracy", f"floor({shown})", accuracy)
    accuracy = max(1, java_round(f32(hero.accuracy * f32(factor * distance))))
    return work.step("Your accuracy", f"max(1, round({shown}))", accuracy)


def defend(work: Work, hero: Hero, armor: Armor | None, upgrade: int) -> tuple[int, Dice]:
    """The hero's evasion, and the damage that armor blocks."""
    innate = Dice.flat(hero.innate_armor)
    if armor is None:
        return work.step("Your evasion", "no armor", hero.evasion), innate

    worn = Upgraded.of(work, armor, "armor", upgrade)
    block = Dice.triangular(*worn.block() or (0, 0))
    lacking = max(0, worn.strength(hero.armor_relief) - hero.strength)
    burden = f" / 1.5^{lacking}" if lacking else ""
    if lacking:
        work.warn(f"{armor.name} needs {lacking} more strength, so it protects you less.")

    if work.edition in SPS:
        if armor.evasion_factor is None:
            raise InputError("armor", f"{armor.name} has no known evasion factor.")
        evasion = work.step(
            "Your evasion",
            f"{hero.evasion} × {armor.evasion_factor:g}{burden}, without the fraction",
            times_float(hero.evasion, f32(armor.evasion_factor) / 1.5**lacking),
        )
        # The game means to scale the block down, but divides whole numbers.
        if lacking >= 3:
            work.step("Block, too heavy", f"{lacking} strength short", 0)
            block = NOTHING
        return evasion, block + innate

    least = 0 if work.edition == SHATTERED_131 else 1
    evasion = work.step(
        "Your evasion",
        f"max({least}, round({hero.evasion}{burden}))" if lacking else f"at level {hero.level}",
        max(least, java_round(f32(hero.evasion / 1.5**lacking))),
    )
    if lacking:
        reduced = (block - Dice.flat(2 * lacking)).at_least(0)
        work.step("Block, too heavy", f"max(0, ({block}) − 2 × {lacking})", str(reduced))
        block = reduced
    return evasion, block + innate
