"""The Chalice of Blood: what a prick costs, whether it kills, and the healing that it buys."""

import math
from dataclasses import dataclass, replace
from typing import Annotated

from rules.editions import SHATTERED_131, SHATTERED_336
from rules.engine import Choice, Example, Flag, Number, Pick, Rule, Sweep, Work, output
from rules.java import f32, java_round
from rules.shattered.artifacts import wound
from rules.shattered.artifacts.levels import TOP
from rules.shattered.artifacts.wound import Blocker, Odds
from rules.shattered.controls import LEVEL
from rules.shattered.rings import Ring, ring_strength

_MOST = 50
UPGRADE = Number("Upgrade", 0, TOP, "The chalice's level before the prick.")
HP = Number("Your HP now", 1, 1000, "If blank, full HP.")
STRENGTH = Number("Strength", 1, 100, "Before rings. If blank, enough for your gear.")
SHIELD = Number("Shielding", 0, 1000)
ARMOR = Pick("Armor", "items", where={"category": ("armor",)})
AUGMENT = Choice("Armor augment", tuple(wound.AUGMENT_BLOCK))
GLYPH = Pick("Glyph", "effects", "Only Anti-Magic helps.", where={"category": ("glyph",)})
WEAPON = Pick("Weapon", "items", "Some weapons block.", where={"category": ("melee weapon",)})
RINGS = {"category": ("ring",)}
BARKSKIN = Number("Barkskin", 0, 100, "The most that it blocks now.")
EARTHROOT = Number("Earthroot on floor", 1, 26, "If you stand in one, the floor that you are on.")
ROCK_ARMOR = Number("Rock armor", 0, 1000, "From a Wand of Living Earth.")


@dataclass(frozen=True)
class Glyph:
    slug: str


@dataclass(frozen=True)
class Prick:
    min: int = output("Min damage", main=True, less=True)
    max: int = output("Max damage", main=True, less=True)
    death_chance: float = output("Chance that it kills you", "share", main=True, less=True)
    safe_hp: int = output("HP and shielding that always survive", main=True, less=True)
    turns_per_hp: float = output("You heal 1 HP every", "turns", main=True, less=True)
    turns_per_hp_after: float | None = output("After the prick", "turns", main=True, less=True)


@dataclass
class _WornRings:
    """Rings of one kind add up, so each kind has one count of how often it applies."""

    work: Work
    times: dict[Ring, int]

    def factor(self, slug: str, share: float = 1) -> float:
        for ring, times in self.times.items():
            if ring.slug == slug:
                # Of the Ring of Energy's two factors, the one for artifacts comes last.
                _, base = ring.factors[-1]
                power = times * share
                return self.work.step(ring.name, f"{base:g} ^ {power:.4g}", f32(base**power))
        return 1

    def count(self, slug: str) -> int:
        return sum(times for ring, times in self.times.items() if ring.slug == slug)


def _wear(work: Work, *worn: tuple[Ring | None, int, bool]) -> _WornRings:
    times: dict[Ring, int] = {}
    for ring, upgrade, cursed in worn:
        if ring:
            times[ring] = times.get(ring, 0) + ring_strength(work, upgrade, cursed)
    return _WornRings(work, times)


def _roll(work: Work, upgrade: int) -> tuple[int, int]:
    square = upgrade**2
    if work.edition == SHATTERED_131:
        damage = work.step("Damage", f"3 × {upgrade}²", 3 * square)
        return damage, damage
    return (
        work.step("Least damage", f"ceil(3 + 2.5 × {upgrade}²)", math.ceil(3 + 2.5 * square)),
        work.step("Most damage", f"floor(7 + 3.5 × {upgrade}²)", math.floor(7 + 3.5 * square)),
    )


def _healing(work: Work, label: str, upgrade: int, energy: float) -> float:
    base, step = (10, 0.9) if work.edition == SHATTERED_131 else (8.67, 0.667)
    shown = f"{base} − {step} × {upgrade}"
    shown = shown if energy == 1 else f"({shown}) / {energy:.4g}"
    return work.step(label, shown, (base - step * upgrade) / energy)


def _absorbed(work: Work, damage: Odds, earthroot_floor: int | None, rock: int) -> Odds:
    if earthroot_floor is not None:
        shown = f"floor(({earthroot_floor} + 5) / 2)"
        roots = work.step("Earthroot blocks", shown, (earthroot_floor + 5) // 2)
        damage = wound.reduced(damage, {roots: 1})
    if rock:
        work.step("Rock armor blocks", "half, rounded up, and at most", rock)
        damage = wound.changed(damage, lambda amount: max(amount // 2, amount - rock))
    return damage


def _resisted(work: Work, damage: Odds, rings: _WornRings, glyph_level: int | None) -> Odds:
    elements = rings.factor("ring-of-elements")
    damage = wound.changed(damage, lambda amount: java_round(f32(amount * elements)))
    if glyph_level is None:
        return damage
    arcana = rings.factor("ring-of-arcana")
    low, high = (java_round(f32(end * arcana)) for end in (glyph_level, 3 + 1.5 * glyph_level))
    shown = f"{glyph_level} to 3 + 1.5 × {glyph_level}, times {arcana:.4g}"
    work.step("Anti-Magic blocks", shown, f"{low}-{high}")
    return wound.reduced(damage, wound.triangular(low, high, ceiling=max(damage)))


@Rule(
    slug="chalice-prick",
    title="Chalice of Blood prick",
    summary="What a prick deals, the chance that it kills you, and the healing that it buys.",
    group="Artifacts",
    editions=(SHATTERED_336,),
    record="items/chalice-of-blood",
    formula=(
        "A prick rolls from 3 + 2.5 × upgrade², rounded up, to 7 + 3.5 × upgrade², rounded down."
        " Earthroot, rock armor, and what your armor, weapon and barkskin block come off, leaving"
        " at least 1. Then the Rings of Tenacity and Elements, Anti-Magic and shielding apply. You"
        " heal 1 HP every 8.67 − 0.667 × upgrade turns."
    ),
    sources=(
        "code:items/artifacts/ChaliceOfBlood.java#prick",
        "code:actors/hero/Hero.java#drRoll",
        "code:actors/hero/Hero.java#damage",
        "code:actors/Char.java#damage",
        "code:items/armor/Armor.java#DRMax",
        "code:actors/buffs/Regeneration.java#act",
    ),
    leaves_out=(
        "Talents, challenges, ankhs and other buffs.",
        "The Warrior's seal, unless you count it as shielding.",
    ),
    folded=(
        *("strength", "armor_augment", "glyph", "weapon", "weapon_upgrade"),
        *("ring", "ring_upgrade", "ring_cursed"),
        *("second_ring", "second_ring_upgrade", "second_ring_cursed"),
        *("barkskin", "earthroot_floor", "rock_armor"),
    ),
    documented=False,
    sweep=Sweep("upgrade", range(TOP), ("min", "max")),
    examples=(
        Example({"upgrade": 9}, {"min": 206, "max": 290, "turns_per_hp_after": 2}, "code"),
        # 3 to 7 is five values, and the top two take 2 × 0.4² of a triangular roll.
        Example({"hp": 6}, {"death_chance": 0.32, "safe_hp": 8}, "code"),
    ),
).declare
def chalice_prick(
    work: Work,
    upgrade: Annotated[int, UPGRADE] = 0,
    level: Annotated[int, LEVEL] = 1,
    hp: Annotated[int | None, HP] = None,
    shield: Annotated[int, SHIELD] = 0,
    armor: Annotated[Blocker | None, ARMOR] = None,
    armor_upgrade: Annotated[int, Number("Armor upgrade", 0, _MOST)] = 0,
    strength: Annotated[int | None, STRENGTH] = None,
    armor_augment: Annotated[str, AUGMENT] = "none",
    glyph: Annotated[Glyph | None, GLYPH] = None,
    weapon: Annotated[Blocker | None, WEAPON] = None,
    weapon_upgrade: Annotated[int, Number("Weapon upgrade", 0, _MOST)] = 0,
    ring: Annotated[Ring | None, Pick("Ring", "items", where=RINGS)] = None,
    ring_upgrade: Annotated[int, Number("Ring upgrade", 0, _MOST)] = 0,
    ring_cursed: Annotated[bool, Flag("Ring is cursed")] = False,
    second_ring: Annotated[Ring | None, Pick("Second ring", "items", where=RINGS)] = None,
    second_ring_upgrade: Annotated[int, Number("Second ring's upgrade", 0, _MOST)] = 0,
    second_ring_cursed: Annotated[bool, Flag("Second ring is cursed")] = False,
    barkskin: Annotated[int, BARKSKIN] = 0,
    earthroot_floor: Annotated[int | None, EARTHROOT] = None,
    rock_armor: Annotated[int, ROCK_ARMOR] = 0,
) -> Prick:
    is_131 = work.edition == SHATTERED_131
    if upgrade == TOP:
        work.warn("A +10 chalice cannot be pricked again, so only its healing applies.")
    low, high = _roll(work, upgrade)
    rings = _wear(
        work,
        (ring, ring_upgrade, ring_cursed),
        (second_ring, second_ring_upgrade, second_ring_cursed),
    )
    full = java_round(f32((15 + 5 * level) * rings.factor("ring-of-might")))
    hp = work.step("Your HP", "as given" if hp else f"full at level {level}", hp or full)
    strength = int(STRENGTH.high) if strength is None else strength + rings.count("ring-of-might")

    damage = _absorbed(work, wound.triangular(low, high), earthroot_floor, rock_armor)
    if armor:
        block = wound.armor_block(work, armor, armor_upgrade, armor_augment, strength)
        damage = wound.reduced(damage, block)
    if weapon:
        damage = wound.reduced(damage, wound.weapon_block(work, weapon, weapon_upgrade, strength))
    if barkskin and not is_131:
        work.step("Barkskin blocks", f"0 to {barkskin}", f"0-{barkskin}")
        damage = wound.reduced(damage, wound.triangular(0, barkskin))
    tenacity = rings.factor("ring-of-tenacity", max(0, full - hp) / full)
    damage = wound.changed(damage, lambda amount: math.ceil(f32(max(1, amount) * tenacity)))
    if not is_131:
        warded = armor and glyph and glyph.slug == "anti-magic"
        damage = _resisted(work, damage, rings, armor_upgrade if warded else None)

    deadly = sum(chance for amount, chance in damage.items() if amount >= hp + shield)
    death_chance = work.step("Chance that it kills you", f"damage ≥ {hp} + {shield}", deadly)
    safe_hp = work.step("Always survives", f"{max(damage)} + 1", max(damage) + 1)
    energy = rings.factor("ring-of-energy")
    healing = _healing(work, "You heal 1 HP every", upgrade, energy)
    after = _healing(work, "After the prick", upgrade + 1, energy) if upgrade < TOP else None
    return Prick(low, high, death_chance, safe_hp, healing, after)


replace(
    chalice_prick,
    editions=(SHATTERED_131,),
    formula=(
        "A prick deals 3 × upgrade². Earthroot, rock armor, and what your armor and weapon block"
        " come off, leaving at least 1. Then the Ring of Tenacity and shielding apply. Barkskin,"
        " Anti-Magic and the Ring of Elements do not help. You heal 1 HP every 10 − 0.9 × upgrade"
        " turns."
    ),
    examples=(
        Example({"upgrade": 9}, {"min": 243, "max": 243, "turns_per_hp_after": 1}, "code"),
        # Cloth blocks 0, 1 or 2 with chances of 2, 5 and 2 in 9, and only a 2 saves 11 HP from 12.
        Example({"upgrade": 2, "hp": 11, "armor": "cloth-armor"}, {"death_chance": 7 / 9}, "code"),
    ),
).declare(chalice_prick.function)
