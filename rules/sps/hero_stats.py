"""The five overt stats at any level."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, InputError, Pick, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL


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


@dataclass(frozen=True)
class HeroClass:
    slug: str
    default_skin: Skin


@dataclass(frozen=True)
class Subclass:
    slug: str


@dataclass(frozen=True)
class HeroStats:
    hp: int = output("HP", main=True)
    strength: int = output("Strength", main=True)
    accuracy: int = output("Accuracy", main=True)
    dexterity: int = output("Dexterity", main=True)
    magic_power: int = output("Magic Power", main=True)


@Rule(
    slug="hero-stats",
    title="Hero stats by level",
    summary="HP, Strength, Accuracy, Dexterity and Magic Power of a skin at any level.",
    group="Hero",
    editions=(SPS_094,),
    record="stats/hp",
    formula="Each level adds the class's HP gain, 1 Accuracy and 1 Dexterity.",
    sources=("sps-heroes#All classes and skins", "code:actors/hero/Hero.java#earnExp"),
    sweep=Sweep("level", range(1, 31), ("hp",)),
    examples=(Example({"skin": "demon", "level": 30}, {"hp": 201}),),
).declare
def hero_stats(
    work: Work,
    skin: Annotated[
        Skin | None, Pick("Skin", "skins", start="classic-warrior", featured=True)
    ] = None,
    hero_class: Annotated[HeroClass | None, Pick("Class", "classes")] = None,
    level: Annotated[int, LEVEL] = 1,
    subclass: Annotated[Subclass | None, Pick("Subclass", "subclasses")] = None,
) -> HeroStats:
    if skin is None:
        if hero_class is None:
            raise InputError("skin", "Give a skin or a hero_class.")
        skin = hero_class.default_skin
    growth = skin.hero_class
    late = max(0, level - growth.late_level + 1)
    early = level - 1 - late
    hp = work.step(
        "HP",
        f"{skin.hp} + {early} × {skin.hp_per_level} + {late} × {skin.late_hp_per_level}",
        skin.hp + early * skin.hp_per_level + late * skin.late_hp_per_level,
    )
    return HeroStats(
        hp,
        skin.strength,
        skin.accuracy + (level - 1) * growth.accuracy_per_level,
        skin.dexterity + (level - 1) * growth.dexterity_per_level,
        skin.magic_power,
    )
