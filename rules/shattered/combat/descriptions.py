"""The texts, sources and worked examples of Shattered's combat rules."""

from dataclasses import fields, replace

from rules.editions import SHATTERED_131, SHATTERED_336
from rules.engine import Example, Rule, Sweep
from rules.shattered.combat.inputs import ShatteredEncounter, ShatteredLoadout
from rules.shattered.combat.versions import EDITIONS

ENCOUNTER = ("depth", "surprise", "point_blank", "mob_level")
BASICS = ("mob", "level", "strength", "hp", "weapon", "weapon_upgrade", "armor", "armor_upgrade")
EVERYTHING = [
    field.name for group in (ShatteredLoadout, ShatteredEncounter) for field in fields(group)
]
BEYOND_BASICS = tuple(name for name in EVERYTHING if name not in BASICS)

ARMOR_BLOCK = Rule(
    slug="armor-block",
    title="Armor block",
    summary="The damage that an armor blocks, and the strength that it needs, at any upgrade.",
    group="Combat",
    record="mechanics/combat",
    editions=EDITIONS,
    formula=(
        "At +u, an armor of tier t blocks from u to t × (2 + u)."
        " The strength needed drops at +1, +3, +6, +10 and so on."
    ),
    sources=("code:items/armor/Armor.java#DRMax", "code:items/armor/Armor.java#STRReq"),
    leaves_out=(
        "Too little strength: each missing point takes 2 off the block.",
        "Augments, glyphs and challenges.",
    ),
    sweep=Sweep("upgrade", range(16), ("min", "max")),
    examples=(
        Example(
            {"armor": "plate-armor", "upgrade": 3},
            {"min": 3, "max": 25, "strength": 16},
            "code",
            SHATTERED_131,
        ),
        Example(
            {"armor": "mail-armor", "upgrade": 6},
            {"min": 6, "max": 24, "strength": 11},
            "code",
            SHATTERED_336,
        ),
    ),
)

WEAPON_DAMAGE = Rule(
    slug="weapon-damage",
    title="Weapon damage",
    summary="The damage, speed and strength need of a weapon at any upgrade level.",
    group="Combat",
    record="mechanics/combat",
    editions=EDITIONS,
    formula=(
        "Each upgrade adds the weapon's own steps to its least and most damage. The strength"
        " needed drops at +1, +3, +6, +10 and so on. Spare strength adds a roll from 0 to that"
        " much. Each missing point divides accuracy by 1.5 and makes attacks take 1.2 times as"
        " long."
    ),
    sources=(
        "code:items/weapon/Weapon.java#STRReq",
        "code:items/weapon/melee/MeleeWeapon.java#damageRoll",
        "code:items/weapon/missiles/MissileWeapon.java#damageRoll",
    ),
    leaves_out=(
        "Misses and the enemy's armor.",
        "Rings, augments, enchantments, talents, subclasses and buffs.",
    ),
    sweep=Sweep("upgrade", range(16), ("max", "mean_per_turn")),
    examples=(
        Example(
            {"weapon": "hand-axe", "upgrade": 1, "strength": 12},
            {"min": 3, "max": 16, "strength": 11, "accuracy": 1.32},
            "code",
            SHATTERED_131,
        ),
        Example(
            {"weapon": "shortsword", "strength": 10},
            {"min": 2, "max": 15, "accuracy": 1 / 2.25, "delay": 1.44},
            "code",
            SHATTERED_336,
        ),
    ),
)

DAMAGE_PER_TURN = Rule(
    slug="damage-per-turn",
    title="Damage a turn",
    summary="What a weapon deals to an enemy each turn, after misses, armor and attack time.",
    group="Combat",
    record="mechanics/combat",
    documented=False,
    formula="Chance to hit × mean damage after armor / turns an attack takes.",
    sources=("code:actors/Char.java#attack", "code:actors/hero/Hero.java#attackDelay"),
    folded=(*BEYOND_BASICS, "hp", "weapon_upgrade", "armor", "armor_upgrade"),
    first=("mob", "weapon", "upgrade", "strength", "level", *ENCOUNTER),
    editions=EDITIONS,
    leaves_out=("Reach, blocking, running out of things to throw, and damage over time.",),
    sweep=Sweep("upgrade", range(16), ("damage_per_turn",)),
    examples=(
        Example(
            {"mob": "marsupial-rat", "weapon": "worn-shortsword"},
            {"damage_per_turn": 4.5},
            "code",
            SHATTERED_131,
        ),
        Example(
            {"mob": "marsupial-rat", "weapon": "shortsword"},
            {"hit_chance": 0.75, "mean_damage": 8, "damage_per_turn": 6 / 1.44},
            "code",
            SHATTERED_336,
        ),
    ),
)

FIGHT = Rule(
    slug="fight",
    title="Fight an enemy",
    summary="The chance to win, the HP that it costs, and whether you can die before your move.",
    group="Combat",
    record="mechanics/combat",
    documented=False,
    slow=True,
    folded=BEYOND_BASICS,
    first=(*BASICS, *ENCOUNTER),
    editions=EDITIONS,
    formula=(
        "Accuracy A hits evasion E with chance 1 − E / 2A, or A / 2E if E is higher. A hit deals"
        " a damage roll less an armor roll, which can leave 0. Most rolls favor their middle."
    ),
    sources=(
        "code:actors/Char.java#attack",
        "code:actors/Char.java#hit",
        "code:actors/hero/Hero.java#drRoll",
        "code:items/weapon/melee/MeleeWeapon.java#damageRoll",
        "code:items/armor/Armor.java#evasionFactor",
    ),
    leaves_out=(
        "Moving, terrain, water, gases, other enemies and allies.",
        "Potions, scrolls, artifacts, and abilities or spells that you would use during the fight.",
    ),
    sweep=Sweep("level", (1, 5, 10, 15, 20, 25, 30), ("hit_chance", "mob_hit_chance")),
    examples=(
        Example(
            {"mob": "marsupial-rat", "weapon": "worn-shortsword"},
            {"hit_chance": 0.9, "mean_damage": 5, "hits_to_kill": 2.098133},
            "code",
            SHATTERED_131,
        ),
        Example(
            {
                "mob": "sewer-crab",
                "level": 4,
                "strength": 12,
                "weapon": "hand-axe",
                "weapon_upgrade": 1,
            },
            {"hit_chance": 29 / 34, "mean_damage": 63379 / 8450, "hits_to_kill": 2.509118},
            "code",
            SHATTERED_131,
        ),
        Example(
            {"mob": "marsupial-rat", "hp": 4},
            {"mob_hit_chance": 11 / 16, "mob_max_damage": 4, "death_chance": 11 / 128},
            "code",
            SHATTERED_336,
        ),
        Example(
            {"mob": "goo", "level": 4, "armor": "cloth-armor", "armor_upgrade": 1},
            {"death_chance": 0, "mob_max_damage": 7, "worst_hit": 35, "worst_hit_kills": True},
            "code",
            SHATTERED_131,
        ),
        Example(
            {"mob": "evil-eye", "level": 20, "armor": "cloth-armor", "armor_upgrade": 5},
            {"worst_hit": 50, "worst_hit_kills": False},
            "code",
            SHATTERED_336,
        ),
        Example(
            {"mob": "giant-crab"},
            {"hit_chance": None, "turns_to_kill": None, "worst_hit": 7},
            "code",
            SHATTERED_336,
        ),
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
            {"mob": "marsupial-rat", "hp": 4},
            {"turn_death_chance": 11 / 128},
            "code",
            SHATTERED_336,
        ),
    ),
)
