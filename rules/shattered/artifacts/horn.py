"""The Horn of Plenty."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import EVERY_LEVEL, FASTER_CHARGING, UPGRADE

SATIETY = 90


@dataclass(frozen=True)
class Horn:
    charges: int = output("Charges", main=True)
    charges_per_level: float = output("Charges per hero level", main=True)
    food_per_level: float = output("Food per hero level", "turns", main=True)
    food_when_full: int = output("Food when full", "turns", main=True)


@Rule(
    slug="horn-of-plenty",
    title="Horn of Plenty",
    summary="How much food the horn makes and holds.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/horn-of-plenty",
    formula=(
        "It holds 5 + upgrade / 2 charges, rounded down, and each feeds you for 90 turns. A hero"
        " level's worth of experience gives 1.25 + 0.625 × upgrade charges."
    ),
    sources=("code:items/artifacts/HornOfPlenty.java#gainCharge",),
    leaves_out=(*FASTER_CHARGING, "The On Diet challenge, which cuts the food to a third."),
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("charges", "charges_per_level")),
    examples=(
        Example({"upgrade": 0}, {"charges": 5, "food_per_level": 112.5}, "code"),
        Example(
            {"upgrade": 10},
            {"charges": 10, "food_per_level": 675, "food_when_full": 900},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def horn_of_plenty(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Horn:
    charges = work.step("Charges", f"5 + floor({upgrade} / 2)", 5 + upgrade // 2)
    gained = work.step(
        "Charges per hero level", f"1.25 + 0.625 × {upgrade}", 1.25 + 0.625 * upgrade
    )
    return Horn(
        charges,
        gained,
        work.step("Food per hero level", f"{gained:g} × {SATIETY}", gained * SATIETY),
        work.step("Food when full", f"{charges} × {SATIETY}", charges * SATIETY),
    )
