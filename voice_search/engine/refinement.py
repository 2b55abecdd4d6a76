"""More and less: the relative search among items that really lie further, with earlier requests remembered."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from voice_search.engine.distributions import EVEN, HIGHEST, LOWEST, mean_of
from voice_search.engine.kd_tree import Limit
from voice_search.engine.measures import on_all_axes
from voice_search.engine.ordering import Ranked, lowest, nearest
from voice_search.engine.query import Query
from voice_search.engine.relative import relative_scores
from voice_search.engine.vectors import Vectors

# In levels: the step that "more" aims at, the least that a person would notice, and the least that counts at all.
STEP, NOTICEABLE, FURTHER = 0.7, 0.5, 0.01
# The relative search ranks this many items: those nearest to where the requests point.
SHORTLIST = 200
# Older requests are forgotten, so that a dialogue costs the same however long it runs.
REMEMBERED = 12

# What an item loses from its cosine for falling a whole step short of a request, for straying from the query
# by more than a level, for having been shown already, and for each worse class of candidate.
_SHORTFALL, _STRAYING, _SHOWN, _CLASS = 0.15, 0.1, 0.1, 1.0
# The cosine alone favours the end of the axis, so each level of going past this many steps costs something too.
_LONGEST, _OVERSHOOT = 2, 0.15


@dataclass(frozen=True)
class Step:
    """A request to go `size` levels from the levels `start` along `direction`, a unit vector, main axis first."""

    start: dict[str, float]
    direction: dict[str, float]
    size: float

    @classmethod
    def along(cls, leans: dict[str, float], start: dict[str, float], degree: float = 1) -> "Step":
        length = sum(lean**2 for lean in leans.values()) ** 0.5
        direction = {axis: lean / length for axis, lean in leans.items() if lean}
        return cls({axis: start.get(axis, EVEN) for axis in direction}, direction, STEP * degree)

    @property
    def end(self) -> dict[str, float]:
        """The levels that it heads toward."""
        scale = (HIGHEST - EVEN) / max(map(abs, self.direction.values()))
        return {axis: EVEN + part * scale for axis, part in self.direction.items()}

    def progress(self, vectors: Vectors, means: np.ndarray) -> np.ndarray:
        """How far each column of means (axes, items) lies past the start."""
        weights = np.zeros(len(vectors.axes), np.float32)
        weights[vectors.columns(self.direction)] = list(self.direction.values())
        return weights @ means - self._offset

    @property
    def _offset(self) -> float:
        return sum(weight * self.start[axis] for axis, weight in self.direction.items())

    def limits(self, vectors: Vectors, share: float) -> list[Limit]:
        """What it takes to go this share of the step, and in any case further."""
        columns, weights = vectors.columns(self.direction), list(self.direction.values())
        limits = [Limit(columns, weights, self._offset + max(self.size * share, FURTHER))]
        if len(columns) > 1:
            # A word's other axes must not make up for going back on its main one.
            sign = 1.0 if weights[0] > 0 else -1.0
            level = next(iter(self.start.values()))
            limits.insert(0, Limit(columns[:1], [sign], sign * level + FURTHER * (2 if share else 1)))
        return limits


@dataclass(frozen=True, eq=False)
class Refinement:
    """From an `anchor` of shape (axes, 5). `steps` are asked now and must be met.

    `earlier` steps, the `query` and the rows that were `shown` count softly. `visited` rows were anchors before.
    """

    anchor: np.ndarray
    steps: tuple[Step, ...]
    earlier: tuple[Step, ...] = ()
    query: dict[str, float] = field(default_factory=dict)
    shown: frozenset[int] = frozenset()
    visited: frozenset[int] = frozenset()

    def rank(
        self, vectors: Vectors, count: int, among: np.ndarray | None = None, merit: np.ndarray | None = None
    ) -> Ranked:
        """Best first; empty when nothing lies further. `merit` is what else speaks for each item, as a cosine."""
        length, heading, lists = max(SHORTLIST, count), self._heading(vectors), []
        for share in (NOTICEABLE / STEP, 0):
            limits = [limit for step in self.steps for limit in step.limits(vectors, share)]
            lists.append(nearest(vectors, heading, length + len(self.visited), among, limits).rows)
            if merit is not None:
                lists.append(self._most_deserving(vectors, merit, length, among, limits))
            elif len(set(lists[0].tolist()) - self.visited) >= count:
                break
        rows = np.unique(np.concatenate(lists)) if len(lists) > 1 else np.sort(lists[0])
        scores = self._cosines(vectors, rows) - self._penalties(vectors, rows)
        shortfall = self._shortfall(vectors, rows)
        # With only levels to go by, any noticeable step beats any smaller one.
        scores -= _CLASS * (shortfall > 0) if merit is None else 2 * _CLASS * shortfall**2 - merit[rows]
        scores[[row in self.visited for row in rows.tolist()]] -= 2 * _CLASS
        return Ranked(rows, scores).part(lowest(-scores, count))

    def _most_deserving(
        self, vectors: Vectors, merit: np.ndarray, count: int, among: np.ndarray | None, limits: list[Limit]
    ) -> np.ndarray:
        is_admitted = np.ones(len(vectors), bool) if among is None else among.copy()
        for limit in limits:
            is_admitted &= limit.admits([vectors.means[column] for column in limit.columns])
        rows = np.flatnonzero(is_admitted)
        return rows[lowest(-merit[rows], count)]

    def _shortfall(self, vectors: Vectors, rows: np.ndarray) -> np.ndarray:
        """The share of a noticeable step that each item lacks, on the request that it meets least."""
        means = vectors.means[:, rows]
        shares = [step.progress(vectors, means) / (step.size * NOTICEABLE / STEP) for step in self.steps]
        return (1 - 1e-6 - np.min([np.ones(len(rows)), *shares], axis=0)).clip(0)

    def _heading(self, vectors: Vectors) -> dict[str, float]:
        """The anchor's levels, moved as little as meets each request in turn, so that later ones win."""
        point = mean_of(self.anchor)
        for column, level in zip(vectors.columns(self._standing_query), self._standing_query.values(), strict=True):
            point[column] = min(max(point[column], level - 1), level + 1)
        for step in (*self.earlier, *self.steps):
            shortfall = max(0.0, step.size - float(step.progress(vectors, point)))
            point[vectors.columns(step.direction)] += shortfall * np.array(list(step.direction.values()))
        return dict(zip(vectors.axes, point.clip(LOWEST, HIGHEST).tolist(), strict=True))

    def _cosines(self, vectors: Vectors, rows: np.ndarray) -> np.ndarray:
        ends = Query.of_levels({axis: level for step in self.steps for axis, level in step.end.items()})
        direction = on_all_axes(ends, vectors) if self.steps else self.anchor
        return relative_scores(vectors.distributions[rows], self.anchor, direction)

    def _penalties(self, vectors: Vectors, rows: np.ndarray) -> np.ndarray:
        means = vectors.means[:, rows]
        penalties = _SHOWN * np.array([row in self.shown for row in rows.tolist()], float)
        for step in (*self.earlier, *self.steps):
            penalties += _SHORTFALL * (1 - step.progress(vectors, means) / step.size).clip(0, 2)
        for step in self.steps:
            penalties += _OVERSHOOT * (step.progress(vectors, means) - _LONGEST * step.size).clip(0, None)
        strays = means[vectors.columns(self._standing_query)] - np.array([*self._standing_query.values()])[:, None]
        return penalties + _STRAYING * (np.abs(strays) - 1).clip(0, 1).sum(axis=0)

    @cached_property
    def _standing_query(self) -> dict[str, float]:
        """The query on the axes that no request has spoken on since."""
        asked = {axis for step in (*self.earlier, *self.steps) for axis in step.direction}
        return {axis: level for axis, level in self.query.items() if axis not in asked}


def paper_direction(previous: dict[str, float], signs: dict[str, float]) -> dict[str, float]:
    """The paper's stepping: r starts at level 3 for more and less alike, and shifts only afterwards."""
    return {
        axis: min(max(previous[axis] + np.sign(sign), LOWEST), HIGHEST) if axis in previous else EVEN
        for axis, sign in signs.items()
    }
