"""People's judgements of one item, and the distributions that they make."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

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


def pack(votes: Votes) -> tuple[str, bytes]:
    """The axes as JSON, and their counts as little-endian float64, which is how the store keeps them."""
    return json.dumps(list(votes)), np.array(list(votes.values()), "<f8").tobytes()


def unpack(axes: str, counts: bytes) -> Votes:
    return dict(zip(json.loads(axes), _table(counts).tolist(), strict=True))


def to_ratings(packed: Iterable[tuple[str, str, bytes]]) -> Ratings:
    """Distributions from each item's name and packed votes.

    A panel gives its histogram. One judgement alone is not certain, so it gets the usual spread.
    """
    ratings: Ratings = {}
    parse = cache(json.loads)
    items = iter(packed)
    while batch := list(islice(items, 1000)):
        counts = _table(b"".join(counts for _, _, counts in batch))
        raters = counts.sum(axis=1)
        distributions = counts / raters[:, None]
        alone = raters.round() == 1
        distributions[alone] = around(mean_of(distributions[alone]))
        rows = iter(distributions)
        ratings.update((name, dict(zip(parse(axes), rows, strict=False))) for name, axes, _ in batch)
    return ratings


def _table(counts: bytes) -> np.ndarray:
    return np.frombuffer(counts, "<f8").reshape(-1, len(LEVELS))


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


def distributions_of(votes: dict[str, dict[str, list[float]]]) -> dict[str, np.ndarray]:
    counts: Votes = {}
    for axis, by_rater in votes.items():
        for levels in by_rater.values():
            for level in levels:
                add_vote(counts, axis, level)
    return to_ratings([("", *pack(counts))])[""]
