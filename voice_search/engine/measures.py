"""The six measures of how well an item fits a query. docs/method.md gives the definitions.

Sums run over the query's axes, except in `level-cosine`. Each takes the items' distributions `p`
(items, axes, 5) and the query's `q` (axes, 5), or their means (axes, items) and (axes, 1).
"""

from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real

import numpy as np

from voice_search.engine.distributions import LEVELS, mean_of, variance_of
from voice_search.engine.query import Query
from voice_search.engine.vectors import Vectors
from voice_search.errors import InputError

_SMOOTHING = 0.01
_NORMAL_DENSITY = np.exp(-0.5 * (LEVELS[:, None] - LEVELS) ** 2) / np.sqrt(2 * np.pi)


def euclidean(p: np.ndarray, q: np.ndarray) -> np.ndarray:
    return np.sqrt(np.square(p - q).sum(axis=0))


def cosine(p: np.ndarray, q: np.ndarray) -> np.ndarray:
    return (p * q).sum(axis=0) / np.sqrt(np.square(p, dtype=float).sum(axis=0) * np.square(q).sum())


def pdf(p: np.ndarray, q: np.ndarray) -> np.ndarray:
    # The expected squared difference is linear in p, so it is one product.
    expected = (LEVELS - mean_of(q)[:, None]) ** 2 + variance_of(q)[:, None]
    return _flat(p) @ expected.ravel()


def kl(p: np.ndarray, q: np.ndarray) -> np.ndarray:
    p, q = ((part + _SMOOTHING) / (1 + 5 * _SMOOTHING) for part in (_flat(p), q.ravel()))
    return np.einsum("ij,ij->i", p - q, np.log(p / q))


def likelihood(p: np.ndarray, q: np.ndarray) -> np.ndarray:
    densities = q @ _NORMAL_DENSITY
    return sum((np.log(p[:, axis] @ density) for axis, density in enumerate(densities)), np.zeros(len(p)))


def level_cosine(p: np.ndarray, q: np.ndarray) -> np.ndarray:
    p = _flat(p)
    return p @ q.ravel() / (np.sqrt(np.einsum("ij,ij->i", p, p)) * np.linalg.norm(q))


def _flat(p: np.ndarray) -> np.ndarray:
    return p.reshape(len(p), p.shape[1] * p.shape[2])


@dataclass(frozen=True)
class Measure:
    """`sign` is 1 where a low score is best. `thresholds` are the percentages of the paper's Table 4.

    A best score nearer to zero than `floor` counts as `floor`, or a perfect match would retrieve only itself.
    """

    name: str
    formula: Callable[[np.ndarray, np.ndarray], np.ndarray]
    sign: int
    thresholds: tuple[float, float, float]
    floor: float = 0.5

    def scores(self, vectors: Vectors, query: Query, rows: np.ndarray | slice) -> np.ndarray:
        columns = vectors.columns(query.levels)
        if self.formula in (euclidean, cosine):
            means = vectors.means[columns, rows] if isinstance(rows, slice) else vectors.means_of(rows, columns)
            return self.formula(means, np.array(list(query.levels.values()))[:, None])
        # In float32, equal items would score differently by their place in the array.
        if self.formula is level_cosine:
            return level_cosine(vectors.distributions[rows].astype(float), on_all_axes(query, vectors))
        q = np.array(list(query.distributions.values()))
        return self.formula(vectors.distributions[rows].take(columns, axis=1).astype(float), q)

    def retrieves(self, scores: np.ndarray, percent: float) -> np.ndarray:
        """A mask of the scores within `percent` of the best of them."""
        if not (isinstance(percent, Real) and percent >= 0):
            raise InputError(f"A threshold is a percentage of 0 or more, not {percent!r}.")
        costs = self.sign * scores
        best = costs.min(initial=np.inf)
        return costs <= best + percent / 100 * max(abs(best), self.floor) + 1e-9


MEASURES = {
    measure.name: measure
    for measure in (
        Measure("euclidean", euclidean, 1, (20, 25, 30)),
        Measure("cosine", cosine, -1, (1, 3, 5)),
        Measure("pdf", pdf, 1, (45, 50, 55)),
        Measure("kl", kl, 1, (20, 25, 30)),
        Measure("likelihood", likelihood, -1, (10, 15, 20)),
        Measure("level-cosine", level_cosine, -1, (5, 10, 15), floor=0.05),
    )
}
DEFAULT_MEASURE = "euclidean"


def measure_named(name: str) -> Measure:
    if name not in MEASURES:
        raise InputError(f"There is no measure named {name}. Choose from {', '.join(MEASURES)}.")
    return MEASURES[name]


def on_all_axes(query: Query, vectors: Vectors) -> np.ndarray:
    """Shape (axes, 5), with zeros where the query is silent."""
    full = np.zeros((len(vectors.axes), len(LEVELS)))
    full[vectors.columns(query.levels)] = list(query.distributions.values())
    return full
