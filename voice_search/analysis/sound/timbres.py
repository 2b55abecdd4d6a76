"""Near the sounds whose timbre people rated, levels gain what the linear model missed of those."""

from functools import cache

import numpy as np

from voice_search import paths
from voice_search.analysis.levels import FEATURE_LIMIT, load_model
from voice_search.engine.distributions import HIGHEST, LOWEST

TIMBRES = paths.MODELS / "levels" / "sound_timbres.npz"
# Between two rated sounds, the squared distance in standardised features is typically this.
_REACH = 30.0
# Nine in ten rated sounds are this near to another. They are all notes, and say little of a thud.
_AMONG_THEM = 0.72
# A change fades out over this many levels before either end of an axis, so that the extremes do not tie.
_FADE = 0.5


def levels_of(features: dict[str, float]) -> dict[str, tuple[float, float]]:
    model, (axes, rated, weights) = load_model("sounds"), _rated()
    levels = model.levels(features)
    standard = (np.array([[features[name] for name in model.features]]) - model.centres) / model.scales
    changes = reach(standard.clip(-FEATURE_LIMIT, FEATURE_LIMIT), rated)[0] @ weights
    for axis, change in zip(axes, changes.tolist(), strict=True):
        mean, spread = levels[axis]
        room = HIGHEST - mean if change > 0 else mean - LOWEST
        levels[axis] = mean + change * min(1, room / (abs(change) + _FADE)), spread
    return levels


def reach(sounds: np.ndarray, rated: np.ndarray) -> np.ndarray:
    """How much each rated sound says of each of these: its nearness, which fades for one unlike them all."""
    near = nearness(sounds, rated)
    return near * np.minimum(1, near.max(axis=1, keepdims=True) / _AMONG_THEM) ** 4


def nearness(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """A Gaussian kernel between two tables of standardised features."""
    squares = np.vecdot(first, first)[:, None] - 2 * first @ second.T + np.vecdot(second, second)
    return np.exp(-squares / _REACH)


@cache
def _rated() -> tuple[list[str], np.ndarray, np.ndarray]:
    with np.load(TIMBRES) as timbres:
        return timbres["axes"].tolist(), timbres["features"].astype(float), timbres["weights"].astype(float)
