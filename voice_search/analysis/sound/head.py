"""The fitted part of the content model: from a sound's description to its vector."""

from functools import cache
from typing import NamedTuple

import numpy as np

from voice_search.analysis.sound.description import FOLDER

HEAD = FOLDER / "head.npz"
# A number further than this many deviations from the usual counts as this far.
LIMIT = 5.0


class Head(NamedTuple):
    """One hidden layer. `outputs` lead from it to the kinds, and `likeness` to what else tells sounds apart."""

    centres: np.ndarray
    scales: np.ndarray
    hidden: np.ndarray
    hidden_bias: np.ndarray
    outputs: np.ndarray
    output_bias: np.ndarray
    likeness: np.ndarray
    likeness_bias: np.ndarray

    def vectors(self, descriptions: np.ndarray) -> np.ndarray:
        """The root of the chance of each kind, in the order of sound_kinds.yaml, and then a vector of length 1."""
        hidden = self.activations(descriptions)
        roots = np.exp(-0.5 * np.logaddexp(0, -(hidden @ self.outputs + self.output_bias)))
        likeness = hidden @ self.likeness + self.likeness_bias
        return np.concatenate([roots, likeness / np.linalg.norm(likeness, axis=-1, keepdims=True)], axis=-1)

    def activations(self, descriptions: np.ndarray) -> np.ndarray:
        standard = ((descriptions - self.centres) / self.scales).clip(-LIMIT, LIMIT)
        return np.maximum(standard @ self.hidden + self.hidden_bias, 0)


@cache
def load_head() -> Head:
    with np.load(HEAD) as saved:
        return Head(*(saved[name].astype(np.float32) for name in Head._fields))


@cache
def fitted_kinds() -> list[str]:
    with np.load(HEAD) as saved:
        return saved["kinds"].tolist()
