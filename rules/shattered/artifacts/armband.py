"""The Master Thieves' Armband."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_336
from rules.engine import Example, Rule, Sweep, Work, output
from rules.java import java_round
from rules.shattered.artifacts.levels import EVERY_LEVEL, UPGRADE, to_next_level


@dataclass(frozen=True)
class Armband:
    charges: int = output("Charges", main=True)
    loot_factor: float = output("Drop chance", "factor", main=True)
    surprise_loot_factor: float = output("Drop chance by surprise", "factor", main=True)
    debuff_turns: int = output("Blinds and cripples for", "turns", main=True)
    value_per_charge: float = output("Item value per charge in shops", main=True)
    points_to_level: int | None = output("Points to level up", main=True, less=True)


@Rule(
    slug="master-thieves-armband",
    title="Master Thieves' Armband",
    summary="The armband's odds against enemies and in shops.",
    group="Artifacts",
    editions=SHATTERED,
    record="items/master-thieves-armband",
    formula=(
        "A theft succeeds with the enemy's drop chance × (1 + 0.1 × upgrade), and blinds and"
        " cripples for 3 + upgrade / 2 turns, rounded down. Surprise adds 0.5 to the factor and 2"
        " turns. In a shop each charge covers 10 + upgrade / 2 of the item's selling value, and"
        " your chance is the share that you cover. A level takes 10 + 3.33 × upgrade points,"
        " rounded."
    ),
    sources=("code:items/artifacts/MasterThievesArmband.java",),
    leaves_out=("A Ring of Wealth, which raises the drop chance that this multiplies.",),
    documented=False,
    sweep=Sweep("upgrade", EVERY_LEVEL, ("charges", "debuff_turns", "value_per_charge")),
    examples=(
        Example(
            {"upgrade": 0},
            {"charges": 5, "surprise_loot_factor": 1.5, "points_to_level": 10},
            "code",
        ),
        Example(
            {"upgrade": 5},
            {"charges": 7, "debuff_turns": 5, "value_per_charge": 12.5, "points_to_level": 27},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def master_thieves_armband(work: Work, upgrade: Annotated[int, UPGRADE] = 0) -> Armband:
    loot = work.step("Drop chance", f"1 + 0.1 × {upgrade}", 1 + 0.1 * upgrade)
    points = 10 + java_round(3.33 * upgrade)
    return Armband(
        work.step("Charges", f"5 + floor({upgrade} / 2)", 5 + upgrade // 2),
        loot,
        work.step("By surprise", f"{loot:g} + 0.5", loot + 0.5),
        work.step("Debuffs last", f"3 + floor({upgrade} / 2)", 3 + upgrade // 2),
        work.step("Value per charge", f"10 + {upgrade} / 2", 10 + upgrade / 2),
        to_next_level(work, upgrade, "Points to level up", f"10 + round(3.33 × {upgrade})", points),
    )
