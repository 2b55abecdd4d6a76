"""Levels move toward the mood of a sound's kind."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from voice_search import paths
from voice_search.analysis.sound.head import fitted_kinds
from voice_search.formats.yaml_files import read_mapping

# A sound that surely is of a kind goes this share of the way to that kind's mood.
_PULL = 0.8
# How much a kind counts on an axis where it is not listed.
_UNLISTED = 0.3


def with_moods(vectors: np.ndarray, means: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    chances, moved = np.square(vectors[:, : len(fitted_kinds())]), {}
    for axis, (weights, levels) in _moods().items():
        total = chances @ weights
        moved[axis] = means[axis] + _PULL * (chances @ (weights * levels) - total * means[axis]) / np.maximum(total, 1)
    return moved


@cache
def _moods() -> dict[str, np.ndarray]:
    """For each axis, every kind's weight and level, of shape (2, kinds)."""
    entries, moods = read_mapping(paths.MODELS / "levels" / "sound_moods.yaml"), {}
    musical = dict.fromkeys(entries.pop("musical").split(), (0.0, 0.0))
    for axis, entry in entries.items():
        other = _UNLISTED, float(entry.pop("other"))
        listed = musical | {kind: (1.0, float(level)) for level, named in entry.items() for kind in named.split()}
        moods[axis] = np.array([listed.get(kind, other) for kind in fitted_kinds()], np.float32).T
    return moods
