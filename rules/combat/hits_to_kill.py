"""The expected number of landed hits that it takes to remove some HP.

This is not HP divided by the mean damage, because the last hit overshoots.
"""

import math

import numpy as np

from rules.combat.dice import Dice

# The transform is this many times as long as the HP, and its terms fade to FADED over that length.
# A longer one magnifies rounding errors less.
PADDING = 3
SHORTEST = 2048
FADED = 1e-12
SURE_DIGITS = 10


def hits_to_remove(damage: Dice, hp: Dice) -> float:
    """H(h) = 1 + Σ p(d) H(h − d), averaged over the roll of HP. Some hit must deal damage.

    H(h) is the sum of the first h terms of the power series 1 / (1 − Σ p(d) z^d), which a Fourier
    transform gives at once.
    """
    # Hits for 0 change nothing but the count, which they stretch by a constant factor.
    hurts = damage.chance_of_at_least(1)
    low = max(1, damage.low)
    chances = damage.chances[low - damage.low :][: max(0, hp.high - low)] / hurts

    length = _quick_length(max(SHORTEST, PADDING * hp.high))
    fading = np.exp(np.arange(hp.high) * (math.log(FADED) / length))
    terms = np.zeros(hp.high)
    terms[low : low + len(chances)] = chances
    series = np.fft.irfft(1 / (1 - np.fft.rfft(terms * fading, length)), length)
    hits = (series[: hp.high] / fading).cumsum()
    expected = float((hits[hp.low - 1 :] * hp.chances).sum()) / hurts
    return float(f"{expected:.{SURE_DIGITS}g}")


def _quick_length(least: int) -> int:
    """The next length with only small prime factors."""
    unit = 1 << (least.bit_length() - 4)
    return next(unit * size for size in (8, 9, 10, 12, 15, 16) if unit * size >= least)
