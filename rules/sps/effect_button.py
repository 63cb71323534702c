"""The Vtuber's Effect Button."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, LEVELS


@dataclass(frozen=True)
class GoldFallen:
    gold: int = output("Gold", main=True)


@Rule(
    slug="effect-button",
    title="Effect Button gold",
    summary="The gold that the Vtuber's Effect Button pays, one press in six.",
    group="Items",
    editions=(SPS_094,),
    record="items/vtubers-effect-button",
    formula="Gold Fallen pays 10 × level.",
    sources=("sps-heroes#Birthday skin - Vtuber", "code:items/misc/BShovel.java#execute"),
    leaves_out=("The five other outcomes.",),
    sweep=Sweep("level", LEVELS, ("gold",)),
    examples=(Example({"level": 1}, {"gold": 10}), Example({"level": 12}, {"gold": 120}, "code")),
).declare
def effect_button(work: Work, level: Annotated[int, LEVEL] = 10) -> GoldFallen:
    return GoldFallen(work.step("Gold", f"10 × {level}", 10 * level))
