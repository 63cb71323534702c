"""What simulated fights come to: the chance to win, and what it costs."""

import math
from dataclasses import dataclass

from rules.combat.attack import Attack
from rules.combat.combatants import Enemy, Hero
from rules.combat.simulation import OVERHEAD
from rules.combat.turns import Endings, Play

# 95 times in 100, the true chance is within this many standard errors.
CONFIDENCE = 1.96
# With more fights than this undecided, there is no answer.
MOST_UNDECIDED = 0.03
# The operations that a move takes, with room for fights that run long.
EFFORT_OF_MOVE = 25


@dataclass(frozen=True)
class Precision:
    """How many fights to play: `most`, or as few as `least` if they are long.

    `effort` counts operations and not time, so the same inputs give the same answer on any machine.
    """

    most: int
    least: int
    effort: int
    stragglers: float

    def play(self, hero: Hero, moves: float, *, one_sided: bool = False) -> Endings | None:
        """`moves` is a guess at a fight's length. None if they are too long to follow."""
        if moves * 3 * OVERHEAD > self.effort:
            return None
        count = int(
            min(self.most, max(self.least, self.effort / (EFFORT_OF_MOVE * moves) - OVERHEAD))
        )
        stragglers = int(count * self.stragglers)
        endings = Play(hero, count, self.effort, stragglers, one_sided=one_sided).endings
        return endings if endings.undecided <= max(stragglers, MOST_UNDECIDED * count) else None


CLOSE = Precision(most=4000, least=1200, effort=5_000_000, stragglers=0.002)
ONE_SIDED = Precision(most=2500, least=400, effort=3_000_000, stragglers=0.002)
ROUGH = Precision(most=300, least=200, effort=4_000_000, stragglers=0.2)


@dataclass(frozen=True)
class Odds:
    win_chance: float | None = None
    margin: float | None = None
    hp_lost: float | None = None
    hp_lost_if_won: float | None = None


def turns_guess(attack: Attack, hp: int) -> float:
    if not (attack.hit_chance and attack.damage and attack.damage.mean and attack.delay):
        return math.inf
    return (hp / attack.damage.mean + 1) / attack.hit_chance * attack.delay


def odds(hero: Hero, enemy: Enemy, yours: Attack, its: Attack, precision: Precision) -> Odds:
    work = hero.work
    if yours.hit_chance is None or yours.damage is None or yours.delay is None:
        return Odds()
    if its.hit_chance is None or its.damage is None or its.delay is None:
        return Odds()
    turns = min(turns_guess(yours, enemy.hp), turns_guess(its, hero.hp))
    if any(each.changes_hits for each in hero.modifiers.all):
        # Fire or the like may end it much sooner than hits alone.
        turns = min(turns, 100)
    endings = precision.play(hero, turns * (1 / yours.delay + 1 / its.delay))
    if endings is None:
        work.warn("The fight is too long to play out, so there is no chance to win or cost in HP.")
        return Odds()
    for assumption in hero.rules.assumptions(hero):
        work.warn(assumption)

    won, lost = endings.won, hero.hp - endings.hp_left
    count, wins = len(won), int(won.sum())
    for (who, change, cause), total in endings.totals.items():
        if total > 0:
            shown = f"{who.whose.lower()} HP {change}, mean of {count:,} fights"
            work.step(cause, shown, round(total / count, 2))
    # Agresti and Coull's interval, which stays honest near 0 and 1.
    centre = (wins + 2) / (count + 4)
    margin = CONFIDENCE * math.sqrt(centre * (1 - centre) / (count + 4))
    return Odds(
        work.step("Chance to win", f"{wins:,} of {count:,} simulated fights", wins / count),
        round(margin, 4),
        work.step("HP that it costs", f"mean of {count:,} fights", _mean_loss(lost.mean())),
        _mean_loss(lost[won].mean()) if wins else None,
    )


def _mean_loss(mean: float) -> float:
    return round(max(0.0, float(mean)), 2)
