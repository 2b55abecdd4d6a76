"""Gives a sound a vector of what it is, and better levels from that."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from voice_search.analysis.result import Analysis
from voice_search.analysis.sound.moods import with_moods

# The weights ship with the package, so there is nothing to fetch.
MODEL = None
# Raise this whenever vectors change: with the excerpt, the networks or the head.
VERSION = 2


def analyse(path: Path) -> Analysis:
    """A silent file has no vector."""
    from voice_search.analysis.sound.description import describe
    from voice_search.analysis.sound.excerpt import main_part, trimmed
    from voice_search.analysis.sound.head import load_head

    passage = main_part(path)
    return Analysis(vector=None if passage is None else load_head().vectors(describe(trimmed(passage))))


def levels_with(
    vectors: np.ndarray, means: Mapping[str, np.ndarray], features: Mapping[str, np.ndarray]
) -> dict[str, np.ndarray]:
    """Better mean levels on some axes, from those of the signal pass."""
    return with_moods(vectors, means)
