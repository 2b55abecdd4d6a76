"""From people's judgements of items to distributions."""

from collections.abc import Iterable

import numpy as np

from voice_search.engine.distributions import LEVELS, around, mean_of
from voice_search.store.ratings import DISTRIBUTION, EARLIER_PANEL, Judgements, Votes

# By item, then by axis, a distribution of shape (5,).
Ratings = dict[str, dict[str, np.ndarray]]
# The rater in a sheet who stands for the user's own levels, given on the page or by `Collection.rate`.
OWN_RATER = "(you)"
# Under these, several levels may be those of several people.
ANONYMOUS = ("", EARLIER_PANEL)


def distributions_of(votes: Votes) -> dict[str, np.ndarray]:
    return ratings_of([("", Judgements(votes))])[""]


def ratings_of(judged: Iterable[tuple[str, Judgements]]) -> Ratings:
    """A panel gives its histogram. One judgement alone is not certain, so it gets the usual spread."""
    panels = {name: _panels(judgements) for name, judgements in judged}
    cells = [panel for by_axis in panels.values() for panel in by_axis.values()]
    sizes = np.array([len(levels) for levels, _ in cells], int)
    shares = np.array([weights or [0] * len(LEVELS) for _, weights in cells], float).reshape(-1, len(LEVELS))
    is_lone = (sizes == 1) & ~shares.any(axis=1)
    # A level such as 3.25 is shared between 3 and 4.
    each = around([level for levels, _ in cells for level in levels], 0)
    np.add.at(shares, np.repeat(np.arange(len(cells)), sizes), each)
    shares /= shares.sum(axis=1, keepdims=True)
    shares[is_lone] = around(mean_of(shares[is_lone]))
    rows = iter(shares)
    return {name: dict(zip(by_axis, rows, strict=False)) for name, by_axis in panels.items()}


def levels_in(by_rater: dict[str, list[float]]) -> list[float]:
    return [level for rater, levels in by_rater.items() if rater != DISTRIBUTION for level in levels]


def is_panel(by_rater: dict[str, list[float]]) -> bool:
    return DISTRIBUTION in by_rater or len(levels_in(by_rater)) > 1


def counted_votes(judgements: Judgements) -> Votes:
    """The page's level joins a panel as one more rater, and stands in for a sheet's single level."""
    votes = dict(judgements.votes)
    for axis, level in judgements.own.items():
        votes[axis] = (votes[axis] if is_panel(votes.get(axis, {})) else {}) | {OWN_RATER: [level]}
    return votes


def _panels(judgements: Judgements) -> dict[str, tuple[list[float], list[float] | None]]:
    """By axis, the single levels and the weights of a whole distribution."""
    votes = counted_votes(judgements)
    return {axis: (levels_in(by_rater), by_rater.get(DISTRIBUTION)) for axis, by_rater in votes.items()}
