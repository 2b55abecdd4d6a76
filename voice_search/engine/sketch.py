"""Many vectors in a quarter of their bytes or less, to tell quickly and roughly which have a high product with another.

They are turned to their main components, of which the weakest are dropped, and each number is rounded to one byte.
"""

import numpy as np

from voice_search.cores import usable_cores
from voice_search.native import load_library

_VARIANCE_KEPT = 0.8
_SAMPLE, _CHUNK = 20_000, 1 << 14
# The kernel reads this many bytes at once, and is quickest on rows of two items.
_BYTES, _IN_ROW = 64, 2
_LARGEST = 127
# Memory is the limit, so more would not help.
_MOST_CORES = 4


class Sketch:
    """`total` is the sum of the vectors that are not zero, `count` their number, and `spread` their usual distance
    from their mean.
    """

    def __init__(self, vectors: np.ndarray) -> None:
        self._length, sample = len(vectors), vectors[:: max(1, len(vectors) // _SAMPLE)].astype(np.float32)
        sample = sample[sample.any(axis=1)] if sample.any() else np.eye(vectors.shape[1], dtype=np.float32)
        self._mean = sample.mean(axis=0)
        sample -= self._mean
        variances, axes = np.linalg.eigh(sample.T @ sample / len(sample))
        self.spread = float(variances.sum()) ** 0.5 or 1.0
        needed = int((variances[::-1].cumsum() < _VARIANCE_KEPT * variances.sum()).sum()) + 1
        axes = axes[:, ::-1][:, : needed + -needed % _BYTES]
        steps = np.abs(sample @ axes).max(axis=0).clip(1e-6) / _LARGEST
        self._scaled_axes = axes * steps
        self._codes = np.zeros((len(vectors) + -len(vectors) % _IN_ROW, len(steps)), np.int8)
        self.total, self.count = np.zeros(vectors.shape[1]), 0
        for start in range(0, len(vectors), _CHUNK):
            chunk = vectors[start : start + _CHUNK].astype(np.float32)
            codes = ((chunk - self._mean) @ (axes / steps)).round().clip(-_LARGEST, _LARGEST)
            self._codes[start : start + len(chunk)] = codes
            self.total += chunk.sum(axis=0)
            self.count += int(chunk.any(axis=1).sum())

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
        return products.ravel()[: self._length]
