"""The Ring of Knowledge."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_098
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE, UPGRADES
from rules.sps.sums import average_multiplier

# The game rolls the points until the next drop from 0 to 40.
POINTS_A_DROP = 20


@dataclass(frozen=True)
class Knowledge:
    multiplier: float = output("Wand damage on average", "factor", main=True)
    critical_chance: float = output("Critical zap chance", "share", main=True)
    critical: float = output("A critical zap", "factor", main=True)
    drops: float = output("Extra drops in 100 kills", main=True)


@Rule(
    slug="ring-of-knowledge",
    title="Ring of Knowledge",
    summary="The critical zaps and the extra drops that a Ring of Knowledge gives.",
    group="Rings",
    editions=(SPS_098,),
    record="items/ring-of-knowledge",
    formula=(
        "From +1, 25% of zaps are critical and deal 1.2 + 0.06 × upgrade times their damage. A "
        "kill earns 0.1 points an upgrade, and at least 1, and an extra drop takes 20 points on "
        "average. Both stop at +30."
    ),
    sources=(
        "code:items/wands/DamageWand.java#damageRoll",
        "code:items/rings/RingOfKnowledge.java#tryForBonusDrop",
        "code:actors/mobs/Mob.java#rollToDropLoot",
    ),
    leaves_out=(
        "Wands that work out their damage in a way of their own.",
        "Bosses, which earn 1 point an upgrade.",
        "A second ring.",
    ),
    documented=False,
    sweep=Sweep("upgrade", UPGRADES, ("multiplier", "critical")),
    examples=(
        Example({"upgrade": 0}, {"multiplier": 1, "drops": 0}, "code"),
        Example({"upgrade": 5}, {"critical": 1.5, "multiplier": 1.125, "drops": 5}, "code"),
        Example({"upgrade": 40}, {"critical": 3, "multiplier": 1.5, "drops": 15}, "code"),
    ),
).declare
def ring_of_knowledge(work: Work, upgrade: Annotated[int, UPGRADE] = 10) -> Knowledge:
    counted = min(upgrade, 30)
    chance = work.step("Critical chance", "25% from +1", 0.25 if upgrade else 0.0)
    critical = work.step("A critical zap", f"1.2 + 0.06 × {counted}", 1.2 + 0.06 * counted)
    factor = average_multiplier(work, "On average", chance, critical)
    if upgrade:
        points = work.step("Points a kill", f"max(1, 0.1 × {counted})", max(1, counted / 10))
    else:
        points = work.step("Points a kill", "none at +0", 0)
    shown = f"100 × {points:g} / {POINTS_A_DROP}"
    drops = work.step("Drops in 100 kills", shown, 100 * points / POINTS_A_DROP)
    return Knowledge(factor, chance, critical, drops)
