"""The items of a collection as arrays, and the exact nearest neighbours of a point among their means."""

from collections.abc import Iterator, Sequence

import numpy as np

from voice_search.engine.distributions import LEVELS

# Work on this many items at a time stays in the processor's cache.
_CHUNK = 1 << 16
_SAMPLE_RUNS, _SAMPLE_RUN = 64, 128
# Steps a level on the coarse grid. Squared distances in these steps fit 16 bits on up to 10 axes.
_GRID = 20


class Vectors:
    """`distributions` has shape (items, axes, 5) and `means` (axes, items), both float32."""

    def __init__(self, axes: Sequence[str], distributions: np.ndarray) -> None:
        self.axes = tuple(axes)
        self.distributions = np.ascontiguousarray(distributions, np.float32)
        self.means = np.empty(distributions.shape[1::-1], np.float32)
        self._grid = np.empty(self.means.shape, np.uint16)
        for chunk in self.chunks():
            part = self.distributions[chunk]
            self.means[:, chunk] = (part.reshape(-1, 5) @ LEVELS.astype(np.float32)).reshape(part.shape[:2]).T
            self._grid[:, chunk] = np.rint(self.means[:, chunk] * _GRID)
        starts = np.linspace(0, max(0, len(self) - _SAMPLE_RUN), _SAMPLE_RUNS).astype(int)
        self._sample = np.unique(starts[:, None] + np.arange(min(_SAMPLE_RUN, len(self))))
        self._sample_means = self.means[:, self._sample].copy()

    def __len__(self) -> int:
        return len(self.distributions)

    def chunks(self) -> Iterator[slice]:
        return (slice(start, start + _CHUNK) for start in range(0, len(self), _CHUNK))

    def columns(self, axes: Sequence[str] | dict[str, float]) -> list[int]:
        return [self.axes.index(axis) for axis in axes]

    def means_of(self, rows: np.ndarray, columns: Sequence[int]) -> np.ndarray:
        """Shape (columns, rows)."""
        return np.array([self.means[column].take(rows) for column in columns])

    def candidates(self, point: dict[str, float], count: int, among: np.ndarray | None = None) -> np.ndarray:
        """Rows, in order, that include the `count` nearest to the point and all that tie with them.

        A sample suggests a radius and a pass over the coarse grid finds everything within it. If that is
        too little, the radius was a bad guess, and all rows are returned. `among` is a mask of rows.
        """
        columns, centre = self.columns(point), np.array(list(point.values()), np.float32)[:, None]
        sampled = _squares(self._sample_means[columns], centre)
        if among is not None:
            sampled = sampled[among[self._sample]]
        rank = min(count, 3 * count * len(self._sample) // max(1, len(self)) + 6) - 1
        if rank < len(sampled):
            reach = np.partition(sampled, rank)[rank] * 1.0001 + 1e-9
            rows = self._within(columns, centre, float(reach) ** 0.5, among)
            rows = rows[_squares(self.means_of(rows, columns), centre) <= reach]
            if len(rows) >= count:
                return rows
        return np.arange(len(self)) if among is None else np.flatnonzero(among)

    def _within(self, columns: list[int], centre: np.ndarray, radius: float, among: np.ndarray | None) -> np.ndarray:
        """Every row within the radius, and some more. A sum that wraps around only lets more in."""
        steps = np.rint(centre[:, 0] * _GRID)
        rounding = 0.501 * len(columns) ** 0.5 + float(np.linalg.norm(steps - centre[:, 0] * _GRID))
        limit = min(int((radius * _GRID + rounding) ** 2) + 1, 0xFFFF)
        is_near = np.empty(len(self), bool)
        total, difference = np.empty((2, _CHUNK), np.uint16)
        for chunk in self.chunks():
            size = len(is_near[chunk])
            for at, (column, step) in enumerate(zip(columns, steps.astype(np.uint16), strict=True)):
                square = (difference if at else total)[:size]
                np.square(np.subtract(self._grid[column, chunk], step, out=square), out=square)
                if at:
                    total[:size] += square
            np.less_equal(total[:size], limit, out=is_near[chunk])
        return np.flatnonzero(is_near if among is None else is_near & among)


def _squares(means: np.ndarray, centre: np.ndarray) -> np.ndarray:
    return np.square(means - centre).sum(axis=0)
