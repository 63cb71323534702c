"""The inputs of Shattered's combat rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from rules.combat import controls
from rules.combat.gear import Armor, LevelledWeapon, Wand, Weapon
from rules.combat.loadout import Encounter, Loadout
from rules.combat.records import ClassChoice, Named, SubclassChoice, Talent
from rules.engine import Choice, Chosen, Flag, Number, Pick, Picks
from rules.shattered.controls import LEVEL

# The game caps neither strength nor upgrades. This is far past what a run can reach.
MOST = 100
MOST_RING = 30
INSPIRATION_POINTS = 2

MOB = Pick("Enemy", "mobs", start="marsupial-rat", where=controls.OPPONENTS)
WEAPON = Pick("Weapon", "items", start="dagger", where=controls.WEAPONS)
ARMOR = Pick("Armor", "items", start="cloth-armor", where=controls.ARMORS)
UPGRADE = Number("Upgrade", 0, MOST)
NEEDED_STRENGTH = Number("Strength", 1, MOST, controls.NEEDED_STRENGTH_HELP)

_WANDS = {"category": ("wand",)}
_WEAPON = Pick(
    "Weapon",
    "items",
    "If blank, unarmed. A wand is zapped until it is empty.",
    WEAPON.start,
    {"category": (*controls.WEAPONS["category"], "wand")},
)
_ARMOR = Pick("Armor", "items", "If blank, none.", ARMOR.start, controls.ARMORS)
_WAND = Pick("Wand", "items", "Zapped until it is empty, before the weapon is used.", where=_WANDS)
_CLASS = Pick("Class", "classes", "If blank, the subclass's, or else the Warrior.")
_TRINKET = Pick("Trinket", "items", where={"category": ("trinket",)})
_ENCHANTMENTS = {"category": ("enchantment", "weapon curse")}
_GLYPHS = {"category": ("glyph", "armor curse")}
_BUFFS = {"category": ("buff", "debuff", "neutral")}
_AMOUNT = Number("Amount", 1, 1000)
_BUFF_HELP = "With commas between them. Those that have an amount take it after a colon."
_YOUR_BUFFS = Picks(
    "Your buffs and debuffs", "effects", _BUFF_HELP, where=_BUFFS, side="hero", amount=_AMOUNT
)
_ITS_BUFFS = replace(_YOUR_BUFFS, label="Its buffs and debuffs", side="enemy")
_TALENTS = Picks(
    "Talents",
    "talents",
    "With their points, as in strongman:3,point-blank:1.",
    amount=Number("Points", 0, 100),
)
_INSPIRED = Flag("Divine Inspiration", f"Lets a tier take {INSPIRATION_POINTS} more talent points.")
_SEAL = Flag("Broken Seal", "It is on your armor, and ready.")
_WAITED = Flag("You have just waited", "For Hold Fast and Patient Strike.")
_POINT_BLANK = Flag("Thrown at point blank", "Otherwise a thrown weapon flies from a distance.")
_CHAMPION = Pick("Champion", "effects", where={"category": ("champion",)})
_MOB_WEAPON = Pick("Statue's weapon", "items", where={"category": ("melee weapon",)})
_MOB_ARMOR = Pick("Statue's armor", "items", where=controls.ARMORS)


@dataclass(frozen=True, kw_only=True)
class ShatteredLoadout(Loadout):
    level: Annotated[int, LEVEL] = 1
    strength: Annotated[int | None, Number("Strength", 1, MOST, controls.STRENGTH_HELP)] = None
    hp: Annotated[int | None, Number("Your HP now", 1, 1000, controls.HP_HELP)] = None
    weapon: Annotated[Weapon | LevelledWeapon | Wand | None, _WEAPON] = None
    weapon_upgrade: Annotated[int, Number("Weapon upgrade", 0, MOST)] = 0
    armor: Annotated[Armor | None, _ARMOR] = None
    armor_upgrade: Annotated[int, Number("Armor upgrade", 0, MOST)] = 0
    hero_class: Annotated[ClassChoice | None, _CLASS] = None
    subclass: Annotated[SubclassChoice | None, Pick("Subclass", "subclasses")] = None
    weapon_augment: Annotated[str | None, Choice("Weapon augment", ("speed", "damage"))] = None
    enchantment: Annotated[Named | None, Pick("Enchantment", "effects", where=_ENCHANTMENTS)] = None
    armor_augment: Annotated[str | None, Choice("Armor augment", ("evasion", "defense"))] = None
    glyph: Annotated[Named | None, Pick("Glyph", "effects", where=_GLYPHS)] = None
    seal: Annotated[bool, _SEAL] = False
    ring: Annotated[Named | None, Pick("Ring", "items", where=controls.RINGS)] = None
    ring_upgrade: Annotated[int, Number("Ring upgrade", 0, MOST_RING)] = 0
    ring_cursed: Annotated[bool, Flag("The ring is cursed")] = False
    second_ring: Annotated[Named | None, Pick("Second ring", "items", where=controls.RINGS)] = None
    second_ring_upgrade: Annotated[int, Number("Second ring upgrade", 0, MOST_RING)] = 0
    second_ring_cursed: Annotated[bool, Flag("The second ring is cursed")] = False
    trinket: Annotated[Named | None, _TRINKET] = None
    trinket_upgrade: Annotated[int, Number("Trinket upgrade", 0, 3)] = 0
    wand: Annotated[Wand | None, _WAND] = None
    wand_upgrade: Annotated[int, Number("Wand upgrade", 0, MOST)] = 0
    talents: Annotated[Sequence[Chosen[Talent]] | None, _TALENTS] = None
    inspired: Annotated[bool, _INSPIRED] = False
    buffs: Annotated[Sequence[Chosen[Named]] | None, _YOUR_BUFFS] = None
    waited: Annotated[bool, _WAITED] = False
    challenges: Annotated[Sequence[Chosen[Named]] | None, Picks("Challenges", "challenges")] = None
    ascension: Annotated[bool, Flag("Ascension", "You carry the Amulet up.")] = False

    @property
    def class_slug(self) -> str:
        if self.hero_class:
            return self.hero_class.slug
        return self.subclass.hero_class if self.subclass else "warrior"

    @property
    def spent(self) -> list[tuple[Talent, int]]:
        """A talent without a number has all its points."""
        given = [(t, t.max_points if n is None else n) for t, n in self.talents or ()]
        return [(talent, points) for talent, points in given if points]

    @property
    def zapped(self) -> tuple[Wand, int] | None:
        """The wand, and its upgrade."""
        if isinstance(self.weapon, Wand):
            return self.weapon, self.weapon_upgrade
        return (self.wand, self.wand_upgrade) if self.wand else None


@dataclass(frozen=True, kw_only=True)
class ShatteredEncounter(Encounter):
    depth: Annotated[int | None, Number("Depth", 1, 26, controls.DEPTH_HELP)] = None
    surprise: Annotated[bool, controls.SURPRISE] = False
    point_blank: Annotated[bool, _POINT_BLANK] = False
    mob_level: Annotated[int | None, controls.MOB_LEVEL] = None
    mob_hp: Annotated[int | None, controls.MOB_HP] = None
    champion: Annotated[Named | None, _CHAMPION] = None
    mob_buffs: Annotated[Sequence[Chosen[Named]] | None, _ITS_BUFFS] = None
    mob_weapon: Annotated[Weapon | None, _MOB_WEAPON] = None
    mob_weapon_upgrade: Annotated[int, Number("Statue's weapon upgrade", 0, MOST)] = 0
    mob_enchantment: Annotated[
        Named | None, Pick("Statue's enchantment", "effects", where={"category": ("enchantment",)})
    ] = None
    mob_armor: Annotated[Armor | None, _MOB_ARMOR] = None
    mob_armor_upgrade: Annotated[int, Number("Statue's armor upgrade", 0, MOST)] = 0
    mob_glyph: Annotated[
        Named | None, Pick("Statue's glyph", "effects", where={"category": ("glyph",)})
    ] = None
