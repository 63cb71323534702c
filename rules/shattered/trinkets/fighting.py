"""Trinkets that change a fight."""

from dataclasses import dataclass

from rules.engine import Work, output
from rules.shattered.trinkets.levels import Level, linear, trinket_rule


@dataclass(frozen=True)
class Censer:
    turns: int = output("Mean wait between clouds", "turns", main=True, less=True)
    common: float = output("Common gas", "share", main=True)
    uncommon: float = output("Uncommon gas", "share", main=True)
    rare: float = output("Rare gas", "share", main=True)


@trinket_rule(
    "chaotic-censer",
    "Chaotic Censer",
    formula=(
        "A cloud is ready about every 300 / (level + 1) turns. Each level moves 5 points of chance"
        " from the common gases to the uncommon ones, and 5 to the rare ones."
    ),
    sources=("code:items/trinkets/ChaoticCenser.java#averageTurnsUntilGas",),
    leaves_out=("The time that a ready cloud waits for an enemy.",),
    charted=("turns",),
    examples={0: {"turns": 300, "rare": 0.05}, 3: {"turns": 75, "common": 0.4, "uncommon": 0.4}},
).declare
def chaotic_censer(work: Work, upgrade: Level = 0) -> Censer:
    return Censer(
        work.step("Turns", f"300 / ({upgrade} + 1)", 300 // (upgrade + 1)),
        linear(work, "Common gas", 0.7, -0.1, upgrade),
        linear(work, "Uncommon gas", 0.25, 0.05, upgrade),
        linear(work, "Rare gas", 0.05, 0.05, upgrade),
    )


@dataclass(frozen=True)
class Tuft:
    evasion: float = output("Everyone's evasion", "factor", main=True)


@trinket_rule(
    "ferret-tuft",
    "Ferret Tuft",
    formula="All evasion is multiplied by 1.125 + 0.125 × level.",
    sources=("code:items/trinkets/FerretTuft.java#evasionMultiplier", "code:actors/Char.java#hit"),
    charted=("evasion",),
    examples={0: {"evasion": 1.125}, 3: {"evasion": 1.5}},
).declare
def ferret_tuft(work: Work, upgrade: Level = 0) -> Tuft:
    return Tuft(linear(work, "Evasion", 1.125, 0.125, upgrade))


@dataclass(frozen=True)
class Clover:
    max_chance: float = output("Rolls forced to the maximum", "share", main=True)
    min_chance: float = output("Rolls forced to the minimum", "share", main=True, less=True)
    mean_roll: float = output("Mean roll, from minimum to maximum", "share", main=True)


@trinket_rule(
    "thirteen-leaf-clover",
    "Thirteen Leaf Clover",
    formula=(
        "It takes over 25% × (level + 1) of your damage rolls. Of those, 60% give the maximum and"
        " 40% the minimum."
    ),
    sources=(
        "code:items/trinkets/ThirteenLeafClover.java#alterDamageRoll",
        "code:actors/hero/Hero.java#heroDamageIntRange",
    ),
    charted=("max_chance", "min_chance"),
    examples={0: {"max_chance": 0.15, "min_chance": 0.1}, 3: {"max_chance": 0.6, "mean_roll": 0.6}},
).declare
def thirteen_leaf_clover(work: Work, upgrade: Level = 0) -> Clover:
    forced = linear(work, "Rolls taken over", 0.25, 0.25, upgrade)
    highest = work.step("Maximum", f"{forced:g} × 0.6", forced * 0.6)
    lowest = work.step("Minimum", f"{forced:g} × 0.4", forced * 0.4)
    mean = work.step("Mean roll", f"{highest:g} + (1 − {forced:g}) / 2", highest + (1 - forced) / 2)
    return Clover(highest, lowest, mean)


@dataclass(frozen=True)
class Resin:
    safe_chance: float = output("Cursed zaps made harmless or helpful", "share", main=True)
    extra_chance: float = output("Normal zaps that add a cursed one", "share", main=True)


@trinket_rule(
    "wondrous-resin",
    "Wondrous Resin",
    formula=(
        "A cursed zap is made safe with a chance of 25% × (level + 1). A normal zap adds a safe"
        " cursed one with half that chance."
    ),
    sources=(
        "code:items/trinkets/WondrousResin.java",
        "code:items/wands/CursedWand.java#cursedZap",
    ),
    charted=("safe_chance", "extra_chance"),
    examples={1: {"safe_chance": 0.5, "extra_chance": 0.25}, 3: {"safe_chance": 1}},
).declare
def wondrous_resin(work: Work, upgrade: Level = 0) -> Resin:
    return Resin(
        linear(work, "Made safe", 0.25, 0.25, upgrade),
        linear(work, "Extra zap", 0.125, 0.125, upgrade),
    )
