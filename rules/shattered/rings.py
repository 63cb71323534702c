"""What a ring multiplies or adds at an upgrade level."""

from dataclasses import dataclass, replace
from math import isqrt
from typing import Annotated

from rules.editions import SHATTERED, SHATTERED_131, SHATTERED_336
from rules.engine import Example, Flag, Number, Pick, Rule, Sweep, Work, output

RING = Pick("Ring", "items", start="ring-of-haste", where={"category": ("ring",)}, featured=True)
UPGRADE = Number("Upgrade", 0, 100)
CURSED = Flag("Cursed")
HP_MISSING = Number("HP missing, in percent", 0, 100, "Only the Ring of Tenacity uses it.")
UPGRADES = range(21)


@dataclass(frozen=True)
class Stat:
    slug: str
    name: str


@dataclass(frozen=True)
class RingModifier:
    stat: Stat
    add: float | None = None
    multiply: float | None = None


@dataclass(frozen=True)
class Ring:
    slug: str
    name: str
    modifiers: tuple[RingModifier, ...]

    @property
    def factors(self) -> list[tuple[Stat, float]]:
        return [(row.stat, row.multiply) for row in self.modifiers if row.multiply is not None]

    @property
    def additions(self) -> list[tuple[Stat, float]]:
        return [(row.stat, row.add) for row in self.modifiers if row.add is not None]


@dataclass(frozen=True)
class RingBonus:
    multiplier: float | None = output("Multiplier", "factor", main=True)
    bonus: int | None = output("Bonus", "bonus", main=True)
    multiplies: str | None = output("The multiplier is for")
    adds_to: str | None = output("The bonus is for")
    artifact_multiplier: float | None = output("For artifacts", "factor", main=True)
    common_drop: float | None = output("Common bonus drops", "share", main=True, less=True)
    uncommon_drop: float | None = output("Uncommon bonus drops", "share", main=True)
    rare_drop: float | None = output("Rare bonus drops", "share", main=True)
    gear_upgrade: int | None = output("Dropped gear is at least", "bonus", main=True)


def ring_strength(work: Work, upgrade: int, cursed: bool) -> int:
    """How many times a ring's effect applies."""
    if cursed:
        return work.step("Times it applies", f"min(0, {upgrade} − 2)", min(0, upgrade - 2))
    return work.step("Times it applies", f"{upgrade} + 1", upgrade + 1)


def _with_bonus_drops(work: Work, result: RingBonus, upgrade: int) -> RingBonus:
    common = max(0, 60 - 4 * upgrade) / 100
    work.step("Common bonus drops", f"max(0, 0.6 − 0.04 × {upgrade})", common)
    rare = min(100, 10 + 2 * upgrade) / 100
    work.step("Rare bonus drops", f"min(1, 0.1 + 0.02 × {upgrade})", rare)
    uncommon = work.step("Uncommon bonus drops", f"1 − {common:g} − {rare:g}", 1 - common - rare)
    if work.edition == SHATTERED_131:
        shown, least = f"floor((√(8 × {upgrade} + 1) − 1) / 2)", (isqrt(8 * upgrade + 1) - 1) // 2
    else:
        shown, least = f"floor(({upgrade} + 1) / 2)", (upgrade + 1) // 2
    work.step("Dropped gear is at least", shown, least)
    return replace(
        result, common_drop=common, uncommon_drop=uncommon, rare_drop=rare, gear_upgrade=least
    )


@Rule(
    slug="ring-bonus",
    title="Ring bonus",
    summary="What a ring multiplies or adds at each upgrade, cursed or not.",
    group="Rings",
    editions=SHATTERED,
    record="mechanics/rings",
    formula=(
        "A ring's effect applies upgrade + 1 times: a factor is raised to that power, and a bonus"
        " is multiplied by it. A cursed ring applies upgrade − 2 times, and never more than 0. The"
        " Ring of Tenacity's count is also multiplied by the share of HP that you are missing."
    ),
    sources=(
        "code:items/rings/Ring.java#soloBuffedBonus",
        "code:items/rings/RingOfTenacity.java#damageMultiplier",
        "code:items/rings/RingOfWealth.java#genConsumableDrop",
        "code:items/rings/RingOfWealth.java#genEquipmentDrop",
    ),
    leaves_out=(
        "A second ring of the same kind, whose count adds to this one's.",
        "Talents and debuffs that change a ring's level.",
    ),
    folded=("hp_missing",),
    documented=False,
    sweep=Sweep("upgrade", UPGRADES, ("multiplier", "bonus")),
    examples=(
        Example({"ring": "ring-of-haste", "upgrade": 1}, {"multiplier": 1.44}, "code"),
        Example(
            {"ring": "ring-of-energy"}, {"multiplier": 1.2, "artifact_multiplier": 1.15}, "code"
        ),
        Example(
            {"ring": "ring-of-might", "upgrade": 1, "cursed": True},
            {"multiplier": 1 / 1.035, "bonus": -1},
            "code",
            SHATTERED_336,
        ),
        Example(
            {"ring": "ring-of-tenacity", "upgrade": 3, "hp_missing": 50},
            {"multiplier": 0.7225},
            "code",
            SHATTERED_336,
        ),
        Example(
            {"ring": "ring-of-wealth", "upgrade": 10},
            {"common_drop": 0.2, "uncommon_drop": 0.5, "rare_drop": 0.3, "gear_upgrade": 5},
            "code",
            SHATTERED_336,
        ),
    ),
).declare
def ring_bonus(
    work: Work,
    ring: Annotated[Ring, RING],
    upgrade: Annotated[int, UPGRADE] = 0,
    cursed: Annotated[bool, CURSED] = False,
    hp_missing: Annotated[int, HP_MISSING] = 100,
) -> RingBonus:
    times = ring_strength(work, upgrade, cursed)
    power: float = times
    if ring.slug == "ring-of-tenacity":
        power = work.step("With your HP", f"{times} × {hp_missing}%", times * hp_missing / 100)
        work.warn(f"This holds with {hp_missing}% of your HP missing. At full HP it does nothing.")
    factors = {
        stat: work.step(stat.name, f"{factor:g} ^ {power:g}", factor**power)
        for stat, factor in ring.factors
    }
    additions = {
        stat: work.step(stat.name, f"{amount:g} × {times}", int(amount * times))
        for stat, amount in ring.additions
    }
    result = RingBonus(
        multiplier=next(iter(factors.values()), None),
        bonus=next(iter(additions.values()), None),
        multiplies=next((stat.name for stat in factors), None),
        adds_to=next((stat.name for stat in additions), None),
        artifact_multiplier={stat.slug: each for stat, each in factors.items()}.get(
            "artifact-recharge"
        ),
        common_drop=None,
        uncommon_drop=None,
        rare_drop=None,
        gear_upgrade=None,
    )
    if ring.slug == "ring-of-wealth" and times > 0:
        return _with_bonus_drops(work, result, upgrade)
    return result
