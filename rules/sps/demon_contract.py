"""The Demon Contract."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, LEVELS

PRICE = 6


@dataclass(frozen=True)
class Price:
    min: int = output("Least max HP lost", main=True, less=True)
    max: int = output("Most max HP lost", main=True, less=True)
    uses: int = output("Uses granted so far", main=True)


@Rule(
    slug="demon-contract",
    title="Demon Contract price",
    summary="The max HP that one Accept of the Demon Contract costs at your level.",
    group="Items",
    editions=(SPS_094,),
    not_in=(SPS_098,),  # the price no longer depends on the level
    record="items/demon-contract",
    formula="Each level grants one use, and each use costs 6 max HP.",
    code_formula=(
        "The price is rolled between 6 and your level, and is never the level itself unless that "
        "is 6. You also take the same amount as damage."
    ),
    sources=("sps-heroes#Halloween skin - Demon", "code:items/misc/DemoScroll.java#execute"),
    leaves_out=("It is offered only while your max HP is above your level.",),
    sweep=Sweep("level", LEVELS, ("min", "max")),
    examples=(
        Example({"level": 5}, {"min": 6, "max": 6, "uses": 5}),
        Example({"level": 1}, {"min": 2, "max": 6}, "code"),
        Example({"level": 7}, {"min": 6, "max": 6}, "code"),
        Example({"level": 20}, {"min": 6, "max": 19}, "code"),
    ),
).declare
def demon_contract(work: Work, level: Annotated[int, LEVEL] = 10) -> Price:
    if work.by_code:
        low = work.step("Least", f"min({PRICE}, {level} + 1)", min(PRICE, level + 1))
        high = work.step("Most", f"max({PRICE}, {level} − 1)", max(PRICE, level - 1))
        work.warn("The price is dealt as damage too, and can kill you.")
    else:
        low = high = work.step("Price", "the same at every level", PRICE)
    return Price(low, high, work.step("Uses", "one a level", level))
