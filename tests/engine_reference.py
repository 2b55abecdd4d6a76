"""The definitions of docs/method.md, written plainly in float64, and collections to try them on."""

import numpy as np

LEVELS = np.arange(1.0, 6.0)
LOW_IS_BEST = {"euclidean": True, "cosine": False, "pdf": True, "kl": True, "likelihood": False, "level-cosine": False}
SHAPES = ("spread", "few values", "sorted", "clustered", "all equal")


def distributions(random, items, axes, shape="spread"):
    if shape in ("few values", "all equal"):
        choices = random.dirichlet(np.ones(5), 1 if shape == "all equal" else 3)
        return choices[random.integers(len(choices), size=(items, axes))].astype(np.float32)
    values = random.dirichlet(np.full(5, 0.4), (items, axes))
    if shape == "sorted":
        values = values[np.argsort(values[:, 0] @ LEVELS)]
    if shape == "clustered":
        values = 0.999 * values[random.integers(min(items, 4) or 1, size=items)] + 0.001 * values
    return values.astype(np.float32)


def scores(measure, items, columns, q):
    """`items` has shape (items, axes, 5), and `q` (columns, 5)."""
    items = items.astype(float)
    p = items[:, columns]
    mean_p, mean_q = (p * LEVELS).sum(-1), (q * LEVELS).sum(-1)
    if measure == "euclidean":
        return np.linalg.norm(mean_p - mean_q, axis=1)
    if measure == "cosine":
        return (mean_p * mean_q).sum(1) / np.linalg.norm(mean_p, axis=1) / np.linalg.norm(mean_q)
    differences = LEVELS[:, None] - LEVELS
    if measure == "pdf":
        return np.einsum("nai,aj,ij->n", p, q, differences**2, optimize=True)
    if measure == "kl":
        p, q = ((part + 0.01) / (part + 0.01).sum(-1, keepdims=True) for part in (p, q))
        return ((p - q) * np.log(p / q)).sum((1, 2))
    if measure == "likelihood":
        density = np.exp(-(differences**2) / 2) / np.sqrt(2 * np.pi)
        return np.log(np.einsum("nai,aj,ij->na", p, q, density, optimize=True)).sum(1)
    return (p * q).sum((1, 2)) / np.sqrt((items**2).sum((1, 2))) / np.linalg.norm(q)


def best_cosine_by_trial(item, anchor, direction):
    """Eq. 4 by trying λ from almost nothing to almost infinity."""
    moved = anchor.ravel() + np.geomspace(1e-7, 1e7, 8000)[:, None] * direction.ravel()
    return (moved @ item.ravel() / np.linalg.norm(moved, axis=1) / np.linalg.norm(item)).max()
