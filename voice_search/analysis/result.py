"""What an analyser says of one file.

An analyser is a module with a `VERSION`, to be raised whenever its answers change, and `analyse(path)`. That
raises `InputError` only as a decoder's verdict on the file, which is stored until the file changes.
"""

from dataclasses import dataclass, field

import numpy as np

# The feature that marks a picture with nothing on it.
BLANK = "blank"


@dataclass(frozen=True)
class Analysis:
    """`levels` are (mean, spread from 0 to 1) by axis. `features` are named numbers, the attributes among them."""

    levels: dict[str, tuple[float, float]] = field(default_factory=dict)
    features: dict[str, float] = field(default_factory=dict)
    vector: np.ndarray | None = None
    tags: tuple[str, ...] = ()
