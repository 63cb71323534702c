"""The Warden's Barkskin."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Number, Rule, Sweep, Work, output
from rules.sps.controls import LEVEL, MAX_HP
from rules.sps.revisions import in_098


@dataclass(frozen=True)
class Bark:
    armor: int = output("Extra armor", main=True)


@Rule(
    slug="barkskin",
    title="Warden's Barkskin",
    summary="The armor that a Warden gets from trampling a plant, turn by turn.",
    group="Combat",
    editions=(SPS_094,),
    record="subclasses/warden",
    formula="It starts at max HP / 6, halves every turn, and ends once it is down to 1.",
    sources=(
        "sps-heroes#Subclasses",
        "code:plants/Plant.java#activate",
        "code:actors/buffs/Barkskin.java#act",
    ),
    leaves_out=("The game grants twice this, but halves it on the same turn.",),
    sweep=Sweep("turns", range(8), ("armor",)),
    examples=(
        Example({"max_hp": 120}, {"armor": 20}),
        Example({"max_hp": 120, "turns": 1}, {"armor": 10}),
        Example({"max_hp": 120, "turns": 3}, {"armor": 2}, "code"),
        Example({"max_hp": 120, "turns": 4}, {"armor": 0}, "code"),
    ),
).declare
def barkskin(
    work: Work,
    max_hp: Annotated[int, MAX_HP] = 100,
    turns: Annotated[int, Number("Turns since", 0, 20)] = 0,
) -> Bark:
    armor = work.step("At first", f"floor({max_hp} / 6)", max_hp // 6)
    if turns:
        armor = work.step("Now", f"floor({armor} / 2^{turns})", armor >> turns)
    return Bark(armor if armor > 1 else work.step("Worn off", "it ends at 1", 0))


@in_098(
    barkskin,
    formula="It starts at your level less 1, loses 1 every turn, and ends once it is down to 1.",
    leaves_out=("The game grants your full level, but takes the first point on the same turn.",),
    sweep=Sweep("turns", range(0, 31, 2), ("armor",)),
    examples=(
        Example({"level": 20}, {"armor": 19}, "code"),
        Example({"level": 20, "turns": 17}, {"armor": 2}, "code"),
        Example({"level": 20, "turns": 18}, {"armor": 0}, "code"),
    ),
).declare
def barkskin_098(
    work: Work,
    level: Annotated[int, LEVEL] = 20,
    turns: Annotated[int, Number("Turns since", 0, 1000)] = 0,
) -> Bark:
    armor = work.step("Armor", f"{level} − 1 − {turns}", level - 1 - turns)
    return Bark(armor if armor > 1 else work.step("Worn off", "it ends at 1", 0))
