"""How long wands take to regain charges."""

import math
from dataclasses import dataclass
from typing import Annotated

from rules.editions import SPS_094
from rules.engine import Example, Flag, Number, Rule, Sweep, Work, output
from rules.sps.controls import UPGRADE, ring
from rules.sps.revisions import in_098
from rules.sps.sums import total

MISSING = Number("Charges missing", 1, 10)
_SOURCE = "code:items/wands/Wand.java#gainCharge"
_LEAVES_OUT = ("The Recharging buff, which adds a quarter of a charge each turn.",)


@dataclass(frozen=True)
class Recharge:
    turns: float = output("Next charge in", "turns", main=True, less=True)
    until_full: float = output("Full in about", "turns", main=True, less=True)


@dataclass(frozen=True)
class Energy:
    turns: float = output("Next charge in", "turns", main=True, less=True)
    without_ring: float = output("Without the ring", "turns", less=True)


def _turns_by_code(counted_missing: int) -> float:
    return 10 + 50 * 0.95**counted_missing


def _next_charge(work: Work, label: str, counted: int) -> float:
    return work.step(label, f"10 + 50 × 0.95^{counted}", round(_turns_by_code(counted), 1))


@Rule(
    slug="wand-recharge",
    title="Wand recharge time",
    summary="The turns that a wand takes to regain a charge, and to fill up.",
    group="Wands",
    editions=(SPS_094,),
    record="stats/recharging-rate",
    formula=(
        "A charge takes 55 turns. Each upgrade of a Ring of Energy, up to +30, takes 5% off the "
        "part above 10 turns."
    ),
    code_formula=(
        "A charge takes 10 + 50 × 0.95^n turns, where n is the charges missing, plus the Ring of "
        "Energy's upgrade, plus 2 for the Gnoll."
    ),
    sources=("sps-heroes#All classes and skins", _SOURCE),
    leaves_out=_LEAVES_OUT,
    sweep=Sweep("missing", range(1, 11), ("turns",)),
    examples=(
        Example({"missing": 1}, {"turns": 55}),
        Example({"missing": 3, "gnoll": True}, {"turns": 55, "until_full": 165}),
        Example({"missing": 1}, {"turns": 57.5}, "code"),
        Example({"missing": 2}, {"turns": 55.1, "until_full": 112.6}, "code"),
        Example({"missing": 3, "ring_of_energy": 5, "gnoll": True}, {"turns": 39.9}, "code"),
    ),
).declare
def wand_recharge(
    work: Work,
    missing: Annotated[int, MISSING] = 1,
    ring_of_energy: Annotated[int | None, ring("Energy")] = None,
    gnoll: Annotated[bool, Flag("Gnoll skin")] = False,
) -> Recharge:
    energy = ring_of_energy or 0
    if not work.by_code:
        capped = min(30, energy)
        shown = f"10 + 45 × 0.95^{capped}" if capped else "the same for every wand"
        turns = work.step("Next charge", shown, round(10 + 45 * 0.95**capped, 1))
        return Recharge(turns, work.step("All charges", f"{missing} × {turns:g}", missing * turns))
    counted = total(work, "Counted as missing", missing, ring=energy, skin=2 * gnoll)
    turns = _next_charge(work, "Next charge", counted)
    waits = [_turns_by_code(counted - regained) for regained in range(missing)]
    shown = " + ".join(f"{wait:.1f}" for wait in waits)
    return Recharge(turns, work.step("All charges", shown, round(sum(waits), 1)))


@Rule(
    slug="ring-of-energy",
    title="Ring of Energy",
    summary="How much sooner wands recharge with a Ring of Energy.",
    group="Rings",
    editions=(SPS_094,),
    record="items/ring-of-energy",
    formula="At +u, a charge takes 10 + 50 × 0.95^(charges missing + u) turns. There is no cap.",
    sources=(_SOURCE,),
    leaves_out=(*_LEAVES_OUT, "The Gnoll's faster recharge."),
    documented=False,
    sweep=Sweep("upgrade", range(0, 61, 3), ("turns",)),
    examples=(
        Example({"upgrade": 9}, {"turns": 39.9, "without_ring": 57.5}, "code"),
        Example({"upgrade": 1000}, {"turns": 10}, "code"),
    ),
).declare
def ring_of_energy(
    work: Work, upgrade: Annotated[int, UPGRADE] = 10, missing: Annotated[int, MISSING] = 1
) -> Energy:
    counted = total(work, "Counted as missing", missing, ring=upgrade)
    return Energy(
        _next_charge(work, "With the ring", counted), _next_charge(work, "Without it", missing)
    )


@dataclass(frozen=True)
class EnergyAndExperience(Energy):
    experience: int = output("XP from each gain", "bonus", main=True)


_STEADY_LEAVES_OUT = (*_LEAVES_OUT, "The game's rounding, which can add a turn.")


def _steady_charge(work: Work, energy: int, gnoll: bool = False, cursed: bool = False) -> int:
    """In 0.9.8 the ring and the skin give each charge a head start, and leave its rate alone."""
    ring_part = min(75, 2.5 * energy)
    start = total(work, "Head start, in percent", 0.0, ring=ring_part, skin=5.0 * gnoll)
    rate = 1 if cursed else 2
    shown = f"ceil((100 − {start:g}) / {rate})"
    return work.step("Next charge", shown, math.ceil((100 - start) / rate))


@in_098(
    wand_recharge,
    formula=(
        "A wand gains 2% of a charge each turn, or 1% if it is cursed. Each charge starts 2.5% "
        "full for every upgrade of a Ring of Energy, up to +30, and 5% fuller for the Gnoll."
    ),
    leaves_out=_STEADY_LEAVES_OUT,
    sweep=Sweep("ring_of_energy", range(0, 37, 3), ("turns",)),
    examples=(
        Example({"missing": 3}, {"turns": 50, "until_full": 150}, "code"),
        Example({"cursed": True}, {"turns": 100}, "code"),
        Example({"ring_of_energy": 10}, {"turns": 38}, "code"),
        Example({"gnoll": True}, {"turns": 48}, "code"),
    ),
).declare
def wand_recharge_098(
    work: Work,
    missing: Annotated[int, MISSING] = 1,
    ring_of_energy: Annotated[int | None, ring("Energy")] = None,
    gnoll: Annotated[bool, Flag("Gnoll skin")] = False,
    cursed: Annotated[bool, Flag("Cursed wand")] = False,
) -> Recharge:
    turns = _steady_charge(work, ring_of_energy or 0, gnoll, cursed)
    return Recharge(turns, work.step("All charges", f"{missing} × {turns}", missing * turns))


@in_098(
    ring_of_energy,
    summary="How much sooner wands recharge with a Ring of Energy, and the XP that it adds.",
    formula=(
        "A wand gains 2% of a charge each turn, and each charge starts 2.5% full for every "
        "upgrade. Every two upgrades add 1 XP whenever you gain any. Both stop at +30."
    ),
    sources=(_SOURCE, "code:actors/hero/Hero.java#earnExp"),
    leaves_out=(*_STEADY_LEAVES_OUT, "The Gnoll's head start.", "Cursed wands."),
    sweep=Sweep("upgrade", range(0, 37, 3), ("turns",)),
    examples=(
        Example({"upgrade": 9}, {"turns": 39, "without_ring": 50, "experience": 4}, "code"),
        Example({"upgrade": 40}, {"turns": 13, "experience": 15}, "code"),
    ),
).declare
def ring_of_energy_098(work: Work, upgrade: Annotated[int, UPGRADE] = 10) -> EnergyAndExperience:
    return EnergyAndExperience(
        _steady_charge(work, upgrade),
        _steady_charge(work.aside(), 0),
        work.step("Extra XP", f"min(15, floor({upgrade} / 2))", min(15, upgrade // 2)),
    )
