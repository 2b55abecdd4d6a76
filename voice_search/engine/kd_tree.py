"""Exact nearest neighbours among the items' means. Items are packed in small boxes, and only near boxes are opened."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_MOST_IN_BOX = 128
# Boxes opened at a time: a few to get a radius, then as many as stay in the processor's cache.
_FIRST_BATCH, _LATER_BATCH = 24, 384
# In levels. Covers float32's rounding, and distances that ranking counts as equal.
_SLACK = 2e-5
# A squared distance that takes in every item.
_EVERYWHERE = 1e9


# The column, level and scale of each axis that counts. A difference on that axis is multiplied by the scale.
Target = Sequence[tuple[int, float, float]]


class Limit(NamedTuple):
    """Admits the items whose means in these `columns`, times these `weights`, sum to `least` or more."""

    columns: Sequence[int]
    weights: Sequence[float]
    least: float

    def admits(self, means: Sequence[np.ndarray] | np.ndarray) -> np.ndarray:
        """`means` holds an array for each of its columns."""
        return np.asarray(sum(weight * part for weight, part in zip(self.weights, means, strict=True)) >= self.least)


class KdTree:
    """The leaves of a k-d tree over `means`, which has shape (axes, items)."""

    def __init__(self, means: np.ndarray) -> None:
        count = means.shape[1]
        self._rows = _split(means)
        self._means = means.take(self._rows, axis=1, mode="wrap")
        self._lows, self._highs = self._means.min(axis=2, initial=np.inf), self._means.max(axis=2, initial=0)
        # Spare places are near to nothing.
        self._means[:, self._rows >= count] = np.nan

    def nearest(self, target: Target, count: int, among: np.ndarray | None, limits: Sequence[Limit]) -> np.ndarray:
        """The `count` nearest rows and all that tie with them, in the order of the collection."""
        gaps = self._gaps(target, limits)
        rows, squares = np.zeros(0, np.int32), np.zeros(0, np.float32)
        last, reach, batch = np.inf, _EVERYWHERE, _FIRST_BATCH
        while len(boxes := (gaps <= reach).nonzero()[0]):
            if len(boxes) > batch:
                boxes = (gaps <= _nth(gaps, batch)).nonzero()[0][:batch]
            gaps[boxes], batch = np.inf, _LATER_BATCH
            new_rows, new_squares = self._open(boxes, target, reach, limits)
            if among is not None:
                new_rows, new_squares = new_rows[is_wanted := among[new_rows]], new_squares[is_wanted]
            rows, squares = np.concatenate([rows, new_rows]), np.concatenate([squares, new_squares])
            if len(rows) >= count and (new_squares < last).any():
                last = _nth(squares, count)
                reach = (last**0.5 + _SLACK) ** 2
                rows, squares = rows[is_near := squares <= reach], squares[is_near]
        return np.sort(rows).astype(int)

    def _gaps(self, target: Target, limits: Sequence[Limit]) -> np.ndarray:
        """Each box's least squared distance; infinite if even its best corner fails a limit."""
        gaps = np.zeros(len(self._rows), np.float32)
        for column, level, scale in target:
            differences = np.minimum(np.maximum(self._lows[column], level), self._highs[column])
            differences -= level
            if scale != 1:
                differences *= scale
            gaps += np.square(differences, out=differences)
        for limit in limits:
            sides = zip(limit.columns, limit.weights, strict=True)
            corners = [(self._highs if weight > 0 else self._lows)[column] for column, weight in sides]
            gaps[~limit.admits(corners)] = np.inf
        return gaps

    def _open(
        self, boxes: np.ndarray, target: Target, reach: float, limits: Sequence[Limit]
    ) -> tuple[np.ndarray, np.ndarray]:
        """The admitted rows in these boxes whose squared distance is within `reach`, and those squares."""
        size = self._rows.shape[1]
        squares = np.zeros((len(boxes), size), np.float32)
        for column, level, scale in target:
            differences = self._means[column].take(boxes, axis=0)
            differences -= level
            if scale != 1:
                differences *= scale
            squares += np.square(differences, out=differences)
        places = (squares.ravel() <= reach).nonzero()[0]
        squares, opened = squares.take(places), places // size
        places += (boxes.take(opened) - opened) * size
        for limit in limits:
            is_admitted = limit.admits([self._means[column].take(places) for column in limit.columns])
            places, squares = places[is_admitted], squares[is_admitted]
        return self._rows.take(places), squares


def _nth(values: np.ndarray, n: int) -> float:
    """The nth lowest, from 1."""
    return float(np.partition(values, n - 1)[n - 1])


def _split(means: np.ndarray) -> np.ndarray:
    """Rows of shape (boxes, places), by halving each box along its widest axis. Spare places count on past the end."""
    count = means.shape[1]
    depth = 0 if count <= _MOST_IN_BOX * _FIRST_BATCH else ((count - 1) // _MOST_IN_BOX).bit_length()
    rows = np.arange(-(-count >> depth) << depth, dtype=np.int32)[None]
    for _ in range(depth):
        half = rows.shape[1] // 2
        widest = means.take(rows[:, :: half // 16] % count, axis=1).var(axis=2).argmax(axis=0)
        levels = means.take(widest[:, None] * count + rows % count)
        rows = np.take_along_axis(rows, levels.argpartition(half), axis=1).reshape(-1, half)
    return rows
