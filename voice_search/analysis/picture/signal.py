"""Measures a picture's pixels, and estimates its levels from them."""

from pathlib import Path

from voice_search.analysis.levels import load_model
from voice_search.analysis.result import BLANK, Analysis
from voice_search.engine.distributions import EVEN

# Raise this whenever estimates change, so that indexes measure their files again.
VERSION = 5


def analyse(path: Path) -> Analysis:
    """Levels on every picture axis. Raises InputError for a file that cannot be read."""
    model, features = load_model("pictures"), measure(path)
    if features[BLANK]:
        return Analysis(dict.fromkeys(model.axes, (EVEN, 1.0)), features)
    return Analysis(model.levels(features), features)


def measure(path: Path) -> dict[str, float]:
    """The picture's features. One that is `blank` has no others but its size."""
    from voice_search.analysis.picture.colours import colour_features
    from voice_search.analysis.picture.features import picture_features
    from voice_search.analysis.picture.figure import SIDE
    from voice_search.analysis.picture.layout import load_layout

    layout = load_layout(path, SIDE)
    width, height = map(float, layout.image.info["size"])
    size = {"width": width, "height": height, "pixels": max(width, height)}
    if layout.is_blank:
        return size | {BLANK: 1.0}
    return size | {BLANK: 0.0} | picture_features(layout) | colour_features(layout)
