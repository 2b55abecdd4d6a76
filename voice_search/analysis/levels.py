"""The small model that turns a file's features into levels. Its numbers are data, in a JSON file a kind."""

import json
from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_search import paths
from voice_search.engine.distributions import HIGHEST, LOWEST

# A feature further than this many deviations from the usual counts as this far, and lowers certainty.
FEATURE_LIMIT = 3.0


@dataclass(frozen=True)
class LevelModel:
    """A weighted sum of standardised features an axis, mapped onto 1..5 by a rising curve."""

    features: list[str]
    centres: np.ndarray  # (features,)
    scales: np.ndarray  # (features,)
    axes: list[str]
    weights: np.ndarray  # (axes, features)
    knots: np.ndarray  # (axes, knots): the sums that map to evenly spaced levels from 1 to 5
    spreads: np.ndarray  # (axes,)

    def levels(self, features: dict[str, float]) -> dict[str, tuple[float, float]]:
        standard = (np.array([features[name] for name in self.features]) - self.centres) / self.scales
        sums = self.weights @ np.clip(standard, -FEATURE_LIMIT, FEATURE_LIMIT)
        influence = np.abs(self.weights)
        unfamiliar = influence @ (np.abs(standard) > FEATURE_LIMIT) / influence.sum(axis=1)
        spreads = self.spreads + (1 - self.spreads) * unfamiliar
        steps = np.linspace(LOWEST, HIGHEST, self.knots.shape[1])
        return {
            axis: (float(np.interp(total, knots, steps)), float(spread))
            for axis, total, knots, spread in zip(self.axes, sums, self.knots, spreads, strict=True)
        }


@cache
def load_model(kind: str) -> LevelModel:
    """Read `<kind>.json`: features by name with centre and scale, axes with weights, knots and spread."""
    data = json.loads((paths.MODELS / "levels" / f"{kind}.json").read_bytes())
    features, axes = data["features"], data["axes"]
    return LevelModel(
        features=list(features),
        centres=np.array([feature["centre"] for feature in features.values()]),
        scales=np.array([feature["scale"] for feature in features.values()]),
        axes=list(axes),
        weights=np.array([[axis["weights"].get(name, 0.0) for name in features] for axis in axes.values()]),
        knots=np.array([axis["knots"] for axis in axes.values()]),
        spreads=np.array([axis["spread"] for axis in axes.values()]),
    )
