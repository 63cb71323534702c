"""The damage that an armor blocks at any upgrade level."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.combat.gear import Armor, Upgraded
from rules.combat.ruleset import ruleset_for
from rules.engine import Work, output
from rules.shattered.combat import descriptions as shattered
from rules.shattered.combat import inputs as shattered_inputs
from rules.sps.combat import descriptions as sps
from rules.sps.combat import inputs as sps_inputs
from rules.sps.controls import UPGRADE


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
    return low, high, ruleset_for(work).strength_needed(worn), mean


@sps.ARMOR_BLOCK.declare
def sps_armor_block(
    work: Work,
    armor: Annotated[Armor, replace(sps_inputs.ARMOR, featured=True)],
    upgrade: Annotated[int, UPGRADE] = 0,
) -> SpsArmorBlock:
    return SpsArmorBlock(*_measure(work, armor, upgrade), armor.evasion_factor)


@shattered.ARMOR_BLOCK.declare
def shattered_armor_block(
    work: Work,
    armor: Annotated[Armor, replace(shattered_inputs.ARMOR, featured=True)],
    upgrade: Annotated[int, shattered_inputs.UPGRADE] = 0,
) -> ArmorBlock:
    return ArmorBlock(*_measure(work, armor, upgrade))
