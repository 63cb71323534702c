"""Trinkets that change what is found."""

from dataclasses import dataclass

from rules.engine import Work, output
from rules.shattered.trinkets.levels import Level, linear, listed, trinket_rule


@dataclass(frozen=True)
class Spyglass:
    items: float = output("Extra items a floor, on average", main=True)


@trinket_rule(
    "cracked-spyglass",
    "Cracked Spyglass",
    formula=(
        "A floor gets 0.375 × (level + 1) extra items. The fraction is the chance of one more."
    ),
    sources=(
        "code:items/trinkets/CrackedSpyglass.java#extraLootChance",
        "code:levels/RegularLevel.java#createItems",
    ),
    charted=("items",),
    examples={0: {"items": 0.375}, 3: {"items": 1.5}},
).declare
def cracked_spyglass(work: Work, upgrade: Level = 0) -> Spyglass:
    return Spyglass(linear(work, "Extra items", 0.375, 0.375, upgrade))


@dataclass(frozen=True)
class Crystals:
    chance: float = output("Potions and scrolls made exotic", "share", main=True)


@trinket_rule(
    "exotic-crystals",
    "Exotic Crystals",
    formula="A random potion or scroll is exotic with a chance of 12.5% × (level + 1).",
    sources=("code:items/trinkets/ExoticCrystals.java#consumableExoticChance",),
    charted=("chance",),
    examples={0: {"chance": 0.125}, 3: {"chance": 0.5}},
).declare
def exotic_crystals(work: Work, upgrade: Level = 0) -> Crystals:
    return Crystals(linear(work, "Chance", 0.125, 0.125, upgrade))


@dataclass(frozen=True)
class Parchment:
    enchant_multiplier: float = output("Enchantments and glyphs", "factor", main=True)
    curse_multiplier: float = output("Curses", "factor", main=True, less=True)
    weapon_chance: float = output("Weapons enchanted", "share", main=True)
    armor_chance: float = output("Armor with a glyph", "share", main=True)
    curse_chance: float = output("Weapons and armor cursed", "share", main=True, less=True)


@trinket_rule(
    "parchment-scrap",
    "Parchment Scrap",
    formula=(
        "Without it, 30% of weapons and armor are cursed, 10% of weapons enchanted and 15% of armor"
        " inscribed. Each level has its own multipliers. Where the chances overlap, the curse wins."
    ),
    sources=(
        "code:items/trinkets/ParchmentScrap.java",
        "code:items/weapon/Weapon.java#random",
        "code:items/armor/Armor.java#random",
    ),
    leaves_out=("Quest rewards and special rooms' prizes, which have chances of their own.",),
    charted=("weapon_chance", "armor_chance", "curse_chance"),
    examples={
        0: {"weapon_chance": 0.2, "armor_chance": 0.3, "curse_chance": 0.45},
        1: {"weapon_chance": 0.4, "armor_chance": 0.4, "curse_chance": 0.6},
        3: {"weapon_chance": 1, "armor_chance": 1, "curse_chance": 0},
    },
).declare
def parchment_scrap(work: Work, upgrade: Level = 0) -> Parchment:
    enchants = listed(work, "Enchantments", (2, 4, 7, 10), upgrade)
    curses = listed(work, "Curses", (1.5, 2, 1, 0), upgrade)
    cursed = work.step("Cursed", f"0.3 × {curses}", 0.3 * curses)

    def enchanted(label: str, usual: float) -> float:
        expression = f"min({usual} × {enchants}, 1 − {cursed:g})"
        return work.step(label, expression, min(usual * enchants, 1 - cursed))

    return Parchment(enchants, curses, enchanted("Weapons", 0.1), enchanted("Armor", 0.15), cursed)


@dataclass(frozen=True)
class Seed:
    stone_chance: float = output("Seeds turned into runestones", "share", main=True)
    loot: float = output("Seeds and stones from grass", "factor", main=True)


@trinket_rule(
    "petrified-seed",
    "Petrified Seed",
    formula=(
        "Grass drops 1 + level / 12 times as often. Each level has its own chance that the drop"
        " is a runestone."
    ),
    sources=(
        "code:items/trinkets/PetrifiedSeed.java",
        "code:levels/features/HighGrass.java#trample",
    ),
    charted=("stone_chance", "loot"),
    examples={0: {"stone_chance": 0.25, "loot": 1}, 3: {"stone_chance": 0.8, "loot": 1.25}},
).declare
def petrified_seed(work: Work, upgrade: Level = 0) -> Seed:
    return Seed(
        listed(work, "Runestone", (0.25, 0.46, 0.65, 0.8), upgrade),
        work.step("Drops", f"1 + {upgrade} / 12", 1 + upgrade / 12),
    )


@dataclass(frozen=True)
class Shard:
    items: int = output("Unidentified items that count", main=True)
    loot: float = output("Enemies' drop chance, at most", "factor", main=True)


@trinket_rule(
    "shard-of-oblivion",
    "Shard of Oblivion",
    formula="Each unidentified item in use, up to level + 1 of them, adds 20% to drop chances.",
    sources=(
        "code:items/trinkets/ShardOfOblivion.java#lootChanceMultiplier",
        "code:actors/mobs/Mob.java#lootChance",
    ),
    leaves_out=("The Ring of Wealth and Bounty Hunter, whose bonuses are added to this one.",),
    charted=("loot",),
    examples={0: {"items": 1, "loot": 1.2}, 3: {"items": 4, "loot": 1.8}},
).declare
def shard_of_oblivion(work: Work, upgrade: Level = 0) -> Shard:
    items = work.step("Items that count", f"{upgrade} + 1", upgrade + 1)
    return Shard(items, work.step("Drop chance", f"1 + 0.2 × {items}", 1 + 0.2 * items))
