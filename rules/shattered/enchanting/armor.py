"""The glyphs and curses of armor."""

from rules.shattered.enchanting.proc import ALWAYS, Formula, Hit, Proc, always, knockback, one_in


def affection(hit: Hit) -> Proc:
    chance = hit.rising_chance(3, 20)
    return Proc(chance, turns=hit.rounded(hit.strength("Turns of charm", "10", 10, chance)))


def anti_magic(hit: Hit) -> Proc:
    upgrade = hit.upgrade
    least = hit.rounded(hit.boosted("Least blocked", f"{upgrade}", upgrade))
    most = hit.rounded(hit.boosted("Most blocked", f"3 + 1.5 × {upgrade}", 3 + 1.5 * upgrade))
    return Proc(ALWAYS, magic_block_min=least, magic_block_max=most)


def brimstone(hit: Hit) -> Proc:
    if hit.arcana == 1:
        return always(hit)
    cap = hit.work.step("Most shielding", f"8 × ({hit.arcana:.4g} − 1)", 8 * (hit.arcana - 1))
    return Proc(ALWAYS, shielding=hit.rounded(cap))


def camouflage(hit: Hit) -> Proc:
    turns = hit.boosted("Turns invisible", f"3 + {hit.upgrade} / 2", 3 + hit.upgrade / 2)
    return Proc(ALWAYS, turns=hit.rounded(turns))


def entanglement(hit: Hit) -> Proc:
    chance = hit.one_in(4)
    absorbs = hit.strength("Absorbs", f"5 + 2 × {hit.upgrade}", 5 + 2 * hit.upgrade, chance)
    return Proc(chance, absorbs=hit.rounded(absorbs))


def flow(hit: Hit) -> Proc:
    return Proc(
        ALWAYS, speed=hit.boosted("Speed in water", f"2 + {hit.upgrade} / 2", 2 + hit.upgrade / 2)
    )


def obfuscation(hit: Hit) -> Proc:
    return Proc(
        ALWAYS, stealth=hit.boosted("Stealth", f"1 + {hit.upgrade} / 3", 1 + hit.upgrade / 3)
    )


def potential(hit: Hit) -> Proc:
    chance = hit.rising_chance(1, 6)
    return Proc(chance, wand_charge=hit.strength("Charge", "1", 1, chance))


def swiftness(hit: Hit) -> Proc:
    return Proc(
        ALWAYS, speed=hit.boosted("Speed", f"1.2 + 0.04 × {hit.upgrade}", 1.2 + 0.04 * hit.upgrade)
    )


def thorns(hit: Hit) -> Proc:
    chance = hit.rising_chance(2, 12)
    bleeding = hit.strength("Bleeding", f"4 + {hit.upgrade}", 4 + hit.upgrade, chance)
    return Proc(chance, bleeding=hit.rounded(bleeding))


def viscosity(hit: Hit) -> Proc:
    above, below = hit.upgrade + 1, hit.upgrade + 6
    share = hit.boosted("Share deferred", f"{above} / {below}", above / below)
    if share > 1:
        share = hit.work.step(
            "Share deferred, with the rest cancelled", f"1 / {share:.4g}", 1 / share
        )
    return Proc(ALWAYS, damage_share=share)


def bulk(hit: Hit) -> Proc:
    return Proc(ALWAYS, speed=hit.boosted("Speed in a doorway", "1 / 3", 1 / 3))


FORMULAS: dict[str, Formula] = {
    "affection": affection,
    "anti-magic": anti_magic,
    "brimstone": brimstone,
    "camouflage": camouflage,
    "entanglement": entanglement,
    "flow": flow,
    "obfuscation": obfuscation,
    "potential": potential,
    "repulsion": knockback,
    "stone": always,
    "swiftness": swiftness,
    "thorns": thorns,
    "viscosity": viscosity,
    "anti-entropy": one_in(8),
    "bulk": bulk,
    "corrosion-curse": one_in(10),
    "displacement": one_in(20),
    "metabolism": one_in(6),
    "multiplicity": one_in(20),
    "overgrowth": one_in(20),
    "stench-curse": one_in(8),
}
