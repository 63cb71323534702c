"""Enemies, allies and the people of the dungeon."""

from typing import ClassVar, Literal

from wiki.models.base import Record, Row, fact, ref, rows, wording
from wiki.models.links import Advice, Applied, Figure, Goods, Summon, Trait

MobStat = Literal[
    "hp", "accuracy", "evasion", "damage_min", "damage_max", "armor_min", "armor_max", "exp"
]
Variable = Literal["depth", "hero level", "hero max HP", "kills", "gold", "own level"]


class Scaling(Row):
    """A stat that is no constant: base + floor((variable + offset) × times / divided_by) × roll.

    Without a variable, it counts as 1. Without a roll, so does that. The roll is triangular.
    """

    identity: ClassVar[tuple[str, ...]] = ("stat",)
    stat: MobStat = fact("The stat, whose own column is then null.", ...)
    base: int = fact("The constant part.", 0)
    variable: Variable | None = fact("What it grows with.")
    offset: int = fact("Is added to the variable first.", 0)
    times: int = fact("Multiplies the variable.", 1)
    divided_by: int = fact("Divides it, rounding down.", 1)
    roll_min: int | None = fact("The least of a roll made when it spawns.")
    roll_max: int | None = fact("The most of that roll.")


class StateStat(Scaling):
    """A stat while in a special state or for a special attack. A constant has only `base`."""

    identity: ClassVar = ("state", "stat")
    state: str = fact("The state or attack, such as 'Enraged'.", ...)
    ignores_armor: bool = fact("On a `damage_max` row: armor blocks none of this damage.", False)


class ArmorRoll(Row):
    """One of several triangular rolls that add up to the armor."""

    low: int = fact("The least.", ...)
    high: int = fact("The most.", ...)


class Spawn(Row):
    """A floor on which it can be met."""

    identity: ClassVar = ("floor",)
    floor: str = ref("floors", "The floor.", ..., back="Creatures")
    how: Literal["regular", "rare", "boss", "quest", "summoned", "special"] = fact(
        "`regular` and `rare` come from the spawn list; `special` from a room, trap or event.",
        "regular",
    )
    note: str | None = wording("What the columns cannot hold.")


class Defense(Row):
    """Something that it shrugs off, or suffers from."""

    identity: ClassVar = ("effect", "what")
    effect: str | None = ref("effects", "The effect.", back="Immunities and weaknesses")
    what: str | None = fact("In place of an effect, a source of harm in words.")
    response: Literal["immune", "resists", "weak"] = fact("How it responds.", "immune")


class Phase(Row):
    """One stage of a boss fight."""

    identity: ClassVar = ("phase",)
    phase: int = fact("Its number.", ...)
    hp_from: int | None = fact("The boss's HP when it begins.", label="From HP")
    hp_to: int | None = fact("Its HP when it ends, unless it cannot be hurt.", label="To HP")
    description: str = wording("What happens.", ..., label="What happens")


class Mob(Record):
    """An enemy, boss or ally. A stat that is no constant is null here and has a `scaling` row."""

    kind: ClassVar = "mobs"
    singular: ClassVar = "mob"
    plural_label: ClassVar = "Mobs"

    role: Literal["enemy", "rare variant", "miniboss", "boss", "minion", "ally", "neutral"] = fact(
        "Its part in the game.", "enemy", key=True
    )
    hp: int | None = fact("Maximum HP.", label="HP", key=True)
    damage_min: int | None = fact("Least damage of its attack.", label="Min damage", key=True)
    damage_max: int | None = fact("Most damage of its attack.", label="Max damage", key=True)
    accuracy: int | None = fact("Accuracy.", key=True)
    evasion: int | None = fact("Evasion.", key=True)
    armor_min: int | None = fact("Least damage blocked.", label="Min armor", key=True)
    armor_max: int | None = fact("Most damage blocked.", label="Max armor", key=True)
    exp: int | None = fact("Experience for the kill.", label="XP", key=True)
    max_level: int | None = fact("The last hero level that earns it all.", label="XP until level")
    gives_xp: bool | None = fact(
        "False if no hero earns experience for it, whatever `exp` and `max_level` hold.",
        label="Gives XP",
    )
    speed: float | None = fact("Steps a turn.", unit="share", label="Move speed")
    attack_speed: float | None = fact("Attacks a turn.", unit="share")
    damage_roll: Literal["triangular", "uniform"] | None = fact(
        "How its damage is drawn; triangular unless stated."
    )
    softens_from: int | None = fact(
        "From this size on, a hit h counts as (s-1) + floor((sqrt(8(h-s+1)+1)-1)/2).",
        label="Softens hits from",
    )
    taken_min: int | None = fact(
        "If every hit on it is replaced by a uniform roll, the least of that roll.",
        label="Min damage taken from any hit",
    )
    taken_max: int | None = fact(
        "The most of that roll; 0 if it cannot be hurt.", label="Max damage taken from any hit"
    )
    attacks: bool = fact(
        "False if it makes no attack that rolls to hit.", True, label="Has an ordinary attack"
    )
    flying: bool | None = fact("Whether it flies.")
    ranged: bool | None = fact("Whether it attacks from afar.")
    variant_of: str | None = ref("mobs", "The mob that it is a form of.", back="Variants")
    variant_chance: float | None = fact("How often it replaces that mob.", unit="share")
    leader_version: str | None = ref(
        "mobs", "What a Leader gets in its place.", back="The Leader's version of"
    )
    fight_caveat: str | None = wording("What it does in a fight that the calculator leaves out.")
    game_class: str | None = wording("Its Java class, from the game's main package.")
    types: list[str] = rows("Its types in lower case, such as 'undead'.")
    scaling: list[Scaling] = rows("Stats that are no constants.")
    states: list[StateStat] = rows("Stats in special states.", label="Special states")
    armor_rolls: list[ArmorRoll] = rows("The rolls, if its armor is a sum of several.")
    traits: list[Trait] = rows("What it does beyond hitting.")
    numbers: list[Figure] = rows("Its numbers that no other field holds.")
    phases: list[Phase] = rows("The stages of its fight.")
    summons: list[Summon] = rows("Creatures that it calls up.")
    applies: list[Applied] = rows("Effects that it causes.", label="Inflicts")
    counters: list[Advice] = rows("How to beat it.", advice=True)
    spawns: list[Spawn] = rows("Where it is met.", label="Floors")
    drops: list[Goods] = rows("Its loot.", back="Dropped by")
    defenses: list[Defense] = rows("Its immunities.", label="Immunities and weaknesses")


class Appearance(Row):
    """A floor on which an NPC can stand."""

    identity: ClassVar = ("floor",)
    floor: str = ref("floors", "The floor.", ..., back="People")
    note: str | None = wording("When or where on it.")


class Ware(Row):
    """Something on sale."""

    identity: ClassVar = ("item", "what", "floor")
    item: str | None = ref("items", "The item.", back="Sold by")
    what: str | None = fact("In place of an item, a class of items.")
    floor: str | None = ref("floors", "The floor, if only one of its shops has it.", back=None)
    price: int | None = fact("Its price in gold, if fixed.")
    quantity: int | None = fact("How many that price buys, if more than one.")
    chance: float | None = fact("How often it is stocked, if not always.", unit="share")
    note: str | None = wording("What the columns cannot hold.")


class Npc(Record):
    """Someone to talk or trade with."""

    kind: ClassVar = "npcs"
    singular: ClassVar = "npc"
    plural_label: ClassVar = "NPCs"

    leaves_on_ascent: bool | None = fact("Whether it vanishes once the Amulet is carried up.")
    game_class: str | None = wording("Its Java class, from the game's main package.")
    appearances: list[Appearance] = rows("Where it is met.", label="Floors")
    stock: list[Ware] = rows("What it sells.", label="Sells")
    gifts: list[Goods] = rows("What it hands over outside a quest.", label="Gives", back="Given by")
