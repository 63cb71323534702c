"""The Strength that gear needs, and what more or less of it does."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Pick, Rule, Sweep, Work, output
from rules.sps.controls import HERO_CLASS, SUBCLASS, UPGRADE, WEAPON_CATEGORIES
from rules.sps.handling import UpgradeChange, at_upgrade
from rules.sps.revisions import in_098
from rules.sps.subclasses import require_own_subclass
from rules.sps.sums import total

STRENGTH = Number("Your Strength", 1, 1000)
GEAR = Pick(
    "Weapon or armor", "items", start="glaive", where={"category": (*WEAPON_CATEGORIES, "armor")}
)


@dataclass(frozen=True)
class Gear:
    slug: str
    category: str
    strength: int
    excess_strength: bool | None = None
    upgrade_changes: tuple[UpgradeChange, ...] = ()


@dataclass(frozen=True)
class Bearer:
    slug: str
    weapon_strength_relief: int | None = None
    armor_strength_relief: int | None = None

    def relief(self, gear: Gear) -> int:
        reliefs = {"melee weapon": self.weapon_strength_relief, "armor": self.armor_strength_relief}
        return reliefs.get(gear.category) or 0


@dataclass(frozen=True, kw_only=True)
class BearerSubclass(Bearer):
    hero_class: str


@dataclass(frozen=True)
class Burden:
    needed: int = output("Strength needed", main=True, less=True)
    missing: int = output("Strength missing", main=True, less=True)
    bonus_damage: int | None = output("Damage from spare Strength", "bonus", main=True)
    accuracy: float | None = output("Accuracy", "factor")
    delay: float | None = output("Attack time", "factor", less=True)
    dodging: float | None = output("Armor's dodging and Stealth", "factor")
    block: int | None = output("Armor's block", "factor")


def _shortfall(
    work: Work,
    item: Gear,
    upgrade: int,
    strength: int,
    hero_class: Bearer | None,
    subclass: BearerSubclass | None,
) -> tuple[int, int]:
    """The Strength that the item needs of this hero, and how much of it is missing."""
    if hero_class and subclass:
        require_own_subclass(hero_class.slug, subclass.slug, subclass.hero_class)
    listed = at_upgrade(item.strength, item.upgrade_changes, "strength", upgrade)
    relief = max((each.relief(item) for each in (hero_class, subclass) if each), default=0)
    needed = total(work, "Strength needed", listed, perk=-relief if listed > relief else 0)
    missing = work.step("Missing", f"max(0, {needed} − {strength})", max(0, needed - strength))
    return needed, missing


@Rule(
    slug="strength-requirement",
    title="Strength requirement",
    summary="The Strength that a weapon or armor needs, and the bonus or penalty for yours.",
    group="Hero",
    editions=(SPS_094,),
    record="mechanics/excess-strength",
    formula=(
        "A class or subclass can lower the requirement. Each spare point adds 1 damage to melee "
        "and thrown weapons. Each missing point divides accuracy by 1.5 and makes attacks take "
        "1.2 times as long. For armor it divides dodging and Stealth by 1.5, and three missing "
        "points leave no block."
    ),
    sources=(
        "sps-heroes#All classes and skins",
        "code:items/weapon/Weapon.java#damageRoll",
        "code:items/armor/Armor.java#drRoll",
    ),
    leaves_out=(
        "Penalties for guns and missile weapons.",
        "A Huntress throws at full speed with 2 points missing.",
    ),
    sweep=Sweep("strength", range(6, 26), ("missing", "bonus_damage")),
    examples=(
        Example({"item": "dagger", "strength": 13}, {"needed": 10, "bonus_damage": 3}),
        Example({"item": "dagger", "hero_class": "rogue"}, {"needed": 8, "bonus_damage": 2}),
        Example({"item": "dagger", "subclass": "artisan"}, {"needed": 8}),
        Example({"item": "cloth-armor", "hero_class": "warrior"}, {"needed": 8}),
        Example({"item": "boomerang", "strength": 14}, {"bonus_damage": 0}),
        Example({"item": "boomerang", "strength": 14}, {"bonus_damage": 4}, "code"),
        Example({"item": "dagger", "strength": 8}, {"missing": 2, "delay": 1.44}, "code"),
        Example({"item": "cloth-armor", "strength": 7}, {"block": 0}, "code"),
    ),
).declare
def strength_requirement(
    work: Work,
    item: Annotated[Gear, GEAR],
    upgrade: Annotated[int, UPGRADE] = 0,
    strength: Annotated[int, STRENGTH] = 10,
    hero_class: Annotated[Bearer | None, HERO_CLASS] = None,
    subclass: Annotated[BearerSubclass | None, SUBCLASS] = None,
) -> Burden:
    needed, missing = _shortfall(work, item, upgrade, strength, hero_class, subclass)
    if item.category == "armor":
        dodging = work.step("Dodging and Stealth", f"1 / 1.5^{missing}", 1.5**-missing)
        block = work.step("Block", f"max(0, 1 − floor({missing} / 3))", max(0, 1 - missing // 3))
        return Burden(needed, missing, None, None, None, dodging, block)
    if item.excess_strength:
        spare = max(0, strength - needed)
        bonus = work.step("Bonus damage", f"max(0, {strength} − {needed})", spare)
    else:
        bonus = work.step("Bonus damage", "none for this weapon", 0)
    if item.category not in ("melee weapon", "thrown weapon"):
        return Burden(needed, missing, bonus, None, None, None, None)
    accuracy = work.step("Accuracy", f"1 / 1.5^{missing}", 1.5**-missing)
    delay = work.step("Attack time", f"1.2^{missing}", 1.2**missing)
    return Burden(needed, missing, bonus, accuracy, delay, None, None)


@dataclass(frozen=True)
class SofterBurden:
    needed: int = output("Strength needed", main=True, less=True)
    missing: int = output("Strength missing", main=True, less=True)
    bonus_damage: int | None = output(
        "Damage from spare Strength", "bonus", main=True, optional=True
    )
    bonus_block: int | None = output("Block from spare Strength", "bonus", main=True, optional=True)
    damage: float | None = output("Weapon's damage", "factor", optional=True)
    accuracy: float | None = output("Accuracy", "factor", optional=True)
    delay: float | None = output("Attack time", "factor", less=True, optional=True)
    dodging: float | None = output("Armor's dodging and Stealth", "factor", optional=True)
    block: float | None = output("Armor's block", "factor", optional=True)


@in_098(
    strength_requirement,
    formula=(
        "A class or subclass can lower the requirement. Each spare point adds 1 damage to melee "
        "and thrown weapons, and 1 block to armor. With any point missing, damage or block is "
        "×0.8. Each missing point also divides a weapon's accuracy by 1.5 and makes attacks take "
        "1.2 times as long, or divides an armor's dodging and Stealth by 1.5."
    ),
    examples=(
        Example({"item": "dagger", "strength": 13}, {"bonus_damage": 3, "damage": 1}, "code"),
        Example({"item": "dagger", "strength": 8}, {"damage": 0.8, "delay": 1.44}, "code"),
        Example({"item": "vest", "strength": 12}, {"needed": 9, "bonus_block": 3}, "code"),
        Example({"item": "vest", "strength": 4}, {"missing": 5, "block": 0.8}, "code"),
    ),
).declare
def strength_requirement_098(
    work: Work,
    item: Annotated[Gear, GEAR],
    upgrade: Annotated[int, UPGRADE] = 0,
    strength: Annotated[int, STRENGTH] = 10,
    hero_class: Annotated[Bearer | None, HERO_CLASS] = None,
    subclass: Annotated[BearerSubclass | None, SUBCLASS] = None,
) -> SofterBurden:
    def if_short(label: str, missing: int) -> float:
        return work.step(label, f"with {missing} missing", 0.8 if missing else 1.0)

    if item.category == "armor":
        needed, missing = _shortfall(work, item, upgrade, strength, hero_class, subclass)
        spare = max(0, strength - needed)
        return SofterBurden(
            needed,
            missing,
            bonus_block=work.step("Bonus block", f"max(0, {strength} − {needed})", spare),
            dodging=work.step("Dodging and Stealth", f"1 / 1.5^{missing}", 1.5**-missing),
            block=if_short("Block", missing),
        )
    burden: Burden = strength_requirement.function(
        work, item, upgrade, strength, hero_class, subclass
    )
    return SofterBurden(
        burden.needed,
        burden.missing,
        bonus_damage=burden.bonus_damage,
        # One method gives the bonus and the penalty, so a weapon has both or neither.
        damage=if_short("Damage", burden.missing) if item.excess_strength else None,
        accuracy=burden.accuracy,
        delay=burden.delay,
    )
