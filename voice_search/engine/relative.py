"""The sound paper's relative search, in closed form."""

import numpy as np

from voice_search.engine.measures import on_all_axes
from voice_search.engine.ordering import Ranked, lowest
from voice_search.engine.query import Query
from voice_search.engine.vectors import Vectors


def relative_scores(items: np.ndarray, anchor: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """The highest cosine between each item m and a + λr over λ > 0 (Aikawa and Yajima, Eq. 4).

    Shapes are (items, axes, 5), (axes, 5) and (axes, 5). Eq. 10 gives λ = along_r / along_a. Where both are
    positive the best a + λr is the projection of m on the plane of a and r; elsewhere it is the better end.
    """
    a, r = anchor.ravel().astype(float), direction.ravel().astype(float)
    m = items.reshape(len(items), len(a)).astype(float)
    am, rm = np.array([a, r]) @ m.T
    aa, ar, rr = a @ a, a @ r, r @ r
    along_a, along_r, area = am * rr - rm * ar, rm * aa - am * ar, aa * rr - ar * ar
    reach = np.maximum(am / np.sqrt(aa), rm / np.sqrt(rr))
    if area > 1e-6:
        is_inside = (along_a > 0) & (along_r > 0)
        reach[is_inside] = np.sqrt((am * along_a + rm * along_r)[is_inside] / area)
    # Rounded, so that equal items tie.
    return (reach / np.sqrt(np.einsum("ij,ij->i", m, m))).round(9)


def relative_search(
    vectors: Vectors, anchor: np.ndarray, direction: Query, count: int, among: np.ndarray | None = None
) -> Ranked:
    """Eq. 4 from an anchor of shape (axes, 5). Leave its own row out of `among`, or it wins as λ → 0."""
    scores, r = np.zeros(len(vectors)), on_all_axes(direction, vectors)
    for chunk in vectors.chunks():
        scores[chunk] = relative_scores(vectors.distributions[chunk], anchor, r)
    if among is not None:
        scores[~among] = -np.inf
    rows = lowest(-scores, count)
    return Ranked(rows, scores[rows]).part(np.isfinite(scores[rows]))
