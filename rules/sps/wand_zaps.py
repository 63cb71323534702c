"""How fast a hero zaps."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Pick, Rule, Sweep, Work, output
from rules.sps.controls import SUBCLASS
from rules.sps.subclasses import require_own_subclass


@dataclass(frozen=True)
class Zapper:
    slug: str
    zap_time: float


@dataclass(frozen=True)
class ZapperSubclass:
    slug: str
    hero_class: Zapper
    zap_time: float | None = None


@dataclass(frozen=True)
class Zaps:
    per_turn: float = output("Zaps a turn", main=True)
    zaps: int = output("Zaps in those turns", main=True)
    zap_time: float = output("Time a zap takes", "turns", less=True)


@Rule(
    slug="wand-zaps",
    title="Wand zaps a turn",
    summary="How many zaps a class or subclass fits into a turn.",
    group="Wands",
    editions=(SPS_094,),
    record="stats/attack-speed",
    formula="A zap takes 1 turn, a Mage's half a turn and a Battlemage's a third.",
    code_formula="A zap takes 1 turn, a Mage's two thirds of a turn and a Battlemage's a third.",
    sources=("sps-heroes#All classes and skins", "code:items/wands/Wand.java#wandUsed"),
    leaves_out=("Running out of charges.", "Buffs that change how fast time passes for you."),
    sweep=Sweep("turns", range(1, 11), ("zaps",)),
    examples=(
        Example({"hero_class": "warrior"}, {"per_turn": 1}),
        Example({"hero_class": "mage"}, {"per_turn": 2, "zap_time": 0.5}),
        Example({"subclass": "warlock"}, {"per_turn": 2}),
        Example({"subclass": "battlemage"}, {"per_turn": 3}),
        Example({"hero_class": "mage", "turns": 2}, {"per_turn": 1.5, "zaps": 3}, "code"),
    ),
).declare
def wand_zaps(
    work: Work,
    hero_class: Annotated[Zapper | None, Pick("Class", "classes", start="mage")] = None,
    subclass: Annotated[ZapperSubclass | None, SUBCLASS] = None,
    turns: Annotated[int, Number("Turns", 1, 1000)] = 2,
) -> Zaps:
    time = hero_class.zap_time if hero_class else 1
    if subclass:
        if hero_class:
            require_own_subclass(hero_class.slug, subclass.slug, subclass.hero_class.slug)
        time = subclass.zap_time or subclass.hero_class.zap_time
    rate = work.step("Zaps a turn", f"1 / {time:.3g}", round(1 / time, 6))
    return Zaps(rate, work.step("Zaps", f"floor({turns} × {rate:g})", int(turns * rate)), time)
