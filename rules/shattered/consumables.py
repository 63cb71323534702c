"""Potions, plants and other one-use things whose strength follows HP, hero level or depth."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.java import f32, java_round, times_float
from rules.shattered.controls import LEVEL, MAX_LEVEL

MAX_HP = Number("Your maximum HP", 1, 1000)
DEPTH = Number("Floor", 1, 26, "While you ascend with the Amulet, every floor counts as 26.")
HP_STEPS = (20, 45, 70, 95, 120, 145, 165)


@dataclass(frozen=True)
class PotionHealing:
    total: int = output("Healing in all", main=True)
    first_turn: int = output("On the first turn", main=True)
    turns: int = output("Turns until it ends", less=True)


@Rule(
    slug="potion-healing",
    title="Potion of Healing",
    summary="How much a Potion of Healing restores, and how fast.",
    group="Items",
    editions=(SHATTERED_336,),
    record="items/potion-of-healing",
    formula=(
        "It holds 14 + 0.8 × maximum HP, rounded down. Each turn gives a quarter of what is left,"
        " rounded, and at least 1."
    ),
    sources=(
        "code:items/potions/PotionOfHealing.java#heal",
        "code:actors/buffs/Healing.java#healingThisTick",
    ),
    leaves_out=("The Vial of Blood.", "Healing that is wasted once you are at full HP."),
    documented=False,
    sweep=Sweep("max_hp", HP_STEPS, ("total", "first_turn")),
    examples=(
        # 8, 6, 4, 3, 2, 2, and then five turns of 1.
        Example({"max_hp": 20}, {"total": 30, "first_turn": 8, "turns": 11}, "code", SHATTERED_336),
        Example({"max_hp": 165}, {"total": 146, "first_turn": 37}, "code", SHATTERED_336),
    ),
).declare
def potion_healing(work: Work, max_hp: Annotated[int, MAX_HP] = 20) -> PotionHealing:
    total = int(f32(f32(f32(0.8) * max_hp) + 14))
    work.step("Healing in all", f"floor(0.8 × {max_hp} + 14)", total)
    doses: list[int] = []
    while left := total - sum(doses):
        doses.append(max(1, java_round(left / 4)))
    work.step("On the first turn", f"round({total} / 4)", doses[0])
    turns = work.step("Turns", "one for each of " + ", ".join(map(str, doses)), len(doses))
    return PotionHealing(total, doses[0], turns)


@dataclass(frozen=True)
class ByMaxHp:
    shield: int = output("Potion of Shielding: shield", main=True)
    aquatic_healing: int = output("Aquatic Rejuvenation: healing in all")
    sungrass_rate: float = output("Sungrass: HP a turn")
    dewdrop: int = output("Dewdrop: healing")


@Rule(
    slug="consumables-by-hp",
    title="Consumables by maximum HP",
    summary="The shields and healing that grow with your maximum HP.",
    group="Items",
    editions=(SHATTERED_336,),
    record="mechanics/consumable-strength",
    formula=(
        "A Potion of Shielding gives 10 + 0.6 × maximum HP, an Elixir of Aquatic Rejuvenation"
        " 1.5 × maximum HP and a dewdrop 5% of it. Sungrass heals (40 + maximum HP) / 150 a turn."
    ),
    sources=(
        "code:items/potions/exotic/PotionOfShielding.java#apply",
        "code:items/potions/elixirs/ElixirOfAquaticRejuvenation.java#apply",
        "code:plants/Sungrass.java#act",
        "code:items/Dewdrop.java#consumeDew",
    ),
    leaves_out=("Talents, the Vial of Blood and the Pharmacophobia challenge.",),
    documented=False,
    sweep=Sweep("max_hp", HP_STEPS, ("shield", "aquatic_healing")),
    examples=(
        Example(
            {"max_hp": 35},
            {"shield": 31, "aquatic_healing": 53, "sungrass_rate": 0.5, "dewdrop": 2},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def consumables_by_hp(work: Work, max_hp: Annotated[int, MAX_HP] = 20) -> ByMaxHp:
    shield = int(f32(f32(f32(0.6) * max_hp) + 10))
    dew = java_round(f32(max_hp * f32(0.05)))
    return ByMaxHp(
        work.step("Shield", f"floor(0.6 × {max_hp} + 10)", shield),
        work.step("Aquatic healing", f"round(1.5 × {max_hp})", java_round(1.5 * max_hp)),
        work.step("Sungrass, a turn", f"(40 + {max_hp}) / 150", (40 + max_hp) / 150),
        work.step("Dewdrop", f"round(0.05 × {max_hp})", dew),
    )


@dataclass(frozen=True)
class ByLevel:
    barkskin: int = output("Earthen Armor: barkskin", main=True)
    arcane_armor: int = output("Arcane Armor: level", main=True)
    might_hp: int = output("Elixir of Might: extra HP")
    image_hp: int = output("Prismatic Image: HP")
    hilt_damage: int = output("Broken Hilt: extra damage")
    experience: int = output("Potion of Experience: experience")
    poison_turns: int = output("Pharmacophobia: turns of poison", less=True)


@Rule(
    slug="consumables-by-level",
    title="Consumables by hero level",
    summary="The potions, elixirs and scrolls that grow with your level.",
    group="Items",
    editions=(SHATTERED_336,),
    record="mechanics/consumable-strength",
    formula=(
        "Rounded down, Earthen Armor is 2 + level / 3, Arcane Armor 5 + level / 2, a prismatic"
        " image's HP 10 + 2.5 × level, a Broken Hilt's bonus level / 3 (at least 2) and"
        " Pharmacophobia's poison 4 + level / 2. Might adds 4 + (15 + 5 × level) / 20 HP, rounded,"
        " and a Potion of Experience gives 5 + 5 × level."
    ),
    sources=(
        "code:items/potions/exotic/PotionOfEarthenArmor.java#apply",
        "code:items/potions/elixirs/ElixirOfArcaneArmor.java#apply",
        "code:items/potions/elixirs/ElixirOfMight.java#boost",
        "code:actors/buffs/PrismaticGuard.java#maxHP",
        "code:items/remains/BrokenHilt.java#doEffect",
        "code:actors/hero/Hero.java#maxExp",
        "code:items/potions/PotionOfHealing.java#pharmacophobiaProc",
    ),
    leaves_out=("How each fades: these are the values at the moment of use.",),
    documented=False,
    sweep=Sweep("level", range(1, MAX_LEVEL + 1), ("barkskin", "arcane_armor")),
    examples=(
        Example(
            {"level": 1},
            {"barkskin": 2, "arcane_armor": 5, "might_hp": 5, "image_hp": 12, "hilt_damage": 2},
            "code",
            SHATTERED_336,
        ),
        Example(
            {"level": 15},
            {"barkskin": 7, "might_hp": 9, "hilt_damage": 5, "experience": 80, "poison_turns": 11},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def consumables_by_level(work: Work, level: Annotated[int, LEVEL] = 1) -> ByLevel:
    might = java_round(4 + (15 + 5 * level) / 20)
    return ByLevel(
        work.step("Barkskin", f"2 + floor({level} / 3)", 2 + level // 3),
        work.step("Arcane armor", f"5 + floor({level} / 2)", 5 + level // 2),
        work.step("Might's HP", f"round(4 + (15 + 5 × {level}) / 20)", might),
        work.step("Image's HP", f"10 + floor(2.5 × {level})", 10 + 5 * level // 2),
        work.step("Hilt's damage", f"max(2, floor({level} / 3))", max(2, level // 3)),
        work.step("Experience", f"5 + 5 × {level}", 5 + 5 * level),
        work.step("Poison", f"4 + floor({level} / 2)", 4 + level // 2),
    )


@dataclass(frozen=True)
class ByFloor:
    earthroot_block: int = output("Earthroot: damage blocked a hit", main=True)
    sorrowmoss_turns: int = output("Sorrowmoss: turns of poison", main=True)
    toxic_gas: int = output("Toxic gas: damage a turn")
    corrosion: int = output("Corrosive gas: first damage")
    geyser_min: int = output("Aqua Brew: min damage")
    geyser_max: int = output("Aqua Brew: max damage")
    splash_min: int = output("Aqua Brew: min beside it")
    splash_max: int = output("Aqua Brew: max beside it")
    elemental_hp: int = output("Summoned elemental: HP")
    elemental_min: int = output("Summoned elemental: min damage")
    elemental_max: int = output("Summoned elemental: max damage")


@Rule(
    slug="consumables-by-floor",
    title="Consumables by floor",
    summary="The plants, gases and spells that grow stronger as you go down.",
    group="Items",
    editions=(SHATTERED_336,),
    record="mechanics/consumable-strength",
    formula=(
        "Earthroot blocks (floor + 5) / 2, toxic gas deals 1 + floor / 5 and corrosion starts at"
        " 2 + floor / 5, all rounded down. Sorrowmoss poisons for 5 + 2 × floor / 3 turns, rounded."
        " An Aqua Brew deals 5 + floor to 10 + 2 × floor to a fiery creature, and 0.67 of that"
        " beside it. An elemental's scale is 1 + floor / 5, rounded down and at least 2: it has"
        " 15 × scale HP and deals 5 × scale, plus up to 5."
    ),
    sources=(
        "code:plants/Earthroot.java#blocking",
        "code:plants/Sorrowmoss.java#activate",
        "code:actors/blobs/ToxicGas.java#evolve",
        "code:items/potions/exotic/PotionOfCorrosiveGas.java#shatter",
        "code:levels/traps/GeyserTrap.java#activate",
        "code:actors/mobs/Elemental.java#setSummonedALly",
        "code:actors/mobs/Elemental.java#damageRoll",
    ),
    leaves_out=("Resistances and immunities.",),
    documented=False,
    sweep=Sweep("depth", range(1, 27), ("earthroot_block", "sorrowmoss_turns")),
    examples=(
        Example(
            {"depth": 1},
            {"earthroot_block": 3, "sorrowmoss_turns": 6, "toxic_gas": 1, "elemental_hp": 30},
            "code",
            SHATTERED_336,
        ),
        Example(
            {"depth": 16},
            {"corrosion": 5, "geyser_max": 42, "splash_min": 14, "elemental_max": 25},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def consumables_by_floor(work: Work, depth: Annotated[int, DEPTH] = 1) -> ByFloor:
    fifths = work.step("Sets of five floors", f"floor({depth} / 5)", depth // 5)
    low = work.step("Geyser, least", f"5 + {depth}", 5 + depth)
    high = work.step("Geyser, most", f"10 + 2 × {depth}", 10 + 2 * depth)
    scale = work.step("Elemental's scale", f"max(2, 1 + {fifths})", max(2, 1 + fifths))
    return ByFloor(
        work.step("Earthroot", f"floor(({depth} + 5) / 2)", (depth + 5) // 2),
        work.step("Sorrowmoss", f"5 + round(2 × {depth} / 3)", 5 + java_round(2 * depth / 3)),
        work.step("Toxic gas", f"1 + {fifths}", 1 + fifths),
        work.step("Corrosion", f"2 + {fifths}", 2 + fifths),
        low,
        high,
        work.step("Beside it, least", f"floor({low} × 0.67)", times_float(low, 0.67)),
        work.step("Beside it, most", f"floor({high} × 0.67)", times_float(high, 0.67)),
        work.step("Elemental's HP", f"15 × {scale}", 15 * scale),
        work.step("Elemental, least", f"5 × {scale}", 5 * scale),
        work.step("Elemental, most", f"5 + 5 × {scale}", 5 + 5 * scale),
    )
