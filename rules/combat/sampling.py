"""Random fractions for many fights at once."""

from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

SEED = 1


@cache
def _deck(size: int) -> NDArray[np.float64]:
    """Evenly spaced fractions, shuffled, and then the same again so that a cut can wrap round."""
    return np.tile(np.random.default_rng((SEED, size)).permutation(size) / size, 2)


def even_fractions(random: Random, count: int) -> NDArray[np.float64]:
    """Each is uniform, and together they are spread evenly from 0 to 1.

    Shuffling for each roll was a sixth of a simulation, so a shuffled deck is cut at random and its
    values are turned by a random amount. Decks come in 8 sizes for each doubling.
    """
    step = 1 << max(0, count.bit_length() - 4)
    size = -(-count // step) * step or 1
    cut = int(random.random() * size)
    fractions = _deck(size)[cut : cut + count] + random.random()
    fractions -= np.floor(fractions)
    return fractions
