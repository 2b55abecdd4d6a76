"""Many vectors in few bytes, which tell quickly and roughly which of them have a high product with another.

A rough pass reads only their main components, in a byte each. What those leave out is kept too, in a byte a dimension,
so a few vectors can be had back to within about half a percent of their spread.
"""

import numpy as np

from voice_search.cores import usable_cores
from voice_search.native import load_library

_VARIANCE_KEPT = 0.8
_SAMPLE = 8000
# So many vectors, and so many rows of codes, stay in the processor's cache.
_ENCODED, _CHUNK = 256, 1 << 14
# The kernel reads this many bytes at once, and is quickest on rows of two items.
_BYTES, _IN_ROW = 64, 2
_LARGEST = 127
# Memory is the limit, so more would not help.
_MOST_CORES = 4


class Sketch:
    """`total` is the vectors' sum, `count` how many are not zero, and `spread` their distance from the mean."""

    def __init__(self, vectors: np.ndarray) -> None:
        self.shape, sample = vectors.shape, vectors[:: max(1, len(vectors) // _SAMPLE)].astype(np.float32)
        sample = sample[sample.any(axis=1)] if sample.any() else np.eye(vectors.shape[1], dtype=np.float32)
        self._mean = sample.mean(axis=0)
        sample -= self._mean
        variances, axes = np.linalg.eigh(sample.T @ sample / len(sample))
        self.spread = float(variances.sum()) ** 0.5 or 1.0
        needed = int((variances[::-1].cumsum() < _VARIANCE_KEPT * variances.sum()).sum()) + 1
        axes = axes[:, ::-1][:, : needed + -needed % _BYTES]
        steps = np.abs(sample @ axes).max(axis=0).clip(1e-6) / _LARGEST
        self._scaled_axes, encoding = axes * steps, axes / steps
        self._codes = np.zeros((len(vectors) + -len(vectors) % _IN_ROW, len(steps)), np.int8)
        self._rests, self._rest_steps = np.empty(vectors.shape, np.int8), np.empty((len(vectors), 1), np.float32)
        self._is_given, self.total = np.empty((len(vectors), 1), bool), np.zeros(vectors.shape[1])
        for start in range(0, len(vectors), _ENCODED):
            rows = slice(start, min(start + _ENCODED, len(vectors)))
            rest = vectors[rows].astype(np.float32)
            self._is_given[rows, 0], self.total = rest.any(axis=1), self.total + rest.sum(axis=0)
            rest -= self._mean
            self._codes[rows] = codes = (rest @ encoding).round().clip(-_LARGEST, _LARGEST)
            rest -= codes @ self._scaled_axes.T
            self._rest_steps[rows, 0] = np.abs(rest).max(axis=1).clip(1e-12) / _LARGEST
            self._rests[rows] = (rest / self._rest_steps[rows]).round()
        self.count = int(self._is_given.sum())

    def __getitem__(self, rows: int | slice | np.ndarray) -> np.ndarray:
        """These vectors, in float32. One that was zero is zero."""
        main = self._codes[: self.shape[0]][rows].astype(np.float32) @ self._scaled_axes.T
        return (self._mean + main + self._rests[rows] * self._rest_steps[rows]) * self._is_given[rows]

    def products(self, vector: np.ndarray) -> np.ndarray:
        """Each vector's product with this one, in float32."""
        from concurrent.futures import ThreadPoolExecutor

        numkong, weights = load_library("numkong"), vector @ self._scaled_axes
        step = float(np.abs(weights).max()) / _LARGEST or 1.0
        packed = numkong.dots_pack(np.kron(np.eye(_IN_ROW), (weights / step).round()).astype(np.int8))
        rows = self._codes.reshape(-1, _IN_ROW * len(weights))
        products, offset = np.empty((len(rows), _IN_ROW), np.float32), float(vector @ self._mean)

        def scan(starts: range) -> None:
            for chunk in (slice(start, start + _CHUNK) for start in starts):
                products[chunk] = np.asarray(numkong.dots_packed(rows[chunk], packed))
                products[chunk] *= step
                products[chunk] += offset

        starts = range(0, len(rows), _CHUNK)
        cores = min(usable_cores(), _MOST_CORES, len(starts))
        with ThreadPoolExecutor(cores) as pool:
            list(pool.map(scan, (starts[core::cores] for core in range(cores))))
        return products.ravel()[: self.shape[0]]
