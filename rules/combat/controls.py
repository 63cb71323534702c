"""Inputs that the games' combat rules share."""

from rules.engine import Flag, Number

WEAPONS = {"category": ("melee weapon", "thrown weapon", "missile weapon", "gun")}
ARMORS = {"category": ("armor",)}
RINGS = {"category": ("ring",)}
OPPONENTS = {"role": ("enemy", "rare variant", "miniboss", "boss", "minion", "neutral")}

HP_HELP = "If blank, full health."
STRENGTH_HELP = "If blank, starting strength."
NEEDED_STRENGTH_HELP = "If blank, just what the weapon needs."
DEPTH_HELP = "If blank, the enemy's first floor."

MOB_LEVEL = Number("Enemy's level", 0, 100, "For an enemy that has a level of its own.")
MOB_HP = Number("Enemy's HP now", 1, 1_000_000, HP_HELP)
SURPRISE = Flag("Surprise attack", "The enemy has not seen you.")
