"""A sound file's levels, estimated from its signal."""

from pathlib import Path

from voice_search.analysis.levels import load_model
from voice_search.analysis.result import Analysis
from voice_search.engine.distributions import EVEN, LOWEST
from voice_search.errors import InputError
from voice_search.formats import audio

SUFFIXES = audio.SUFFIXES
# Raise this when estimates change, so that indexes are made again.
VERSION = 3


def analyse(path: Path) -> Analysis:
    """Levels on every sound axis. Raises InputError for a file that cannot be decoded."""
    model = load_model("sounds")
    features, seconds = file_features(path)
    if features:
        return Analysis(model.levels(features), features | {"seconds": seconds})
    # Silence is weak and still. Nothing else can be said of it.
    levels = {axis: (LOWEST if axis in ("strong", "energetic") else EVEN, 1.0) for axis in model.axes}
    return Analysis(levels, {"seconds": seconds})


def file_features(path: Path) -> tuple[dict[str, float], float]:
    """(features, seconds). Passages count by how much sound they hold; a silent file has no features."""
    from voice_search.analysis.sound.features import measure
    from voice_search.analysis.sound.passages import Passages

    passages = Passages(path)
    sums: dict[str, float] = {}
    total = 0.0
    for passage in passages:
        weight = float(abs(passage).sum())
        total += weight
        for name, value in measure(passage).items():
            sums[name] = sums.get(name, 0.0) + weight * value
    if not passages.seconds:
        raise InputError(f"{path} holds no sound: its length is zero. Save it again, or remove it.")
    return {name: value / total for name, value in sums.items()}, passages.seconds
