"""The Sandals of Nature and their later forms."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.editions import SHATTERED_131, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import (
    FASTER_CHARGING,
    UPGRADE,
    times_raised,
    to_next_level,
)

FORMS = (0, 3, 7, 10)


@dataclass(frozen=True)
class Sandals:
    seed_chance: float = output("Seed from tall grass", "share", main=True)
    dew_chance: float = output("Dew from tall grass", "share", main=True)
    charge_per_grass: float | None = output("Charge per grass", main=True)
    missing_charge_per_grass: float | None = output(
        "Missing charge filled per grass", "share", main=True
    )
    seeds_to_level: int | None = output("Seeds to the next form", main=True, less=True)


@Rule(
    slug="sandals-of-nature",
    title="Sandals of Nature",
    summary="What tall grass drops and charges for each form of the sandals.",
    group="Artifacts",
    editions=(SHATTERED_336,),
    record="items/sandals-of-nature",
    formula=(
        "With the forms numbered 1 to 4, tall grass drops a seed 1 time in 25 − 4 × form, and dew"
        " 1 time in 6 − form / 2. It gives (2 + form) / 6 charge. The next form takes 3 × form"
        " different seeds."
    ),
    sources=(
        "code:items/artifacts/SandalsOfNature.java",
        "code:levels/features/HighGrass.java#trample",
    ),
    leaves_out=(*FASTER_CHARGING, "Whatever else changes what grass drops."),
    documented=False,
    sweep=Sweep("upgrade", FORMS, ("seed_chance", "dew_chance")),
    examples=(
        Example(
            {"upgrade": 10},
            {"seed_chance": 0.11111, "dew_chance": 0.25, "charge_per_grass": 1},
            "code",
        ),
    ),
).declare
def sandals_of_nature(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Sandals:
    form = times_raised(work, upgrade, FORMS) + 1
    seeds = to_next_level(work, upgrade, "Seeds to the next form", f"3 × {form}", 3 * form)
    if work.edition == SHATTERED_131:
        seed = work.step("Seed", f"1 / (25 − 5 × {form})", 1 / (25 - 5 * form))
        dew = work.step("Dew", f"4 / (24 − 3 × {form})", 4 / (24 - 3 * form))
        filled = work.step("Charge filled", f"{form} / 100", form / 100) if form > 1 else 0
        return Sandals(seed, dew, None, filled, seeds)
    seed = work.step("Seed", f"1 / (25 − 4 × {form})", 1 / (25 - 4 * form))
    dew = work.step("Dew", f"1 / (6 − {form} / 2)", 1 / (6 - form / 2))
    charge = work.step("Charge per grass", f"(2 + {form}) / 6", (2 + form) / 6)
    return Sandals(seed, dew, charge, None, seeds)


replace(
    sandals_of_nature,
    editions=(SHATTERED_131,),
    formula=(
        "With the forms numbered 1 to 4, tall grass drops a seed 1 time in 25 − 5 × form, and dew"
        " 4 times in 24 − 3 × form. From the second form it fills form percent of the gap between"
        " the charge and your maximum HP. The next form takes 3 × form different seeds."
    ),
    examples=(Example({"upgrade": 10}, {"seed_chance": 0.2, "dew_chance": 1 / 3}, "code"),),
).declare(sandals_of_nature.function)
