"""Intervals, tests and correlations. Intervals are of 95%, and resampling is seeded, so a report can be repeated."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

_Z, _RESAMPLES = 1.959964, 2000
# Of more cases, fewer resamples are drawn: their interval is narrow, and so is its error.
_MOST_DRAWN, _FEWEST_RESAMPLES = 4_000_000, 100


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def share(hits: int, total: int) -> Estimate:
    """With Wilson's interval."""
    centre = (hits + _Z**2 / 2) / (total + _Z**2)
    half = _Z * math.sqrt(hits * (total - hits) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(hits / total, max(0.0, centre - half), min(1.0, centre + half))


def bootstrap(statistic: Callable[..., float], *columns: np.ndarray) -> Estimate:
    """The statistic of these columns, with its percentiles over resampled rows. One that gives NaN is left out."""
    count, random = len(columns[0]), np.random.default_rng(0)
    draws = (
        random.integers(count, size=count) for _ in range(np.clip(_MOST_DRAWN // count, _FEWEST_RESAMPLES, _RESAMPLES))
    )
    values = [statistic(*(column[rows] for column in columns)) for rows in draws]
    return Estimate(float(statistic(*columns)), *np.nanpercentile(values, [2.5, 97.5]).tolist())


def sign_test(won: int, lost: int) -> float:
    """The exact two-sided p, which for paired hits and misses is McNemar's."""
    return min(1.0, 2 * sum(math.comb(won + lost, count) for count in range(min(won, lost) + 1)) / 2 ** (won + lost))


def holm(p_values: Sequence[float]) -> list[float]:
    """Each p, corrected for there being several."""
    ordered = sorted(p_values)
    return [min(1.0, max((len(ordered) - at) * each for at, each in enumerate(ordered) if each <= p)) for p in p_values]


def spearman(first: np.ndarray, second: np.ndarray) -> float:
    """Equal values share their mean rank. NaN if either has one value only."""
    a, b = _centred_ranks(first), _centred_ranks(second)
    return float(a @ b / math.sqrt((a @ a) * (b @ b))) if a.any() and b.any() else math.nan


def _centred_ranks(values: np.ndarray) -> np.ndarray:
    _, places, counts = np.unique(values.round(6), return_inverse=True, return_counts=True)
    return (counts.cumsum() - (counts + len(values)) / 2)[places]
