"""The Cleric's spells whose damage depends on more than talent points."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SHATTERED_336
from rules.engine import Example, Flag, Number, Rule, Sweep, Work, output
from rules.java import java_round
from rules.shattered.controls import LEVEL, MAX_LEVEL

UNHOLY = Flag("Undead or demonic target")
POINTS = Number("Talent points", 1, 4)
EARLIER_SPELLS = Number("Earlier spells", 0, 30, "Since you ascended or last cast Judgement.")


@dataclass(frozen=True)
class SpellDamage:
    min: int = output("Min magic damage", main=True)
    max: int = output("Max magic damage", main=True)


@Rule(
    slug="smite",
    title="Smite damage",
    summary="The magic damage that a Paladin's Smite adds to a melee hit.",
    group="Skills",
    editions=(SHATTERED_336,),
    record="skills/smite",
    formula=(
        "From 5 + level / 2, rounded down, to 10 + level. Undead and demonic enemies always take"
        " the most."
    ),
    sources=("code:actors/hero/spells/Smite.java#bonusDmg",),
    leaves_out=("The weapon's own damage, its enchantment and Holy Weapon.",),
    documented=False,
    sweep=Sweep("level", range(1, MAX_LEVEL + 1), ("min", "max")),
    examples=(
        Example({"level": 13}, {"min": 11, "max": 23}, "code"),
        Example({"level": 20, "unholy": True}, {"min": 30, "max": 30}, "code"),
    ),
).declare
def smite(
    work: Work,
    level: Annotated[int, LEVEL] = 15,
    unholy: Annotated[bool, UNHOLY] = False,
) -> SpellDamage:
    high = work.step("Most damage", f"10 + {level}", 10 + level)
    if unholy:
        return SpellDamage(high, high)
    return SpellDamage(work.step("Least damage", f"5 + floor({level} / 2)", 5 + level // 2), high)


@Rule(
    slug="judgement",
    title="Judgement damage",
    summary="What Judgement deals to each enemy in sight, by the spells cast before it.",
    group="Skills",
    editions=(SHATTERED_336,),
    record="skills/judgement",
    formula=(
        "The least damage is 5 + 5 × points, plus a third of that for each earlier spell, rounded."
        " The most is twice the least."
    ),
    sources=("code:actors/hero/spells/Judgement.java#onCast",),
    leaves_out=("Resistance to magic.",),
    documented=False,
    sweep=Sweep("spells", range(11), ("min", "max")),
    examples=(
        Example({"points": 1, "spells": 2}, {"min": 17, "max": 34}, "code"),
        Example({"points": 4, "spells": 0}, {"min": 25, "max": 50}, "code"),
    ),
).declare
def judgement(
    work: Work,
    points: Annotated[int, POINTS] = 1,
    spells: Annotated[int, EARLIER_SPELLS] = 0,
) -> SpellDamage:
    base = work.step("Base damage", f"5 + 5 × {points}", 5 + 5 * points)
    low = work.step(
        "Least damage",
        f"{base} + round({base} × {spells} / 3)",
        base + java_round(base * spells / 3),
    )
    return SpellDamage(low, work.step("Most damage", f"2 × {low}", 2 * low))
