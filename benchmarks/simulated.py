"""A collection of made-up items whose axes are correlated, as people's impressions are."""

import numpy as np

from voice_search import Collection
from voice_search.engine.distributions import LEVELS
from voice_search.lexicon.axes import axes_of

AXES = axes_of("pictures")
_FACTORS, _WIDTH, _CHUNK = 4, 0.7, 10_000


def simulated_distributions(count: int, seed: int) -> np.ndarray:
    """Shape (count, 8, 5): bells of width 0.7 around 3 + 0.4·ZW + 0.5·E, with Z, W and E standard normal."""
    random = np.random.default_rng(seed)
    loadings = random.standard_normal((_FACTORS, len(AXES)))
    distributions = np.empty((count, len(AXES), len(LEVELS)), np.float32)
    for start in range(0, count, _CHUNK):
        part = distributions[start : start + _CHUNK]
        shared = random.standard_normal((len(part), _FACTORS)) @ loadings
        centres = (3 + 0.4 * shared + 0.5 * random.standard_normal(shared.shape)).clip(1, 5)
        bells = np.exp(-0.5 * ((LEVELS - centres[..., None]) / _WIDTH) ** 2)
        part[:] = bells / bells.sum(axis=-1, keepdims=True)
    return distributions


def collection_of(distributions: np.ndarray) -> Collection:
    return Collection.from_distributions([f"item-{row}" for row in range(len(distributions))], AXES, distributions)
