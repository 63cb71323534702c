"""The Gladiator's combo and the Fighter's finishers."""

from dataclasses import astuple, dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.java import f32, java_round
from rules.sps.controls import HIT
from rules.sps.revisions import in_098

HITS_IN_A_ROW = Number("Hits in a row", 1, 1000)


@dataclass(frozen=True)
class Combo:
    bonus_percent: int = output("Bonus damage", "percent", main=True)
    damage: int = output("Damage of this hit", main=True)
    window: float = output("Time left for the next hit", "turns")


@dataclass(frozen=True)
class Move:
    name: str
    from_hits: int
    factor: float
    rolls: int = 1
    shields: bool = False


@dataclass(frozen=True)
class Finisher:
    finisher: str = output("Finisher", main=True)
    damage: int = output("Damage", main=True)
    multiplier: float = output("Multiplier", "factor")
    rolls: int = output("Rolls, of which the best counts")
    shield: int = output("Alien Shield")


_MOVES = (
    Move("None", 0, 1),
    Move("Clobber", 2, 0.6),
    Move("Cleave", 4, 1.5),
    Move("Slam", 6, 1.6, rolls=2, shields=True),
    Move("Crush", 8, 2.5, rolls=4),
)
_MOVES_098 = (
    Move("None", 0, 1),
    Move("Clobber", 2, 1.6),
    Move("Cleave", 4, 2.5),
    Move("Slam", 6, 2.6, rolls=2, shields=True),
    Move("Crush", 8, 3.5, rolls=4),
)


@Rule(
    slug="gladiator-combo",
    title="Gladiator combo",
    summary="The bonus damage of each hit in a Gladiator's combo.",
    group="Combat",
    editions=(SPS_094,),
    record="subclasses/gladiator",
    formula="From the third hit on, each hit adds 20%.",
    code_formula="From the third hit on, each hit adds 10%.",
    sources=("sps-heroes#Subclasses", "code:actors/buffs/Combo.java#hit"),
    leaves_out=(
        "Whether your weapon is fast enough to land the next hit in time.",
        "The enemy's armor, which comes off before the bonus.",
    ),
    sweep=Sweep("hits", range(1, 21), ("bonus_percent",)),
    examples=(
        Example({"hits": 2}, {"bonus_percent": 0}),
        Example({"hits": 3}, {"bonus_percent": 20}),
        Example({"hits": 7}, {"bonus_percent": 100}),
        Example({"hits": 9}, {"bonus_percent": 140}),
        Example({"hits": 7, "damage": 15}, {"bonus_percent": 50, "damage": 22}, "code"),
        Example({"hits": 9}, {"bonus_percent": 70, "window": 0.96}, "code"),
    ),
).declare
def gladiator_combo(
    work: Work, hits: Annotated[int, HITS_IN_A_ROW] = 7, damage: Annotated[int, HIT] = 20
) -> Combo:
    step = 10 if work.by_code else 20
    bonus = work.step("Bonus percent", f"{step} × max(0, {hits} − 2)", step * max(0, hits - 2))
    dealt = work.step(
        "Damage", f"{damage} + floor({damage} × {bonus}%)", damage + damage * bonus // 100
    )
    if hits < 3:
        return Combo(bonus, dealt, work.step("Time left", "before the third hit", 1.1))
    window = work.step("Time left", f"1.41 − min(0.8, {hits} / 20)", 1.41 - min(0.8, hits / 20))
    return Combo(bonus, dealt, window)


@Rule(
    slug="fighter-finisher",
    title="Fighter finishers",
    summary="Which finishing move an unarmed Fighter has, and what it deals.",
    group="Combat",
    editions=(SPS_094,),
    record="effects/fighter-hit",
    formula=(
        "Clobber deals ×0.6 from 2 hits, Cleave ×1.5 from 4, Slam ×1.6 from 6 and Crush ×2.5 "
        "from 8. Slam shields you for a fifth of its damage. After 9 the count returns to 0."
    ),
    code_formula="The same moves, but the count has no ceiling.",
    sources=("sps-heroes#Birthday skin - Fighter", "code:actors/buffs/NewCombo.java#doAttack"),
    leaves_out=("The enemy's armor.", "The gain from keeping the best of several rolls."),
    sweep=Sweep("hits", range(1, 13), ("damage",)),
    examples=(
        Example({"hits": 3}, {"finisher": "Clobber", "multiplier": 0.6}),
        Example({"hits": 4}, {"finisher": "Cleave", "multiplier": 1.5}),
        Example({"hits": 7, "damage": 25}, {"finisher": "Slam", "damage": 40, "shield": 8}),
        Example({"hits": 9}, {"finisher": "Crush", "multiplier": 2.5}),
        Example({"hits": 10}, {"finisher": "None"}),
        Example({"hits": 10, "damage": 5}, {"finisher": "Crush", "damage": 13, "rolls": 4}, "code"),
    ),
).declare
def fighter_finisher(
    work: Work, hits: Annotated[int, HITS_IN_A_ROW] = 8, damage: Annotated[int, HIT] = 20
) -> Finisher:
    if hits > 9 and not work.by_code:
        hits = work.step("Count", f"{hits} mod 10", hits % 10)
    moves = _MOVES_098 if work.edition == SPS_098 else _MOVES
    move = next(each for each in reversed(moves) if hits >= each.from_hits)
    work.step("Finisher", f"at a count of {hits}", move.name)
    dealt = work.step(
        "Damage", f"round({damage} × {move.factor})", java_round(f32(damage * f32(move.factor)))
    )
    shield = work.step("Shield", f"floor({dealt} / 5)", dealt // 5) if move.shields else 0
    return Finisher(move.name, dealt, move.factor, move.rolls, shield)


@dataclass(frozen=True)
class Finisher098(Finisher):
    shield: int = output("Melee Shield")


@in_098(
    fighter_finisher,
    formula=(
        "Clobber deals ×1.6 from 2 hits, Cleave ×2.5 from 4, Slam ×2.6 from 6 and Crush ×3.5 "
        "from 8. Slam shields you for a fifth of its damage. Hits do not bring up the finisher "
        "button: it appears only on loading a game that was saved with a count of 2 or more."
    ),
    sources=("code:actors/buffs/NewCombo.java",),
    examples=(
        Example({"hits": 3, "damage": 20}, {"finisher": "Clobber", "damage": 32}, "code"),
        Example({"hits": 4, "damage": 5}, {"finisher": "Cleave", "damage": 13}, "code"),
        Example({"hits": 7, "damage": 25}, {"damage": 65, "shield": 13}, "code"),
        Example({"hits": 10, "damage": 5}, {"finisher": "Crush", "damage": 18}, "code"),
    ),
).declare
def fighter_finisher_098(
    work: Work, hits: Annotated[int, HITS_IN_A_ROW] = 8, damage: Annotated[int, HIT] = 20
) -> Finisher098:
    return Finisher098(*astuple(fighter_finisher.function(work, hits, damage)))
