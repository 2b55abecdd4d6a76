"""Estimates a picture's levels from its pixels."""

from pathlib import Path

from voice_search.analysis.levels import load_model
from voice_search.analysis.result import Analysis
from voice_search.engine.distributions import EVEN

SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"})
# Raise this whenever estimates change, so that indexes measure their files again.
VERSION = 3


def analyse(path: Path) -> Analysis:
    """Levels on every picture axis. Raises InputError for a file that cannot be read."""
    model = load_model("pictures")
    features = measure(path)
    if features is None:
        return Analysis(dict.fromkeys(model.axes, (EVEN, 1.0)))
    return Analysis(model.levels(features), features)


def measure(path: Path) -> dict[str, float] | None:
    """The picture's features, or None if it is wholly transparent."""
    from voice_search.analysis.picture.features import picture_features
    from voice_search.analysis.picture.figure import SIDE, find_figure
    from voice_search.formats.pictures import load_picture

    # Drawing an SVG costs by the pixel; a raster is decoded whole in any case.
    size = SIDE if path.suffix.lower() == ".svg" else 2 * SIDE
    image = load_picture(path, size)
    if image.getbbox() is None:
        return None
    figure = find_figure(image)
    if figure.enlargement > 1.4 and max(image.size) >= size:
        # A small figure on a large page: the file holds more detail than was read.
        figure = find_figure(load_picture(path, round(size * min(figure.enlargement, 6))))
    return picture_features(figure)
