"""A query: a distribution on each axis that it speaks on."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import mul

import numpy as np

from voice_search.engine.distributions import LEVELS, around

# Plain numbers: on five of them, calling NumPy costs more than the arithmetic.
_LEVELS = LEVELS.tolist()


@dataclass(frozen=True)
class Query:
    """`weights` say how strongly it speaks on each axis. They count in averaging, never in a measure."""

    distributions: dict[str, np.ndarray]
    weights: dict[str, float]

    @classmethod
    def average(cls, parts: Iterable[tuple[str, np.ndarray, float]]) -> "Query":
        """Average (axis, distribution, weight) axis by axis."""
        sums: dict[str, np.ndarray] = {}
        weights: dict[str, float] = {}
        for axis, distribution, weight in parts:
            sums[axis] = sums.get(axis, 0) + weight * distribution
            weights[axis] = weights.get(axis, 0) + weight
        return cls({axis: total / weights[axis] for axis, total in sums.items()}, weights)

    @classmethod
    def of_levels(cls, levels: Mapping[str, float], spread: float = 0) -> "Query":
        distributions = around(list(levels.values()), spread)
        return cls(dict(zip(levels, distributions, strict=True)), dict.fromkeys(levels, 1.0))

    @cached_property
    def levels(self) -> dict[str, float]:
        return {axis: sum(map(mul, _LEVELS, shares.tolist())) for axis, shares in self.distributions.items()}

    def shifted_by(self, added: "Query") -> "Query":
        """The average with an added query, which counts twice as much as all that came before it."""
        if not self.distributions:
            return added
        parts = [
            (axis, part, min(self.weights[axis], added.weights.get(axis, math.inf) / 2))
            for axis, part in self.distributions.items()
        ]
        parts += [(axis, part, added.weights[axis]) for axis, part in added.distributions.items()]
        return Query.average(parts)

    def replaced_by(self, other: "Query") -> "Query":
        return Query(self.distributions | other.distributions, self.weights | other.weights) if other.weights else self
