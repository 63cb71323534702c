"""A wand's damage, charges and recharge time at an upgrade level."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

from rules.editions import SHATTERED, SHATTERED_336
from rules.engine import Choice, Example, Number, Pick, Rule, Sweep, Work
from rules.shattered.controls import MAX_LEVEL
from rules.shattered.wands.effects import EFFECTS, Zap
from rules.shattered.wands.results import WandNumbers

# Each missing charge multiplies the slow part of the wait by this.
_RECHARGE_SCALE = {"backpack": 0.875, "holster": 0.85, "staff": 0.75}

WAND = Pick(
    "Wand", "items", start="wand-of-magic-missile", where={"category": ("wand",)}, featured=True
)
UPGRADE = Number("Upgrade", 0, 100)
KEPT_IN = Choice("Kept in", tuple(_RECHARGE_SCALE), "The Magical Holster, or the Mage's Staff.")
HERO_LEVEL = Number("Hero level", 1, MAX_LEVEL, "Only the Wand of Regrowth uses it.")


@dataclass(frozen=True)
class Wand:
    slug: str
    game_class: str
    max_charges: int
    charge_cap: int
    damage_min: int | None = None
    damage_max: int | None = None
    damage_min_step: float | None = None
    damage_max_step: float | None = None


def _damage(zap: Zap, name: str, base: int | None, step: float | None) -> None:
    if base is not None:
        product = f"{zap.upgrade} × {step or 0:g}"
        shown = f"floor({product})" if step and step % 1 else product
        zap.put(name, f"{base} + {shown}", base + math.floor(zap.upgrade * (step or 0)))


def _charges(zap: Zap, wand: Wand, kept_in: str) -> None:
    base = wand.max_charges + (kept_in == "staff")
    charges = min(wand.charge_cap, base + zap.upgrade)
    zap.put("charges", f"min({wand.charge_cap}, {base} + {zap.upgrade})", charges)
    scale = _RECHARGE_SCALE[kept_in]
    waits = [10 + 40 * scale**missing for missing in range(1, charges + 1)]
    zap.put("recharge_turns", f"10 + 40 × {scale}", round(waits[0], 1))
    total = f"sum of 10 + 40 × {scale} ^ missing, for 1 to {charges} missing"
    zap.put("refill_turns", total, round(sum(waits), 1))


@Rule(
    slug="wand-damage",
    title="Wand damage and charges",
    summary="A wand's damage, charges, recharge time and effects at each upgrade.",
    group="Wands",
    editions=SHATTERED,
    record="mechanics/wands",
    formula=(
        "Damage is the wand's own at +0 plus its gain for each upgrade, rounded down. Each upgrade"
        " adds a charge, up to 10. A charge returns in 10 + 40 × 0.875 ^ missing charges turns; the"
        " holster makes that 0.85, and the Mage's Staff makes it 0.75 and holds one more charge."
        " The steps show the formula of each effect."
    ),
    sources=(
        "code:items/wands/Wand.java#updateLevel",
        "code:items/wands/Wand.java#recharge",
        "code:items/bags/MagicalHolster.java",
        "code:items/weapon/melee/MagesStaff.java#updateWand",
        *(f"code:items/wands/{name}.java" for name in ("WandOfMagicMissile", *EFFECTS)),
    ),
    leaves_out=(
        "The target's resistances.",
        "The Ring of Energy, talents, and buffs that raise a wand's level or recharge it.",
    ),
    folded=("kept_in", "level"),
    documented=False,
    sweep=Sweep("upgrade", range(21), ("min", "max", "charges")),
    examples=(
        Example(
            {"wand": "wand-of-transfusion", "upgrade": 5},
            {"min": 5, "max": 11, "charges": 7, "shield": 10},
            "code",
        ),
        Example(
            {"wand": "wand-of-fireblast", "upgrade": 8},
            {"min": 9, "max": 18, "max_two_charges": 40, "max_three_charges": 66},
            "code",
            SHATTERED_336,
        ),
        Example(
            {"wand": "wand-of-magic-missile", "kept_in": "staff"},
            {"charges": 4, "recharge_turns": 40, "refill_turns": 122},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def wand_damage(
    work: Work,
    wand: Annotated[Wand, WAND],
    upgrade: Annotated[int, UPGRADE] = 0,
    kept_in: Annotated[str, KEPT_IN] = "backpack",
    level: Annotated[int, HERO_LEVEL] = 10,
) -> WandNumbers:
    zap = Zap(work, upgrade, level)
    _damage(zap, "min", wand.damage_min, wand.damage_min_step)
    _damage(zap, "max", wand.damage_max, wand.damage_max_step)
    if effects := EFFECTS.get(wand.game_class.rpartition(".")[2]):
        effects(zap)
    _charges(zap, wand, kept_in)
    results: dict[str, Any] = {"min": None, "max": None, **zap.found}
    return WandNumbers(**results)
