"""The Unstable Spellbook."""

from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work
from rules.java import times_float
from rules.shattered.artifacts.levels import (
    EVERY_LEVEL,
    FASTER_CHARGING,
    UPGRADE,
    Charges,
    recharge,
)


@Rule(
    slug="unstable-spellbook",
    title="Unstable Spellbook",
    summary="How many charges the spellbook holds, and how fast they return.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/unstable-spellbook",
    formula=(
        "It holds 2 + 0.6 × upgrade charges, rounded down. A charge returns in 120 − 5 × missing"
        " charges turns."
    ),
    sources=("code:items/artifacts/UnstableSpellbook.java",),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("charges",)),
    examples=(
        Example({"upgrade": 0}, {"charges": 2, "refill_turns": 225}, "code"),
        Example(
            {"upgrade": 5},
            {"charges": 5, "recharge_turns": 115, "refill_turns": 525},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def unstable_spellbook(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Charges:
    charges = work.step("Charges", f"2 + floor(0.6 × {upgrade})", 2 + times_float(upgrade, 0.6))
    return Charges(charges, *recharge(work, charges, 120, 5))
