"""What an analyser says of one file.

An analyser is a module with a `VERSION`, to be raised whenever its answers change, and `analyse(path)`. That
raises `InputError` only as a decoder's verdict on the file, which is stored until the file changes. An analyser
of content also has the name of the `MODEL` that it needs, or None, and `levels_with(vectors, means, features)`.
"""

from dataclasses import dataclass, field

import numpy as np

# The feature that marks a picture with nothing on it, or a silent sound.
BLANK = "blank"


@dataclass(frozen=True)
class Analysis:
    """`levels` are (mean, spread from 0 to 1) by axis. `features` are named numbers, the attributes among them."""

    levels: dict[str, tuple[float, float]] = field(default_factory=dict)
    features: dict[str, float] = field(default_factory=dict)
    vector: np.ndarray | None = None
    tags: tuple[str, ...] = ()
