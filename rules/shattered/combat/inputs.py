"""The inputs of Shattered's combat rules."""

from dataclasses import dataclass
from typing import Annotated

from rules.combat import controls
from rules.combat.gear import Armor, Weapon
from rules.combat.loadout import Encounter, Loadout, Named
from rules.engine import Flag, Number, Pick
from rules.shattered.controls import LEVEL

# The game caps neither strength nor upgrades. This is far past what a run can reach.
MOST = 100

MOB = Pick("Enemy", "mobs", start="marsupial-rat", where=controls.OPPONENTS)
WEAPON = Pick("Weapon", "items", start="dagger", where=controls.WEAPONS)
ARMOR = Pick("Armor", "items", start="cloth-armor", where=controls.ARMORS)
UPGRADE = Number("Upgrade", 0, MOST)
NEEDED_STRENGTH = Number("Strength", 1, MOST, controls.NEEDED_STRENGTH_HELP)

_WEAPON = Pick("Weapon", "items", "If blank, unarmed.", WEAPON.start, controls.WEAPONS)
_ARMOR = Pick("Armor", "items", "If blank, none.", ARMOR.start, controls.ARMORS)
_POINT_BLANK = Flag("Thrown at point blank", "Otherwise a thrown weapon flies from a distance.")


@dataclass(frozen=True, kw_only=True)
class ShatteredLoadout(Loadout):
    level: Annotated[int, LEVEL] = 1
    strength: Annotated[int | None, Number("Strength", 1, MOST, controls.STRENGTH_HELP)] = None
    hp: Annotated[int | None, Number("Your HP now", 1, 1000, controls.HP_HELP)] = None
    weapon: Annotated[Weapon | None, _WEAPON] = None
    weapon_upgrade: Annotated[int, Number("Weapon upgrade", 0, MOST)] = 0
    armor: Annotated[Armor | None, _ARMOR] = None
    armor_upgrade: Annotated[int, Number("Armor upgrade", 0, MOST)] = 0
    ring: Annotated[Named | None, Pick("Ring", "items", where=controls.RINGS)] = None
    ring_upgrade: Annotated[int, Number("Ring upgrade", 0, MOST)] = 0
    ring_cursed: Annotated[bool, Flag("The ring is cursed")] = False
    second_ring: Annotated[Named | None, Pick("Second ring", "items", where=controls.RINGS)] = None
    second_ring_upgrade: Annotated[int, Number("Second ring upgrade", 0, MOST)] = 0
    second_ring_cursed: Annotated[bool, Flag("The second ring is cursed")] = False


@dataclass(frozen=True, kw_only=True)
class ShatteredEncounter(Encounter):
    depth: Annotated[int | None, Number("Depth", 1, 26, controls.DEPTH_HELP)] = None
    surprise: Annotated[bool, controls.SURPRISE] = False
    point_blank: Annotated[bool, _POINT_BLANK] = False
    mob_level: Annotated[int | None, controls.MOB_LEVEL] = None
