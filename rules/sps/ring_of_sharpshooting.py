"""The Ring of Sharpshooting, alone and with a Ring of Force."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Flag, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE, UPGRADES, ring
from rules.sps.revisions import in_098
from rules.sps.ring_of_force import FORCE_CRITICAL, force_critical_chance, force_multiplier
from rules.sps.sums import average_multiplier


@dataclass(frozen=True)
class Sharpshooting:
    multiplier: float = output("Ranged damage", "factor", main=True)
    bonus_percent: float = output("Bonus damage", "percent", main=True)
    accuracy: float = output("Ranged accuracy", "factor")


@Rule(
    slug="ring-of-sharpshooting",
    title="Ring of Sharpshooting",
    summary="Ranged damage with a Ring of Sharpshooting, and how it stacks with a Ring of Force.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-sharpshooting",
    formula=(
        "Each upgrade adds 5% to ranged damage, without a cap, and multiplies accuracy by 1.1. "
        "Target Shoot adds another 5%, and a Ring of Force's bonus is added on top."
    ),
    code_formula="Target Shoot adds 50%, and the Ring of Force multiplies the result.",
    sources=(
        "sps-heroes#Tips",
        "code:items/weapon/Weapon.java#damageRoll",
        "code:actors/hero/Hero.java#damageRoll",
    ),
    leaves_out=("Rounding down after each ring.", "Drive Mech, which helps guns and bows too."),
    sweep=Sweep("upgrade", UPGRADES, ("multiplier",)),
    examples=(
        Example({"upgrade": 30}, {"bonus_percent": 150}),
        Example({"upgrade": 30, "ring_of_force": 30}, {"bonus_percent": 450}),
        Example({"upgrade": 0, "target_shoot": True}, {"bonus_percent": 5}),
        Example({"upgrade": 30, "ring_of_force": 30}, {"multiplier": 7.5}, "code"),
        Example({"upgrade": 2, "target_shoot": True}, {"multiplier": 1.6}, "code"),
        Example({"upgrade": 2}, {"accuracy": 1.21}, "code"),
    ),
).declare
def ring_of_sharpshooting(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 10,
    ring_of_force: Annotated[int | None, ring("Force")] = None,
    target_shoot: Annotated[bool, Flag("Target Shoot buff")] = False,
) -> Sharpshooting:
    buff = (0.5 if work.by_code else 0.05) if target_shoot else 0
    shown = f"1 + 0.05 × {upgrade}" + (f" + {buff:g} (Target Shoot)" if buff else "")
    factor = work.step("Sharpshooting multiplier", shown, 1 + upgrade / 20 + buff)
    if ring_of_force is not None:
        force = force_multiplier(work, ring_of_force)
        if work.by_code:
            factor = work.step("Both rings", f"{factor:g} × {force:g}", factor * force)
        else:
            factor = work.step("Both rings", f"{factor:g} + {force:g} − 1", factor + force - 1)
    accuracy = work.step("Accuracy", f"1.1^{upgrade}", 1.1**upgrade)
    return Sharpshooting(factor, (factor - 1) * 100, accuracy)


@dataclass(frozen=True)
class CriticalShots:
    multiplier: float = output("Ranged damage on average", "factor", main=True)
    critical_chance: float = output("Critical shot chance", "share", main=True)
    critical: float = output("A critical shot", "factor", main=True)
    accuracy: float = output("Ranged accuracy", "factor")


@in_098(
    ring_of_sharpshooting,
    formula=(
        "From +1, 30% of shots are critical and deal 1.5 + 0.25 × upgrade times their damage, "
        "up to +30. Each upgrade multiplies accuracy by 1.1, without a cap. Target Shoot "
        "multiplies damage by 1.5, and a Ring of Force rolls for its own critical hit on top."
    ),
    examples=(
        Example({"upgrade": 0}, {"multiplier": 1, "critical_chance": 0}, "code"),
        Example({"upgrade": 2}, {"critical": 2, "multiplier": 1.3, "accuracy": 1.21}, "code"),
        Example({"upgrade": 2, "target_shoot": True}, {"multiplier": 1.95}, "code"),
        Example({"upgrade": 40, "ring_of_force": 10}, {"critical": 9, "multiplier": 4.42}, "code"),
    ),
).declare
def ring_of_sharpshooting_098(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 10,
    ring_of_force: Annotated[int | None, ring("Force")] = None,
    target_shoot: Annotated[bool, Flag("Target Shoot buff")] = False,
) -> CriticalShots:
    chance = work.step("Critical chance", "30% from +1", 0.3 if upgrade else 0.0)
    counted = min(upgrade, 30)
    critical = work.step("A critical shot", f"1.5 + 0.25 × {counted}", 1.5 + counted / 4)
    factor = average_multiplier(work, "On average", chance, critical)
    if target_shoot:
        factor = work.step("With Target Shoot", f"{factor:g} × 1.5", factor * 1.5)
    if ring_of_force is not None:
        force_chance = force_critical_chance(work, ring_of_force)
        force = average_multiplier(work, "Force on average", force_chance, FORCE_CRITICAL)
        factor = work.step("Both rings", f"{factor:g} × {force:g}", factor * force)
    accuracy = work.step("Accuracy", f"1.1^{upgrade}", 1.1**upgrade)
    return CriticalShots(factor, chance, critical, accuracy)
