"""Inputs that the combat rules share."""

from rules.engine import Flag, Number, Pick

WEAPONS = {"category": ("melee weapon", "thrown weapon", "missile weapon", "gun")}
ARMORS = {"category": ("armor",)}
OPPONENTS = {"role": ("enemy", "rare variant", "miniboss", "boss", "minion", "neutral")}

# Neither game caps strength or upgrades. Shattered's limits are far past what a run can reach.
SPS_MOST, SHATTERED_MOST = 1000, 100

_STRENGTH_HELP = "If blank, starting strength."
SPS_STRENGTH = Number("Strength", 1, SPS_MOST, _STRENGTH_HELP)
SHATTERED_STRENGTH = Number("Strength", 1, SHATTERED_MOST, _STRENGTH_HELP)
SHATTERED_UPGRADE = Number("Upgrade", 0, SHATTERED_MOST)

_DEPTH_HELP = "If blank, the enemy's first floor."
SPS_DEPTH = Number("Depth", 1, 100, _DEPTH_HELP)
SHATTERED_DEPTH = Number("Depth", 1, 26, _DEPTH_HELP)

SKIN = Pick("Skin", "skins", "If blank, no class or skin bonuses.")
KILLS = Number("Kills", 0, 1000, "For an enemy that grows with kills of its kind.")
GOLD = Number("Gold", 1, 1_000_000, "For an enemy that grows with the gold that you carry.")
MOB_LEVEL = Number("Enemy's level", 0, 100, "For an enemy that has a level of its own.")
SELDOM_NEEDED = ("depth", "surprise", "point_blank", "kills", "gold", "mob_level")
SURPRISE = Flag("Surprise attack", "The enemy has not seen you.")
POINT_BLANK = Flag("Thrown at point blank", "Otherwise a thrown weapon flies from a distance.")

SPS_LEFT_OUT = (
    "Hunger: your damage is ×1.2 while overfed, ×0.9 while hungry and ×0.8 while starving.",
    "Rings, enchantments, glyphs, subclasses, buffs and challenges.",
)
SHATTERED_LEFT_OUT = (
    "Rings, augments, enchantments, glyphs, talents, subclasses and buffs.",
    "Shielding, such as the Warrior's seal. Champions, challenges and the ascent.",
)
