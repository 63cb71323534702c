"""The Cloak of Shadows and the Holy Tome, which charge and level up alike."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.shattered.artifacts.levels import (
    EVERY_LEVEL,
    FASTER_CHARGING,
    UPGRADE,
    Charges,
    recharge,
    to_next_level,
)


@dataclass(frozen=True)
class ClassArtifact(Charges):
    charges_to_level: int | None = output("Charges to level up", main=True, less=True)
    hero_level: int | None = output("If your level is", main=True)


@dataclass(frozen=True)
class Cloak(ClassArtifact):
    hidden_turns: int = output("Hides you for", "turns", main=True)


def _class_artifact(work: Work, upgrade: int) -> ClassArtifact:
    charges = work.step("Charges", f"min(10, 3 + {upgrade})", min(10, 3 + upgrade))
    slowest = 45.0
    if upgrade > 7:
        slowest = work.step(
            "Wait past +7", f"45 − 5 × ({upgrade} − 7) / 3", 45 - 5 * (upgrade - 7) / 3
        )
    last, refill = recharge(work, charges, slowest, 1)
    needed = to_next_level(
        work, upgrade, "Charges to level up", f"5 × ({upgrade} + 1)", 5 * (upgrade + 1)
    )
    late = max(0, upgrade - 6)
    level = to_next_level(
        work, upgrade, "If your level is", f"1 + 2 × {upgrade} + {late}", 1 + 2 * upgrade + late
    )
    return ClassArtifact(charges, last, refill, needed, level)


@Rule(
    slug="cloak-of-shadows",
    title="Cloak of Shadows",
    summary="How long the cloak hides you, and how fast it charges and levels up.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/cloak-of-shadows",
    formula=(
        "Each charge hides you for 4 turns. It holds 3 + upgrade charges, at most 10. A charge"
        " returns in 45 − missing charges turns, and 5 / 3 turns sooner for each upgrade past +7."
        " A level takes 5 × (upgrade + 1) charges if your own level is 1 + 2 × upgrade, plus 1 for"
        " each upgrade past +6. Each hero level above that makes a charge count ×1.1, and each"
        " below it ×0.75."
    ),
    sources=("code:items/artifacts/CloakOfShadows.java",),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("charges", "hidden_turns")),
    examples=(
        Example({"upgrade": 0}, {"charges": 3, "hidden_turns": 12, "refill_turns": 129}, "code"),
        Example(
            {"upgrade": 10},
            {"charges": 10, "recharge_turns": 39, "refill_turns": 345},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def cloak_of_shadows(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Cloak:
    shared = _class_artifact(work, upgrade)
    hidden = work.step("Hides you for", f"4 × {shared.charges}", 4 * shared.charges)
    return Cloak(**vars(shared), hidden_turns=hidden)


@Rule(
    slug="holy-tome",
    title="Holy Tome",
    summary="How many charges the tome holds, and how fast it charges and levels up.",
    group="Artifacts",
    editions=(SHATTERED_336,),
    record="items/holy-tome",
    formula=(
        "It holds 3 + upgrade charges, at most 10. A charge returns in 45 − missing charges"
        " turns, and 5 / 3 turns sooner for each upgrade past +7. A level takes 5 × (upgrade + 1)"
        " charges if your own level is 1 + 2 × upgrade, plus 1 for each upgrade past +6. Each hero"
        " level above that makes a charge count ×1.1, and each below it ×0.75."
    ),
    sources=("code:items/artifacts/HolyTome.java",),
    leaves_out=FASTER_CHARGING,
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("charges",)),
    examples=(
        Example(
            {"upgrade": 8},
            {"charges": 10, "recharge_turns": 42.3, "charges_to_level": 45, "hero_level": 19},
            "code",
        ),
    ),
).declare
def holy_tome(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> ClassArtifact:
    return _class_artifact(work, upgrade)
