"""Writes the built-in patterns' vectors and attributes.

python -m models.fitting.picture_patterns
"""

import numpy as np

from models.fitting.picture_vectors import picture_vectors
from voice_search import paths
from voice_search.analysis.picture.signal import measure
from voice_search.analysis.picture.space import load_space
from voice_search.lexicon.lexicon import build_lexicon

# All the patterns are drawn on one opaque square, so these would say nothing, and their words go by the levels.
ALL_ALIKE = {"width", "height", "pixels", "extent", "transparent"}


def main() -> None:
    folder = paths.CORPUS / "patterns"
    files = sorted(folder.glob("*.svg"))
    names = [name for name, each in build_lexicon("").attributes.items() if each.kind == "pictures"]
    names = [name for name in names if name not in ALL_ALIKE]
    np.savez(
        folder / "content.npz",
        names=[path.stem for path in files],
        vectors=load_space().of_picture(picture_vectors(files)).astype(np.float16),
        feature_names=names,
        features=np.array([[features[name] for name in names] for features in map(measure, files)], np.float32),
    )


if __name__ == "__main__":
    main()
