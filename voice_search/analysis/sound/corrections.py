"""What improves on the linear model's levels: the mood of a sound's kind, and rated sounds of a like timbre."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from voice_search import paths
from voice_search.analysis.levels import FEATURE_LIMIT, load_model
from voice_search.formats.yaml_files import read_mapping

TIMBRES = paths.MODELS / "levels" / "sound_timbres.npz"
# A sound that surely is of a kind goes this share of the way to that kind's mood.
_PULL = 0.7
# Between two rated sounds, the squared distance in standardised features is typically this.
_REACH = 30.0
_CHUNK = 10_000


def with_moods(vectors: np.ndarray, means: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    moved = {}
    for axis, (columns, levels) in _moods().items():
        chances = np.square(vectors[:, columns])
        total = chances.sum(axis=1)
        moved[axis] = means[axis] + _PULL * (chances @ levels - total * means[axis]) / np.maximum(total, 1)
    return moved


def with_timbres(features: Mapping[str, np.ndarray], means: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Near the sounds that people rated, add what the linear model missed of them. Elsewhere nothing changes."""
    model = load_model("sounds")
    if not features.keys() >= set(model.features):
        return {}
    with np.load(TIMBRES) as timbres:
        rated, weights, axes = timbres["features"], timbres["weights"], timbres["axes"].tolist()
    standard = (np.stack([features[name] for name in model.features], axis=1) - model.centres) / model.scales
    chunks = np.split(standard.clip(-FEATURE_LIMIT, FEATURE_LIMIT), range(_CHUNK, len(standard), _CHUNK))
    changes = np.concatenate([nearness(chunk.astype(np.float32), rated) @ weights for chunk in chunks])
    return {axis: means[axis] + change for axis, change in zip(axes, changes.T, strict=True)}


def nearness(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """A Gaussian kernel between two tables of standardised features."""
    squares = np.vecdot(first, first)[:, None] - 2 * first @ second.T + np.vecdot(second, second)
    return np.exp(-squares / _REACH)


@cache
def _moods() -> dict[str, tuple[list[int], np.ndarray]]:
    """For each axis, the places in the vector of the kinds that have a level on it, and those levels."""
    kinds = list(read_mapping(paths.LEXICON / "sound_kinds.yaml"))
    moods = {}
    for axis, entry in read_mapping(paths.MODELS / "levels" / "sound_moods.yaml").items():
        levels = {kinds.index(kind): float(level) for level, named in entry.items() for kind in named.split()}
        moods[axis] = list(levels), np.array(list(levels.values()), np.float32)
    return moods
