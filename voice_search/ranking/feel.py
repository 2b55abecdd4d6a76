"""How well an item's levels fit the request's: how far it lies the way that a word points, or how near to a set level.

Both are one weighted distance, to the level or to a point past the end of the axis, so the engine's tree can answer
when there is no other evidence.
"""

import numpy as np

from voice_search.engine.distributions import EVEN
from voice_search.engine.ordering import Ranked, lowest
from voice_search.library.collection import Collection
from voice_search.parsing.meaning import MAIN_WEIGHT, leans_of
from voice_search.ranking.wanted import Wanted

# A word points this many levels from 3. Its pull fades toward the end, so that of two words neither is given up.
REACH = 3.5
# An item has the feel from this score up. One level the word's way from 3 scores about 0.9.
CONVINCING = 0.35
# How far a word's main axis outweighs its others: 0 is not at all, and 1 as in the query's average.
_MAIN_FIRST = 0.5
# Below this degree a word asks for a level, and not for a direction: "slightly", "not very".
_HEDGED = 0.8
# What each squared level of distance from a set level costs, and the score of being at it.
_STRICTNESS, _AT_LEVEL = 0.8, 1.4
# Work on this many items at a time stays in the processor's cache.
_CHUNK = 1 << 16


class Feel:
    def __init__(self, wanted: Wanted, collection: Collection) -> None:
        self._vectors = collection.vectors
        query = wanted.query(collection, with_example=False)
        exact = _exact_axes(wanted, collection)
        leans = {axis: level - EVEN for axis, level in query.levels.items()}
        weights = {
            axis: 1.0 if axis in exact else (query.weights[axis] / MAIN_WEIGHT) ** _MAIN_FIRST * abs(lean) / 1.8
            for axis, lean in leans.items()
        }
        total = sum(weight**2 for weight in weights.values()) ** 0.5
        self._target, self._best = [], 0.0
        for axis, lean in leans.items():
            if share := weights[axis] and weights[axis] / total:
                level = EVEN + (lean if axis in exact else np.copysign(REACH, lean))
                cost = share * (_STRICTNESS if axis in exact else 1 / (2 * REACH))
                self._target.append((collection.axes.index(axis), float(level), cost**0.5))
                self._best += share * _AT_LEVEL if axis in exact else cost * REACH**2

    def __bool__(self) -> bool:
        return bool(self._target)

    def scores(self, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        means = {column: self._vectors.means[column, rows] for column in [0, *(each[0] for each in self._target)]}
        scores = np.full(len(means[0]), self._best, np.float32)
        for chunk in (slice(start, start + _CHUNK) for start in range(0, len(scores), _CHUNK)):
            for column, level, scale in self._target:
                gaps = means[column][chunk] - level
                gaps *= scale
                scores[chunk] -= np.square(gaps, out=gaps)
        return scores

    def best(self, count: int, among: np.ndarray | None) -> Ranked:
        rows = self._vectors.candidates(self._target, count, among)
        scores = self.scores(rows)
        return Ranked(rows, scores).part(lowest(-scores, count))


def _exact_axes(wanted: Wanted, collection: Collection) -> set[str]:
    """Where the last word on an axis gave a level: by a number, a hedge, a step, or against an earlier word."""
    is_exact: dict[str, bool] = {}
    signs: dict[str, bool] = {}
    for ask in wanted.asks:
        for wish in ask.wishes:
            if not wish.is_relative:
                for axis, lean in list(leans_of(wish, collection.axes, collection.lexicon).items())[:1]:
                    is_opposed = signs.get(axis, lean > 0) != (lean > 0)
                    is_exact[axis], signs[axis] = wish.is_exact or is_opposed or abs(wish.degree) < _HEDGED, lean > 0
        is_exact |= dict.fromkeys([axis for step in ask.steps for axis in list(step.direction)[:1]], True)
    return {axis for axis, exact in is_exact.items() if exact}
