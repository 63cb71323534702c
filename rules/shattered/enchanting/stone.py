"""The Glyph of Stone, which turns evasion into less damage."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Number, Rule, Sweep, Work, output

EVASION = Number("Your evasion", 0, 1000, "What it would be without the glyph.", whole=False)
ACCURACY = Number("Enemy's accuracy", 1, 1000, whole=False)


@dataclass(frozen=True)
class Stone:
    damage_taken: float = output("Damage taken", "share", main=True, less=True)
    hit_chance: float = output("Hits taken without the glyph", "share", main=True, less=True)


@Rule(
    slug="glyph-of-stone",
    title="Glyph of Stone",
    summary="How much of each hit gets past the Glyph of Stone.",
    group="Items",
    editions=(SHATTERED_336,),
    record="effects/stone",
    formula=(
        "Damage is multiplied by (1 + 3 × the chance that the hit would have landed) / 4 and"
        " rounded up, before armor blocks any."
    ),
    sources=("code:items/armor/glyphs/Stone.java#proc",),
    leaves_out=("Buffs and the Ring of Arcana: multiply the evasion or accuracy by them first.",),
    documented=False,
    sweep=Sweep("evasion", range(5, 65, 5), ("damage_taken", "hit_chance")),
    examples=(
        Example({"evasion": 10, "accuracy": 10}, {"damage_taken": 0.625}, "code"),
        Example({"evasion": 20, "accuracy": 10}, {"damage_taken": 0.4375}, "code"),
        Example({"evasion": 10, "accuracy": 20}, {"damage_taken": 0.8125}, "code"),
    ),
).declare
def glyph_of_stone(
    work: Work, evasion: Annotated[float, EVASION] = 15, accuracy: Annotated[float, ACCURACY] = 20
) -> Stone:
    if evasion >= accuracy:
        hit = work.step("Hit chance", f"{accuracy:g} / {evasion:g} / 2", accuracy / evasion / 2)
    else:
        missed = evasion / accuracy / 2
        hit = work.step("Hit chance", f"1 − {evasion:g} / {accuracy:g} / 2", 1 - missed)
    return Stone(work.step("Damage taken", f"(1 + 3 × {hit:.4g}) / 4", (1 + 3 * hit) / 4), hit)
