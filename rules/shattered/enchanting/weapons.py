"""The enchantments and curses of weapons."""

from statistics import fmean

from rules.java import f32, java_round
from rules.shattered.enchanting.proc import ALWAYS, Formula, Hit, Proc, always, knockback, one_in


def blazing(hit: Hit) -> Proc:
    return Proc(hit.rising_chance(1, 3), turns=8)


def blocking(hit: Hit) -> Proc:
    chance = hit.rising_chance(4, 40)
    shielding = hit.strength("Shielding", f"2 + {hit.upgrade}", 2 + hit.upgrade, chance)
    return Proc(chance, shielding=hit.rounded(shielding))


def blooming(hit: Hit) -> Proc:
    chance = hit.rising_chance(1, 3)
    grass = hit.strength("Grass", f"1 + {hit.upgrade} / 10", 1 + hit.upgrade / 10, chance)
    return Proc(chance, grass=grass)


def chilling(hit: Hit) -> Proc:
    chance = hit.rising_chance(1, 4)
    return Proc(chance, turns=hit.strength("Turns of chill", "3", 3, chance))


def corrupting(hit: Hit) -> Proc:
    return Proc(hit.rising_chance(5, 25))


def grim(hit: Hit) -> Proc:
    best = hit.boosted("Chance near 0 HP", f"0.5 + 0.05 × {hit.upgrade}", 0.5 + 0.05 * hit.upgrade)
    missing = 1 - hit.health
    chance = hit.work.step("Chance", f"{best:.4g} × {missing:.4g}²", best * missing**2)
    return Proc(chance, best_chance=min(1.0, best))


def kinetic(hit: Hit) -> Proc:
    return Proc(ALWAYS, overkill=hit.boosted("Overkill carried over", "1", 1))


def lucky(hit: Hit) -> Proc:
    return Proc(hit.rising_chance(4, 40))


def projecting(hit: Hit) -> Proc:
    return Proc(
        ALWAYS,
        reach=hit.rounded(hit.boosted("Melee reach", "1", 1)),
        thrown_reach=hit.rounded(hit.boosted("Reach through walls", "4", 4)),
    )


def shocking(hit: Hit) -> Proc:
    chance = hit.one_in(3)
    return Proc(chance, damage_share=hit.strength("Share dealt by each arc", "0.5", 0.5, chance))


def vampiric(hit: Hit) -> Proc:
    missing = 1 - hit.health
    chance = hit.boosted("Chance", f"0.05 + 0.25 × {missing:.4g}", 0.05 + 0.25 * missing)
    best = hit.boosted("Chance near 0 HP", "0.05 + 0.25", 0.3)
    healed = hit.strength("Share healed", "0.5", 0.5, chance)
    return Proc(chance, best_chance=min(1.0, best), damage_share=healed)


def explosive(hit: Hit) -> Proc:
    """It counts heat up to 100 and makes no roll to explode, so this is a rate over many hits."""
    heats = [java_round(f32(roll * hit.arcana)) for roll in range(11)]
    heat = hit.work.step("Mean heat a hit", f"mean of {', '.join(map(str, heats))}", fmean(heats))
    return Proc(hit.work.step("Explosions a hit", f"{heat:.4g} / 100", heat / 100))


FORMULAS: dict[str, Formula] = {
    "blazing": blazing,
    "blocking": blocking,
    "blooming": blooming,
    "chilling": chilling,
    "corrupting": corrupting,
    "elastic": knockback,
    "grim": grim,
    "kinetic": kinetic,
    "lucky": lucky,
    "projecting": projecting,
    "shocking": shocking,
    "unstable": always,
    "vampiric": vampiric,
    "annoying": one_in(20),
    "dazzling": one_in(10),
    "displacing": one_in(12),
    "explosive": explosive,
    "friendly": one_in(10),
    "polarized": one_in(2),
    "sacrificial": one_in(10),
    "wayward": one_in(4),
}
