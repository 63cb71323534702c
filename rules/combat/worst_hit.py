"""The most that one attack of an enemy can deal, special attacks included."""

from rules.combat.attack import least_damage
from rules.combat.dice import Dice
from rules.combat.mobs import Enemy
from rules.engine import InputError, Work


def worst_hit(work: Work, enemy: Enemy, block: Dice, plain: int | None) -> int | None:
    """`plain` is the plain attack's biggest hit after armor, if it has a known one."""
    mob = enemy.mob
    if plain is None and not mob.has_only_special_attacks:
        return None
    hits = [] if plain is None else [("Plain attack", plain)]
    for attack in mob.special_attacks:
        try:
            most = enemy.most_damage(attack)
        except InputError:
            needs = {row.variable for row in mob.states if row.state == attack.state}
            named = " and ".join(sorted(filter(None, needs)))
            work.warn(f"Its worst hit is unknown, as {attack.state} depends on {named}.")
            return None
        if attack.ignores_armor:
            shown = f"{most}, ignoring armor"
        else:
            least = least_damage(work)
            shown, most = f"max({least}, {most} − {block.low} armor)", max(least, most - block.low)
        hits.append((attack.state, work.step(f"Its biggest hit: {attack.state}", shown, most)))
    state, most = max(hits, key=lambda hit: hit[1])
    return work.step("Its worst hit", state, most)
