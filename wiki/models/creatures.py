"""Enemies, allies and the people of the dungeon."""

from collections.abc import Iterator
from dataclasses import fields
from typing import ClassVar, Literal

from rules.scaling import Scaling as Formula
from wiki.models import bounds
from wiki.models.base import Finding, Record, Row, fact, figures, java_class, ref, rows, wording
from wiki.models.links import Advice, Applied, Figure, Goods, Summon, Trait

MobStat = Literal[
    "hp", "accuracy", "evasion", "damage_min", "damage_max", "armor_min", "armor_max", "exp"
]
# The stats as players name them, each with the columns of its two ends.
COMBAT_STATS: dict[str, tuple[str, MobStat, MobStat]] = {
    "hp": ("HP", "hp", "hp"),
    "damage": ("Damage", "damage_min", "damage_max"),
    "accuracy": ("Accuracy", "accuracy", "accuracy"),
    "evasion": ("Evasion", "evasion", "evasion"),
    "armor": ("Armor", "armor_min", "armor_max"),
    "exp": ("XP", "exp", "exp"),
}
Variable = Literal["depth", "hero level", "hero max HP", "kills", "gold", "own level"]
_STAT_BOUNDS = {
    "hp": bounds.HP,
    "accuracy": bounds.AMOUNT,
    "evasion": bounds.AMOUNT,
    "exp": bounds.AMOUNT,
}
_FAR = 100


class Scaling(Row):
    """A stat that is no constant: base + floor((variable + offset) × times / divided_by) × roll.

    Without a variable, it counts as 1. Without a roll, so does that. The roll is triangular.
    """

    identity: ClassVar[tuple[str, ...]] = ("stat",)
    stat: MobStat = fact("The stat, whose own column is then null.", ...)
    base: int = fact("The constant part.", 0, within=bounds.SIGNED)
    variable: Variable | None = fact("What it grows with.")
    offset: int = fact("Is added to the variable first.", 0, within=bounds.SIGNED_POINTS)
    times: int = fact("Multiplies the variable.", 1, within=bounds.SIGNED_POINTS)
    divided_by: int = fact("Divides it, rounding down.", 1, within=bounds.POSITIVE)
    roll_min: int | None = fact(
        "The least of a roll made when it spawns.", top="roll_max", within=bounds.ROLL
    )
    roll_max: int | None = fact("The most of that roll.", within=bounds.ROLL)

    @property
    def formula(self) -> Formula:
        return Formula(**{term.name: getattr(self, term.name) for term in fields(Formula)})

    def faults(self, depths: list[int]) -> Iterator[tuple[str, str]]:
        """What it gives must be a value that the stat's own column could hold."""
        if (self.roll_min is None) != (self.roll_max is None):
            yield "has half a roll", "Give both `roll_min` and `roll_max`, or neither."
        within = _STAT_BOUNDS.get(self.stat, bounds.POINTS)
        if self.variable is None or (self.variable == "depth" and depths):
            ends = [end for at in depths or [1] for end in self.formula.span(at)]
            if found := within.fault(min(ends)) or within.fault(max(ends)):
                yield f"as {self.stat}, {found[0]}", found[1]
                return
        # Readers can ask for any floor or level, where it may outgrow the column, but not by far.
        for at in (1, _FAR):
            for end in self.formula.span(at):
                if found := bounds.Bounds(0, 10 * within.most).fault(end):
                    yield f"as {self.stat} at {self.variable} {at}, {found[0]}", found[1]
                    return


class StateStat(Scaling):
    """A stat while in a special state or for a special attack. A constant has only `base`."""

    identity: ClassVar = ("state", "stat")
    state: str = fact("The state or attack, such as 'Enraged'.", ...)
    ignores_armor: bool = fact("On a `damage_max` row: armor blocks none of this damage.", False)


class ArmorRoll(Row):
    """One of several triangular rolls that add up to the armor."""

    low: int = fact("The least.", ..., within=bounds.POINTS, at_most="high", label="From")
    high: int = fact("The most.", ..., within=bounds.POINTS, label="To")


class Spawn(Row):
    """A floor on which it can be met."""

    identity: ClassVar = ("floor",)
    floor: str = ref("floors", "The floor.", ..., back="Creatures")
    how: Literal["regular", "rare", "boss", "quest", "summoned", "special"] = fact(
        "`regular` and `rare` come from the spawn list; `special` from a room, trap or event.",
        "regular",
        ordinary="regular",
        reads="term",
    )
    note: str | None = wording("What the columns cannot hold.")


class Defense(Row):
    """Something that it shrugs off, or suffers from."""

    identity: ClassVar = ("effect", "what")
    effect: str | None = ref("effects", "The effect.", back="Immunities and weaknesses")
    what: str | None = fact("In place of an effect, a source of harm in words.", stands_in=True)
    response: Literal["immune", "resists", "weak"] = fact(
        "How it responds.", "immune", names_row=True
    )


class Phase(Row):
    """One stage of a boss fight."""

    identity: ClassVar = ("phase",)
    phase: int = fact("Its number.", ..., phrase="Phase {}")
    hp_from: int | None = fact(
        "The boss's HP when it begins.", label="From HP", phrase="from {} HP"
    )
    hp_to: int | None = fact(
        "Its HP when it ends, unless it cannot be hurt.",
        label="To HP",
        phrase="to {} HP",
        at_most="hp_from",
    )
    description: str = wording("What happens.", ..., label="What happens")


class Stats(Row):
    """A mob's numbers, each from its least to its most. Null if floors do not settle it."""

    max_hit: int | None = fact("Its biggest hit, in any state.")
    hp_min: int | None = fact("Least HP.")
    hp_max: int | None = fact("Most HP.")
    damage_min: int | None = fact("Least damage.")
    damage_max: int | None = fact("Most damage.")
    accuracy_min: int | None = fact("Least accuracy.")
    accuracy_max: int | None = fact("Most accuracy.")
    evasion_min: int | None = fact("Least evasion.")
    evasion_max: int | None = fact("Most evasion.")
    armor_min: int | None = fact("Least armor.")
    armor_max: int | None = fact("Most armor.")
    exp_min: int | None = fact("Least XP.")
    exp_max: int | None = fact("Most XP.")

    def span(self, stat: str) -> tuple[int, int] | None:
        """`stat` is a key of `COMBAT_STATS`."""
        least, most = getattr(self, f"{stat}_min"), getattr(self, f"{stat}_max")
        return None if least is None else (least, most)


class FloorStats(Stats):
    """Its numbers on one floor."""

    depth: int = fact("The floor.", ...)
    usual: bool = fact("Whether most players meet it here.", ...)


class BiggestHit(Row):
    """The most that one of its attacks deals before armor."""

    depth: int | None = fact("The floor, or null for its usual floors together.")
    state: str | None = fact("The special attack, or null for the plain one.")
    least: int | None = fact("On the mildest of those floors.")
    most: int | None = fact("On the hardest.")
    formula: str | None = fact("In place of those, if floors do not settle it.")
    ignores_armor: bool = fact("Armor blocks none of it.", False)


class Mob(Record):
    """An enemy, boss or ally. A stat that is no constant is null here and has a `scaling` row."""

    kind: ClassVar = "mobs"
    singular: ClassVar = "mob"
    plural_label: ClassVar = "Mobs"
    other_names: ClassVar = ("monsters", "enemies", "bestiary")
    itself: ClassVar = "itself"
    floor_filters: ClassVar = ("floor", "spawns")
    has_counterparts: ClassVar = True

    role: Literal["enemy", "rare variant", "miniboss", "boss", "minion", "ally", "neutral"] = fact(
        "Its part in the game.", "enemy", key=True
    )
    hp: int | None = fact("Maximum HP.", label="HP", key=True, within=bounds.HP)
    damage_min: int | None = fact(
        "Least damage of its attack.",
        label="Min damage",
        key=True,
        top="damage_max",
        span="Damage",
        within=bounds.POINTS,
    )
    damage_max: int | None = fact(
        "Most damage of its attack.", label="Max damage", key=True, within=bounds.POINTS
    )
    accuracy: int | None = fact("Accuracy.", key=True)
    evasion: int | None = fact("Evasion.", key=True)
    armor_min: int | None = fact(
        "Least damage blocked.",
        label="Min armor",
        key=True,
        top="armor_max",
        span="Armor",
        within=bounds.POINTS,
    )
    armor_max: int | None = fact(
        "Most damage blocked.", label="Max armor", key=True, within=bounds.POINTS
    )
    exp: int | None = fact("Experience for the kill.", label="XP", key=True)
    max_level: int | None = fact(
        "The last hero level that earns it all.",
        label="Full XP up to hero level",
        within=bounds.SIGNED_POINTS,
    )
    gives_xp: bool | None = fact(
        "False if no hero earns experience for it, whatever `exp` and `max_level` hold.",
        label="Gives XP",
        hidden=True,
    )
    speed: float | None = fact(
        "Steps a turn.", unit="share", label="Move speed", within=bounds.RATE, ordinary=1
    )
    attack_speed: float | None = fact(
        "Attacks a turn.", unit="share", ordinary=1, within=bounds.RATE
    )
    damage_roll: Literal["triangular", "uniform"] | None = fact(
        "How its damage is drawn; triangular unless stated.", ordinary="triangular"
    )
    softens_from: int | None = fact(
        "From this size on, a hit h counts as (s-1) + floor((sqrt(8(h-s+1)+1)-1)/2).",
        label="Takes reduced damage from hits of at least",
        within=bounds.POSITIVE,
    )
    taken_min: int | None = fact(
        "If every hit on it is replaced by a uniform roll, the least of that roll.",
        label="Min damage taken from any hit",
        top="taken_max",
        span="Damage taken from any hit",
        within=bounds.POINTS,
    )
    taken_max: int | None = fact(
        "The most of that roll; 0 if it cannot be hurt.",
        label="Max damage taken from any hit",
        within=bounds.POINTS,
    )
    attacks: bool = fact(
        "False if it makes no attack that rolls to hit.", True, label="Has an ordinary attack"
    )
    flying: bool | None = fact("Whether it flies.", label="Flies", ordinary=False)
    ranged: bool | None = fact(
        "Whether it attacks from afar.", label="Attacks from afar", ordinary=False
    )
    variant_of: str | None = ref("mobs", "The mob that it is a form of.", back="Variants")
    variant_chance: float | None = fact(
        "How often it replaces that mob.",
        unit="share",
        label="Chance to appear instead",
        within=bounds.CHANCE,
    )
    leader_version: str | None = ref(
        "mobs",
        "What a Leader gets in its place.",
        back="The Leader's version of",
        label="A Leader gets instead",
    )
    fight_caveat: str | None = wording(
        "What it does in a fight that the calculator leaves out.", hidden=True
    )
    max_hit_caveat: str | None = wording(
        "How a hit that lands differs from its roll, armor aside.", hidden=True
    )
    game_class: str | None = java_class()
    max_hit: int | None = fact(
        "Its biggest hit on any floor, in any state.", derived=True, hidden=True
    )
    max_hp: int | None = fact(
        "The most HP that it can have on any floor.", label="Most HP", derived=True, hidden=True
    )
    types: list[str] = rows("Its types in lower case, such as 'undead'.", reads="term")
    scaling: list[Scaling] = rows("Stats that are no constants.", label="How its stats grow")
    states: list[StateStat] = rows("Stats in special states.", label="Special states")
    armor_rolls: list[ArmorRoll] = rows(
        "The rolls, if its armor is a sum of several.",
        label="Its armor is the sum of these rolls",
        layout="table",
    )
    traits: list[Trait] = rows("What it does beyond hitting.", label="What it does")
    numbers: list[Figure] = figures()
    phases: list[Phase] = rows("The stages of its fight.")
    summons: list[Summon] = rows("Creatures that it calls up.")
    applies: list[Applied] = rows("Effects that it causes.", label="Inflicts")
    counters: list[Advice] = rows("How to beat it.", label="How to beat it", advice=True)
    spawns: list[Spawn] = rows("Where it is met.", label="Floors", readable=True)
    drops: list[Goods] = rows("Its loot.", back="Dropped by", readable=True)
    defenses: list[Defense] = rows("Its immunities.", label="Immunities and weaknesses")
    by_floor: list[FloorStats] = rows(
        "Its numbers on each of its floors.", derived=True, internal=True, readable=True
    )
    usual_stats: list[Stats] = rows(
        "One row: its numbers over its usual floors.", derived=True, internal=True, readable=True
    )
    biggest_hits: list[BiggestHit] = rows(
        "Each attack's, the biggest first.", derived=True, internal=True, readable=True
    )

    @property
    def depths(self) -> list[int]:
        return sorted({int(spawn.floor) for spawn in self.spawns})

    @property
    def usual_depths(self) -> list[int]:
        return [row.depth for row in self.by_floor if row.usual]

    @property
    def grows_with_depth(self) -> bool:
        return any(row.variable == "depth" for row in (*self.scaling, *self.states))

    def stats_on(self, depth: int | None) -> Stats:
        """Over its usual floors, if it is not met at that depth."""
        return next((row for row in self.by_floor if row.depth == depth), self.usual_stats[0])

    def shown_range(self, field: str, depth: int | None) -> tuple[int, int] | None:
        stats = self.stats_on(depth)
        if field == "max_hit" and depth is not None and stats.max_hit:
            return stats.max_hit, stats.max_hit
        for stat, (_, low, high) in COMBAT_STATS.items():
            if field in (low, high) and (span := stats.span(stat)):
                return span if low == high else (span[field == high], span[field == high])
        return None

    def formula(self, stat: MobStat) -> Formula | None:
        if stat == "exp" and self.gives_xp is False:
            return Formula(stat, 0)
        if (constant := getattr(self, stat)) is not None:
            return Formula(stat, constant)
        return next((row.formula for row in self.scaling if row.stat == stat), None)

    def faults(self, slug: str) -> Iterator[Finding]:
        for row in self.scaling:
            if getattr(self, row.stat) is not None:
                hint = "Remove one, or list the other in `unset`."
                yield row.stat, "is both a constant and a scaling row", hint
        for name, of_relation in (("scaling", self.scaling), ("states", self.states)):
            for index, row in enumerate(of_relation):
                for problem, hint in row.faults(self.depths):
                    yield f"{name}[{index}]", problem, hint


class Appearance(Row):
    """A floor on which an NPC can stand."""

    identity: ClassVar = ("floor",)
    floor: str = ref("floors", "The floor.", ..., back="People")
    note: str | None = wording("When or where on it.")


class Ware(Row):
    """Something on sale."""

    identity: ClassVar = ("item", "what", "floor")
    item: str | None = ref("items", "The item.", back="Sold by")
    what: str | None = fact("In place of an item, a class of items.", stands_in=True)
    floor: str | None = ref("floors", "The floor, if only one of its shops has it.", back=None)
    price: int | None = fact("Its price in gold, if fixed.", phrase="{} gold")
    quantity: int | None = fact("How many that price buys, if more than one.", phrase="×{}")
    chance: float | None = fact(
        "How often it is stocked, if not always.",
        unit="share",
        phrase="in stock {} of the time",
        within=bounds.CHANCE,
    )
    note: str | None = wording("What the columns cannot hold.")


class Npc(Record):
    """Someone to talk or trade with."""

    kind: ClassVar = "npcs"
    singular: ClassVar = "npc"
    plural_label: ClassVar = "NPCs"
    has_counterparts: ClassVar = True

    leaves_on_ascent: bool | None = fact(
        "Whether it vanishes once the Amulet is carried up.",
        label="Leaves when you carry the Amulet up",
        ordinary=False,
    )
    game_class: str | None = java_class()
    appearances: list[Appearance] = rows("Where it is met.", label="Floors")
    stock: list[Ware] = rows("What it sells.", label="Sells", readable=True)
    gifts: list[Goods] = rows("What it hands over outside a quest.", label="Gives", back="Given by")
