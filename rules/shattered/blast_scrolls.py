"""The two scrolls that strike everything in sight."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Flag, InputError, Number, Rule, Sweep, Work, output
from rules.java import f32, java_round
from rules.shattered.consumables import MAX_HP

HP_LEFT = Number("Your HP, in percent", 1, 100)
ENEMY_MAX_HP = Number("Enemy's maximum HP", 1, 10_000)
ENEMY_WOUNDS = Number("HP that it has lost", 0, 9_999)
BOSS = Flag("It is a boss")
TARGETS = Number("Creatures in sight", 0, 50)


@dataclass(frozen=True)
class Retribution:
    damage: int = output("Damage", main=True)


@Rule(
    slug="scroll-of-retribution",
    title="Scroll of Retribution",
    summary="What a Scroll of Retribution deals, by how hurt you are.",
    group="Items",
    editions=(SHATTERED_336,),
    record="items/scroll-of-retribution",
    formula=(
        "Its power is 4.45 × the share of your HP that is missing, up to 4. It deals a tenth of the"
        " enemy's maximum HP, plus 0.225 × power × its current HP. Bosses take half."
    ),
    sources=("code:items/scrolls/ScrollOfRetribution.java#doRead", "code:actors/Char.java#damage"),
    leaves_out=("Other resistances to magic, and a boss's limit on the damage of one hit.",),
    documented=False,
    sweep=Sweep("hp_percent", range(10, 101, 10), ("damage",)),
    examples=(
        Example({"hp_percent": 100}, {"damage": 10}, "code", SHATTERED_336),
        Example({"hp_percent": 50, "enemy_wounds": 60}, {"damage": 30}, "code", SHATTERED_336),
        Example({"hp_percent": 10, "boss": True}, {"damage": 50}, "code", SHATTERED_336),
    ),
).declare
def scroll_of_retribution(
    work: Work,
    hp_percent: Annotated[int, HP_LEFT] = 50,
    enemy_max_hp: Annotated[int, ENEMY_MAX_HP] = 100,
    enemy_wounds: Annotated[int, ENEMY_WOUNDS] = 0,
    boss: Annotated[bool, BOSS] = False,
) -> Retribution:
    if enemy_wounds >= enemy_max_hp:
        raise InputError("enemy_wounds", f"Must be less than its {enemy_max_hp} maximum HP.")
    missing = (100 - hp_percent) / 100
    power = min(4.0, f32(f32(4.45) * f32(missing)))
    work.step("Power", f"min(4, 4.45 × {missing:g})", power)
    enemy_hp = enemy_max_hp - enemy_wounds
    exact = f32(f32(enemy_max_hp / 10) + f32(f32(enemy_hp * power) * f32(0.225)))
    sum_shown = f"round({enemy_max_hp} / 10 + {enemy_hp} × {power:.4g} × 0.225)"
    damage = work.step("Damage", sum_shown, java_round(exact))
    if boss:
        damage = work.step("A boss resists", f"round({damage} / 2)", java_round(damage / 2))
    return Retribution(damage)


@dataclass(frozen=True)
class PsionicBlast:
    recoil: int = output("Damage to you", main=True, less=True)


@Rule(
    slug="scroll-of-psionic-blast",
    title="Scroll of Psionic Blast",
    summary="What a Scroll of Psionic Blast costs you, by how many creatures it hits.",
    group="Items",
    editions=(SHATTERED_336,),
    record="items/scroll-of-psionic-blast",
    formula="You take half of your maximum HP, multiplied by 0.9 for each creature in sight.",
    sources=("code:items/scrolls/exotic/ScrollOfPsionicBlast.java#doRead",),
    leaves_out=("Shields, and whatever else lessens magical damage to you.",),
    documented=False,
    sweep=Sweep("targets", range(11), ("recoil",)),
    examples=(
        Example({"max_hp": 45, "targets": 0}, {"recoil": 23}, "code", SHATTERED_336),
        Example({"max_hp": 100, "targets": 3}, {"recoil": 36}, "code", SHATTERED_336),
    ),
).declare
def scroll_of_psionic_blast(
    work: Work, max_hp: Annotated[int, MAX_HP] = 100, targets: Annotated[int, TARGETS] = 1
) -> PsionicBlast:
    recoil = java_round(f32(max_hp * f32(0.5 * f32(0.9**targets))))
    expression = f"round({max_hp} × 0.5 × 0.9^{targets})"
    return PsionicBlast(work.step("Damage to you", expression, recoil))
