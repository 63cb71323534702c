"""The five overt stats at any level, and innate armor."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, InputError, Number, Pick, Rule, Sweep, Work, output
from rules.sps.controls import HERO_CLASS, LEVEL, LEVELS, SUBCLASS, ring
from rules.sps.ring_of_magic import ring_magic_power
from rules.sps.ring_of_might import might_hp, might_strength
from rules.sps.subclasses import Subclass, added_by, modifier_of, require_own_subclass
from rules.sps.sums import total

NECKLACE = Number(
    "Level-ups with the Mint Necklace", 0, 999, "Those gained while wearing the Four-leaf one."
)
NECKLACE_HP = 5
# The Fighter's +1 Ring of Might goes on before the game counts its HP, which he never gets back.
FIGHTER_LOST_HP = 10


@dataclass(frozen=True)
class Growth:
    slug: str
    late_level: int
    accuracy_per_level: int
    dexterity_per_level: int


@dataclass(frozen=True)
class Skin:
    slug: str
    hero_class: Growth
    hp: int
    strength: int
    accuracy: int
    dexterity: int
    magic_power: int
    hp_per_level: int
    late_hp_per_level: int
    armor_per_level: int | None = None


@dataclass(frozen=True)
class HeroClass:
    slug: str
    default_skin: Skin


@dataclass(frozen=True)
class HeroStats:
    hp: int = output("HP", main=True)
    strength: int = output("Strength", main=True)
    accuracy: int = output("Accuracy", main=True)
    dexterity: int = output("Dexterity", main=True)
    magic_power: int = output("Magic Power", main=True)


@dataclass(frozen=True)
class SkinStats(HeroStats):
    armor: int = output("Innate armor")


def _chosen_skin(skin: Skin | None, hero_class: HeroClass | None) -> Skin:
    if hero_class is None:
        if skin is None:
            raise InputError("skin", "Give a skin or a hero_class.")
        return skin
    if skin and skin.hero_class.slug != hero_class.slug:
        raise InputError(
            "skin",
            f"Must be a skin of {hero_class.slug}, such as {hero_class.default_skin.slug}; "
            f"{skin.slug} belongs to {skin.hero_class.slug}. Or leave hero_class blank.",
        )
    return skin or hero_class.default_skin


def _hp(
    work: Work, skin: Skin, level: int, subclass: Subclass | None, might: int | None, necklace: int
) -> int:
    late = max(0, level - max(2, skin.hero_class.late_level) + 1)
    early = level - 1 - late
    gained = work.step(
        "HP from levels",
        f"{early} × {skin.hp_per_level} + {late} × {skin.late_hp_per_level}",
        early * skin.hp_per_level + late * skin.late_hp_per_level,
    )
    own = skin.hp + gained + NECKLACE_HP * necklace
    short = (
        work.by_code and work.edition == SPS_094 and skin.slug == "fighter" and might is not None
    )
    return total(
        work,
        "HP",
        skin.hp,
        levels=gained,
        necklace=NECKLACE_HP * necklace,
        subclass=added_by(subclass, "hp") + int(own * (modifier_of(subclass, "hp").factor - 1)),
        ring=0 if might is None else might_hp(work, might, own),
        never_given_by_his_starting_ring=-FIGHTER_LOST_HP if short else 0,
    )


@Rule(
    slug="hero-stats",
    title="Hero stats by level",
    summary="HP, Strength, Accuracy, Dexterity and Magic Power of a skin at any level.",
    group="Hero",
    editions=(SPS_094,),
    record="stats/hp",
    formula=(
        "Each level adds the class's HP gain, 1 Accuracy and 1 Dexterity, and with the Four-leaf "
        "Mint Necklace also 5 HP and 1 Magic Power. A Ring of Might adds 10 HP an upgrade and "
        "1 Strength every five. A Ring of Magic adds 1 Magic Power an upgrade, up to 30."
    ),
    code_formula="The same, but the Fighter never gets the first 10 HP of his starting ring.",
    sources=(
        "sps-heroes#All classes and skins",
        "sps-heroes#Starting stats for all skins",
        "code:actors/hero/Hero.java#earnExp",
    ),
    leaves_out=(
        "Potions of Strength and other consumables, even those in the starting kit.",
        "Rings in the starting kit, unless you enter them.",
        "What a weapon does to Accuracy, and an armor to Dexterity.",
        "Buffs, hunger and challenges.",
    ),
    sweep=Sweep("level", LEVELS, ("hp",)),
    folded=("hero_class", "ring_of_might", "ring_of_magic", "necklace_levels"),
    examples=(
        Example({"hero_class": "warrior"}, {"hp": 30, "accuracy": 10, "dexterity": 5}),
        Example({"skin": "classic-warrior", "level": 30}, {"hp": 165, "accuracy": 39}),
        Example({"skin": "demon", "level": 30}, {"hp": 201, "magic_power": 6}),
        Example({"skin": "classic-soldier", "level": 30}, {"hp": 252, "dexterity": 36}),
        Example({"skin": "mech", "level": 4}, {"armor": 4, "dexterity": -25}),
        Example({"skin": "classic-mage", "subclass": "battlemage"}, {"magic_power": 8}),
        Example({"skin": "classic-soldier", "level": 2, "necklace_levels": 1}, {"hp": 42}),
        Example({"skin": "slime", "subclass": "superstar"}, {"magic_power": 3}),
        Example({"skin": "slime", "subclass": "superstar"}, {"magic_power": 7}, "code"),
        Example({"skin": "demon", "ring_of_might": 5}, {"hp": 116, "strength": 7}, "code"),
        Example({"skin": "fighter", "ring_of_might": 1}, {"hp": 30}, "code"),
        Example({"skin": "fighter", "ring_of_might": 5}, {"hp": 70, "strength": 11}, "code"),
    ),
).declare
def hero_stats(
    work: Work,
    skin: Annotated[
        Skin | None, Pick("Skin", "skins", start="classic-warrior", featured=True)
    ] = None,
    hero_class: Annotated[HeroClass | None, HERO_CLASS] = None,
    level: Annotated[int, LEVEL] = 1,
    subclass: Annotated[Subclass | None, SUBCLASS] = None,
    ring_of_might: Annotated[int | None, ring("Might")] = None,
    ring_of_magic: Annotated[int | None, ring("Magic")] = None,
    necklace_levels: Annotated[int, NECKLACE] = 0,
) -> SkinStats:
    skin = _chosen_skin(skin, hero_class)
    growth, level_ups = skin.hero_class, level - 1
    if subclass:
        require_own_subclass(growth.slug, subclass.slug, subclass.hero_class)
    if necklace_levels > level_ups:
        raise InputError("necklace_levels", f"Must be at most {level_ups} at level {level}.")
    armor = skin.armor_per_level
    return SkinStats(
        hp=_hp(work, skin, level, subclass, ring_of_might, necklace_levels),
        strength=total(
            work,
            "Strength",
            skin.strength,
            subclass=added_by(subclass, "strength"),
            ring=0 if ring_of_might is None else might_strength(work, ring_of_might),
        ),
        accuracy=total(
            work,
            "Accuracy",
            skin.accuracy,
            levels=level_ups * growth.accuracy_per_level,
            subclass=added_by(subclass, "accuracy"),
        ),
        dexterity=total(
            work,
            "Dexterity",
            skin.dexterity,
            levels=level_ups * growth.dexterity_per_level,
            subclass=added_by(subclass, "dexterity"),
        ),
        magic_power=total(
            work,
            "Magic Power",
            skin.magic_power,
            necklace=necklace_levels,
            subclass=added_by(subclass, "magic-power"),
            ring=0 if ring_of_magic is None else ring_magic_power(work, ring_of_magic),
        ),
        armor=work.step("Innate armor", f"{armor} × {level}", armor * level) if armor else 0,
    )


hero_stats_098 = replace(
    hero_stats,
    editions=(SPS_098,),
    formula=(
        "Each level adds the class's HP gain, 1 Accuracy and 1 Dexterity, and with the Four-leaf "
        "Mint Necklace also 5 HP and 1 Magic Power. A Ring of Might adds a fifteenth of your own "
        "HP an upgrade, up to +30, and 1 Strength every five. A Ring of Magic adds 1 Magic Power "
        "every two upgrades, up to 15."
    ),
    sources=("code:actors/hero/Hero.java#earnExp", "code:actors/hero/Hero.java#updateHT"),
    leaves_out=(
        "Strength Bottles and other consumables, even those in the starting kit.",
        *hero_stats.leaves_out[1:3],
        "The 5 Magic Power of a magical armor, such as the robe that most Mages start in.",
        "Buffs and challenges.",
        "Hunger. A run begins overfed, with 1 more Strength and 2 more Magic Power.",
    ),
    code_formula=None,
    documented=False,
    examples=(
        Example({"skin": "classic-warrior", "level": 30}, {"hp": 165}, "code"),
        Example({"skin": "classic-warrior", "ring_of_might": 5}, {"hp": 40}, "code"),
        Example({"skin": "classic-warrior", "ring_of_magic": 11}, {"magic_power": 5}, "code"),
    ),
).declare(hero_stats.function)
