"""Levels for a mimetic word that no list has, taken from the listed words that sound most like it."""

import math
from collections.abc import Iterable

from voice_search.engine.distributions import EVEN
from voice_search.lexicon.mimetics import root_of
from voice_search.lexicon.sound_alikes import SoundAlikes
from voice_search.lexicon.terms import Term

NEIGHBOURS = 5

# A neighbour counts e times less for each this much distance.
_FALLOFF = 0.5
# An axis on which the neighbours lean less than this, or disagree, is left out.
_LEAST_LEAN = 0.35


class Estimator:
    def __init__(self, mimetics: Iterable[Term], picture_axes: tuple[str, ...]) -> None:
        self._terms = [term for term in mimetics if term.levels]
        self._picture_axes = picture_axes
        self._alikes = SoundAlikes([_sound(term.reading) for term in self._terms], "meaning")

    def estimate(self, word: str) -> Term:
        nearest = self._alikes.nearest(_sound(word), NEIGHBOURS, within=math.inf)
        weights = [math.exp((nearest[0][1] - distance) / _FALLOFF) for _, distance in nearest]
        neighbours = [self._terms[position] for position, _ in nearest]
        leans: dict[str, float] = {}
        for term, weight in zip(neighbours, weights, strict=True):
            for axis, level in term.levels.items():
                leans[axis] = leans.get(axis, 0) + (level - EVEN) * weight / sum(weights)
        strongest = sorted(leans, key=lambda axis: -abs(leans[axis]))
        for_pictures = next((axis for axis in strongest if axis in self._picture_axes), strongest[0])
        kept = [axis for axis in strongest if abs(leans[axis]) >= _LEAST_LEAN or axis == for_pictures]
        levels = {axis: round(EVEN + leans[axis], 2) for axis in kept}
        return Term(word, word, levels, is_mimetic=True, taken_from=tuple(term.name for term in neighbours))


def _sound(word: str) -> str:
    """The root, with its first mora again: that one carries the most meaning."""
    root = root_of(word)
    return root[:1] + root
