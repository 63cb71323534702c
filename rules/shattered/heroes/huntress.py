"""The Sniper's special shots."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Choice, Example, Number, Rule, Sweep, Work, output


@dataclass(frozen=True)
class SpecialShot:
    damage: float = output("Damage of each arrow", "factor", main=True)
    arrows: int = output("Arrows")
    time: int = output("Time", "turns", less=True)
    mark_turns: int = output("Mark lasts", "turns")


@Rule(
    slug="sniper-shot",
    title="Sniper's special shot",
    summary="The shot that follows a sniper's mark, against a plain arrow from the same bow.",
    group="Hero",
    editions=(SHATTERED_336,),
    record="subclasses/sniper",
    formula=(
        "Unaugmented, one arrow at ×0.667. For speed, three at ×0.5. For damage, one at"
        " 1.2 × 1.125^(distance − 1), up to ×3. Shared Upgrades adds a sixth, and a turn of mark,"
        " for each upgrade of the thrown weapon, up to two upgrades for each point."
    ),
    sources=(
        "code:items/weapon/SpiritBow.java#damageRoll",
        "code:items/weapon/SpiritBow.java#baseDelay",
        "code:actors/hero/Hero.java#attackProc",
    ),
    leaves_out=("Rounding of the damage, and anything that changes attack speed.",),
    documented=False,
    sweep=Sweep("distance", range(1, 11), ("damage",)),
    examples=(
        Example({"distance": 2}, {"damage": 1.35, "time": 2, "mark_turns": 4}, "code"),
        Example({"distance": 9}, {"damage": 3}, "code"),
        Example({"augment": "none"}, {"damage": 0.667, "time": 0}, "code"),
        Example(
            {"augment": "speed", "thrown_upgrade": 8, "shared_upgrades": 3},
            {"damage": 1, "arrows": 3, "mark_turns": 10},
            "code",
        ),
    ),
).declare
def sniper_shot(
    work: Work,
    augment: Annotated[str, Choice("Bow's augment", ("none", "speed", "damage"))] = "damage",
    distance: Annotated[int, Number("Distance", 1, 50, "An adjacent enemy is at 1.")] = 4,
    thrown_upgrade: Annotated[int, Number("Thrown weapon's upgrade", 0, 100)] = 0,
    shared_upgrades: Annotated[int, Number("Points in Shared Upgrades", 0, 3)] = 0,
) -> SpecialShot:
    if augment == "damage":
        arrows, time = 1, 2
        far = min(3.0, 1.2 * 1.125 ** (distance - 1))
        shot = work.step("Sniper shot", f"min(3, 1.2 × 1.125^({distance} − 1))", far)
    elif augment == "speed":
        arrows, time, shot = 3, 1, 0.5
    else:
        arrows, time, shot = 1, 0, 0.667
    shared = work.step(
        "Upgrades that count",
        f"min({thrown_upgrade}, 2 × {shared_upgrades})",
        min(thrown_upgrade, 2 * shared_upgrades),
    )
    damage = work.step("Damage", f"{shot:g} × (1 + {shared} / 6)", shot * (1 + shared / 6))
    return SpecialShot(damage, arrows, time, work.step("Mark", f"4 + {shared}", 4 + shared))
