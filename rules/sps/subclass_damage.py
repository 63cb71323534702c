"""Subclasses that multiply the damage dealt or taken."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.java import times_float
from rules.sps.controls import HIT, HITS, INCOMING_HIT


@dataclass(frozen=True)
class Dealt:
    dealt: int = output("Damage dealt", main=True)


@dataclass(frozen=True)
class Taken:
    taken: int = output("Damage taken", main=True, less=True)


@dataclass(frozen=True)
class Fury:
    furious: bool = output("Furious", main=True)
    dealt: int = output("Damage dealt", main=True)
    taken: int = output("Damage taken", main=True, less=True)


def damage_dealt(work: Work, damage: int, factor: float) -> int:
    return work.step("Dealt", f"floor({damage} × {factor:g})", times_float(damage, factor))


def damage_taken(work: Work, damage: int, factor: float) -> int:
    return work.step("Taken", f"ceil({damage} × {factor:g})", math.ceil(damage * factor))


@Rule(
    slug="berserker",
    title="Berserker's fury",
    summary="The damage that a wounded Berserker deals and takes.",
    group="Combat",
    editions=(SPS_094,),
    record="subclasses/berserker",
    formula="Below half his max HP he deals 30% more and takes 25% less, however low he goes.",
    code_formula="The same, and exactly half counts too.",
    sources=(
        "sps-heroes#Subclasses",
        "code:actors/hero/Hero.java#damageRoll",
        "code:actors/hero/Hero.java#damage",
    ),
    leaves_out=("The enemy's armor, which comes off after the bonus.",),
    sweep=Sweep("percent_left", range(5, 101, 5), ("dealt", "taken")),
    examples=(
        Example({"percent_left": 1, "damage": 20, "incoming": 20}, {"dealt": 26, "taken": 15}),
        Example({"percent_left": 25, "damage": 20, "incoming": 20}, {"dealt": 26, "taken": 15}),
        Example({"percent_left": 49, "damage": 20, "incoming": 20}, {"dealt": 26, "taken": 15}),
        Example({"percent_left": 50}, {"furious": False}),
        Example({"percent_left": 50, "damage": 7, "incoming": 7}, {"dealt": 9, "taken": 6}, "code"),
    ),
).declare
def berserker(
    work: Work,
    percent_left: Annotated[int, Number("Percent of your HP left", 1, 100)] = 40,
    damage: Annotated[int, HIT] = 20,
    incoming: Annotated[int, INCOMING_HIT] = 20,
) -> Fury:
    furious = percent_left <= 50 if work.by_code else percent_left < 50
    work.step("Furious", f"at {percent_left}% HP", "yes" if furious else "no")
    more, less = (1.3, 0.75) if furious else (1, 1)
    return Fury(furious, damage_dealt(work, damage, more), damage_taken(work, incoming, less))


@Rule(
    slug="assassin",
    title="Assassin's surprise attack",
    summary="The damage of an Assassin's hit on an enemy that has not seen him.",
    group="Combat",
    editions=(SPS_094,),
    record="subclasses/assassin",
    formula="A surprise attack deals 1.5 times its damage.",
    sources=("sps-heroes#Subclasses", "code:actors/mobs/Mob.java#defenseProc"),
    leaves_out=("The enemy's armor, which comes off before the bonus.",),
    sweep=Sweep("damage", HITS, ("dealt",)),
    examples=(
        Example({"damage": 20}, {"dealt": 30}),
        Example({"damage": 7}, {"dealt": 10}, "code"),
    ),
).declare
def assassin(work: Work, damage: Annotated[int, HIT] = 20) -> Dealt:
    return Dealt(damage_dealt(work, damage, 1.5))


@Rule(
    slug="leader",
    title="Leader's damage reduction",
    summary="How much of a hit a Leader takes.",
    group="Combat",
    editions=(SPS_094,),
    record="subclasses/leader",
    formula="He takes 20% less of all damage, rounded up.",
    sources=("sps-heroes#Subclasses", "code:actors/hero/Hero.java#damage"),
    leaves_out=("Shields and other reductions.", "The debuffs that he gives his attackers."),
    sweep=Sweep("incoming", HITS, ("taken",)),
    examples=(
        Example({"incoming": 20}, {"taken": 16}),
        Example({"incoming": 4}, {"taken": 4}, "code"),
    ),
).declare
def leader(work: Work, incoming: Annotated[int, INCOMING_HIT] = 20) -> Taken:
    return Taken(damage_taken(work, incoming, 0.8))
