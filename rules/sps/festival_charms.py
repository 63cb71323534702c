"""The Horse Totem and the Savage Helmet, which each roll a share of a hit."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Flag, Rule, Sweep, Work, output
from rules.sps.controls import HIT, HITS, INCOMING_HIT

CARRIED = Flag("Only carried", "In the backpack, not equipped.")


@dataclass(frozen=True)
class TotemBonus:
    most: int = output("Most bonus damage", main=True)
    chance: float = output("Chance", "share", main=True)


@dataclass(frozen=True)
class HelmetCut:
    most_blocked: int = output("Most damage blocked", main=True)
    most_counter: int = output("Most added to your next hit", main=True)
    chance: float = output("Chance", "share", main=True)


def _highest_roll(work: Work, damage: int, divisor: int) -> int:
    share = f"floor({damage} / {divisor})"
    if work.by_code:
        return work.step("Highest roll", f"max(1, {share} − 1)", max(1, damage // divisor - 1))
    return work.step("Highest roll", f"max(1, {share})", max(1, damage // divisor))


def _chance(work: Work, carried: bool) -> float:
    return work.step("Chance", "1 / 5", 0.2) if carried else work.step("Chance", "equipped", 1)


@Rule(
    slug="horse-totem",
    title="Horse Totem bonus",
    summary="The damage that the Horse Totem can add to a hit.",
    group="Items",
    editions=(SPS_094,),
    record="items/horse-totem",
    formula="It adds from 1 up to a third of the hit: always if equipped, else one time in five.",
    code_formula="The roll stops 1 short of a third.",
    sources=("sps-heroes#Spring Festival skin - Samurai", "code:actors/hero/Hero.java#attackProc"),
    leaves_out=("The Haste that it gives.",),
    sweep=Sweep("damage", HITS, ("most",)),
    examples=(
        Example({"damage": 30}, {"most": 10, "chance": 1}),
        Example({"damage": 30, "carried": True}, {"most": 9, "chance": 0.2}, "code"),
    ),
).declare
def horse_totem(
    work: Work, damage: Annotated[int, HIT] = 30, carried: Annotated[bool, CARRIED] = False
) -> TotemBonus:
    return TotemBonus(_highest_roll(work, damage, 3), _chance(work, carried))


@Rule(
    slug="savage-helmet",
    title="Savage Helmet",
    summary="How much of a hit the Savage Helmet can block and send back.",
    group="Items",
    editions=(SPS_094,),
    record="items/savage-helmet",
    formula=(
        "It blocks from 1 up to half of a hit and adds as much to your next one: always if "
        "equipped, else one time in five."
    ),
    code_formula="The roll stops 1 short of half. Equipped, it counters but blocks nothing.",
    sources=(
        "sps-heroes#Spring Festival Skin - Heavy Infantry",
        "code:actors/hero/Hero.java#defenseProc",
    ),
    leaves_out=("Damage that is no attack, which it ignores.",),
    sweep=Sweep("damage", HITS, ("most_blocked", "most_counter")),
    examples=(
        Example({"damage": 30}, {"most_blocked": 15, "chance": 1}),
        Example({"damage": 30}, {"most_blocked": 0, "most_counter": 14}, "code"),
        Example({"damage": 30, "carried": True}, {"most_blocked": 14, "chance": 0.2}, "code"),
    ),
).declare
def savage_helmet(
    work: Work, damage: Annotated[int, INCOMING_HIT] = 30, carried: Annotated[bool, CARRIED] = False
) -> HelmetCut:
    blocked = counter = _highest_roll(work, damage, 2)
    if work.by_code and not carried:
        blocked = work.step("Blocked", "the game drops the reduced figure", 0)
    return HelmetCut(blocked, counter, _chance(work, carried))
