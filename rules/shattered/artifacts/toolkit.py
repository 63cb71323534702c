"""The Alchemist's Toolkit."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import EVERY_LEVEL, FASTER_CHARGING, UPGRADE


@dataclass(frozen=True)
class Toolkit:
    energy: int = output("Energy per hero level", main=True)
    warm_up_turns: int = output("Warms up in about", "turns", main=True, less=True)
    energy_spent: int = output("Energy spent to get here", main=True, less=True)


@Rule(
    slug="alchemists-toolkit",
    title="Alchemist's Toolkit",
    summary="The energy that the toolkit makes and costs, and how long it warms up.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/alchemists-toolkit",
    formula=(
        "A hero level's worth of experience makes 2 + upgrade energy. Once equipped, it warms up"
        " for about (10 − upgrade)² turns. Each upgrade costs 6 energy, or 5 in version 1.3.1."
    ),
    sources=("code:items/artifacts/AlchemistsToolkit.java",),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("energy", "energy_spent")),
    examples=(
        Example({"upgrade": 4}, {"energy": 6, "warm_up_turns": 36, "energy_spent": 20}, "code"),
        Example(
            {"upgrade": 10},
            {"energy": 12, "warm_up_turns": 0, "energy_spent": 60},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def alchemists_toolkit(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Toolkit:
    price = 5 if work.edition == SHATTERED_131 else 6
    return Toolkit(
        work.step("Energy per hero level", f"2 + {upgrade}", 2 + upgrade),
        work.step("Warms up in", f"(10 − {upgrade})²", (10 - upgrade) ** 2),
        work.step("Energy spent", f"{price} × {upgrade}", price * upgrade),
    )
