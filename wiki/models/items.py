"""Items, from weapons to quest tokens."""

from typing import ClassVar, Literal

from wiki.models import bounds
from wiki.models.base import Record, Row, fact, figures, java_class, ref, rows, wording
from wiki.models.links import Advice, Applied, Figure, Goods, Modifier, Summon

Category = Literal[
    "melee weapon",
    "thrown weapon",
    "missile weapon",
    "gun",
    "armor",
    "wand",
    "ring",
    "artifact",
    "hero item",
    "skill item",
    "ammo",
    "trinket",
    "bomb",
    "potion",
    "brew",
    "elixir",
    "scroll",
    "runestone",
    "spell",
    "food",
    "seed",
    "plant",
    "egg",
    "key",
    "container",
    "portal",
    "quest item",
    "other",
]

# What a Duelist's weapon ability gains from upgrades.
AbilityGain = Literal[
    "extra damage",
    "extra damage by surprise",
    "extra damage to hard enemies",
    "extra damage per recent hit",
    "extra damage per spin",
    "extra dart damage",
    "bleeding",
    "turns",
    "percent enchantment power",
]


class Action(Row):
    """One thing that the hero can do with an item."""

    identity: ClassVar = ("name",)
    name: str = fact("Its label in the game.", ..., label="Action")
    cost: int | None = fact("Charges spent.", label="Charges", phrase="{} charge{s}")
    needs: int | None = fact(
        "Charges needed, if that is not the cost.", phrase="needs {} charge{s}"
    )
    gold: int | None = fact("Gold spent.", phrase="{} gold")
    hp_cost: int | None = fact("Maximum HP spent.", label="Max HP", phrase="costs {} max HP")
    turns: float | None = fact("Time taken.", phrase="{} turn{s}")
    damage_min: int | None = fact(
        "Least damage.", label="Min damage", top="damage_max", within=bounds.POINTS
    )
    damage_max: int | None = fact("Most damage.", label="Max damage", within=bounds.POINTS)
    damage_factor: float | None = fact(
        "Damage against a plain hit.",
        unit="factor",
        label="Damage",
        phrase="{} damage",
        within=bounds.FACTOR,
    )
    description: str | None = wording("What it does.", label="What it does")


class UpgradeChange(Row):
    """Values that hold from an upgrade level until a later row changes them."""

    identity: ClassVar = ("upgrade",)
    upgrade: int = fact(
        "The first upgrade level with these values.", ..., unit="bonus", phrase="{}"
    )
    accuracy: float | None = fact("Accuracy factor.", unit="factor", within=bounds.FACTOR)
    delay: float | None = fact(
        "Turns an attack takes.", within=bounds.RATE, label="Attack time", unit="turns"
    )
    reach: int | None = fact("Reach in tiles.")
    strength: int | None = fact("Strength needed.", within=bounds.POINTS, label="Strength needed")


class Item(Record):
    """Anything that can be carried.

    Damage and block at upgrade u are the base value plus floor(u × step).
    """

    kind: ClassVar = "items"
    singular: ClassVar = "item"
    plural_label: ClassVar = "Items"
    has_counterparts: ClassVar = True

    category: Category = fact("What sort of item it is.", ..., key=True)
    tier: int | None = fact("Its tier.", key=True)
    strength: int | None = fact(
        "Strength needed at +0.", key=True, within=bounds.POINTS, label="Strength needed"
    )
    damage_min: int | None = fact(
        "Least damage at +0.",
        label="Min damage",
        key=True,
        top="damage_max",
        span="Damage",
        within=bounds.POINTS,
    )
    damage_max: int | None = fact(
        "Most damage at +0.", label="Max damage", key=True, within=bounds.POINTS
    )
    damage_min_step: float | None = fact(
        "Gain an upgrade.",
        unit="bonus",
        label="Min damage per upgrade",
        top="damage_max_step",
        span="Damage per upgrade",
        within=bounds.STEP,
    )
    damage_max_step: float | None = fact(
        "Gain an upgrade.", unit="bonus", label="Max damage per upgrade", within=bounds.STEP
    )
    block_min: int | None = fact(
        "Least damage blocked at +0.",
        label="Min block",
        key=True,
        top="block_max",
        span="Block",
        within=bounds.POINTS,
    )
    block_max: int | None = fact(
        "Most damage blocked at +0.", label="Max block", key=True, within=bounds.POINTS
    )
    block_min_step: float | None = fact(
        "Gain an upgrade.",
        unit="bonus",
        label="Min block per upgrade",
        top="block_max_step",
        span="Block per upgrade",
        within=bounds.STEP,
    )
    block_max_step: float | None = fact(
        "Gain an upgrade.", unit="bonus", label="Max block per upgrade", within=bounds.STEP
    )
    magic_block_min: int | None = fact(
        "Least magic damage blocked at +0. Blank if it blocks none.",
        label="Min magic block",
        top="magic_block_max",
        span="Magic block",
        within=bounds.POINTS,
    )
    magic_block_max: int | None = fact(
        "Most magic damage blocked at +0.", label="Max magic block", within=bounds.POINTS
    )
    magic_block_min_step: float | None = fact(
        "Gain an upgrade.",
        unit="bonus",
        label="Min magic block per upgrade",
        top="magic_block_max_step",
        span="Magic block per upgrade",
        within=bounds.STEP,
    )
    magic_block_max_step: float | None = fact(
        "Gain an upgrade.", unit="bonus", label="Max magic block per upgrade", within=bounds.STEP
    )
    accuracy: float | None = fact(
        "Multiplies the hero's accuracy.", unit="factor", within=bounds.FACTOR, ordinary=1
    )
    delay: float | None = fact(
        "Turns an attack takes.", unit="turns", within=bounds.RATE, label="Attack time", ordinary=1
    )
    reach: int | None = fact("Melee reach.", unit="tiles", ordinary=1)
    surprise_bonus: float | None = fact(
        "The share of its range by which a surprise attack raises the minimum.",
        unit="share",
        within=bounds.SHARE,
        label="Least damage by surprise",
    )
    can_surprise: bool | None = fact(
        "False if it never makes surprise attacks.", label="Can surprise attack", ordinary=True
    )
    excess_strength: bool | None = fact(
        "Whether spare strength adds damage.", label="Spare strength adds damage", ordinary=True
    )
    ability_gives: AbilityGain | None = fact(
        "What the amount of the Duelist's ability measures.",
        label="Duelist's ability gives",
        hidden=True,
    )
    ability_base: int | None = fact(
        "That amount at +0.", label="Ability amount at +0", hidden=True, within=bounds.POINTS
    )
    ability_step: float | None = fact(
        "Its gain an upgrade. The total is rounded, halves up.",
        label="Ability amount per upgrade",
        hidden=True,
        within=bounds.STEP,
    )
    shots: int | None = fact(
        "Shots in a full magazine.", within=bounds.POSITIVE, label="Shots per reload"
    )
    durability: int | None = fact(
        "Uses before it breaks, at +0.", within=bounds.POSITIVE, label="Uses"
    )
    weight: Literal["light", "normal", "heavy"] | None = fact("The armor's type.")
    evasion_factor: float | None = fact(
        "Multiplies the wearer's dodging.",
        unit="factor",
        within=bounds.FACTOR,
        label="Evasion",
        ordinary=1,
    )
    stealth: float | None = fact("The armor's Stealth value.", within=bounds.SIGNED_POINTS)
    energy_base: int | None = fact(
        "Divides skill cooldowns.", label="Energy Base (speeds up skills)", within=bounds.POSITIVE
    )
    max_charges: int | None = fact(
        "Charges when full, at +0.", label="Charges", key=True, at_most="charge_cap"
    )
    charge_cap: int | None = fact(
        "The most that upgrades raise it to.", label="Charges when fully upgraded"
    )
    charge_rate: float | None = fact("Charges gained each time.", label="Charges gained")
    charge_rate_step: float | None = fact(
        "What each upgrade adds to that.", label="Extra charges gained per upgrade"
    )
    charged_by: Literal["turn", "melee hit", "wand hit", "shot", "level", "kill"] | None = fact(
        "What gives those charges.", label="Gains charges with each"
    )
    jump_range: int | None = fact("The longest jump.", unit="tiles")
    capacity: int | None = fact("Slots in a container.", label="Slots")
    max_upgrade: int | None = fact("Its highest level.", unit="bonus", label="Highest level")
    upgradable: bool | None = fact("Whether scrolls upgrade it.", label="Scrolls upgrade it")
    reinforced: bool | None = fact("Whether it comes reinforced.", ordinary=False)
    droppable: bool | None = fact(
        "Whether it can be dropped or thrown.", label="Can be dropped", ordinary=True
    )
    value: int | None = fact(
        "Gold that a shop pays for one, at +0.", label="Sells for", unit="gold", ordinary=0
    )
    energy_value: int | None = fact(
        "Alchemical energy that one gives.", label="Alchemy energy", ordinary=0
    )
    satiety: int | None = fact(
        "Turns of hunger that eating it removes.", label="Feeds for", unit="turns"
    )
    hero_class: str | None = ref(
        "classes", "The class it belongs to.", back="Own items", label="Class"
    )
    variant_of: str | None = ref(
        "items", "The item that it is a form of.", back="Forms", label="A form of"
    )
    novelty: bool | None = wording(
        "True for a joke, glitch or holiday weapon, which rankings list apart.", hidden=True
    )
    special: str | None = wording("Its special property, in a phrase.")
    provides: str | None = wording(
        "A service on demand that is no effect: 'Breaking walls'.", label="Good for"
    )
    fight_caveat: str | None = wording(
        "What it does in a fight that the calculator leaves out.", hidden=True
    )
    game_class: str | None = java_class()
    numbers: list[Figure] = figures()
    actions: list[Action] = rows("What the hero can do with it.", leading=True, readable=True)
    applies: list[Applied] = rows("Effects that it causes.", label="Effects")
    modifiers: list[Modifier] = rows("Changes to stats.", label="Stat changes")
    upgrade_changes: list[UpgradeChange] = rows(
        "Handling by upgrade.", label="As it is upgraded", layout="table"
    )
    cures: list[str] = rows("Effects that it removes.", kind="effects", back="Cured by")
    summons: list[Summon] = rows("Creatures that it calls up.")
    yields: list[Goods] = rows("Items that it gives or becomes.", label="Gives", back="Comes from")
    tips: list[Advice] = rows("How to use it.", label="How to use it", advice=True)
