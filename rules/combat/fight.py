"""The hero against one enemy, in both directions."""

from dataclasses import replace
from typing import Annotated

from rules.combat import controls
from rules.combat.attack import attack, meet
from rules.combat.duel import Fight, duel
from rules.combat.gear import Armor, Weapon
from rules.combat.heroes import FightingSkin, shattered_hero, sps_hero
from rules.combat.mobs import Mob
from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336, SPS_094
from rules.engine import Example, Number, Pick, Rule, Sweep, Work
from rules.shattered.controls import LEVEL as SHATTERED_LEVEL
from rules.sps.controls import LEVEL as SPS_LEVEL

MOB = Pick("Enemy", "mobs", start="marsupial-rat", where=controls.OPPONENTS, featured=True)
WEAPON = Pick("Weapon", "items", "If blank, unarmed.", "dagger", controls.WEAPONS)
ARMOR = Pick("Armor", "items", "If blank, none.", "cloth-armor", controls.ARMORS)
HP_HELP = "If blank, full health."

SPS_RULE = Rule(
    slug="fight",
    title="Fight an enemy",
    summary="Hit chances, damage and hits to kill, both ways, and whether one hit can kill you.",
    group="Combat",
    editions=(SPS_094,),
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
    leaves_out=("Healing, and effects that a hit causes.", *controls.SPS_LEFT_OUT),
    documented=False,
    slow=True,
    folded=controls.SELDOM_NEEDED,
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

SHATTERED_RULE = replace(
    SPS_RULE,
    editions=SHATTERED,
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
    leaves_out=("Healing, and effects that a hit causes.", *controls.SHATTERED_LEFT_OUT),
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


@SPS_RULE.declare
def sps_fight(
    work: Work,
    mob: Annotated[Mob, MOB],
    level: Annotated[int, SPS_LEVEL] = 1,
    strength: Annotated[int | None, controls.SPS_STRENGTH] = None,
    hp: Annotated[int | None, Number("Your HP now", 1, 20_000, HP_HELP)] = None,
    weapon: Annotated[Weapon | None, WEAPON] = None,
    weapon_upgrade: Annotated[int, Number("Weapon upgrade", 0, controls.SPS_MOST)] = 0,
    armor: Annotated[Armor | None, ARMOR] = None,
    armor_upgrade: Annotated[int, Number("Armor upgrade", 0, controls.SPS_MOST)] = 0,
    skin: Annotated[FightingSkin | None, controls.SKIN] = None,
    depth: Annotated[int | None, controls.SPS_DEPTH] = None,
    surprise: Annotated[bool, controls.SURPRISE] = False,
    kills: Annotated[int | None, controls.KILLS] = None,
    gold: Annotated[int | None, controls.GOLD] = None,
    mob_level: Annotated[int | None, controls.MOB_LEVEL] = None,
) -> Fight:
    hero = sps_hero(work, level, strength, skin)
    enemy = meet(work, mob, hero, depth, mob_level, kills=kills, gold=gold)
    strike = attack(work, hero, enemy, weapon, weapon_upgrade, surprise)
    return duel(work, hero, enemy, strike, armor, armor_upgrade, hp)


@SHATTERED_RULE.declare
def shattered_fight(
    work: Work,
    mob: Annotated[Mob, MOB],
    level: Annotated[int, SHATTERED_LEVEL] = 1,
    strength: Annotated[int | None, controls.SHATTERED_STRENGTH] = None,
    hp: Annotated[int | None, Number("Your HP now", 1, 1000, HP_HELP)] = None,
    weapon: Annotated[Weapon | None, WEAPON] = None,
    weapon_upgrade: Annotated[int, Number("Weapon upgrade", 0, controls.SHATTERED_MOST)] = 0,
    armor: Annotated[Armor | None, ARMOR] = None,
    armor_upgrade: Annotated[int, Number("Armor upgrade", 0, controls.SHATTERED_MOST)] = 0,
    depth: Annotated[int | None, controls.SHATTERED_DEPTH] = None,
    surprise: Annotated[bool, controls.SURPRISE] = False,
    point_blank: Annotated[bool, controls.POINT_BLANK] = False,
    mob_level: Annotated[int | None, controls.MOB_LEVEL] = None,
) -> Fight:
    hero = shattered_hero(work, level, strength)
    enemy = meet(work, mob, hero, depth, mob_level)
    strike = attack(work, hero, enemy, weapon, weapon_upgrade, surprise, point_blank)
    return duel(work, hero, enemy, strike, armor, armor_upgrade, hp)
