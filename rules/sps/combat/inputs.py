"""The inputs of SPS's combat rules."""

from dataclasses import dataclass
from typing import Annotated

from rules.combat import controls
from rules.combat.gear import Armor, Weapon
from rules.combat.heroes import FightingSkin
from rules.combat.loadout import Encounter, Loadout
from rules.combat.records import Named, SubclassChoice
from rules.engine import Number, Pick
from rules.sps.controls import LEVEL

# The game caps neither strength nor upgrades.
MOST = 1000
MOST_RING = 100

MOB = Pick("Enemy", "mobs", start="marsupial-rat", where=controls.OPPONENTS)
WEAPON = Pick("Weapon", "items", start="dagger", where=controls.WEAPONS)
ARMOR = Pick("Armor", "items", start="cloth-armor", where=controls.ARMORS)
NEEDED_STRENGTH = Number("Strength", 1, MOST, controls.NEEDED_STRENGTH_HELP)

_WEAPON = Pick("Weapon", "items", "If blank, unarmed.", WEAPON.start, controls.WEAPONS)
_ARMOR = Pick("Armor", "items", "If blank, none.", ARMOR.start, controls.ARMORS)
_SKIN = Pick("Skin", "skins", "If blank, no class or skin bonuses.")
_KILLS = Number("Kills", 0, 1000, "For an enemy that grows with kills of its kind.")
_GOLD = Number("Gold", 1, 1_000_000, "For an enemy that grows with the gold that you carry.")


@dataclass(frozen=True, kw_only=True)
class SpsLoadout(Loadout):
    level: Annotated[int, LEVEL] = 1
    strength: Annotated[int | None, Number("Strength", 1, MOST, controls.STRENGTH_HELP)] = None
    hp: Annotated[int | None, Number("Your HP now", 1, 20_000, controls.HP_HELP)] = None
    weapon: Annotated[Weapon | None, _WEAPON] = None
    weapon_upgrade: Annotated[int, Number("Weapon upgrade", 0, MOST)] = 0
    armor: Annotated[Armor | None, _ARMOR] = None
    armor_upgrade: Annotated[int, Number("Armor upgrade", 0, MOST)] = 0
    skin: Annotated[FightingSkin | None, _SKIN] = None
    subclass: Annotated[SubclassChoice | None, Pick("Subclass", "subclasses")] = None
    ring: Annotated[Named | None, Pick("Ring", "items", where=controls.RINGS)] = None
    ring_upgrade: Annotated[int, Number("Ring upgrade", 0, MOST_RING)] = 0
    second_ring: Annotated[Named | None, Pick("Second ring", "items", where=controls.RINGS)] = None
    second_ring_upgrade: Annotated[int, Number("Second ring upgrade", 0, MOST_RING)] = 0


@dataclass(frozen=True, kw_only=True)
class SpsEncounter(Encounter):
    depth: Annotated[int | None, Number("Depth", 1, 100, controls.DEPTH_HELP)] = None
    surprise: Annotated[bool, controls.SURPRISE] = False
    kills: Annotated[int | None, _KILLS] = None
    gold: Annotated[int | None, _GOLD] = None
    mob_level: Annotated[int | None, controls.MOB_LEVEL] = None
    mob_hp: Annotated[int | None, controls.MOB_HP] = None

    @property
    def variables(self) -> dict[str, int | None]:
        return super().variables | {"kills": self.kills, "gold": self.gold}
