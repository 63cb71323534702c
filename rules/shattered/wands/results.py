"""All that can grow on a wand. Each wand fills the few results that it has."""

from dataclasses import dataclass, field
from typing import Any

from rules.engine import output
from rules.engine.results import Unit


def _optional(label: str, unit: Unit | None = None, *, main: bool = True) -> Any:
    return field(default=None, metadata=output(label, unit, main=main).metadata)


@dataclass(frozen=True, kw_only=True)
class WandNumbers:
    min: int | None = output("Min damage", main=True)
    max: int | None = output("Max damage", main=True)
    charges: int = output("Charges", main=True)

    min_two_charges: int | None = _optional("Min, 2 charges")
    max_two_charges: int | None = _optional("Max, 2 charges")
    min_three_charges: int | None = _optional("Min, 3 charges")
    max_three_charges: int | None = _optional("Max, 3 charges")
    min_unholy: int | None = _optional("Min to undead and demons", main=False)
    max_unholy: int | None = _optional("Max to undead and demons")
    range: int | None = _optional("Range", "tiles")
    knockback: int | None = _optional("Throws the target", "tiles")
    side_knockback: int | None = _optional("Throws its neighbors", "tiles")
    corrosion: int | None = _optional("First turn's damage")
    gas: int | None = _optional("Amount of gas")
    corrupting_power: float | None = _optional("Corrupting power")
    debuff_turns: int | None = _optional("Debuffs last", "turns")
    chill_turns: int | None = _optional("Chills for", "turns")
    chill_turns_in_water: int | None = _optional("Chills in water for", "turns", main=False)
    blind_chance: float | None = _optional("Chance to blind", "share")
    blind_turns: float | None = _optional("Blinds for", "turns")
    light_turns: int | None = _optional("Lights a dark floor for", "turns", main=False)
    guardian_rock: int | None = _optional("Rock for a guardian")
    guardian_hp: int | None = _optional("Guardian's max HP")
    guardian_block_min: int | None = _optional("Guardian's min block", main=False)
    guardian_block_max: int | None = _optional("Guardian's max block")
    grass: int | None = _optional("Tall grass from 1 charge", "tiles")
    grass_three_charges: int | None = _optional("Tall grass from 3 charges", "tiles", main=False)
    charge_limit: int | None = _optional("Charges before it wears out")
    lotus_turns: int | None = _optional("Lotus lasts", "turns")
    lotus_range: int | None = _optional("Lotus reaches", "tiles", main=False)
    lotus_seed_chance: float | None = _optional("Lotus saves a seed", "share")
    shield: int | None = _optional("Your shield")
    extra_healing: int | None = _optional("Extra healing for an ally", "bonus")
    ward_tiers: int | None = _optional("Ward tiers in all")

    staff_chance: float | None = _optional("Battlemage's chance", "share")
    staff_turns: float | None = _optional("Battlemage's effect lasts", "turns", main=False)
    staff_min: int | None = _optional("Battlemage's blast, min", main=False)
    staff_max: int | None = _optional("Battlemage's blast, max", main=False)
    staff_shield: int | None = _optional("Battlemage's shield", main=False)
    staff_healing: float | None = _optional("Battlemage's healing, of damage", "share", main=False)

    recharge_turns: float = output("Last charge returns in", "turns", less=True)
    refill_turns: float = output("Empty to full in", "turns", main=True, less=True)
