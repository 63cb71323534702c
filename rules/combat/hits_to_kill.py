"""The expected number of landed hits that it takes to remove some HP.

This is not HP divided by the mean damage, because the last hit overshoots.
"""

import math

import numpy as np

from rules.combat.dice import Dice
from rules.combat.values import Values

# The transform is this many times as long as the HP, and its terms fade to FADED over that length.
# A longer one magnifies rounding errors less.
PADDING = 3
SHORTEST = 512
FADED = 1e-12
SURE_DIGITS = 10
TRIAL_HP = 8192


def hits_to_remove(damage: Dice, hp: Dice) -> float:
    """H(h) = 1 + Σ p(d) H(h − d), averaged over the roll of HP. Some hit must deal damage."""
    # Hits for 0 change nothing but the count, which they stretch by a constant factor.
    hurts = damage.chance_of_at_least(1)
    low = max(1, damage.low)
    if low == damage.high:
        hits = np.ceil(hp.values / low)
    else:
        hurting = Dice(low, damage.chances[low - damage.low :] / hurts)
        hits = _hits_by_hp(hurting, hp.high)[hp.low - 1 :]
    return float(f"{(hits * hp.chances).sum() / hurts:.{SURE_DIGITS}g}")


def _hits_by_hp(damage: Dice, most: int) -> Values:
    """H(1) to H(most). Once each further HP costs the same, the rest is a straight line."""
    if most > 2 * TRIAL_HP:
        steps = _steps(damage, TRIAL_HP)
        if np.allclose(steps[-damage.high :], 1 / damage.mean, rtol=1e-9, atol=0):
            line = steps.sum() + np.arange(1, most - TRIAL_HP + 1) / damage.mean
            return np.concatenate([steps.cumsum(), line])
    return _steps(damage, most).cumsum()


def _steps(damage: Dice, count: int) -> Values:
    """H(h + 1) − H(h) is a term of the power series 1 / (1 − Σ p(d) z^d)."""
    chances = damage.chances[: max(0, count - damage.low)]
    terms = np.zeros(count)
    terms[damage.low : damage.low + len(chances)] = chances
    length = _quick_length(max(SHORTEST, PADDING * count))
    fading = np.exp(np.arange(count) * (math.log(FADED) / length))
    series = np.fft.irfft(1 / (1 - np.fft.rfft(terms * fading, length)), length)
    return series[:count] / fading


def _quick_length(least: int) -> int:
    """The next length with only small prime factors."""
    unit = 1 << (least.bit_length() - 4)
    return next(unit * size for size in (8, 9, 10, 12, 15, 16) if unit * size >= least)
