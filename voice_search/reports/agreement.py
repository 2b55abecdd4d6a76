"""How far raters agree with one another, beside how far the estimated levels agree with them."""

import math
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from voice_search.engine.distributions import mean_of
from voice_search.errors import InputError
from voice_search.library.collection import Collection
from voice_search.library.ratings.votes import ANONYMOUS, DISTRIBUTION, counted_votes
from voice_search.reports.statistics import Estimate, bootstrap, spearman

# A correlation over fewer items is mostly chance.
FEWEST_ITEMS = 5


@dataclass(frozen=True)
class Agreement:
    """On one axis. docs/evaluation.md defines the figures. One that these ratings cannot give is None."""

    axis: str
    items: int
    raters: int
    alpha: float | None
    panel: float | None
    one_rater: float | None
    estimate: Estimate | None


def evaluate_agreement(collection: Collection, *, hide_names: bool = False) -> list[Agreement]:
    """For each axis that has ratings. The estimates are made without those, and with `hide_names` without names."""
    votes = {row: counted_votes(judgements) for row, judgements in collection.judgements().items()}
    if not any(votes.values()):
        raise InputError("Nobody has rated these items. Import ratings with `index --ratings`, and name it with --in.")
    unrated = collection.bare(names=not hide_names, ratings=False)
    estimates, found = dict(zip(unrated.axes, unrated.known_means().T, strict=True)), []
    for column, axis in enumerate(collection.axes):
        if not (rows := [row for row in votes if axis in votes[row]]):
            continue
        panels = [_by_rater(votes[row][axis]) for row in rows]
        means = mean_of(collection.vectors.distributions[rows, column])
        estimate = _correlation(estimates[axis][rows], means) if axis in estimates else None
        shared = [panel for panel in panels if len(panel) > 1]
        raters = {rater for panel in shared for rater in panel}
        figures = [_finite(figure(shared)) if len(shared) > 1 else None for figure in (alpha, reliability, one_rater)]
        found.append(Agreement(axis, len(rows), len(raters), figures[0], figures[1], figures[2], estimate))
    return found


def alpha(panels: list[dict[str, float]]) -> float:
    """Krippendorff's alpha for intervals. Each panel is an item's levels by rater, of whom there are two or more."""
    levels = [np.array(list(panel.values())) for panel in panels]
    every = np.concatenate(levels)
    within = sum(len(each) * each.var(ddof=1) for each in levels) / len(every)
    return 1 - within / every.var(ddof=1) if np.ptp(every) else math.nan


def reliability(panels: list[dict[str, float]]) -> float:
    """The share of the variance of the items' means that is not the raters' noise. With equal panels, ICC(1,k)."""
    levels = [np.array(list(panel.values())) for panel in panels]
    means = np.array([each.mean() for each in levels])
    return 1 - fmean(each.var(ddof=1) / len(each) for each in levels) / means.var(ddof=1) if np.ptp(means) else math.nan


def one_rater(panels: list[dict[str, float]]) -> float:
    """The mean, over the raters, of the correlation between their levels and the mean of the others'."""
    pairs = defaultdict(list)
    for panel in panels:
        total = sum(panel.values())
        for rater, level in panel.items():
            pairs[rater].append((level, (total - level) / (len(panel) - 1)))
    found = [spearman(*np.array(each).T) for each in pairs.values() if len(each) >= FEWEST_ITEMS]
    return fmean([each for each in found if not math.isnan(each)] or [math.nan])


def _by_rater(votes: dict[str, list[float]]) -> dict[str, float]:
    """A named rater's trials count as their mean. Raters without names are told apart by their order."""
    named = {rater: fmean(levels) for rater, levels in votes.items() if rater not in (*ANONYMOUS, DISTRIBUTION)}
    return named | {f"{rater} {at}": level for rater in ANONYMOUS for at, level in enumerate(votes.get(rater, ()))}


def _correlation(estimates: np.ndarray, means: np.ndarray) -> Estimate | None:
    estimates, means = estimates[is_known := np.isfinite(estimates)], means[is_known]
    is_defined = len(means) >= FEWEST_ITEMS and not math.isnan(spearman(estimates, means))
    return bootstrap(spearman, estimates, means) if is_defined else None


def _finite(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None
