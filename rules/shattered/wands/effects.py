"""What grows on each wand besides its plain damage and its charges."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields

from rules.editions import SHATTERED_131
from rules.engine import Work
from rules.java import f32, java_round
from rules.shattered.wands.results import WandNumbers

_LABELS = {each.name: each.metadata["label"] for each in fields(WandNumbers)}
_NEVER_WEARS_OUT = 10


@dataclass
class Zap:
    """One wand at one level. `found` gathers its results by name."""

    work: Work
    upgrade: int
    hero_level: int
    found: dict[str, float] = field(default_factory=dict)

    @property
    def is_131(self) -> bool:
        return self.work.edition == SHATTERED_131

    def put(self, name: str, expression: str, value: float) -> None:
        self.found[name] = self.work.step(_LABELS[name], expression, value)

    def linear(self, name: str, base: int, step: int = 1) -> None:
        self.put(name, f"{base} + {self.upgrade} × {step}", base + self.upgrade * step)

    def chance(self, name: str, wins: int, out_of: int) -> None:
        """A chance of `wins` in `out_of` at +0, where each upgrade adds one to both."""
        upgrade = self.upgrade
        shown = f"({wins} + {upgrade}) / ({out_of} + {upgrade})"
        self.put(name, shown, (wins + upgrade) / (out_of + upgrade))


def _blast_wave(zap: Zap) -> None:
    upgrade = zap.upgrade
    zap.linear("knockback", 3)
    base = 1 if zap.is_131 else 1.5
    zap.put("side_knockback", f"round({base} + {upgrade} / 2)", java_round(base + upgrade / 2))
    if not zap.is_131:
        zap.linear("staff_min", 8, 2)
        zap.linear("staff_max", 12, 3)


def _corrosion(zap: Zap) -> None:
    zap.linear("corrosion", 2)
    zap.linear("gas", 50, 10)
    zap.chance("staff_chance", 1, 3)


def _corruption(zap: Zap) -> None:
    divisor = 2 if zap.is_131 else 3
    zap.put("corrupting_power", f"3 + {zap.upgrade} / {divisor}", 3 + zap.upgrade / divisor)
    zap.linear("debuff_turns", 6, 3)
    zap.chance("staff_chance", 1, 4 if zap.is_131 else 6)
    zap.linear("staff_turns", 4, 2)


def _disintegration(zap: Zap) -> None:
    zap.linear("range", 6, 2)


def _fireblast(zap: Zap) -> None:
    for charges, name in ((2, "two_charges"), (3, "three_charges")):
        low, high = zap.found["min"], zap.found["max"]
        zap.put(f"min_{name}", f"{charges} × {low}", charges * low)
        if zap.is_131:
            zap.put(f"max_{name}", f"{charges} × {high}", charges * high)
        else:
            extra = 2 * (charges - 1)
            zap.put(f"max_{name}", f"{charges} × ({high} + {extra})", charges * (high + extra))
    if not zap.is_131:
        zap.linear("staff_min", 2, 2)
        zap.linear("staff_max", 8, 4)


def _frost(zap: Zap) -> None:
    zap.linear("chill_turns", 2)
    zap.linear("chill_turns_in_water", 4)


def _lightning(zap: Zap) -> None:
    if not zap.is_131:
        zap.chance("staff_chance", 1, 4)
        # The game scales the buff's length by the chance, too.
        chance = zap.found["staff_chance"]
        zap.put("staff_turns", f"10 × {chance:.4g}", 10 * chance)


def _living_earth(zap: Zap) -> None:
    zap.linear("guardian_rock", 8, 4)
    zap.linear("guardian_hp", 16, 8)
    zap.linear("guardian_block_min", 0)
    zap.linear("guardian_block_max", 3, 3)


def _prismatic_light(zap: Zap) -> None:
    for end in ("min", "max"):
        damage = zap.found[end]
        zap.put(f"{end}_unholy", f"round({damage} × 1.333)", java_round(f32(damage * f32(1.333))))
    zap.chance("blind_chance", 2, 5)
    zap.put("blind_turns", f"2 + {zap.upgrade} × 0.333", 2 + zap.upgrade * 0.333)
    zap.linear("light_turns", 10, 5)
    zap.linear("staff_turns", 1)


def _regrowth_limit(zap: Zap) -> None:
    upgrade, level = zap.upgrade, zap.hero_level
    if zap.is_131:
        base, shown = 8, f"{upgrade} / (10 − {upgrade})"
        factor = f32(1 + f32(upgrade / (10 - upgrade)))
    else:
        # The game divides whole numbers here, so the factor is 1 until +9.
        base, shown = 20, f"floor({upgrade} / (50 − 5 × {upgrade}))"
        factor = 1 + upgrade // (50 - 5 * upgrade)
    zap.put(
        "charge_limit",
        f"round({base} + {level} × (2 + {upgrade}) × (1 + {shown}))",
        java_round(f32(base + f32(level * (2 + upgrade) * factor))),
    )
    zap.work.warn(f"The limit on charges is that of a level {level} hero. From +10 there is none.")


def _regrowth(zap: Zap) -> None:
    upgrade = zap.upgrade
    for charges, name in ((1, "grass"), (3, "grass_three_charges")):
        tiles = java_round((3.67 + upgrade / 3) * charges)
        zap.put(name, f"round((3.67 + {upgrade} / 3) × {charges})", tiles)
    if upgrade < _NEVER_WEARS_OUT:
        _regrowth_limit(zap)
    zap.linear("lotus_turns", 25, 3)
    zap.linear("lotus_range", 0)
    zap.put("lotus_seed_chance", f"min(1, 0.4 + {upgrade} × 0.04)", min(1, 0.4 + upgrade * 0.04))
    healing = (2 + upgrade) / (6 + upgrade) / 2
    zap.put("staff_healing", f"(2 + {upgrade}) / (6 + {upgrade}) / 2", healing)


def _transfusion(zap: Zap) -> None:
    zap.linear("shield", 5)
    zap.linear("extra_healing", 0, 3)
    zap.linear("staff_shield", 10, 2)


def _warding(zap: Zap) -> None:
    zap.linear("ward_tiers", 2)
    zap.chance("staff_chance", 1, 5)


# By the wand's class in the game.
EFFECTS: dict[str, Callable[[Zap], None]] = {
    "WandOfBlastWave": _blast_wave,
    "WandOfCorrosion": _corrosion,
    "WandOfCorruption": _corruption,
    "WandOfDisintegration": _disintegration,
    "WandOfFireblast": _fireblast,
    "WandOfFrost": _frost,
    "WandOfLightning": _lightning,
    "WandOfLivingEarth": _living_earth,
    "WandOfPrismaticLight": _prismatic_light,
    "WandOfRegrowth": _regrowth,
    "WandOfTransfusion": _transfusion,
    "WandOfWarding": _warding,
}
