"""The Ring of Accuracy."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Flag, Number, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE
from rules.sps.revisions import in_098

ENEMY_EVASION = Number("Enemy's evasion", 0, 1_000_000)


@dataclass(frozen=True)
class Accuracy:
    evasion: int = output("Enemy's evasion against you", main=True, less=True)
    reach: int = output("Melee reach", "bonus", main=True)
    evasion_left: float = output("Share of its evasion left", "share", less=True)


def ring_reach(work: Work, upgrade: int) -> int:
    if work.edition == SPS_098:
        shown = f"floor(min({upgrade}, 30) / 10)"
        return work.step("Reach from the ring", shown, min(upgrade, 30) // 10)
    return work.step("Reach from the ring", f"floor({upgrade} / 10)", upgrade // 10)


@Rule(
    slug="ring-of-accuracy",
    title="Ring of Accuracy",
    summary="How much evasion a Ring of Accuracy takes from an enemy, and the reach that it adds.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-accuracy",
    formula=(
        "In melee, each upgrade multiplies the enemy's evasion by 0.75. "
        "Every 10 upgrades add a tile of reach."
    ),
    code_formula="The same, and ranged attacks face the lower evasion too.",
    sources=(
        "sps-heroes#All classes and skins",
        "sps-heroes#Tips",
        "code:actors/mobs/Mob.java#evadeSkill",
        "code:items/weapon/Weapon.java#reachFactor",
    ),
    leaves_out=("Enemies with a dodging rule of their own, which ignore the ring.",),
    sweep=Sweep("upgrade", range(21), ("evasion",)),
    examples=(
        Example({"upgrade": 10}, {"reach": 1}),
        Example({"upgrade": 2, "enemy_evasion": 20, "ranged": True}, {"evasion": 20}),
        Example({"upgrade": 2, "enemy_evasion": 20, "ranged": True}, {"evasion": 11}, "code"),
    ),
).declare
def ring_of_accuracy(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 5,
    enemy_evasion: Annotated[int, ENEMY_EVASION] = 20,
    ranged: Annotated[bool, Flag("Ranged attack")] = False,
) -> Accuracy:
    if ranged and not work.by_code:
        left = work.step("Share left", "no effect at range", 1.0)
    else:
        left = work.step("Share left", f"0.75^{upgrade}", 0.75**upgrade)
    evasion = work.step("Evasion", f"floor({enemy_evasion} × {left:g})", int(enemy_evasion * left))
    return Accuracy(evasion, ring_reach(work, upgrade), left)


@in_098(
    ring_of_accuracy,
    formula=(
        "Each upgrade multiplies the enemy's evasion by 0.75, in melee and at range. Every 10 "
        "upgrades add a tile of reach, up to +30."
    ),
    examples=(
        Example({"upgrade": 2, "enemy_evasion": 20}, {"evasion": 11, "reach": 0}, "code"),
        Example({"upgrade": 40}, {"evasion": 0, "reach": 3}, "code"),
    ),
).declare
def ring_of_accuracy_098(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 5,
    enemy_evasion: Annotated[int, ENEMY_EVASION] = 20,
) -> Accuracy:
    accuracy: Accuracy = ring_of_accuracy.function(work, upgrade, enemy_evasion, ranged=False)
    return accuracy
