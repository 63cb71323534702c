"""The hero's stats at any level."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336
from rules.engine import Example, Pick, Rule, Sweep, Work, output
from rules.shattered.controls import LEVEL, MAX_LEVEL


@dataclass(frozen=True)
class HeroClass:
    slug: str
    hp: int
    strength: int
    accuracy: int
    dexterity: int
    hp_per_level: int
    accuracy_per_level: int
    dexterity_per_level: int


# The game sets these in Hero, and no class changes them.
ANY_CLASS = HeroClass("any", 20, 10, 10, 5, 5, 1, 1)


@dataclass(frozen=True)
class HeroStats:
    hp: int = output("HP", main=True)
    strength: int = output("Strength", main=True)
    accuracy: int = output("Accuracy", main=True)
    dexterity: int = output("Evasion", main=True)
    magic_power: int | None = output("Magic Power")


def stats_at(work: Work, hero: HeroClass, level: int) -> HeroStats:
    def grown(label: str, start: int, gain: int) -> int:
        return work.step(label, f"{start} + {level - 1} × {gain}", start + (level - 1) * gain)

    return HeroStats(
        grown("HP", hero.hp, hero.hp_per_level),
        hero.strength,
        grown("Accuracy", hero.accuracy, hero.accuracy_per_level),
        grown("Evasion", hero.dexterity, hero.dexterity_per_level),
        None,
    )


@Rule(
    slug="hero-stats",
    title="Hero stats by level",
    summary="HP, strength, accuracy and evasion at any level.",
    group="Hero",
    editions=SHATTERED,
    record="stats/hp",
    formula="Each level adds 5 HP, 1 accuracy and 1 evasion. Strength does not grow with levels.",
    sources=("code:actors/hero/Hero.java#updateHT", "code:actors/hero/Hero.java#earnExp"),
    leaves_out=("Potions, rings, talents and gear.",),
    documented=False,
    sweep=Sweep("level", range(1, MAX_LEVEL + 1), ("hp",)),
    examples=(
        Example(
            {"hero_class": "warrior", "level": 30},
            {"hp": 165, "strength": 10, "accuracy": 39, "dexterity": 34},
            "code",
            SHATTERED_131,
        ),
        Example({"hero_class": "cleric", "level": 10}, {"hp": 65}, "code", SHATTERED_336),
    ),
).declare
def hero_stats(
    work: Work,
    hero_class: Annotated[HeroClass, Pick("Class", "classes", start="warrior", featured=True)],
    level: Annotated[int, LEVEL] = 1,
) -> HeroStats:
    return stats_at(work, hero_class, level)
