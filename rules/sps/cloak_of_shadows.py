"""The Cloak of Shadows."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output


@dataclass(frozen=True)
class Cloak:
    turns: int = output("Invisible for", "turns", main=True)
    charges: int = output("Charges", main=True)


@Rule(
    slug="cloak-of-shadows",
    title="Cloak of Shadows",
    summary="How long a full Cloak of Shadows hides you.",
    group="Items",
    editions=(SPS_094,),
    record="items/cloak-of-shadows",
    formula="It holds 3 charges and 1 more an upgrade, up to 10. Each lasts 5 turns.",
    sources=("sps-heroes#Rogue", "code:items/artifacts/CloakOfShadows.java#upgrade"),
    leaves_out=("Levels that it gains while you use it.",),
    sweep=Sweep("upgrade", range(11), ("turns",)),
    examples=(
        Example({"upgrade": 0}, {"charges": 3}),
        Example({"upgrade": 10}, {"charges": 10, "turns": 50}),
        Example({"upgrade": 7}, {"charges": 10}, "code"),
    ),
).declare
def cloak_of_shadows(work: Work, upgrade: Annotated[int, Number("Upgrade", 0, 10)] = 0) -> Cloak:
    charges = work.step("Charges", f"min(10, 3 + {upgrade})", min(10, 3 + upgrade))
    return Cloak(work.step("Turns", f"5 × {charges}", 5 * charges), charges)
