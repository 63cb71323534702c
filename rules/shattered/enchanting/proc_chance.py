"""The calculator that every enchantment, glyph and curse shares."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, InputError, Number, Pick, Rule, Sweep, Work
from rules.engine.inputs import quoted
from rules.shattered.enchanting import armor, weapons
from rules.shattered.enchanting.proc import Hit, Proc

FORMULAS = weapons.FORMULAS | armor.FORMULAS

EFFECT = Pick(
    "Enchantment, glyph or curse",
    "effects",
    start="blazing",
    where={"category": ("enchantment", "glyph", "weapon curse", "armor curse")},
    featured=True,
)
UPGRADE = Number("Upgrade", 0, 100, "Of the weapon or armor that bears it.")
ARCANA = Number("Ring of Arcana", 0, 50, "Its upgrade. Leave it blank if you wear none.")
HP_LEFT = Number("HP left, in percent", 0, 100, "Grim: the enemy's after the hit. Vampiric: yours.")


@dataclass(frozen=True)
class Enchantment:
    slug: str


def _example(effect: str, upgrade: int, result: dict[str, float], **more: int) -> Example:
    return Example({"effect": effect, "upgrade": upgrade, **more}, result, "code")


@Rule(
    slug="proc-chance",
    title="Enchantment and glyph power",
    summary="How often an enchantment, glyph or curse works, and how strongly, by upgrade.",
    group="Items",
    editions=(SHATTERED_336,),
    record="mechanics/enchanting",
    formula=(
        "Most chances are fixed, or are (upgrade + a) / (upgrade + b) with a and b set by the"
        " effect. An effect that makes no roll has a chance of 100%. A Ring of Arcana multiplies"
        " the chance by 1.175 ^ (its upgrade + 1), and a chance above 100% multiplies the strength."
        " Where there is no roll, the ring multiplies the strength itself."
    ),
    sources=(
        "code:items/weapon/Weapon.java#genericProcChanceMultiplier",
        "code:items/armor/Armor.java#genericProcChanceMultiplier",
        "code:items/rings/RingOfArcana.java#enchantPowerMultiplier",
        "code:actors/Char.java#damage",
    ),
    leaves_out=(
        "Misses, and enemies that are immune to the effect.",
        "A second or a cursed Ring of Arcana.",
        "Talents, spells and weapon abilities that add to the ring's multiplier.",
    ),
    folded=("ring_of_arcana", "hp_percent"),
    documented=False,
    sweep=Sweep("upgrade", range(16), ("chance",)),
    examples=(
        _example("blazing", 2, {"chance": 0.6, "turns": 8}),
        _example("blocking", 10, {"chance": 0.28, "shielding": 12}),
        _example("grim", 10, {"chance": 0.5625, "best_chance": 1}, hp_percent=25),
        _example("vampiric", 0, {"chance": 0.05, "damage_share": 0.5}, hp_percent=100),
        _example("camouflage", 3, {"chance": 1, "turns": 5}),
        _example("anti-magic", 1, {"magic_block_min": 1, "magic_block_max": 5}),
        _example("thorns", 8, {"chance": 0.5, "bleeding": 12}),
        _example("lucky", 0, {"chance": 0.1175}, ring_of_arcana=0),
        _example("elastic", 11, {"chance": 1, "knockback": 3}, ring_of_arcana=3),
    ),
).declare
def proc_chance(
    work: Work,
    effect: Annotated[Enchantment, EFFECT],
    upgrade: Annotated[int, UPGRADE] = 0,
    ring_of_arcana: Annotated[int | None, ARCANA] = None,
    hp_percent: Annotated[int, HP_LEFT] = 50,
) -> Proc:
    if effect.slug not in FORMULAS:
        raise InputError("effect", f"No formula is known for {quoted(effect.slug)}.")
    arcana = 1.0
    if ring_of_arcana is not None:
        power = f"1.175 ^ ({ring_of_arcana} + 1)"
        arcana = work.step("Ring of Arcana", power, 1.175 ** (ring_of_arcana + 1))
    proc = FORMULAS[effect.slug](Hit(work, upgrade, arcana, hp_percent / 100))
    if proc.chance > 1:
        return replace(proc, chance=work.step("Chance, capped", f"min(1, {proc.chance:.4g})", 1.0))
    return proc
