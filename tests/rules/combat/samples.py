"""Mobs and gear with the numbers of the games' code, as the rules receive them."""

import rules
from rules import Answer
from rules.combat.gear import Armor, UpgradeChange, Weapon
from rules.combat.heroes import FightingClass, FightingSkin
from rules.combat.mobs import Mob, Spawn
from rules.editions import SHATTERED_131, SHATTERED_336, SPS_094
from rules.scaling import Scaling

EDITIONS = (SPS_094, SHATTERED_131, SHATTERED_336)


def fight(edition: str, **inputs: object) -> Answer:
    return rules.run(edition, "fight", **inputs)


def mob(hp, accuracy, evasion, damage, armor, **more) -> Mob:
    return Mob(
        slug="mob",
        name="Mob",
        hp=hp,
        accuracy=accuracy,
        evasion=evasion,
        damage_min=damage[0],
        damage_max=damage[1],
        armor_min=armor[0],
        armor_max=armor[1],
        **{"attack_speed": 1} | more,
    )


def weapon(strength, damage, steps, **more) -> Weapon:
    return Weapon(
        slug="weapon",
        name="Weapon",
        strength=strength,
        damage_min=damage[0],
        damage_max=damage[1],
        damage_min_step=steps[0],
        damage_max_step=steps[1],
        **more,
    )


def armor(strength, block, steps, **more) -> Armor:
    return Armor(
        slug="armor",
        name="Armor",
        strength=strength,
        block_min=block[0],
        block_max=block[1],
        block_min_step=steps[0],
        block_max_step=steps[1],
        **more,
    )


RAT = mob(8, 8, 2, (1, 4), (0, 1))
CRAB = mob(15, 12, 5, (1, 7), (0, 4))
SLIME = mob(20, 12, 5, (2, 5), (0, 0), softens_from=5)
WORN_SHORTSWORD = weapon(10, (1, 10), (1, 2))
DAGGER = weapon(10, (1, 8), (1, 2), surprise_bonus=0.75)
HAND_AXE = weapon(12, (2, 12), (1, 3), accuracy=1.32)
ROUND_SHIELD = weapon(
    14, (3, 12), (1, 2), block_min=0, block_max=4, block_min_step=0, block_max_step=2
)
THROWING_STONE = weapon(9, (2, 5), (1, 2), category="thrown weapon")
MAIL = armor(14, (0, 6), (1, 3))

SPS_RAT = mob(
    None,
    None,
    None,
    (1, None),
    (1, 1),
    scaling=(
        Scaling("hp", 40, "depth", roll_min=1, roll_max=3),
        Scaling("accuracy", 5, "depth"),
        Scaling("evasion", 3, "depth", divided_by=2),
        Scaling("damage_max", 5, "depth"),
    ),
    spawns=(Spawn("2"), Spawn("1")),
)
SPS_DAGGER = weapon(
    10, (1, 10), (2, 2), upgrade_changes=(UpgradeChange(1, 1.2), UpgradeChange(2, 1.4))
)
SPS_KNIVES = weapon(
    10, (2, 3), (1, 3), category="missile weapon", delay=0.25, excess_strength=False
)
SPS_CLOTH = armor(10, (0, 4), (1, 3), evasion_factor=2)


def skin(dexterity=5, armor_per_level=None, **relief) -> FightingSkin:
    return FightingSkin(
        slug="skin",
        hero_class=FightingClass(
            slug="class", late_level=12, accuracy_per_level=1, dexterity_per_level=1, **relief
        ),
        hp=30,
        strength=10,
        accuracy=10,
        dexterity=dexterity,
        magic_power=0,
        hp_per_level=4,
        late_hp_per_level=5,
        armor_per_level=armor_per_level,
    )
