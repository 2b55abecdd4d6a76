"""Levels move toward the mood of a sound's kind."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from voice_search import paths
from voice_search.formats.yaml_files import read_mapping

# A sound that surely is of a kind goes this share of the way to that kind's mood.
_PULL = 0.7


def with_moods(vectors: np.ndarray, means: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    moved = {}
    for axis, (columns, levels) in _moods().items():
        chances = np.square(vectors[:, columns])
        total = chances.sum(axis=1)
        moved[axis] = means[axis] + _PULL * (chances @ levels - total * means[axis]) / np.maximum(total, 1)
    return moved


@cache
def _moods() -> dict[str, tuple[list[int], np.ndarray]]:
    """For each axis, the places in the vector of the kinds that have a level on it, and those levels."""
    kinds = list(read_mapping(paths.LEXICON / "sound_kinds.yaml"))
    moods = {}
    for axis, entry in read_mapping(paths.MODELS / "levels" / "sound_moods.yaml").items():
        levels = {kinds.index(kind): float(level) for level, named in entry.items() for kind in named.split()}
        moods[axis] = list(levels), np.array(list(levels.values()), np.float32)
    return moods
