"""Distributions over the five levels. The last dimension of an array is the level, 1 to 5."""

import numpy as np
from numpy.typing import ArrayLike

LEVELS = np.arange(1.0, 6.0)
LOWEST, EVEN, HIGHEST = 1.0, 3.0, 5.0

# The spread of one considered judgement: a standard deviation of 0.7 at level 3.
USUAL_SPREAD = 0.5


def around(mean: ArrayLike, spread: ArrayLike = USUAL_SPREAD) -> np.ndarray:
    """Distributions of shape (..., 5) whose mean is exactly `mean`.

    Spread 0 is as narrow as that mean allows (one-hot for a whole level), spread 1 is the binomial
    distribution (a standard deviation of 1 at level 3), and values between mix the two.
    """
    centre = np.minimum(np.maximum(mean, LOWEST, dtype=float), HIGHEST)[..., None]
    narrow = np.maximum(0, 1 - np.abs(LEVELS - centre))
    share = (centre - LOWEST) / (HIGHEST - LOWEST)
    binomial = np.array([1, 4, 6, 4, 1]) * share ** (LEVELS - LOWEST) * (1 - share) ** (HIGHEST - LEVELS)
    return narrow + np.asarray(spread)[..., None] * (binomial - narrow)


def mean_of(distributions: np.ndarray) -> np.ndarray:
    return distributions @ LEVELS


def variance_of(distributions: np.ndarray) -> np.ndarray:
    return distributions @ LEVELS**2 - mean_of(distributions) ** 2
