"""The move that each melee weapon gives the Duelist."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Number, Pick, Rule, Sweep, Work, output
from rules.java import java_round

MOST_SPINS = 3

WEAPON = Pick("Weapon", "items", start="rapier", featured=True)
UPGRADE = Number("Upgrade", 0, 100)
STACKS = Number("Recent hits or spins", 0, 100, "For Combo Strike and Spin.")

_CONDITIONS = {
    "extra damage by surprise": "The extra damage comes only with a surprise attack.",
    "extra damage to hard enemies": (
        "Only inorganic enemies, swarms, bees, crabs, spinners and scorpios take the extra damage."
    ),
}


@dataclass(frozen=True)
class AbilityWeapon:
    slug: str
    damage_min: int
    damage_max: int
    damage_min_step: float
    damage_max_step: float
    ability_gives: str
    ability_base: int
    ability_step: float


@dataclass(frozen=True)
class WeaponAbility:
    """A result is None if the weapon's ability has no such number."""

    min: int | None = output("Min damage", main=True)
    max: int | None = output("Max damage", main=True)
    extra_damage: int | None = output("Extra damage", "bonus", main=True)
    bleeding: int | None = output("Bleeding", main=True)
    turns: int | None = output("Lasts", "turns", main=True)
    enchantment_power: float | None = output("Extra enchantment power", "share", main=True)


def _example(weapon: str, upgrade: int, stacks: int = 1, **result: float | None) -> Example:
    return Example({"weapon": weapon, "upgrade": upgrade, "stacks": stacks}, result, "code")


@Rule(
    slug="weapon-ability",
    title="Duelist's weapon ability",
    summary="What a melee weapon's ability deals, or how long it lasts, at any upgrade level.",
    group="Combat",
    editions=(SHATTERED_336,),
    record="classes/duelist",
    formula=(
        "Each ability has an amount at +0 and a gain for each upgrade, and the total is rounded,"
        " halves up. Extra damage is added to the weapon's normal roll. Combo Strike adds it for"
        " each recent hit, and Spin for each of up to three spins."
    ),
    sources=(
        "code:items/weapon/melee/Sword.java#duelistAbility",
        "code:items/weapon/melee/Mace.java#heavyBlowAbility",
        "code:items/weapon/melee/Sai.java#comboStrikeAbility",
        "code:items/weapon/melee/Flail.java#accuracyFactor",
        "code:items/weapon/melee/Sickle.java#harvestAbility",
        "code:items/weapon/melee/RunicBlade.java#duelistAbility",
        "code:actors/Char.java#attack",
    ),
    leaves_out=("The enemy's armor.", "Spare strength, augments, rings and talents."),
    documented=False,
    sweep=Sweep("upgrade", range(16), ("max", "bleeding", "turns", "extra_damage")),
    examples=(
        _example("rapier", 0, min=6, max=13, extra_damage=5, turns=None),
        _example("rapier", 3, min=14, max=24, extra_damage=10),
        _example("greatsword", 3, min=18, max=58),
        _example("glaive", 1, min=21, max=63, extra_damage=15),
        _example("mace", 1, min=11, max=27),
        _example("whip", 2, min=5, max=21, extra_damage=0),
        _example("sai", 2, stacks=4, min=29, max=38, extra_damage=24),
        _example("flail", 1, stacks=5, min=35, max=73, extra_damage=30),
        _example("war-scythe", 1, bleeding=35, max=None),
        _example("scimitar", 2, turns=6, max=None),
        _example("greatshield", 4, turns=7),
        _example("runic-blade", 3, min=7, max=38, enchantment_power=4.5),
        _example("crossbow", 2, extra_damage=6, max=None),
    ),
).declare
def weapon_ability(
    work: Work,
    weapon: Annotated[AbilityWeapon, WEAPON],
    upgrade: Annotated[int, UPGRADE] = 0,
    stacks: Annotated[int, STACKS] = 1,
) -> WeaponAbility:
    gives = weapon.ability_gives
    amount = work.step(
        gives.capitalize(),
        f"{weapon.ability_base} + round({weapon.ability_step:g} × {upgrade})",
        weapon.ability_base + java_round(weapon.ability_step * upgrade),
    )
    low = high = extra = power = None
    match gives:
        case "turns" | "bleeding":
            pass
        case "extra dart damage":
            extra = amount
        case "percent enchantment power":
            power = amount / 100
            low, high = _hit(work, weapon, upgrade, 0)
        case _:
            extra = _stacked(work, gives, amount, stacks)
            low, high = _hit(work, weapon, upgrade, extra)
    if gives in _CONDITIONS:
        work.warn(_CONDITIONS[gives])
    return WeaponAbility(
        min=low,
        max=high,
        extra_damage=extra,
        bleeding=amount if gives == "bleeding" else None,
        turns=amount if gives == "turns" else None,
        enchantment_power=power,
    )


def _stacked(work: Work, gives: str, amount: int, stacks: int) -> int:
    if gives == "extra damage per recent hit":
        return work.step("For all recent hits", f"{amount} × {stacks}", amount * stacks)
    if gives == "extra damage per spin":
        if stacks > MOST_SPINS:
            work.warn(f"A flail holds no more than {MOST_SPINS} spins.")
        spins = min(stacks, MOST_SPINS)
        return work.step("For all spins", f"{amount} × {spins}", amount * spins)
    return amount


def _hit(work: Work, weapon: AbilityWeapon, upgrade: int, extra: int) -> tuple[int, int]:
    def end(label: str, base: int, step: float) -> int:
        expression = f"{base} + {step:g} × {upgrade} + {extra}"
        return work.step(label, expression, base + int(step * upgrade) + extra)

    return (
        end("Least damage", weapon.damage_min, weapon.damage_min_step),
        end("Most damage", weapon.damage_max, weapon.damage_max_step),
    )
