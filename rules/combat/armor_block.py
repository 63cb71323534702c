"""The damage that an armor blocks at any upgrade level."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.combat import controls
from rules.combat.gear import Armor, Upgraded
from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336, SPS_094
from rules.engine import Example, Pick, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE

ARMOR = Pick("Armor", "items", start="cloth-armor", where=controls.ARMORS, featured=True)


@dataclass(frozen=True)
class ArmorBlock:
    min: int = output("Min block", main=True)
    max: int = output("Max block", main=True)
    strength: int = output("Strength needed", main=True, less=True)
    mean: float = output("Mean block")


@dataclass(frozen=True)
class SpsArmorBlock(ArmorBlock):
    evasion_factor: float | None = output("Dodging", "factor", main=True)


def _measure(work: Work, armor: Armor, upgrade: int) -> tuple[int, int, int, float]:
    worn = Upgraded.of(work, armor, "armor", upgrade)
    low, high = worn.block() or (0, 0)
    mean = work.step("Mean block", f"({low} + {high}) / 2", (low + high) / 2)
    return low, high, worn.strength(), mean


SPS_RULE = Rule(
    slug="armor-block",
    title="Armor block",
    summary="The damage that an armor blocks, and the strength that it needs, at any upgrade.",
    group="Combat",
    editions=(SPS_094,),
    record="mechanics/combat",
    formula="Each upgrade adds the armor's own steps to its least and most block.",
    sources=(
        "code:items/armor/Armor.java#drRoll",
        "code:items/armor/normalarmor/NormalArmor.java#upgrade",
    ),
    leaves_out=(
        "Too little Strength: from 3 points short, an armor blocks nothing.",
        "The lower Strength need of Warriors and Artisans.",
        "Glyphs and buffs.",
    ),
    sweep=Sweep("upgrade", range(31), ("min", "max")),
    examples=(
        Example(
            {"armor": "cloth-armor", "upgrade": 10},
            {"min": 10, "max": 34, "strength": 10, "evasion_factor": 2},
            "code",
            SPS_094,
        ),
    ),
)

SHATTERED_RULE = replace(
    SPS_RULE,
    editions=SHATTERED,
    formula=(
        "At +u, an armor of tier t blocks from u to t × (2 + u)."
        " The strength needed drops at +1, +3, +6, +10 and so on."
    ),
    sources=("code:items/armor/Armor.java#DRMax", "code:items/armor/Armor.java#STRReq"),
    leaves_out=(
        "Too little strength: each missing point takes 2 off the block.",
        "Augments, glyphs and challenges.",
    ),
    sweep=Sweep("upgrade", range(16), ("min", "max")),
    examples=(
        Example(
            {"armor": "plate-armor", "upgrade": 3},
            {"min": 3, "max": 25, "strength": 16},
            "code",
            SHATTERED_131,
        ),
        Example(
            {"armor": "mail-armor", "upgrade": 6},
            {"min": 6, "max": 24, "strength": 11},
            "code",
            SHATTERED_336,
        ),
    ),
)


@SPS_RULE.declare
def sps_armor_block(
    work: Work, armor: Annotated[Armor, ARMOR], upgrade: Annotated[int, UPGRADE] = 0
) -> SpsArmorBlock:
    return SpsArmorBlock(*_measure(work, armor, upgrade), armor.evasion_factor)


@SHATTERED_RULE.declare
def shattered_armor_block(
    work: Work,
    armor: Annotated[Armor, ARMOR],
    upgrade: Annotated[int, controls.SHATTERED_UPGRADE] = 0,
) -> ArmorBlock:
    return ArmorBlock(*_measure(work, armor, upgrade))
