"""The space that pictures and texts are compared in: those of the model's dimensions that tell them apart."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_search import paths

SPACE = paths.MODELS / "content" / "picture-space.npz"


@dataclass(frozen=True)
class Space:
    axes: np.ndarray  # (model's width, dimensions), orthonormal
    usual_picture: np.ndarray  # (model's width,)
    usual_text: np.ndarray  # (model's width,)

    def of_picture(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors - self.usual_picture) @ self.axes

    def of_text(self, vectors: np.ndarray) -> np.ndarray:
        """Taking off the usual text takes off each picture's mean score, which some have high for any text."""
        return (vectors - self.usual_text) @ self.axes


@cache
def load_space() -> Space:
    with np.load(SPACE) as arrays:
        return Space(**{name: array.astype(np.float32) for name, array in arrays.items()})
