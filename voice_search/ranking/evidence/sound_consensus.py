"""Sounds that are much alike are mostly of one kind, so each borrows from the model's verdicts on its neighbours."""

import numpy as np

from voice_search.engine.ordering import lowest

# The likeliest sounds are judged again, by neighbours from a wider set of the likeliest, whatever the library's size.
_JUDGED, _CONSULTED = 200, 2000
# A neighbour has this say against the sound's own 1, times the cube of their cosine.
_NEIGHBOURS, _SAY = 8, 0.75


def with_consensus(scores: np.ndarray, likeness: np.ndarray) -> np.ndarray:
    """`likeness` has a unit vector for each sound. The best score stays, so a sound that has no like is still found."""
    consulted = lowest(-scores, _CONSULTED)
    if len(consulted) <= 2 * _NEIGHBOURS or not scores.any():
        return scores
    judged, vectors = consulted[:_JUDGED], likeness[consulted]
    cosines = vectors[: len(judged)] @ vectors.T
    np.fill_diagonal(cosines, 0)
    nearest = np.argpartition(cosines, -_NEIGHBOURS)[:, -_NEIGHBOURS:]
    says = _SAY * np.take_along_axis(cosines, nearest, axis=1).clip(0) ** 3
    agreed = (scores[judged] + (says * scores[consulted[nearest]]).sum(axis=1)) / (1 + says.sum(axis=1))
    result = scores * min(1, agreed.sum() / scores[judged].sum())
    result[judged] = agreed
    return result * (scores.max() / agreed.max())
