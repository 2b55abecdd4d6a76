"""From people's judgements of items to distributions."""

from collections.abc import Iterable

import numpy as np

from voice_search.engine.distributions import LEVELS, around, mean_of
from voice_search.store.ratings import Judgements, Votes

# By item, then by axis, a distribution of shape (5,).
Ratings = dict[str, dict[str, np.ndarray]]


def distributions_of(votes: Votes) -> dict[str, np.ndarray]:
    return ratings_of([("", Judgements(votes))])[""]


def ratings_of(judged: Iterable[tuple[str, Judgements]]) -> Ratings:
    """A panel gives its histogram. One judgement alone is not certain, so it gets the usual spread."""
    panels = {name: _panels(judgements) for name, judgements in judged}
    cells = [levels for by_axis in panels.values() for levels in by_axis.values()]
    sizes = np.array([len(levels) for levels in cells], int)
    shares = np.zeros((len(cells), len(LEVELS)))
    # A level such as 3.25 is shared between 3 and 4.
    each = around([level for levels in cells for level in levels], 0)
    np.add.at(shares, np.repeat(np.arange(len(cells)), sizes), each)
    shares /= sizes[:, None]
    shares[sizes == 1] = around(mean_of(shares[sizes == 1]))
    rows = iter(shares)
    return {name: dict(zip(by_axis, rows, strict=False)) for name, by_axis in panels.items()}


def levels_in(by_rater: dict[str, list[float]]) -> list[float]:
    return [level for levels in by_rater.values() for level in levels]


def _panels(judgements: Judgements) -> dict[str, list[float]]:
    """The page's level joins a panel as one more rater, and stands in for a sheet's single level."""
    panels = {axis: levels_in(by_rater) for axis, by_rater in judgements.votes.items()}
    for axis, level in judgements.own.items():
        panels[axis] = [*panels[axis], level] if len(panels.get(axis, ())) > 1 else [level]
    return panels
