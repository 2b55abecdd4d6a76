"""The items of a collection as arrays, and the exact nearest neighbours of a point among their means."""

from collections.abc import Iterator, Sequence

import numpy as np

from voice_search.engine.distributions import LEVELS
from voice_search.engine.kd_tree import KdTree, Limit, Target

# Work on this many items at a time stays in the processor's cache.
_CHUNK = 1 << 13


class Vectors:
    """`distributions` has shape (items, axes, 5) and `means` (axes, items), both float32."""

    def __init__(self, axes: Sequence[str], distributions: np.ndarray) -> None:
        self.axes = tuple(axes)
        self.distributions = np.ascontiguousarray(distributions, np.float32)
        self.means = np.empty(distributions.shape[1::-1], np.float32)
        for chunk in self.chunks():
            part = self.distributions[chunk]
            self.means[:, chunk] = (part.reshape(-1, 5) @ LEVELS).reshape(part.shape[:2]).T
        self._tree = KdTree(self.means)

    def __len__(self) -> int:
        return len(self.distributions)

    def chunks(self) -> Iterator[slice]:
        return (slice(start, start + _CHUNK) for start in range(0, len(self), _CHUNK))

    def columns(self, axes: Sequence[str] | dict[str, float]) -> list[int]:
        return [self.axes.index(axis) for axis in axes]

    def means_of(self, rows: np.ndarray, columns: Sequence[int]) -> np.ndarray:
        """Shape (columns, rows)."""
        return np.array([self.means[column].take(rows) for column in columns])

    def candidates(
        self, target: Target, count: int, among: np.ndarray | None = None, limits: Sequence[Limit] = ()
    ) -> np.ndarray:
        """Rows, in order, that include the `count` nearest to the target and all that tie with them.

        Only rows count that are in the mask `among` and within the `limits`.
        """
        return self._tree.nearest(target, count, among, limits)
