"""Rows that several kinds of record share."""

from typing import ClassVar, Literal

from wiki.models import bounds
from wiki.models.base import Row, fact, ref, wording


class Trait(Row):
    """A named perk or peculiarity."""

    identity: ClassVar = ("name",)
    name: str = fact("A few words that name it.", ...)
    description: str = wording("What it does.", ..., label="What it does")


class KitEntry(Row):
    """One stack in a starting kit."""

    identity: ClassVar = ("item", "random")
    item: str | None = ref("items", "The item, unless it is random.", back="Who starts with this")
    random: str | None = fact(
        "What a random entry is drawn from, such as 'melee weapon'.",
        stands_in=True,
        phrase="random {}",
    )
    quantity: int = fact("How many.", 1, phrase="×{}", within=bounds.POSITIVE)
    upgrade: int = fact(
        "Its upgrade level.", 0, unit="bonus", phrase="{}", within=bounds.SIGNED_POINTS
    )
    equipped: bool = fact("Worn or wielded on the first turn.", False)


class Applied(Row):
    """An effect that something causes."""

    identity: ClassVar = ("effect", "trigger")
    effect: str = ref("effects", "The effect.", ..., back="Caused by")
    trigger: str | None = fact("The action or event that causes it.", label="When", reads="trigger")
    target: Literal["self", "enemy", "ally", "area"] | None = fact(
        "Who gets it.", label="On", reads="target"
    )
    chance: float | None = fact(
        "From 0 to 1.", unit="share", phrase="{} chance", within=bounds.CHANCE
    )
    turns: float | None = fact("How long it lasts.", phrase="for {} turn{s}")
    percent: float | None = fact(
        "Its strength as a share: 0.3 is 30%.",
        unit="share",
        label="Size",
        phrase="at {} strength",
        within=bounds.LARGE_SHARE,
    )
    amount: float | None = fact(
        "Its strength in points.", phrase="{} point{s}", within=bounds.SIGNED
    )
    on_demand: bool = fact(
        "The hero can have it at will, with no roll and no drawback.", False, label="At will"
    )
    note: str | None = wording("What the columns cannot hold.")


class Modifier(Row):
    """A change to a stat."""

    identity: ClassVar = ("stat", "condition")
    stat: str = ref("stats", "The stat.", ..., back="Changed by")
    add: float | None = fact(
        "Added to the stat.", unit="bonus", phrase="{}", within=bounds.SIGNED, label="Amount"
    )
    multiply: float | None = fact(
        "Multiplies the stat.", unit="factor", phrase="{}", within=bounds.FACTOR, label="Multiplier"
    )
    percent: float | None = fact(
        "A share added: 0.1 is +10%.",
        unit="share",
        label="Share added",
        phrase="{sign}{}",
        within=bounds.LARGE_SHARE,
    )
    per_upgrades: int | None = fact(
        "It applies once for every so many upgrades.",
        label="Per upgrades",
        phrase="per {} upgrade{s}",
        within=bounds.POSITIVE,
    )
    cap_upgrade: int | None = fact(
        "The upgrade at which it stops growing.", label="Stops at", phrase="up to +{}"
    )
    condition: str | None = fact("When it holds, if not always.", label="When", reads="condition")
    note: str | None = wording("What the columns cannot hold.")


class Summon(Row):
    """A creature that something calls up. Rows total as `count` × `chance`."""

    identity: ClassVar = ("mob", "phase", "wave")
    mob: str = ref("mobs", "The creature.", ..., back="Summoned by")
    phase: int | None = fact("The phase of the fight.", phrase="Phase {}")
    wave: int | None = fact("The wave within the phase.", phrase="wave {}")
    count: int | None = fact(
        "How many. Left out if they keep coming, or if it varies.", phrase="×{}"
    )
    chance: float | None = fact(
        "Where the game picks among creatures, the share of picks that are this one.",
        unit="share",
        phrase="{} of them",
        within=bounds.CHANCE,
    )
    condition: str | None = fact("When, if not always. It stays out of totals.", label="When")
    interval_min: int | None = fact(
        "Fewest turns between summons.",
        label="Every (min)",
        phrase="every {} turn{s}",
        top="interval_max",
    )
    interval_max: int | None = fact(
        "Most turns between summons.", label="Every (max)", phrase="at most every {} turn{s}"
    )
    note: str | None = wording("What the columns cannot hold.")


class Goods(Row):
    """An item that changes hands: a record, or a class of items in words."""

    identity: ClassVar[tuple[str, ...]] = ("item", "what", "condition")
    item: str | None = ref("items", "The item.", back=None)
    what: str | None = fact(
        "In place of an item, a class of items: 'a random ring'.", stands_in=True
    )
    quantity: int | None = fact(
        "How many, or the least if it varies.", phrase="×{}", at_most="quantity_max"
    )
    quantity_max: int | None = fact("The most, if it varies.", label="Up to", phrase="to {}")
    chance: float | None = fact(
        "From 0 to 1.", unit="share", phrase="{} chance", within=bounds.CHANCE
    )
    condition: str | None = fact("When, if not always.", label="When", reads="condition")
    chance_factor: float | None = fact(
        "Each one that drops multiplies the chance by this, for the rest of the run.",
        unit="factor",
        label="Chance after each drop",
        phrase="chance {} after each drop",
        within=bounds.CHANCE,
    )
    chance_step: float | None = fact(
        "Each one that drops takes this off the chance, for the rest of the run.",
        unit="share",
        label="Chance lost with each drop",
        phrase="chance falls by {} with each drop",
        within=bounds.CHANCE,
    )
    run_cap: int | None = fact(
        "The most that one run gives this way.", label="Most in a run", phrase="at most {} in a run"
    )
    note: str | None = wording("What the columns cannot hold.")


class Advice(Row):
    """A tip, tied to what it recommends."""

    item: str | None = ref("items", "An item that helps.", back="Recommended for")
    effect: str | None = ref("effects", "An effect that helps.", back="Recommended for")
    advice: str = wording("The tip.", ...)


class Stage(Row):
    """One level of something that builds up."""

    identity: ClassVar = ("level",)
    level: int = fact("The level.", ..., phrase="Level {}")
    threshold: float | None = fact("The count at which it begins.", label="From", phrase="from {}")
    description: str = wording("What happens.", ..., label="What happens")


class Figure(Row):
    """A named number. One that grows has a row for each level."""

    identity: ClassVar = ("name", "level")
    name: str = fact("What it measures, in a player's words: 'Healing below a third of HP'.", ...)
    level: int | None = fact(
        "The talent points or upgrade level at which it has this value.", within=bounds.SIGNED
    )
    value: float = fact(
        "The number, or the least if it is rolled.", ..., top="value_max", within=bounds.SIGNED
    )
    value_max: float | None = fact(
        "The most, if it is rolled.", label="Up to", within=bounds.SIGNED
    )
    unit: (
        Literal["share", "factor", "bonus", "turns", "tiles", "HP", "gold", "energy", "charges"]
        | None
    ) = fact("How it reads: 0.25 as a share is 25%, 1.5 as a factor ×1.5, 2 as a bonus +2.")
    note: str | None = wording("What the columns cannot hold.")
