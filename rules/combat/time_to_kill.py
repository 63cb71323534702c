"""The hits and turns that it takes to kill a side that does not strike back."""

import numpy as np

from rules.combat.attack import Attack
from rules.combat.combatants import Combatant, Enemy, Hero
from rules.combat.dice import Dice
from rules.combat.exact import Exact
from rules.combat.hits_to_kill import hits_to_remove
from rules.combat.modifier import Modifier
from rules.combat.odds import ONE_SIDED, turns_guess
from rules.combat.state import HP

Time = tuple[float | None, float | None]


def time_to_kill(target: Combatant, attack: Attack, damage: Dice, hp: Dice) -> Time:
    """Expected landed hits, and expected turns with the misses."""
    work, chance, delay = target.work, attack.hit_chance, attack.delay
    whom = "you" if target.is_hero else "it"
    if damage.high <= 0:
        work.warn(f"No hit on {whom} deals any damage.")
        return None, None
    hits = hits_to_remove(damage, hp)
    amounts = " or ".join(str(int(amount)) for amount in hp.values[hp.chances > 0])
    work.step(f"Hits to kill {whom}", f"expected hits until {amounts} HP is gone", hits)
    if clamps := target.modifiers.at(Modifier.clamp):
        shown = "hits to kill it, as its HP stops at set marks"
        hits = work.step(clamps[0][0].name, shown, _clamped_hits(target, damage, hp.high))
    for each, last_stand in target.modifiers.at(Modifier.last_stand):
        more = last_stand(damage, chance or 1, delay or 1)
        hits = work.step(each.name, f"{hits:.6g} hits, and {more:.4g} after 0 HP", hits + more)
    if chance == 0:
        work.warn(f"Every attack on {whom} misses.")
    if not chance or delay is None:
        return hits, None
    shown = f"{hits:.6g} / {chance:.4g} × {delay:.4g}"
    return hits, work.step(f"Turns to kill {whom}", shown, hits / chance * delay)


def _clamped_hits(target: Combatant, damage: Dice, hp: int) -> float:
    """H(h) = 1 + Σ p(d) H(what d leaves of h), from 1 HP up."""
    damage = damage.map(lambda dealt: np.minimum(dealt, hp))
    me, before = Exact(target), np.arange(hp + 1)[:, None]
    me[HP] = before
    after = target.modifiers.apply(Modifier.clamp, me, np.maximum(before - damage.values, 0))
    after = np.minimum(after, before).astype(np.intp)
    moves = ((after < before) * damage.chances).sum(axis=1)
    hits = np.zeros(hp + 1)
    for left in range(1, hp + 1):
        hits[left] = (1 + hits[after[left]].dot(damage.chances)) / moves[left]
    return float(hits[hp])


def time_to_kill_enemy(hero: Hero, enemy: Enemy, attack: Attack, damage: Dice) -> Time:
    """Exact, unless something that lasts from hit to hit plays a part."""
    work = hero.work
    if hero.held.surprises:
        work.warn("Hits and turns to kill it count every attack as a surprise.")
    hits, turns = time_to_kill(enemy, attack, damage, enemy.hp_roll)
    lasting = [
        each
        for each in (*hero.modifiers.all, *enemy.modifiers.all)
        if each.changes_hits or each.changes_turns
    ]
    if not lasting or hits is None or turns is None or attack.delay is None:
        return hits, turns
    names = ", ".join(dict.fromkeys(each.name for each in lasting))
    moves = turns_guess(attack, enemy.hp) * (1 / attack.delay + 1 / 2)
    endings = ONE_SIDED.play(hero, moves, one_sided=True)
    if endings is None and hero.zap:
        work.warn("Once the wand is empty, it takes too long to kill for hits to be counted.")
        return None, None
    if endings is None:
        work.warn(f"Hits and turns to kill it leave out the lasting effects of {names}.")
        return hits, turns
    shown = f"with {names}, mean of {len(endings.hits):,} simulated fights"
    if any(each.changes_hits for each in lasting):
        hits = work.step("Hits to kill it, in all", shown, round(float(endings.hits.mean()), 2))
    return hits, work.step("Turns to kill it, in all", shown, round(float(endings.turns.mean()), 2))
