"""Declares 0.9.8's combat rules: 0.9.4's functions, with texts and examples of their own."""

from rules.combat.armor_block import sps_armor_block
from rules.combat.damage_per_turn import sps_damage_per_turn
from rules.combat.fight import sps_fight, sps_fight_odds
from rules.combat.weapon_damage import sps_weapon_damage
from rules.engine import Example
from rules.sps.revisions import in_098

LEFT_OUT = (
    "Hunger. Overfed, you have ×2 accuracy, ×1.5 evasion, ×1.2 damage and 1 more Strength. Hungry,"
    " you deal ×0.9. Starving, you have ×0.75 of the first two, ×0.8 damage and 1 less Strength.",
    "Enchantments, glyphs, buffs and challenges.",
)
HIT_SOURCES = (
    "code:actors/Char.java#damage",
    "code:actors/hero/Hero.java#damageRoll",
    "code:actors/hero/Hero.java#attackProc",
    "code:actors/mobs/Mob.java#defenseProc",
    "code:items/weapon/guns/GunWeapon.java",
    "code:items/weapon/ranges/RangeWeapon.java",
)
RAT = {"mob": "marsupial-rat", "depth": 1}

in_098(
    sps_armor_block,
    formula=sps_armor_block.formula,
    leaves_out=(
        "Strength: each spare point blocks 1 more, and with any point missing the block is ×0.8.",
        "The lower Strength need of Warriors and Artisans.",
        "Magic damage, which has a block of its own.",
        "Glyphs and buffs.",
    ),
    examples=(
        Example({"armor": "cloth-armor", "upgrade": 10}, {"min": 10, "max": 34}, "code"),
        Example({"armor": "plate-armor"}, {"max": 44, "strength": 20}, "code"),
    ),
).declare(sps_armor_block.function)

in_098(
    sps_weapon_damage,
    formula=(
        "Each upgrade adds the weapon's own steps to its least and most damage. Each spare point"
        " of Strength adds 1, and with any point missing the damage is ×0.8; guns and bows get"
        " neither. Each missing point divides accuracy by 1.5 and makes attacks take 1.2 times as"
        " long."
    ),
    sources=(
        "code:items/weapon/Weapon.java#damageRoll",
        "code:items/weapon/melee/MeleeWeapon.java#upgrade",
        "code:items/weapon/guns/GunWeapon.java#damageRoll2",
        "code:items/weapon/ranges/RangeWeapon.java#damageRoll2",
    ),
    leaves_out=(
        "Misses, and the enemy's armor and type.",
        "Classes, subclasses and rings.",
        "Melee swings of a gun or a bow.",
        *LEFT_OUT,
    ),
    examples=(
        Example({"weapon": "dagger", "upgrade": 5, "strength": 13}, {"min": 14, "max": 23}, "code"),
        Example({"weapon": "dagger", "strength": 9}, {"min": 0, "max": 8, "mean": 4}, "code"),
        Example({"weapon": "wooden-bow", "upgrade": 3}, {"min": 7, "max": 10}, "code"),
        Example({"weapon": "wooden-bow", "strength": 9}, {"max": 7, "delay": 1.2}, "code"),
    ),
).declare(sps_weapon_damage.function)

in_098(
    sps_damage_per_turn,
    formula=sps_damage_per_turn.formula,
    sources=(*sps_damage_per_turn.sources, *HIT_SOURCES),
    leaves_out=(sps_damage_per_turn.leaves_out[0], *LEFT_OUT),
    examples=(
        Example({**RAT, "weapon": "dagger"}, {"damage_per_turn": 0.85 * 4.52}, "code"),
        Example({**RAT, "weapon": "wooden-bow"}, {"damage_per_turn": 0.85 * 4.5}, "code"),
        Example(
            {**RAT, "weapon": "gunslinger-pistol"},
            {"hit_chance": 1 - 3 / 26, "mean_damage": 5 + 2.2},
            "code",
        ),
    ),
).declare(sps_damage_per_turn.function)

_fight = in_098(
    sps_fight,
    formula=(
        f"{sps_fight.formula} Spare Strength adds to both rolls. Energy damage passes armor, and"
        " the enemy's cap and type apply to all that it takes. The magic part of an enemy's hit"
        " meets only your armor's magic block."
    ),
    sources=(
        *sps_fight.sources,
        "code:actors/hero/Hero.java#damage",
        "code:items/armor/Armor.java#magicdrRoll",
        *HIT_SOURCES,
    ),
    leaves_out=(
        "Healing, and effects that a hit causes.",
        *LEFT_OUT,
    ),
    examples=(
        Example(
            {**RAT, "weapon": "dagger", "armor": "cloth-armor", "strength": 12},
            {"hit_chance": 0.85, "mean_damage": 6.5, "mob_hit_chance": 0.3, "mob_max_damage": 4},
            "code",
        ),
        Example(
            {**RAT, "skin": "classic-ascetic", "weapon": "dagger"},
            {"mean_damage": 4.52 + 3, "max_damage": 12},
            "code",
        ),
        Example(
            {**RAT, "weapon": "dagger", "ring": "ring-of-force", "ring_upgrade": 10},
            {"max_damage": 21},
            "code",
        ),
        Example(
            {"mob": "troll-warrior", "weapon": "dagger", "weapon_upgrade": 10},
            {"max_damage": 15},
            "code",
        ),
    ),
).declare(sps_fight.function)

in_098(
    sps_fight_odds,
    formula=_fight.formula,
    sources=_fight.sources,
    leaves_out=_fight.leaves_out,
    examples=(Example({**RAT, "weapon": "dagger", "strength": 12}, {"mean_damage": 6.5}, "code"),),
).declare(sps_fight_odds.function)
