"""Classes, subclasses, skins, skills and stats."""

from typing import ClassVar, Literal

from wiki.models import bounds
from wiki.models.base import Record, Row, fact, figures, java_class, ref, rows, wording
from wiki.models.links import Advice, Applied, Figure, Goods, KitEntry, Modifier, Summon, Trait

FightingStyle = Literal[
    "armed melee", "unarmed melee", "semi-ranged", "stealth", "magic", "missiles", "guns"
]


class HeroClass(Record):
    """A playable class. In SPS its skins hold the starting stats and kit."""

    kind: ClassVar = "classes"
    singular: ClassVar = "class"
    plural_label: ClassVar = "Classes"
    order: ClassVar = ("position",)
    has_counterparts: ClassVar = True

    position: int | None = fact("Its place in the game's menu.", hidden=True)
    default_skin: str | None = ref("skins", "The skin meant when none is named.", back=None)
    hp: int | None = fact(
        "Maximum HP at level 1, in a game without skins.", label="HP", key=True, within=bounds.HP
    )
    strength: int | None = fact(
        "Starting strength, in a game without skins.", key=True, within=bounds.POINTS
    )
    accuracy: int | None = fact(
        "Accuracy at level 1, in a game without skins.", within=bounds.POINTS
    )
    dexterity: int | None = fact(
        "Evasion at level 1, in a game without skins.", label="Evasion", within=bounds.SIGNED_POINTS
    )
    hp_per_level: int | None = fact(
        "Maximum HP gained a level.", label="HP per level", key=True, within=bounds.STEP
    )
    late_level: int | None = fact(
        "The first level with the larger gain.",
        label="HP grows faster from level",
        within=bounds.POSITIVE,
    )
    late_hp_per_level: int | None = fact(
        "The larger gain.", label="HP per level at high levels", key=True, within=bounds.STEP
    )
    accuracy_per_level: int | None = fact(
        "Accuracy gained a level.", label="Accuracy per level", within=bounds.STEP
    )
    dexterity_per_level: int | None = fact(
        "Dodging gained a level.", label="Evasion per level", within=bounds.STEP
    )
    awareness: float | None = fact(
        "Passive chance to notice a secret at level 1.",
        within=bounds.CHANCE,
        label="Awareness of secrets",
    )
    luck: int | None = fact("Luck.", key=True, within=bounds.SIGNED_POINTS)
    stealth: int | None = fact("Stealth without armor.", within=bounds.SIGNED_POINTS)
    speed: float | None = fact(
        "Steps a turn.", unit="share", label="Move speed", ordinary=1, within=bounds.RATE
    )
    zap_time: float | None = fact(
        "Turns that a wand zap takes.",
        unit="turns",
        label="A wand zap takes",
        ordinary=1,
        within=bounds.RATE,
    )
    weapon_strength_relief: int | None = fact(
        "How much less strength its weapons need.",
        label="Weapons need less strength, by",
        ordinary=0,
    )
    armor_strength_relief: int | None = fact(
        "How much less strength its armor needs.", label="Armor needs less strength, by", ordinary=0
    )
    shop_discount: float | None = fact(
        "The share taken off shop prices.", unit="share", ordinary=0, within=bounds.SHARE
    )
    game_class: str | None = java_class()
    numbers: list[Figure] = figures()
    perks: list[Trait] = rows("What every hero of the class can do.")
    starting_items: list[KitEntry] = rows(
        "The kit, in a game without skins.", label="Starting kit", layout="chips", leading=True
    )
    identified: list[str] = rows(
        "Items known from the start.",
        label="Known from the start",
        kind="items",
        back="Known from the start by",
    )
    modifiers: list[Modifier] = rows("Changes to stats.", label="Stat changes")
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    tips: list[Advice] = rows("How to play it.", label="How to play it", advice=True)


class Subclass(Record):
    """A specialisation chosen during a run."""

    kind: ClassVar = "subclasses"
    singular: ClassVar = "subclass"
    plural_label: ClassVar = "Subclasses"
    has_counterparts: ClassVar = True

    hero_class: str = ref("classes", "Its class.", ..., back="Subclasses", label="Class", key=True)
    zap_time: float | None = fact(
        "Turns that a zap takes, if not the class's.",
        unit="turns",
        label="A wand zap takes",
        within=bounds.RATE,
    )
    weapon_strength_relief: int | None = fact(
        "How much less strength its weapons need.",
        label="Weapons need less strength, by",
        ordinary=0,
    )
    armor_strength_relief: int | None = fact(
        "How much less strength its armor needs.", label="Armor needs less strength, by", ordinary=0
    )
    game_class: str | None = java_class()
    numbers: list[Figure] = figures()
    perks: list[Trait] = rows("What it adds to the class.")
    modifiers: list[Modifier] = rows("Changes to stats.", label="Stat changes")
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    tips: list[Advice] = rows("How to play it.", label="How to play it", advice=True)


class Series(Record):
    """A set of skins, one for each class."""

    kind: ClassVar = "series"
    singular: ClassVar = "series"
    plural_label: ClassVar = "Skin series"
    order: ClassVar = ("position",)

    position: int | None = fact("Its place in the game's menu.", hidden=True)
    introduced_in: str | None = fact("The name of the release that added it.", key=True)


class SkinTrait(Trait):
    """A named peculiarity of a skin."""

    fight_key: Literal["pierces armor", "in its stats"] | None = wording(
        "How the fight calculator counts it, if it does.", hidden=True
    )


class Skin(Record):
    """A variant of a class with its own starting stats and kit."""

    kind: ClassVar = "skins"
    singular: ClassVar = "skin"
    plural_label: ClassVar = "Skins"

    hero_class: str = ref("classes", "Its class.", ..., back="Skins", label="Class", key=True)
    series: str = ref("series", "Its series.", ..., back="Skins", key=True)
    hp: int | None = fact("Maximum HP at level 1.", label="HP", key=True, within=bounds.HP)
    strength: int | None = fact("Starting Strength.", key=True, within=bounds.POINTS)
    accuracy: int | None = fact("Accuracy at level 1.", key=True, within=bounds.POINTS)
    dexterity: int | None = fact("Dexterity at level 1.", key=True, within=bounds.SIGNED_POINTS)
    magic_power: int | None = fact(
        "Starting Magic Power.", label="Magic Power", key=True, within=bounds.SIGNED_POINTS
    )
    gold: int | None = fact("Starting gold.", ordinary=0)
    starting_hp: int | None = fact("HP on the first turn.", label="HP on turn 1", within=bounds.HP)
    awareness: float | None = fact(
        "Passive chance to notice a secret.",
        from_class=True,
        within=bounds.CHANCE,
        label="Awareness of secrets",
    )
    luck: int | None = fact("Luck.", from_class=True, within=bounds.SIGNED_POINTS)
    stealth: int | None = fact(
        "Stealth without armor.", from_class=True, within=bounds.SIGNED_POINTS
    )
    speed: float | None = fact(
        "Steps a turn.",
        unit="share",
        label="Move speed",
        ordinary=1,
        from_class=True,
        within=bounds.RATE,
    )
    armor_per_level: int | None = fact(
        "Innate armor for each level.",
        label="Natural armor per level",
        ordinary=0,
        within=bounds.STEP,
    )
    hp_per_level: int | None = fact(
        "Maximum HP gained a level.", label="HP per level", from_class=True, within=bounds.STEP
    )
    late_hp_per_level: int | None = fact(
        "The gain from its class's `late_level` on.",
        label="HP per level at high levels",
        from_class=True,
        within=bounds.STEP,
    )
    fighting_style: FightingStyle | None = wording("How it fights in the early game.")
    for_beginners: Literal["recommended", "hard"] | None = wording("How it suits a first run.")
    suggested_subclass: str | None = ref("subclasses", "A good fit.", back="Suits these skins")
    strength_potions_from: str | None = ref(
        "regions",
        "Where it first finds potions of Strength.",
        back=None,
        label="First Strength potions in",
    )
    starting_items: list[KitEntry] = rows(
        "Everything it carries on turn 1.",
        label="Starting kit",
        layout="chips",
        leading=True,
        readable=True,
    )
    traits: list[SkinTrait] = rows("What sets it apart from its class.", label="Special traits")
    modifiers: list[Modifier] = rows("Changes to stats that have no column.", label="Stat changes")
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    tips: list[Advice] = rows("How to play it.", label="How to play it", advice=True)


class Skill(Record):
    """A special ability: a class's skill, an armor ability or a Cleric's spell."""

    kind: ClassVar = "skills"
    singular: ClassVar = "skill"
    plural_label: ClassVar = "Skills"
    order: ClassVar = ("hero_class", "position")

    hero_class: str | None = ref(
        "classes", "Its class, unless any hero can have it.", back="Skills", label="Class", key=True
    )
    category: Literal["class skill", "armor ability", "spell"] = fact(
        "What sort of skill it is.", "class skill", key=True
    )
    subclass: str | None = ref("subclasses", "The subclass that it needs.", back="Skills")
    talent: str | None = ref(
        "talents", "The talent that unlocks it.", back="Unlocks", label="Unlocked by"
    )
    charge_cost: float | None = fact(
        "Charges of the tome, points of the armor's 100, or a Monk's energy that it uses.",
        label="Charge cost",
        key=True,
    )
    item: str | None = ref("items", "The item that casts it.", back="Skills", label="Cast with")
    position: int | None = fact("Its place in that item's menu.", hidden=True)
    cooldown: int | None = fact("Cooldown in points.", label="Cooldown points", key=True)
    reach: int | None = fact("Its radius, if it has one.", unit="tiles")
    provides: str | None = wording(
        "A service on demand that is no effect, such as 'Upgrading'.", label="Good for"
    )
    game_class: str | None = java_class()
    numbers: list[Figure] = figures()
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    cures: list[str] = rows("Effects that it removes.", kind="effects", back="Cured by")
    summons: list[Summon] = rows("Creatures that it calls up.")
    yields: list[Goods] = rows("Items that it makes.", label="Makes", back="Made by")
    tips: list[Advice] = rows("How to use it.", label="How to use it", advice=True)


class Talent(Record):
    """An upgrade bought with talent points."""

    kind: ClassVar = "talents"
    singular: ClassVar = "talent"
    plural_label: ClassVar = "Talents"
    order: ClassVar = ("hero_class", "tier", "subclass", "ability", "position")

    hero_class: str | None = ref(
        "classes", "Its class, unless all have it.", back="Talents", label="Class", key=True
    )
    subclass: str | None = ref("subclasses", "The subclass that it needs.", back="Talents")
    ability: str | None = ref(
        "skills", "The armor ability that it needs.", back="Talents", label="Armor ability"
    )
    tier: int = fact("Its tier.", ..., key=True, within=bounds.POSITIVE)
    max_points: int = fact(
        "The most points that it takes.", ..., label="Max points", key=True, within=bounds.POSITIVE
    )
    position: int | None = fact("Its place in its tier.", hidden=True)
    metamorphosed: str | None = wording(
        "What it does for another class, if that differs.",
        label="For other classes, by Metamorphosis",
    )
    game_class: str | None = java_class()
    numbers: list[Figure] = figures("What it gives, with `level` as the points spent.")
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    summons: list[Summon] = rows("Creatures that it calls up.")
    yields: list[Goods] = rows("Items that it gives.", label="Gives", back="Comes from")
    tips: list[Advice] = rows("When to take it.", label="When to take it", advice=True)


class StatException(Row):
    """A skin that starts away from the default."""

    identity: ClassVar = ("skin",)
    skin: str = ref("skins", "The skin.", ..., back=None)
    value: float = fact("Its value at level 1.", ..., within=bounds.SIGNED)


class Stat(Record):
    """A number that describes the hero."""

    kind: ClassVar = "stats"
    singular: ClassVar = "stat"
    plural_label: ClassVar = "Stats"

    visibility: Literal["overt", "hidden", "semi-hidden", "derived"] = fact(
        "Whether the game shows it. `derived` stats exist only as a result of others.",
        ...,
        key=True,
        label="In the game",
        reads="term",
    )
    abbreviation: str | None = fact("Its label in the hero's window.", label="Shown in the game as")
    default: float | None = fact(
        "The usual value at level 1.",
        label="Usual at level 1",
        key=True,
        within=bounds.SIGNED,
        at_most="default_max",
    )
    default_max: float | None = fact(
        "The top of the default, if that is a range.",
        label="Usual at level 1, at most",
        within=bounds.SIGNED,
    )
    per_level: float | None = fact(
        "The usual gain a level.",
        unit="bonus",
        label="Gain per level",
        key=True,
        within=bounds.SIGNED,
    )
    cap_level: int | None = fact(
        "The level at which it stops growing.", label="Stops growing at level"
    )
    growth: str | None = wording("How it grows, in a few words.")
    skin_field: (
        Literal[
            "hp",
            "strength",
            "accuracy",
            "dexterity",
            "magic_power",
            "awareness",
            "luck",
            "stealth",
            "speed",
            "armor_per_level",
        ]
        | None
    ) = wording("The column of `skins` that holds it.", hidden=True)
    exceptions: list[StatException] = rows(
        "Skins that start elsewhere.",
        label="Skins that start higher or lower",
        derived=True,
        layout="table",
    )
