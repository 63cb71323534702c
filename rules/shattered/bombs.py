"""Bombs, which hit harder the deeper they go off."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.java import java_round
from rules.shattered.consumables import DEPTH


@dataclass(frozen=True)
class BombDamage:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    shock_min: int = output("Flashbang: extra, min")
    shock_max: int = output("Flashbang: extra, max")
    holy_min: int = output("Holy Bomb: extra, min")
    holy_max: int = output("Holy Bomb: extra, max")


@Rule(
    slug="bomb-damage",
    title="Bomb damage",
    summary="What a bomb deals on a floor.",
    group="Items",
    editions=(SHATTERED_336,),
    record="items/bomb",
    formula=(
        "From 4 + floor to 12 + 3 × floor, most often near the middle, anywhere in the blast. A"
        " Flashbang adds a quarter of a second roll, and a Holy Bomb half of one against the undead"
        " and demons."
    ),
    sources=(
        "code:items/bombs/Bomb.java#explode",
        "code:items/bombs/FlashBangBomb.java#explode",
        "code:items/bombs/HolyBomb.java#explode",
    ),
    leaves_out=("Armor, which counts against the blast but not against the extra damage.",),
    documented=False,
    sweep=Sweep("depth", range(1, 27), ("min", "max")),
    examples=(
        Example({"depth": 1}, {"min": 5, "max": 15, "holy_min": 3}, "code", SHATTERED_336),
        Example(
            {"depth": 10},
            {"min": 14, "max": 42, "shock_min": 4, "shock_max": 11, "holy_max": 21},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def bomb_damage(work: Work, depth: Annotated[int, DEPTH] = 1) -> BombDamage:
    low = work.step("Least damage", f"4 + {depth}", 4 + depth)
    high = work.step("Most damage", f"12 + 3 × {depth}", 12 + 3 * depth)
    return BombDamage(
        low,
        high,
        work.step("Flashbang's extra, least", f"round({low} / 4)", java_round(low / 4)),
        work.step("Flashbang's extra, most", f"round({high} / 4)", java_round(high / 4)),
        work.step("Holy Bomb's extra, least", f"round({low} / 2)", java_round(low / 2)),
        work.step("Holy Bomb's extra, most", f"round({high} / 2)", java_round(high / 2)),
    )
