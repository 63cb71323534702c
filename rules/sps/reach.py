"""How far a melee attack reaches."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Flag, Pick, Rule, Sweep, Work, output
from rules.sps.controls import SUBCLASS, WEAPON_UPGRADE, ring
from rules.sps.handling import UpgradeChange, at_upgrade
from rules.sps.revisions import in_098
from rules.sps.ring_of_accuracy import ring_reach
from rules.sps.subclasses import Subclass, added_by
from rules.sps.sums import total

WEAPON = Pick(
    "Weapon", "items", "Blank for bare fists.", start="whip", where={"category": ("melee weapon",)}
)


@dataclass(frozen=True)
class ReachingWeapon:
    slug: str
    reach: int
    upgrade_changes: tuple[UpgradeChange, ...] = ()


@dataclass(frozen=True)
class Reach:
    reach: int = output("Reach", "tiles", main=True)


@Rule(
    slug="reach",
    title="Melee reach",
    summary="How many tiles away you can hit in melee.",
    group="Hero",
    editions=(SPS_094,),
    record="stats/melee-range",
    formula=(
        "The weapon's reach, plus the subclass's bonus, 1 for Drive Mech and 1 for every "
        "10 upgrades of a Ring of Accuracy."
    ),
    code_formula="The same, but bare fists reach 1 tile whatever the bonuses.",
    sources=(
        "sps-heroes#All classes and skins",
        "code:items/weapon/Weapon.java#reachFactor",
        "code:actors/hero/Hero.java#canAttack",
    ),
    leaves_out=("Walls and creatures in the way.", "The Legend of Hyrule's reach at full HP."),
    sweep=Sweep("ring_of_accuracy", range(0, 41, 5), ("reach",)),
    examples=(
        Example({"weapon": "whip"}, {"reach": 2}),
        Example({"weapon": "whip", "subclass": "joker"}, {"reach": 3}),
        Example({"weapon": "whip", "weapon_upgrade": 10, "subclass": "joker"}, {"reach": 4}),
        Example({"weapon": "glaive", "subclass": "joker"}, {"reach": 3}),
        Example({"weapon": "whip", "ring_of_accuracy": 19}, {"reach": 3}, "code"),
        Example({"subclass": "joker"}, {"reach": 1}, "code"),
    ),
).declare
def reach(
    work: Work,
    weapon: Annotated[ReachingWeapon | None, WEAPON] = None,
    weapon_upgrade: Annotated[int, WEAPON_UPGRADE] = 0,
    subclass: Annotated[Subclass | None, SUBCLASS] = None,
    ring_of_accuracy: Annotated[int | None, ring("Accuracy")] = None,
    drive_mech: Annotated[bool, Flag("Drive Mech buff")] = False,
) -> Reach:
    if weapon is None and work.by_code and work.edition == SPS_094:
        return Reach(work.step("Reach", "bare fists", 1))
    own = at_upgrade(weapon.reach, weapon.upgrade_changes, "reach", weapon_upgrade) if weapon else 1
    return Reach(
        total(
            work,
            "Reach",
            own,
            subclass=added_by(subclass, "melee-range"),
            ring=ring_reach(work, ring_of_accuracy) if ring_of_accuracy else 0,
            buff=int(drive_mech),
        )
    )


reach_098 = in_098(
    reach,
    formula=(
        "The weapon's reach, or 1 for bare fists, plus the subclass's bonus, 1 for Drive Mech and "
        "1 for every 10 upgrades of a Ring of Accuracy, up to +30."
    ),
    examples=(
        Example({"subclass": "joker", "drive_mech": True}, {"reach": 3}, "code"),
        Example({"ring_of_accuracy": 50}, {"reach": 4}, "code"),
    ),
).declare(reach.function)
