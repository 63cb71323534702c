"""The most that one attack of an enemy can deal, special attacks included."""

from rules.combat.combatants import Enemy, Hero
from rules.engine import InputError


def worst_hit(hero: Hero, enemy: Enemy, plain: int | None) -> int | None:
    """`plain` is the plain attack's biggest hit after armor, if it has a known one."""
    work, mob, block = enemy.work, enemy.mob, hero.armor
    if plain is None and not mob.has_only_special_attacks:
        return None
    hits = [] if plain is None else [("Plain attack", plain)]
    for attack in mob.special_attacks:
        try:
            most = enemy.stats.most_damage(attack)
        except InputError:
            needs = {row.variable for row in mob.states if row.state == attack.state}
            named = " and ".join(sorted(filter(None, needs)))
            work.warn(f"Its worst hit is unknown, as {attack.state} depends on {named}.")
            return None
        if attack.ignores_armor:
            shown = f"{most}, ignoring armor"
        else:
            least = hero.rules.least_damage
            shown, most = f"max({least}, {most} − {block.low} armor)", max(least, most - block.low)
        hits.append((attack.state, work.step(f"Its biggest hit: {attack.state}", shown, most)))
    state, most = max(hits, key=lambda hit: hit[1])
    return work.step("Its worst hit", state, most)
