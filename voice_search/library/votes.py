"""People's judgements of one item, and the distributions that they make."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from voice_search.engine.distributions import LEVELS, around, mean_of

# By axis, the number of raters who chose each level. A level such as 3.25 is shared between 3 and 4.
Votes = dict[str, list[float]]
# By item, then by axis, a distribution of shape (5,).
Ratings = dict[str, dict[str, np.ndarray]]


def add_vote(votes: Votes, axis: str, level: float) -> None:
    counts = votes.setdefault(axis, [0] * len(LEVELS))
    whole, part = int(level), level % 1
    counts[whole - 1] += 1 - part
    if part:
        counts[whole] += part


def to_ratings(votes_by_name: dict[str, Votes]) -> Ratings:
    """A panel gives its histogram. One judgement alone is not certain, so it gets the usual spread."""
    flat = [counts for votes in votes_by_name.values() for counts in votes.values()]
    counts = np.array(flat, dtype=float).reshape(-1, len(LEVELS))
    raters = counts.sum(axis=1)
    distributions = counts / raters[:, None]
    alone = raters.round() == 1
    distributions[alone] = around(mean_of(distributions[alone]))
    rows = iter(distributions)
    return {name: {axis: next(rows) for axis in votes} for name, votes in votes_by_name.items() if votes}


@dataclass
class Judgements:
    """What sheets and the page say of one item. They are kept apart, so that neither erases the other."""

    votes: Votes = field(default_factory=dict)
    own: dict[str, float] = field(default_factory=dict)

    def take_sheet(self, votes: Votes) -> None:
        for axis, counts in votes.items():
            # A single level that is new in the sheet is this user's later word.
            if not _is_panel(counts) and counts != self.votes.get(axis):
                self.own.pop(axis, None)
            self.votes[axis] = counts

    def combined(self) -> Votes:
        """The page's level joins a panel as one more rater, and stands in for a sheet's single level."""
        votes = dict(self.votes)
        for axis, level in self.own.items():
            if _is_panel(earlier := votes.pop(axis, [])):
                votes[axis] = list(earlier)
            add_vote(votes, axis, level)
        return votes


def _is_panel(counts: Sequence[float]) -> bool:
    return round(sum(counts)) > 1
