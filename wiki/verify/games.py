"""What each game's code calls things."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Game:
    package: str
    mob_accuracy: str
    mob_evasion: str
    # False if the immovable type only means that it cannot be pushed or teleported.
    immovable_mobs_stand: bool
    # The almanac's field for each method that takes the item's owner.
    weapon_methods: dict[str, str]
    armor_methods: dict[str, str]
    # True if a weapon's methods take any character, and not only the hero.
    anyone_wields: bool
    # True if upgrade() changes the stats themselves, rather than a level that they are made from.
    upgrades_accumulate: bool
    # Random.Int(a, b) with b below a: True if it rolls downward from a, False if it gives a.
    rolls_backward: bool
    # The almanac's field for each method that gives an item's worth.
    worth_methods: dict[str, str]
    # The window whose sell() turns some classes away, whatever their price.
    refusing_window: str | None
    # Wands that roll their damage at another level than their own, even against one target.
    off_level_wands: tuple[str, ...]
    # The kinds of record whose numbers its code states in a form that can be read.
    kinds: tuple[str, ...]
    # True if its journal lists what the game holds, in the way that `catalog.py` reads.
    has_catalog: bool


GAMES = {
    "shattered": Game(
        package="com.shatteredpixel.shatteredpixeldungeon",
        mob_accuracy="attackSkill",
        mob_evasion="defenseSkill",
        immovable_mobs_stand=True,
        weapon_methods={
            "accuracy": "accuracyFactor",
            "delay": "delayFactor",
            "reach": "reachFactor",
        },
        armor_methods={},
        anyone_wields=True,
        upgrades_accumulate=False,
        rolls_backward=False,
        worth_methods={"value": "value", "energy_value": "energyVal"},
        refusing_window=None,
        off_level_wands=(),
        kinds=("mobs", "items", "talents", "recipes"),
        has_catalog=True,
    ),
    "sps": Game(
        package="com.hmdzl.spspd",
        mob_accuracy="hitSkill",
        mob_evasion="evadeSkill",
        immovable_mobs_stand=False,
        weapon_methods={
            "accuracy": "acuracyFactor",
            "delay": "speedFactor",
            "reach": "reachFactor",
        },
        armor_methods={
            "evasion_factor": "dexterityFactor",
            "stealth": "stealthFactor",
            "energy_base": "energyFactor",
        },
        anyone_wields=False,
        upgrades_accumulate=True,
        rolls_backward=True,
        worth_methods={"value": "price"},
        refusing_window="windows.WndTradeItem",
        off_level_wands=("WandOfDisintegration", "WandOf13"),
        kinds=("mobs", "items"),
        has_catalog=False,
    ),
}

MOB = "Mob"
WEAPON = "Weapon"
MELEE = "MeleeWeapon"
MISSILE = "MissileWeapon"
ARMOR = "Armor"
ITEM = "Item"
FOOD = "Food"
WAND = "Wand"
RECIPE = "Recipe"
