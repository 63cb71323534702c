"""The Ethereal Chains."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import (
    EVEN_LEVELS,
    FASTER_CHARGING,
    UPGRADE,
    Charges,
    recharge,
    times_raised,
    to_next_level,
)


@dataclass(frozen=True)
class Chains(Charges):
    charges_per_level: int = output("Extra charges per hero level", main=True)
    levels_to_upgrade: int | None = output("Hero levels to its next upgrade", main=True, less=True)


@Rule(
    slug="ethereal-chains",
    title="Ethereal Chains",
    summary="How many tiles of pull the chains store, and how fast they return.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/ethereal-chains",
    formula=(
        "Time charges them up to 5 + upgrade, a charge in 40 − 2 × missing charges turns. A hero"
        " level's worth of experience adds 6 charges (10 in version 1.3.1), and fewer once they"
        " are over that limit. They gain two upgrades for 1 + upgrade / 2 hero levels' worth."
    ),
    sources=("code:items/artifacts/EtherealChains.java",),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVEN_LEVELS, ("charges",)),
    examples=(
        Example(
            {"upgrade": 0}, {"charges": 5, "refill_turns": 170, "charges_per_level": 10}, "code"
        ),
        Example(
            {"upgrade": 10},
            {"charges": 15, "refill_turns": 360, "charges_per_level": 6},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def ethereal_chains(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Chains:
    raised = times_raised(work, upgrade, EVEN_LEVELS)
    charges = work.step("Charges", f"5 + 2 × {raised}", 5 + 2 * raised)
    last, refill = recharge(work, charges, 40, 2)
    from_experience = 10 if work.edition == SHATTERED_131 else 6
    levels = to_next_level(work, upgrade, "Hero levels to upgrade", f"1 + {raised}", 1 + raised)
    return Chains(charges, last, refill, from_experience, levels)
