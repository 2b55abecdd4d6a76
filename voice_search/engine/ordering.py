"""The best items for a query, exactly. Equal scores go to the nearer means, then to the earlier item."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voice_search.engine.kd_tree import Limit
from voice_search.engine.measures import MEASURES, Measure, euclidean
from voice_search.engine.query import Query
from voice_search.engine.vectors import Vectors

EUCLIDEAN = MEASURES["euclidean"]

# Scores that differ only by float32's rounding are equal.
_DECIMALS = 6


class Ranked(NamedTuple):
    """Rows of a collection with their scores, best first."""

    rows: np.ndarray
    scores: np.ndarray

    @classmethod
    def joined(cls, parts: list["Ranked"]) -> "Ranked":
        if len(parts) < 2:
            return cls(*parts[0]) if parts else cls(np.zeros(0, int), np.zeros(0))
        rows, scores = zip(*parts, strict=True)
        return cls(np.concatenate(rows), np.concatenate(scores))

    def part(self, which: np.ndarray | slice) -> "Ranked":
        return Ranked(self.rows[which], self.scores[which])


def rank(vectors: Vectors, query: Query, measure: Measure, count: int, among: np.ndarray | None = None) -> Ranked:
    """`among` is a mask of the rows to consider."""
    if measure is EUCLIDEAN:
        return nearest(vectors, query.levels, count, among)
    scores = np.zeros(len(vectors))
    for chunk in vectors.chunks():
        scores[chunk] = measure.scores(vectors, query, chunk)
    costs = measure.sign * scores.round(_DECIMALS, out=scores)
    if among is not None:
        costs[~among] = np.inf
    rows = lowest(costs, count, keep_ties=True)
    rows = rows[np.isfinite(costs[rows])]
    distances = EUCLIDEAN.scores(vectors, query, rows)
    # A distance is under 100, so this decides ties and nothing else.
    rows = rows[lowest(costs[rows] + distances * 10.0 ** -(_DECIMALS + 2), count)]
    return Ranked(rows, scores[rows])


def nearest(
    vectors: Vectors, point: dict[str, float], count: int, among: np.ndarray | None = None, limits: Sequence[Limit] = ()
) -> Ranked:
    """By Euclidean distance from these mean levels."""
    target = [(vectors.axes.index(axis), float(level), 1.0) for axis, level in point.items()]
    rows = vectors.candidates(target, count, among, limits)
    centre = np.array(list(point.values()))[:, None]
    distances = euclidean(vectors.means_of(rows, vectors.columns(point)), centre).round(_DECIMALS)
    return Ranked(rows, distances).part(lowest(distances, count))


def lowest(costs: np.ndarray, count: int, *, keep_ties: bool = False) -> np.ndarray:
    """Positions of the lowest costs, in order; or, unordered, those and all that tie with them."""
    if len(costs) <= count:
        return np.argsort(costs, kind="stable")
    last = np.partition(costs, count - 1)[count - 1]
    if keep_ties:
        return np.flatnonzero(costs <= last)
    kept = np.concatenate([np.flatnonzero(costs < last), np.flatnonzero(costs == last)[:count]])
    return kept[np.argsort(costs[kept], kind="stable")[:count]]
