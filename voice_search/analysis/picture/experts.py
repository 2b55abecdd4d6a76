"""Linear estimates of one axis from the content vector, each for one sort of picture. Later ones overrule earlier."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_search import paths
from voice_search.analysis.result import BLANK

EXPERTS = paths.MODELS / "levels" / "picture-content.json"
# Extreme estimates still rank among themselves, and do not tie at 1 or 5.
_SUMS, _LEVELS = (-1, 1.3, 4.7, 7), (1, 1.3, 4.7, 5)

Columns = Mapping[str, np.ndarray]


@dataclass(frozen=True)
class Expert:
    """`sort` is the feature that says how far a picture is of its sort, or "" for any picture.

    `weights` are of features, and of the signal pass's level under the axis's name.
    """

    axis: str
    sort: str
    bias: float
    weights: dict[str, float]
    direction: np.ndarray

    def can_judge(self, means: Columns, features: Columns) -> bool:
        return self.axis in means and {BLANK, self.sort, *self.weights} <= {"", self.axis, *features}

    def say(self, features: Columns) -> np.ndarray:
        return (1 - features[BLANK]) * (features[self.sort] if self.sort else 1)

    def estimate(self, score: np.ndarray, means: Columns, features: Columns) -> np.ndarray:
        """`score` is the vectors' product with `direction`."""
        columns = {**features, self.axis: means[self.axis]}
        total = self.bias + score + sum(weight * columns[name] for name, weight in self.weights.items())
        return np.interp(total, _SUMS, _LEVELS)


@cache
def load_experts() -> list[Expert]:
    entries = json.loads(EXPERTS.read_bytes())
    return [Expert(**entry | {"direction": np.array(entry["direction"], np.float32)}) for entry in entries]
