"""A follow-up asks for all of the request at once. In a plain sum, much of one part makes up for none of another."""

from typing import NamedTuple

import numpy as np

from voice_search.ranking.combined import Weighing
from voice_search.ranking.evidence import Reason
from voice_search.ranking.wanted import Wanted, texts_of

# An item with this share of the best one's evidence is another of the same thing.
SAME = 0.6
# The cost of having none of what was asked before, and none of the things that the last turn added.
_STRAYING, _IGNORING = 8.0, 6.0
# Less evidence than the first number for the best item says that none is the thing. From the second, one surely is.
_FAINT, _CLEAR = 1.5, 4.0
# Where a quality is asked for too, evidence for the subject past the first share of the best loses the second.
_PLAINLY, DISCOUNT = 0.7, 0.6
_OF_THE_THING = (Reason.NAME, Reason.TAG, Reason.CONTENT)


class Shares(NamedTuple):
    """Of the `best` item's evidence for some words, from 0 to 1."""

    values: np.ndarray
    best: float

    @property
    def shortfall(self) -> np.ndarray:
        return min((self.best - _FAINT) / (_CLEAR - _FAINT), 1) * np.square(1 - self.values)


def kept(wanted: Wanted, weighing: Weighing) -> Shares | None:
    """Of what was asked before the last turn, if names or content tell anything of that."""
    before = wanted.asks[:-1]
    words = texts_of(word for ask in before for word in ask.things)
    return _shares(words | {wish.word.text for ask in before for wish in ask.wishes if not wish.is_relative}, weighing)


def neglect(wanted: Wanted, weighing: Weighing) -> np.ndarray | float:
    """What each item loses in a follow-up, for the parts of the request that it falls short of."""
    while len(wanted.asks) > 1 and wanted.asks[-1].only_rules_out:  # which must leave the rest in their order
        wanted = Wanted(wanted.asks[:-1])
    last = wanted.asks[-1]
    if not (earlier := kept(wanted, weighing)):
        return 0
    # A thing that is named in its own right ("only the fruit") may lead away.
    cost = _STRAYING * earlier.shortfall if last.qualifies or not last.things else 0
    added = _shares(texts_of(last.things), weighing)
    return cost + _IGNORING * added.shortfall if added else cost


def surplus(wanted: Wanted, weighing: Weighing) -> np.ndarray | float:
    """The evidence that does not count: of two plain stars, "a sparkling star" is the one that sparkles."""
    things = _shares(texts_of(wanted.things), weighing) if wanted.wishes else None
    return DISCOUNT * things.best * (things.values - _PLAINLY).clip(0) if things else 0


def _shares(words: set[str], weighing: Weighing) -> Shares | None:
    evidence = [each for each in weighing.evidence if each.reason in _OF_THE_THING and words.intersection(each.words)]
    if not evidence:
        return None
    scores = np.sum([each.scores * weighing.emphasis(each) for each in evidence], axis=0)
    best = float(scores.max(initial=0, where=True if weighing.allowed is None else weighing.allowed))
    return Shares((scores / best).clip(0, 1), best) if best > _FAINT else None
