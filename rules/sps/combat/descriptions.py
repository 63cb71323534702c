"""The texts, sources and worked examples of SPS's combat rules."""

from dataclasses import replace

from rules.editions import SPS_094
from rules.engine import Example, Rule, Sweep
from rules.sps.combat.ruleset import EDITIONS

ENCOUNTER = ("depth", "surprise", "kills", "gold", "mob_level")
BASICS = (
    "mob",
    "level",
    "strength",
    "hp",
    "weapon",
    "weapon_upgrade",
    "armor",
    "armor_upgrade",
    "skin",
)
BUILD = ("subclass", "ring", "ring_upgrade", "second_ring", "second_ring_upgrade", "mob_hp")
LEFT_OUT = (
    "Hunger: your damage is ×1.2 while overfed, ×0.9 while hungry and ×0.8 while starving.",
    "Enchantments, glyphs, buffs and challenges.",
)

ARMOR_BLOCK = Rule(
    slug="armor-block",
    title="Armor block",
    summary="The damage that an armor blocks, and the strength that it needs, at any upgrade.",
    group="Combat",
    editions=EDITIONS,
    record="mechanics/combat",
    formula="Each upgrade adds the armor's own steps to its least and most block.",
    sources=(
        "code:items/armor/Armor.java#drRoll",
        "code:items/armor/normalarmor/NormalArmor.java#upgrade",
    ),
    leaves_out=(
        "Too little Strength: from 3 points short, an armor blocks nothing.",
        "The lower Strength need of Warriors and Artisans.",
        "Glyphs and buffs.",
    ),
    sweep=Sweep("upgrade", range(31), ("min", "max")),
    examples=(
        Example(
            {"armor": "cloth-armor", "upgrade": 10},
            {"min": 10, "max": 34, "strength": 10, "evasion_factor": 2},
            "code",
            SPS_094,
        ),
    ),
)

WEAPON_DAMAGE = Rule(
    slug="weapon-damage",
    title="Weapon damage",
    summary="The damage, speed and strength need of a weapon at any upgrade level.",
    group="Combat",
    editions=EDITIONS,
    record="mechanics/combat",
    formula=(
        "Each upgrade adds the weapon's own steps to its least and most damage. Each spare point"
        " of Strength adds 1, except to guns and bows. Each missing point divides accuracy by 1.5"
        " and makes attacks take 1.2 times as long."
    ),
    sources=(
        "sps-heroes#All classes and skins",
        "code:items/weapon/Weapon.java#damageRoll",
        "code:items/weapon/melee/MeleeWeapon.java#upgrade",
        "code:items/weapon/guns/GunWeapon.java#damageRoll2",
    ),
    leaves_out=(
        "Misses and the enemy's armor.",
        "The lower Strength need of Rogues and Artisans.",
        "Rings and subclasses.",
        *LEFT_OUT,
    ),
    sweep=Sweep("upgrade", range(31), ("max", "mean_per_turn")),
    examples=(
        Example(
            {"weapon": "lzayois-thousand-knives", "upgrade": 2},
            {"min": 4, "max": 8, "min_per_turn": 16, "max_per_turn": 32},
            "docs",
            SPS_094,
        ),
        Example({"weapon": "boomerang", "upgrade": 1}, {"min": 5, "max": 11}, "docs", SPS_094),
        Example({"weapon": "centaur-bow", "upgrade": 1}, {"min": 7, "max": 13}, "docs", SPS_094),
        Example(
            {"weapon": "lzayois-thousand-knives", "upgrade": 1},
            {"min": 3, "max": 6, "min_per_turn": 12, "max_per_turn": 24},
            "code",
            SPS_094,
        ),
        Example(
            {"weapon": "lzayois-thousand-knives", "upgrade": 10},
            {"min": 12, "max": 33, "mean_per_turn": 90},
            "code",
            SPS_094,
        ),
        Example({"weapon": "halberd"}, {"min": 5, "max": 49, "strength": 18}, "code", SPS_094),
        Example(
            {"weapon": "dagger", "upgrade": 5, "strength": 13},
            {"min": 14, "max": 23, "accuracy": 2},
            "code",
            SPS_094,
        ),
    ),
)

DAMAGE_PER_TURN = Rule(
    slug="damage-per-turn",
    title="Damage a turn",
    summary="What a weapon deals to an enemy each turn, after misses, armor and attack time.",
    group="Combat",
    editions=EDITIONS,
    record="mechanics/combat",
    formula="Chance to hit × mean damage after armor / turns an attack takes.",
    sources=("code:actors/Char.java#attack", "code:actors/hero/Hero.java#attackDelay"),
    leaves_out=(
        "Reach, reloading, running out of things to throw, and effects that a hit causes.",
        *LEFT_OUT,
    ),
    documented=False,
    folded=(*ENCOUNTER, *BUILD, "hp", "weapon_upgrade", "armor", "armor_upgrade"),
    first=("mob", "weapon", "upgrade", "strength", "level", "skin", *ENCOUNTER),
    sweep=Sweep("upgrade", range(31), ("damage_per_turn",)),
    examples=(
        Example(
            {"mob": "marsupial-rat", "weapon": "dagger"},
            {"damage_per_turn": 0.85 * 4.52, "strength": 10},
            "code",
            SPS_094,
        ),
    ),
)

FIGHT = Rule(
    slug="fight",
    title="Fight an enemy",
    summary="The chance to win, the HP that it costs, and whether you can die before your move.",
    group="Combat",
    editions=EDITIONS,
    record="mechanics/combat",
    formula=(
        "Accuracy A hits evasion E with chance 1 − E / 2A, or A / 2E if E is higher. A hit deals"
        " a damage roll less an armor roll, and at least 1. Most rolls favor their middle."
    ),
    sources=(
        "code:actors/Char.java#attack",
        "code:actors/Char.java#hit",
        "code:actors/hero/Hero.java#drRoll",
        "code:items/weapon/Weapon.java#damageRoll",
        "code:items/armor/Armor.java#drRoll",
    ),
    leaves_out=("Healing, and effects that a hit causes.", *LEFT_OUT),
    documented=False,
    slow=True,
    folded=(*ENCOUNTER, *BUILD),
    first=(*BASICS, *ENCOUNTER),
    sweep=Sweep("level", (1, 5, 10, 20, 30), ("hit_chance", "mob_hit_chance")),
    examples=(
        Example(
            {"mob": "marsupial-rat", "weapon": "dagger", "armor": "cloth-armor"},
            {"hit_chance": 0.85, "mean_damage": 4.52, "mob_hit_chance": 0.3, "mob_max_damage": 6},
            "code",
            SPS_094,
        ),
        Example(
            {"mob": "gnoll-king", "weapon": "dagger", "weapon_upgrade": 50},
            {"mean_damage": 14.5, "max_damage": 19},
            "code",
            SPS_094,
        ),
        Example(
            {"mob": "marsupial-rat", "skin": "protoss", "weapon": "dagger"},
            {"mean_damage": 5.5, "max_damage": 10},
            "code",
            SPS_094,
        ),
        Example(
            {"mob": "marsupial-rat", "skin": "mech", "level": 2, "depth": 4},
            {"hit_chance": 0.5, "mob_hit_chance": 1, "mob_max_damage": 7},
            "code",
            SPS_094,
        ),
        Example(
            {"mob": "evil-eye", "depth": 22, "armor": "cloth-armor", "armor_upgrade": 5},
            {"mob_max_damage": None, "worst_hit": 42, "worst_hit_kills": True},
            "code",
            SPS_094,
        ),
        Example({"mob": "mimic", "depth": 3}, {"hit_chance": 0.7}, "code", SPS_094),
    ),
)


FIGHT_ODDS = replace(
    FIGHT,
    slug="fight-odds",
    title="Quick odds of a fight",
    summary="The chance to win and its cost from a few hundred fights, for rating many matchups.",
    sweep=replace(FIGHT.sweep, outputs=("win_chance",)),
    examples=(
        Example(
            {"mob": "marsupial-rat", "weapon": "dagger"}, {"mean_damage": 4.52}, "code", SPS_094
        ),
    ),
)
