"""What the fit scripts share: ratings, ridge regression toward a prior, cross-validation, knots and the model file."""

import csv
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy import stats

from voice_search.analysis.levels import FEATURE_LIMIT

KNOTS = 9

Sheet = list[dict[str, str]]


@dataclass(frozen=True)
class Scaler:
    """The features' names, centres and scales, applied as `LevelModel` applies them."""

    names: list[str]
    centres: np.ndarray
    scales: np.ndarray

    @classmethod
    def of(cls, items: Sequence[Mapping[str, float]]) -> "Scaler":
        names = list(items[0])
        table = np.array([[item[name] for name in names] for item in items])
        return cls(names, table.mean(axis=0), table.std(axis=0))

    def standardise(self, items: Sequence[Mapping[str, float]]) -> np.ndarray:
        table = np.array([[item[name] for name in self.names] for item in items])
        return np.clip((table - self.centres) / self.scales, -FEATURE_LIMIT, FEATURE_LIMIT)

    def vector(self, weights: Mapping[str, float]) -> np.ndarray:
        """Weights by name as a vector, with 0 for the rest."""
        vector = np.zeros(len(self.names))
        vector[[self.names.index(name) for name in weights]] = list(weights.values())
        return vector


@dataclass(frozen=True)
class Evidence:
    """One set's ratings of one axis. Sets use different scales, so only differences within a set count."""

    features: np.ndarray  # (items, features), standardised
    ratings: np.ndarray  # (items,)
    weight: float = 1.0  # of each item
    deviation: float = 1.0  # how many levels one standard deviation of these ratings stands for

    def rows(self, chosen: np.ndarray) -> "Evidence":
        return replace(self, features=self.features[chosen], ratings=self.ratings[chosen])


def read_sheet(path: Path) -> Sheet:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def numbers(sheet: Sheet, column: str) -> np.ndarray:
    return np.array([float(row[column]) for row in sheet])


def ridge(
    evidence: Sequence[Evidence],
    prior: np.ndarray,
    strength: float | np.ndarray,
    free: np.ndarray | None = None,
) -> np.ndarray:
    """Least-squares weights, pulled toward `prior` as hard as `strength` items would pull.

    The strength is one number, or one for each feature. Only the features marked in `free` (all, by
    default) may leave their prior weight.
    """
    free = np.ones(len(prior), bool) if free is None else free
    normal, moment = np.diag((strength * np.ones(len(prior)))[free]), np.zeros(free.sum())
    for part in evidence:
        features = part.features - part.features.mean(axis=0)
        residual = part.deviation * stats.zscore(part.ratings) - features @ prior
        normal += part.weight * features[:, free].T @ features[:, free]
        moment += part.weight * features[:, free].T @ residual
    weights = prior.astype(float)
    weights[free] += np.linalg.solve(normal, moment)
    return weights


def cross_validate(
    ratings: np.ndarray,
    predict: Callable[[np.ndarray, np.ndarray], np.ndarray],
    groups: Sequence | None = None,
    folds: int = 5,
    repeats: int = 5,
) -> float:
    """Spearman correlation of held-out predictions, averaged over seeded shuffles.

    `predict(train, test)` takes two boolean masks, fits on the first and returns the second's predictions.
    Items of one group stay in one fold.
    """
    group = np.arange(len(ratings)) if groups is None else np.unique(groups, return_inverse=True)[1]
    scores = []
    for seed in range(repeats):
        fold = np.random.default_rng(seed).permutation(group.max() + 1)[group] % folds
        predictions = np.empty(len(ratings))
        for held_out in range(folds):
            predictions[fold == held_out] = predict(fold != held_out, fold == held_out)
        scores.append(spearman(predictions, ratings))
    return float(np.mean(scores))


def spearman(first: np.ndarray, second: np.ndarray) -> float:
    return float(stats.spearmanr(first, second).statistic)


def knots(sums: np.ndarray, mean: float = 3.0, deviation: float = 0.95) -> np.ndarray:
    """Rising knots under which these sums become levels with about this mean and deviation."""
    share = (mean - 1) / 4
    size = share * (1 - share) / (deviation / 4) ** 2 - 1
    quantiles = np.quantile(sums, stats.beta.cdf(np.linspace(0, 1, KNOTS), share * size, (1 - share) * size))
    # Files beyond any seen here should still rank among themselves, not tie at 1 or 5.
    quantiles[[0, -1]] += np.array([-0.5, 0.5]) * sums.std()
    return quantiles + 1e-3 * np.arange(KNOTS)


def write_model(path: Path, scaler: Scaler, axes: Mapping[str, tuple[np.ndarray, np.ndarray, float]]) -> None:
    """Write the file that `load_model` reads, from each axis's (weights, knots, spread)."""
    model = {
        "features": {
            name: {"centre": _short(centre), "scale": _short(scale)}
            for name, centre, scale in zip(scaler.names, scaler.centres, scaler.scales, strict=True)
        },
        "axes": {
            axis: {
                "weights": {name: _short(w) for name, w in zip(scaler.names, weights, strict=True) if w},
                "knots": [_short(knot) for knot in curve],
                "spread": _short(spread),
            }
            for axis, (weights, curve, spread) in axes.items()
        },
    }
    path.write_text(json.dumps(model, indent=1) + "\n", encoding="utf-8", newline="\n")


def _short(number: float) -> float:
    return round(float(number), 4)
