"""Exact nearest neighbours among the items' means. Items are packed in small boxes, and only near boxes are opened."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_MOST_IN_BOX = 128
# Boxes opened at a time: a few to get a radius, then as many as stay in the processor's cache.
_FIRST_BATCH, _LARGEST_BATCH = 24, 384
# In levels. Covers float32's rounding, and distances that ranking counts as equal.
_SLACK = 2e-5


class Limit(NamedTuple):
    """Admits the items whose means in these `columns`, times these `weights`, sum to `least` or more."""

    columns: Sequence[int]
    weights: Sequence[float]
    least: float

    def admits(self, means: Sequence[np.ndarray] | np.ndarray) -> np.ndarray:
        """`means` holds an array for each of its columns."""
        return np.asarray(sum(weight * part for weight, part in zip(self.weights, means, strict=True)) >= self.least)


class Boxes:
    """The leaves of a k-d tree over `means`, which has shape (axes, items)."""

    def __init__(self, means: np.ndarray) -> None:
        count = means.shape[1]
        self._rows = _split(means)
        self._means = means.take(self._rows, axis=1, mode="wrap")
        self._lows, self._highs = self._means.min(axis=2, initial=np.inf), self._means.max(axis=2, initial=0)
        # Spare places are near to nothing.
        self._means[:, self._rows >= count] = np.nan

    def nearest(
        self, columns: list[int], centre: np.ndarray, count: int, among: np.ndarray | None, limits: Sequence[Limit]
    ) -> np.ndarray:
        """The `count` nearest rows and all that tie with them, in the order of the collection."""
        gaps = np.zeros(len(self._rows), np.float32)
        for column, level in zip(columns, centre, strict=True):
            gaps += np.square(np.minimum(np.maximum(self._lows[column], level), self._highs[column]) - level)
        closed = self._admitted(limits)
        rows, squares = np.zeros(0, self._rows.dtype), np.zeros(0, np.float32)
        reach, batch = np.inf, _FIRST_BATCH
        while len(closed):
            if len(closed) > batch:
                closed = closed[gaps[closed].argpartition(batch)]
            boxes, closed, batch = closed[:batch], closed[batch:], min(batch * 4, _LARGEST_BATCH)
            new_rows, new_squares = self._open(boxes, columns, centre, reach, limits)
            if among is not None:
                new_rows, new_squares = new_rows[is_wanted := among[new_rows]], new_squares[is_wanted]
            rows, squares = np.concatenate([rows, new_rows]), np.concatenate([squares, new_squares])
            if len(rows) >= count:
                reach = (float(np.partition(squares, count - 1)[count - 1]) ** 0.5 + _SLACK) ** 2
                rows, squares = rows[is_near := squares <= reach], squares[is_near]
                closed = closed[gaps[closed] <= reach]
        return np.sort(rows).astype(int)

    def _admitted(self, limits: Sequence[Limit]) -> np.ndarray:
        """The boxes whose best corner passes every limit."""
        is_admitted = np.ones(len(self._rows), bool)
        for limit in limits:
            sides = zip(limit.columns, limit.weights, strict=True)
            is_admitted &= limit.admits([(self._highs if weight > 0 else self._lows)[at] for at, weight in sides])
        return np.flatnonzero(is_admitted)

    def _open(
        self, boxes: np.ndarray, columns: list[int], centre: np.ndarray, reach: float, limits: Sequence[Limit]
    ) -> tuple[np.ndarray, np.ndarray]:
        """The admitted rows in these boxes whose squared distance is within `reach`, and those squares."""
        squares = np.zeros((len(boxes), self._rows.shape[1]), np.float32)
        for column, level in zip(columns, centre, strict=True):
            differences = self._means[column].take(boxes, axis=0)
            differences -= level
            squares += np.square(differences, out=differences)
        places = np.flatnonzero(squares <= reach)
        squares = squares.take(places)
        box, within = np.divmod(places, self._rows.shape[1])
        places = boxes[box] * self._rows.shape[1] + within
        for limit in limits:
            is_admitted = limit.admits([self._means[column].take(places) for column in limit.columns])
            places, squares = places[is_admitted], squares[is_admitted]
        return self._rows.take(places), squares


def _split(means: np.ndarray) -> np.ndarray:
    """Rows of shape (boxes, places), by halving each box along its widest axis. Spare places count on past the end."""
    count = means.shape[1]
    depth = max(0, (count - 1) // _MOST_IN_BOX).bit_length()
    rows = np.arange(-(-count >> depth) << depth, dtype=np.int32)[None]
    for _ in range(depth):
        half = rows.shape[1] // 2
        widest = means.take(rows[:, :: half // 16] % count, axis=1).var(axis=2).argmax(axis=0)
        levels = means.take(widest[:, None] * count + rows % count)
        rows = np.take_along_axis(rows, levels.argpartition(half), axis=1).reshape(-1, half)
    return rows
