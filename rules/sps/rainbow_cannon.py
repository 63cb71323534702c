"""Reno's Rainbow Cannon."""

from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094, SPS_098
from rules.engine import Example, Flag, Rule, Sweep, Work, output
from rules.sps.controls import MAGIC_POWER, UPGRADE, UPGRADES
from rules.sps.revisions import in_098


@dataclass(frozen=True)
class CannonDamage:
    min: int = output("Min damage", main=True)
    max: int = output("Max damage", main=True)
    multiplier: float = output("Multiplier", "factor")
    extra_min: int | None = output("Min of the extra hit, 1 zap in 7")
    extra_max: int | None = output("Max of the extra hit, 1 zap in 7")


@Rule(
    slug="rainbow-cannon",
    title="Rainbow Cannon damage",
    summary="What Reno's Rainbow Cannon really deals, with the Magic Power that its window omits.",
    group="Wands",
    editions=(SPS_094,),
    record="items/renos-rainbow-cannon",
    formula="At +u, it rolls 1 + u to 5 + 2u, times 1 + 0.3 × Magic Power (0.5 for a Warlock).",
    code_formula=(
        "Magic Power counts 0.5 for everyone. One zap in seven adds a second roll, at 0.3, "
        "in place of a debuff."
    ),
    sources=("sps-heroes#Birthday skin - Explorer", "code:items/wands/CannonOfMage.java#onZap"),
    leaves_out=("Its debuffs, two of which raise the damage of the same zap.", "Resistances."),
    sweep=Sweep("upgrade", UPGRADES, ("min", "max")),
    examples=(
        Example({"upgrade": 0, "magic_power": 0}, {"min": 1, "max": 5}),
        Example({"upgrade": 1, "magic_power": 10}, {"min": 8, "max": 28, "multiplier": 4}),
        Example({"magic_power": 10, "warlock": True}, {"multiplier": 6}),
        Example({"upgrade": 0, "magic_power": 3}, {"min": 2, "max": 12, "extra_max": 9}, "code"),
    ),
).declare
def rainbow_cannon(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 0,
    magic_power: Annotated[int, MAGIC_POWER] = 3,
    warlock: Annotated[bool, Flag("Warlock")] = False,
) -> CannonDamage:
    low = work.step("Base minimum", f"1 + {upgrade}", 1 + upgrade)
    high = work.step("Base maximum", f"5 + 2 × {upgrade}", 5 + 2 * upgrade)

    def hit(name: str, rate: float) -> tuple[int, int, float]:
        factor = 1 + rate * magic_power
        work.step(f"{name} multiplier", f"1 + {rate} × {magic_power}", factor)
        least = work.step(f"{name} minimum", f"floor({low} × {factor:g})", int(low * factor))
        most = work.step(f"{name} maximum", f"floor({high} × {factor:g})", int(high * factor))
        return least, most, factor

    if work.by_code:
        rate = 0.6 if work.edition == SPS_098 else 0.5
        return CannonDamage(*hit("Zap", rate), *hit("Extra hit", 0.3)[:2])
    return CannonDamage(*hit("Zap", 0.5 if warlock else 0.3), None, None)


@in_098(
    rainbow_cannon,
    formula=(
        "At +u, it rolls 1 + u to 5 + 2u, times 1 + 0.6 × Magic Power. One zap in seven adds a "
        "second roll, at 0.3, in place of a debuff."
    ),
    leaves_out=("Its debuffs.", "EX Magic and the Ring of Knowledge.", "Resistances."),
    examples=(
        Example({"upgrade": 0, "magic_power": 3}, {"min": 2, "max": 14, "extra_max": 9}, "code"),
        Example({"upgrade": 5, "magic_power": 10}, {"min": 42, "max": 105}, "code"),
    ),
).declare
def rainbow_cannon_098(
    work: Work, upgrade: Annotated[int, UPGRADE] = 0, magic_power: Annotated[int, MAGIC_POWER] = 3
) -> CannonDamage:
    damage: CannonDamage = rainbow_cannon.function(work, upgrade, magic_power, warlock=False)
    return damage
