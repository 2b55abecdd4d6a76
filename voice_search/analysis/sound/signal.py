"""A sound file's levels and attributes, estimated from its signal."""

from pathlib import Path

from voice_search.analysis.levels import load_model
from voice_search.analysis.result import BLANK, Analysis
from voice_search.analysis.sound.timbres import levels_of
from voice_search.engine.distributions import EVEN, LOWEST
from voice_search.errors import InputError

# Raise this when estimates change, so that indexes are made again.
VERSION = 6


def analyse(path: Path) -> Analysis:
    """Levels on every sound axis. Raises InputError for a file that cannot be decoded."""
    features, attributes = file_features(path)
    if features:
        return Analysis(levels_of(features), features | attributes)
    # Silence is weak and still. Nothing else can be said of it.
    levels = {axis: (LOWEST if axis in ("strong", "energetic") else EVEN, 1.0) for axis in load_model("sounds").axes}
    return Analysis(levels, attributes | {BLANK: 1.0})


def file_features(path: Path) -> tuple[dict[str, float], dict[str, float]]:
    """(features, attributes). A silent file has only its `seconds`.

    Passages count toward the features by how much sound they hold, and the fullest gives the attributes.
    """
    from voice_search.analysis.sound.features import measure
    from voice_search.analysis.sound.passages import Passages

    passages = Passages(path)
    sums: dict[str, float] = {}
    attributes: dict[str, float] = {}
    total = most = 0.0
    for passage in passages:
        weight = float(abs(passage).sum())
        features, own_attributes = measure(passage)
        total += weight
        for name, value in features.items():
            sums[name] = sums.get(name, 0.0) + weight * value
        if weight > most:
            most, attributes = weight, own_attributes
    recording = passages.recording
    if not recording.seconds:
        raise InputError(f"{path} holds no sound: its length is zero. Save it again, or remove it.")
    if attributes:
        attributes |= recording.attributes()
    return {name: value / total for name, value in sums.items()}, attributes | {"seconds": recording.seconds}
