"""The Pulse Pistol."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import BOSS, ENEMY_MAX_HP


@dataclass(frozen=True)
class Pulse:
    damage: int = output("Damage", main=True)
    hp_left: int = output("Enemy's HP afterwards", main=True, less=True)


@Rule(
    slug="pulse-pistol",
    title="Pulse Pistol damage",
    summary="What the Pulse Pistol deals to an enemy, by how wounded it is.",
    group="Items",
    editions=(SPS_094,),
    record="items/pulse-pistol",
    formula=(
        "It deals the HP that the enemy has already lost, up to a third of its max HP (a sixth "
        "for a boss), plus the 1 that any hit deals."
    ),
    sources=("code:items/misc/GunOfSoldier.java#proc", "code:actors/Char.java#attack"),
    leaves_out=("The enemy's buffs, and its own limits on damage.",),
    documented=False,
    sweep=Sweep("percent_lost", range(0, 100, 5), ("damage",)),
    examples=(
        Example({"percent_lost": 0}, {"damage": 1}, "code"),
        Example({"enemy_max_hp": 90, "percent_lost": 20}, {"damage": 19, "hp_left": 53}, "code"),
        Example({"enemy_max_hp": 90, "percent_lost": 70}, {"damage": 31, "hp_left": 0}, "code"),
        Example({"enemy_max_hp": 600, "percent_lost": 50, "boss": True}, {"damage": 101}, "code"),
    ),
).declare
def pulse_pistol(
    work: Work,
    enemy_max_hp: Annotated[int, ENEMY_MAX_HP] = 100,
    percent_lost: Annotated[int, Number("Percent of its HP already lost", 0, 99)] = 30,
    boss: Annotated[bool, BOSS] = False,
) -> Pulse:
    divisor = 6 if boss else 3
    lost = work.step(
        "HP lost", f"floor({enemy_max_hp} × {percent_lost}%)", enemy_max_hp * percent_lost // 100
    )
    cap = work.step("Cap", f"floor({enemy_max_hp} / {divisor})", enemy_max_hp // divisor)
    damage = work.step("Damage", f"min({lost}, {cap}) + 1", min(lost, cap) + 1)
    left = max(0, enemy_max_hp - lost - damage)
    return Pulse(damage, work.step("HP left", f"max(0, {enemy_max_hp - lost} − {damage})", left))
