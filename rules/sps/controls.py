"""Inputs that many SPS rules share. The game caps neither levels nor upgrades."""

from rules.engine import Flag, Number, Pick

_NOT_WORN = "Its upgrade. Leave it blank if you wear none."

LEVEL = Number("Hero level", 1, 1000)
UPGRADE = Number("Upgrade", 0, 1000)
WEAPON_UPGRADE = Number("Weapon upgrade", 0, 1000)
MAGIC_POWER = Number("Magic Power", 0, 10_000)
MAX_HP = Number("Your max HP", 1, 1_000_000)
ENEMY_MAX_HP = Number("Enemy's max HP", 1, 1_000_000)
HIT = Number("Damage of a plain hit", 1, 1_000_000)
INCOMING_HIT = Number("Damage of the enemy's hit", 1, 1_000_000, "After your armor.")
BOSS = Flag("Boss or miniboss")

SKIN = Pick("Skin", "skins")
HERO_CLASS = Pick("Class", "classes")
SUBCLASS = Pick("Subclass", "subclasses")
ARMOR = Pick("Armor", "items", where={"category": ("armor",)})
WEAPON_CATEGORIES = ("melee weapon", "thrown weapon", "missile weapon", "gun")

LEVELS = range(1, 31)
# In 0.9.8 every skill changes at this level, so charts of skills run past it.
SKILL_UPGRADE_LEVEL = 56
SKILL_LEVELS = (*range(10, 56, 5), SKILL_UPGRADE_LEVEL, 60, 65, 70)
UPGRADES = range(0, 41, 2)
HIT_POINTS = range(20, 401, 20)
HITS = range(5, 101, 5)


def ring(name: str) -> Number:
    return Number(f"Ring of {name}", 0, 1000, _NOT_WORN)
