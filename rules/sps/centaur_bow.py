"""The Centaur Bow's special arrows."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Choice, Example, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE, UPGRADES
from rules.sps.revisions import in_098

_DIVISORS = {"armor-break": 1, "fire": 2, "ice": 2, "emp": 3, "poison": 4}


@dataclass(frozen=True)
class ArrowDamage:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    plain_min: int = output("Min of a plain arrow")
    plain_max: int = output("Max of a plain arrow")


@Rule(
    slug="centaur-bow-arrows",
    title="Centaur Bow arrows",
    summary="The damage of each special arrow of the Centaur Bow.",
    group="Items",
    editions=(SPS_094,),
    record="items/centaur-bow",
    formula=(
        "At +u, a plain arrow rolls 4 + 3u to 8 + 5u. Armor Break deals all of that, Fire and Ice "
        "a half, EMP a third and Poison a quarter."
    ),
    code_formula=(
        "The roll stops 1 short of the maximum, and the share comes on top of a full hit. "
        "Armor Break already adds its 40% to both parts."
    ),
    sources=("sps-heroes#Halloween skin - Taurcen", "code:items/weapon/missiles/TaurcenBow.java"),
    leaves_out=(
        "What the arrow's debuff does after the shot.",
        "The enemy's armor, rings and buffs.",
    ),
    sweep=Sweep("upgrade", UPGRADES, ("min", "max")),
    examples=(
        Example({"arrow": "armor-break"}, {"min": 4, "max": 8}),
        Example({"arrow": "fire"}, {"min": 2, "max": 4}),
        Example({"arrow": "ice"}, {"min": 2, "max": 4}),
        Example({"arrow": "poison"}, {"min": 1, "max": 2}),
        Example({"arrow": "emp", "upgrade": 2}, {"min": 3, "max": 6, "plain_max": 18}),
        Example({"arrow": "fire"}, {"min": 6, "max": 10, "plain_max": 7}, "code"),
        Example({"arrow": "armor-break"}, {"min": 12, "max": 20}, "code"),
    ),
).declare
def centaur_bow_arrows(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 0,
    arrow: Annotated[str, Choice("Arrow", tuple(_DIVISORS))] = "armor-break",
) -> ArrowDamage:
    top, divisor = 7 if work.by_code else 8, _DIVISORS[arrow]
    low = work.step("Plain minimum", f"4 + 3 × {upgrade}", 4 + 3 * upgrade)
    high = work.step("Plain maximum", f"{top} + 5 × {upgrade}", top + 5 * upgrade)

    def special(label: str, roll: int) -> int:
        share = f"floor({roll} / {divisor})"
        if work.edition == SPS_098 and arrow == "armor-break":
            # The share is pure damage here, which Armor Break does not raise.
            return work.step(label, f"ceil({roll} × 1.4) + {roll}", math.ceil(roll * 1.4) + roll)
        if work.by_code and arrow == "armor-break":
            return work.step(label, f"2 × ceil({roll} × 1.4)", 2 * math.ceil(roll * 1.4))
        if work.by_code:
            return work.step(label, f"{roll} + {share}", roll + roll // divisor)
        return work.step(label, share, roll // divisor)

    return ArrowDamage(special("Minimum", low), special("Maximum", high), low, high)


centaur_bow_arrows_098 = in_098(
    centaur_bow_arrows,
    formula=(
        "At +u, a plain arrow rolls 4 + 3u to 7 + 5u. A special one adds a share of that: Fire "
        "and Ice a half, EMP a third and Poison a quarter. Armor Break adds all of it, and 40% to "
        "the arrow's own hit."
    ),
    leaves_out=(
        "One special arrow in eight adds its share a second time.",
        "The enemy's type, which can change the arrow and its share differently.",
        *centaur_bow_arrows.leaves_out,
    ),
    examples=(
        Example({"arrow": "armor-break"}, {"min": 10, "max": 17}, "code"),
        Example({"arrow": "emp", "upgrade": 2}, {"min": 13, "max": 22, "plain_max": 17}, "code"),
    ),
).declare(centaur_bow_arrows.function)
