"""The HP that a dominated enemy loses."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Rule, Sweep, Work, output
from rules.sps.controls import ENEMY_MAX_HP


@dataclass(frozen=True)
class Drain:
    per_turn: float = output("HP lost a turn", main=True)


@Rule(
    slug="domination",
    title="Domination drain",
    summary="How fast an enemy dominated by the Slime loses HP.",
    group="Items",
    editions=(SPS_094,),
    not_in=(SPS_098,),
    record="items/slime",
    formula="It loses 1 HP a turn, and never its last.",
    code_formula="It loses 1/200 of its max HP a turn, unless that would kill it.",
    sources=("sps-heroes#Halloween skin - Slime", "code:actors/buffs/Corruption.java#act"),
    leaves_out=("Damage from the enemies that it fights.",),
    sweep=Sweep("enemy_max_hp", range(50, 1001, 50), ("per_turn",)),
    examples=(
        Example({"enemy_max_hp": 50}, {"per_turn": 1}),
        Example({"enemy_max_hp": 1000}, {"per_turn": 5}, "code"),
        Example({"enemy_max_hp": 100_000}, {"per_turn": 500}, "code"),
    ),
).declare
def domination(work: Work, enemy_max_hp: Annotated[int, ENEMY_MAX_HP] = 100) -> Drain:
    if work.by_code:
        return Drain(work.step("A turn", f"{enemy_max_hp} / 200", enemy_max_hp / 200))
    return Drain(work.step("A turn", "the same for every enemy", 1))
