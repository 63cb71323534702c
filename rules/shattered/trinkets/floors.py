"""Trinkets that change a floor, or who lives on it."""

from dataclasses import dataclass

from rules.engine import Work, output
from rules.shattered.trinkets.levels import Level, linear, trinket_rule


@dataclass(frozen=True)
class Sundial:
    day: float = output("Respawn rate by day", "factor", main=True)
    night: float = output("Respawn rate by night", "factor", main=True)


@trinket_rule(
    "dimensional-sundial",
    "Dimensional Sundial",
    formula="The respawn rate is 0.95 − 0.05 × level by day, and 1.25 + 0.25 × level by night.",
    sources=(
        "code:items/trinkets/DimensionalSundial.java",
        "code:levels/Level.java#respawnCooldown",
    ),
    charted=("day", "night"),
    examples={0: {"day": 0.95, "night": 1.25}, 3: {"day": 0.8, "night": 2}},
).declare
def dimensional_sundial(work: Work, upgrade: Level = 0) -> Sundial:
    return Sundial(
        linear(work, "By day", 0.95, -0.05, upgrade), linear(work, "By night", 1.25, 0.25, upgrade)
    )


@dataclass(frozen=True)
class Tooth:
    mimics: float = output("Mimics", "factor", main=True)
    ebony_chance: float = output("Floors with an ebony mimic", "share", main=True)


@trinket_rule(
    "mimic-tooth",
    "Mimic Tooth",
    formula=(
        "Mimics are 1.5 + 0.5 × level times as common. A floor has an ebony mimic with a chance of"
        " 12.5% × (level + 1)."
    ),
    sources=("code:items/trinkets/MimicTooth.java", "code:levels/RegularLevel.java#createItems"),
    charted=("mimics", "ebony_chance"),
    examples={0: {"mimics": 1.5, "ebony_chance": 0.125}, 3: {"mimics": 3, "ebony_chance": 0.5}},
).declare
def mimic_tooth(work: Work, upgrade: Level = 0) -> Tooth:
    return Tooth(
        linear(work, "Mimics", 1.5, 0.5, upgrade),
        linear(work, "Ebony mimic", 0.125, 0.125, upgrade),
    )


@dataclass(frozen=True)
class Moss:
    chance: float = output("Plain floors made grassy or flooded", "share", main=True)


@trinket_rule(
    "mossy-clump",
    "Mossy Clump",
    formula="A floor with no feeling gets one with a chance of 25% × (level + 1).",
    sources=("code:items/trinkets/MossyClump.java", "code:levels/Level.java#create"),
    charted=("chance",),
    examples={0: {"chance": 0.25}, 3: {"chance": 1}},
).declare
def mossy_clump(work: Work, upgrade: Level = 0) -> Moss:
    return Moss(linear(work, "Chance", 0.25, 0.25, upgrade))


@dataclass(frozen=True)
class Skull:
    multiplier: float = output("Rare enemies", "factor", main=True)
    variant_chance: float = output("Enemies that are their rare form", "share", main=True)
    spirit_chance: float = output("Wraiths that are tormented spirits", "share", main=True)
    guard_chance: float = output("Armored statue or crystal mimic", "share", main=True)


@trinket_rule(
    "rat-skull",
    "Rat Skull",
    formula=(
        "The 2% chance of a rare form and the 1% of a tormented spirit are multiplied by"
        " 2 + level. The 10% of an armored statue or a crystal mimic gains half as much."
    ),
    sources=(
        "code:items/trinkets/RatSkull.java#exoticChanceMultiplier",
        "code:actors/mobs/MobSpawner.java#swapMobAlts",
        "code:actors/mobs/Wraith.java#spawnAt",
        "code:actors/mobs/Statue.java#random",
        "code:levels/rooms/special/CrystalVaultRoom.java#paint",
    ),
    charted=("multiplier",),
    examples={
        0: {"multiplier": 2, "variant_chance": 0.04, "guard_chance": 0.15},
        3: {"multiplier": 5, "spirit_chance": 0.05, "guard_chance": 0.3},
    },
).declare
def rat_skull(work: Work, upgrade: Level = 0) -> Skull:
    times = work.step("Multiplier", f"2 + {upgrade}", 2 + upgrade)
    return Skull(
        times,
        work.step("Rare form", f"{times} / 50", times / 50),
        work.step("Tormented spirit", f"{times} / 100", times / 100),
        work.step("Statue or mimic", f"({times} / 10 + 0.1) / 2", (times / 10 + 0.1) / 2),
    )


@dataclass(frozen=True)
class Mechanism:
    chance: float = output("Plain floors given traps or chasms", "share", main=True)
    revealed: float = output("Hidden traps revealed", "share", main=True)


@trinket_rule(
    "trap-mechanism",
    "Trap Mechanism",
    formula=(
        "A floor with no feeling gets one with a chance of 25% × (level + 1). Of hidden traps,"
        " 10% × (level + 1) are laid in view."
    ),
    sources=("code:items/trinkets/TrapMechanism.java", "code:levels/Level.java#create"),
    charted=("chance", "revealed"),
    examples={0: {"chance": 0.25, "revealed": 0.1}, 3: {"chance": 1, "revealed": 0.4}},
).declare
def trap_mechanism(work: Work, upgrade: Level = 0) -> Mechanism:
    return Mechanism(
        linear(work, "Chance", 0.25, 0.25, upgrade), linear(work, "Revealed", 0.1, 0.1, upgrade)
    )
