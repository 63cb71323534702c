"""The expected number of landed hits that it takes to remove some HP.

This is not HP divided by the mean damage, because the last hit overshoots.
"""

import math
from collections.abc import Callable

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
    return _series(terms, lambda spectrum: 1 / (1 - spectrum))


def chance_to_total(damage: Dice, rolls: int, total: int) -> float:
    """The chance that so many rolls add up to `total` or more."""
    chances = damage.chances[: max(0, total - damage.low)]
    terms = np.zeros(total)
    terms[damage.low : damage.low + len(chances)] = chances
    below = _series(terms, lambda spectrum: spectrum ** float(rolls)).sum()
    return min(1.0, max(0.0, round(1 - float(below), SURE_DIGITS - 1)))


def _series(terms: Values, function: Callable[[Values], Values]) -> Values:
    """As many terms of a function of a power series, by a Fourier transform."""
    count = len(terms)
    length = _quick_length(max(SHORTEST, PADDING * count))
    fading = np.exp(np.arange(count) * (math.log(FADED) / length))
    return np.fft.irfft(function(np.fft.rfft(terms * fading, length)), length)[:count] / fading


def _quick_length(least: int) -> int:
    """The next length with only small prime factors."""
    unit = 1 << (least.bit_length() - 4)
    return next(unit * size for size in (8, 9, 10, 12, 15, 16) if unit * size >= least)
