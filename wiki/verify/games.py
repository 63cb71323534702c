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
    ),
}

MOB = "Mob"
WEAPON = "Weapon"
MISSILE = "MissileWeapon"
ARMOR = "Armor"
