"""Buffs, debuffs, weather and game mechanics."""

from typing import ClassVar, Literal

from wiki.models import bounds
from wiki.models.base import Record, Row, fact, figures, java_class, ref, rows, wording
from wiki.models.links import Advice, Applied, Figure, Modifier, Stage, Summon, Trait


class Finisher(Row):
    """A move that spends a combo."""

    identity: ClassVar = ("name",)
    name: str = fact("Its name.", ..., label="Finisher")
    combo_min: int = fact(
        "The lowest combo count that offers it.",
        ...,
        label="From combo",
        phrase="from a combo of {}",
        top="combo_max",
    )
    combo_max: int | None = fact("The highest.", label="To combo", phrase="up to {}")
    damage_factor: float | None = fact(
        "Damage against a plain hit.",
        unit="factor",
        label="Damage",
        phrase="{} damage",
        within=bounds.FACTOR,
    )
    description: str | None = wording("What else it does.", label="Also")


class Matchup(Row):
    """How an effect changes a fight with one type of enemy."""

    identity: ClassVar = ("enemy_type",)
    enemy_type: str = fact("The type, as in a mob's `types`.", ..., reads="term")
    damage_dealt: float | None = fact(
        "Multiplies damage to it.", unit="factor", within=bounds.FACTOR
    )
    damage_taken: float | None = fact(
        "Multiplies damage from it.", unit="factor", within=bounds.FACTOR
    )


class Effect(Record):
    """A buff, debuff, gas, enchantment, glyph, curse or champion's title."""

    kind: ClassVar = "effects"
    singular: ClassVar = "effect"
    plural_label: ClassVar = "Effects"
    itself: ClassVar = "its bearer"
    has_counterparts: ClassVar = True

    category: Literal[
        "buff",
        "debuff",
        "neutral",
        "gas",
        "enchantment",
        "glyph",
        "weapon curse",
        "armor curse",
        "champion",
    ] = fact("What sort of effect it is.", ..., key=True)
    turns: float | None = fact("Its standard duration.", unit="turns", label="Lasts", key=True)
    rarity: Literal["common", "uncommon", "rare"] | None = fact(
        "How often it is the enchantment or glyph that is rolled.", key=True
    )
    proc_chance: float | None = fact(
        "The chance that a hit sets it off at +0, if nothing else sways that.",
        unit="share",
        label="Chance per hit at +0",
        key=True,
        within=bounds.CHANCE,
    )
    game_class: str | None = java_class()
    numbers: list[Figure] = figures()
    modifiers: list[Modifier] = rows("Changes to stats.", label="Stat changes")
    stages: list[Stage] = rows("Its levels.", label="Levels")
    finishers: list[Finisher] = rows("Moves that it unlocks.")
    matchups: list[Matchup] = rows(
        "What it does by type of enemy.", label="Match-ups", layout="table"
    )
    applies: list[Applied] = rows("Effects that it causes in turn.", label="Causes")
    prevents: list[str] = rows("Effects that it blocks.", kind="effects", back="Prevented by")
    summons: list[Summon] = rows("Creatures that it calls up.")
    tips: list[Advice] = rows("How to use or escape it.", advice=True)


class Weather(Record):
    """The lasting climate of a room."""

    kind: ClassVar = "weather"
    singular: ClassVar = "weather"
    plural_label: ClassVar = "Weather"

    effect: str = ref("effects", "What it causes.", ..., back="Weather that causes it", key=True)
    helpful: bool = fact("Whether the effect is a buff.", ..., key=True)
    affects: Literal["everyone", "hero"] | None = fact(
        "Who feels it.", label="Who feels it", key=True
    )


class EnemyFactor(Row):
    """How much stronger one enemy becomes."""

    identity: ClassVar = ("mob",)
    mob: str = ref("mobs", "The enemy.", ..., back="Made stronger by", label="Enemy")
    factor: float = fact(
        "Multiplies its stats.",
        ...,
        label="Its stats",
        unit="factor",
        phrase="{}",
        within=bounds.FACTOR,
    )


class Mechanic(Record):
    """A rule of the game, or a guide, that belongs to no single thing."""

    kind: ClassVar = "mechanics"
    singular: ClassVar = "mechanic"
    plural_label: ClassVar = "Mechanics"

    numbers: list[Figure] = figures()
    enemy_factors: list[EnemyFactor] = rows(
        "What it does to each enemy.", label="How much stronger each enemy gets", layout="table"
    )
    stages: list[Stage] = rows("Its levels.", label="Levels")
    modifiers: list[Modifier] = rows("Changes to stats.", label="Stat changes")
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    tips: list[Advice] = rows("What to do about it.", advice=True)


class Challenge(Record):
    """A handicap chosen before a run."""

    kind: ClassVar = "challenges"
    singular: ClassVar = "challenge"
    plural_label: ClassVar = "Challenges"

    game_class: str | None = java_class()
    numbers: list[Figure] = figures()
    traits: list[Trait] = rows("Each thing that it changes.", label="What changes")
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    tips: list[Advice] = rows("How to cope.", advice=True)
