"""The search run backwards: from an item's levels to a few words, hedged by how well they fit."""

from functools import lru_cache

import numpy as np

from voice_search import paths
from voice_search.cache import cached_file
from voice_search.engine.distributions import EVEN
from voice_search.errors import InputError
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.lexicon import Lexicon

MOST_WORDS = 3

# A word must account for this much of the item, in levels, beyond what earlier words said.
_LEAST_SHARE = 0.6
# An item that leans less than this far along a word fits it less, however parallel the two are.
_FULL_LEAN = 1.5


class Describer:
    def __init__(self, lexicon: Lexicon, axes: tuple[str, ...], language: str) -> None:
        data = cached_file(paths.LEXICON / "describing.yaml", read_mapping).get(language)
        if data is None:
            raise InputError(f"Results are described in ja or en, not {language}.")
        self._hedges = [(float(least), wording) for least, wording in data["hedges"]]
        self._axes, self._words, directions = axes, [], []
        for word in data["words"] + data["sounds"]:
            term = lexicon.listed(word)
            if term and term.levels and (main := next(iter(term.levels))) in axes:
                own = {main: term.levels[main]} if term.name in lexicon.axis_words else term.levels
                self._words.append(word)
                directions.append([own.get(axis, EVEN) - EVEN for axis in axes])
        leans = np.array(directions).reshape(len(directions), len(axes))
        self._directions = leans / np.maximum(np.linalg.norm(leans, axis=1, keepdims=True), 1e-9)
        self._mains = np.abs(leans).argmax(axis=1)

    def describe(self, levels: dict[str, float]) -> list[str]:
        """Each word is chosen for what the earlier ones left unsaid. An item with no lean gets none."""
        leans = np.array([levels[axis] for axis in self._axes]) - EVEN
        along = self._directions @ leans
        is_true = leans[self._mains] * np.sign(self._directions[np.arange(len(along)), self._mains]) > 0.3
        unsaid = leans.copy()
        words: list[str] = []
        while len(words) < MOST_WORDS and is_true.any():
            shares = np.where(is_true, np.minimum(self._directions @ unsaid, along), 0)
            best = int(shares.argmax())
            if shares[best] < _LEAST_SHARE:
                break
            fit = along[best] / np.linalg.norm(leans) if not words else 0.6
            fit *= min(1, along[best] / _FULL_LEAN)
            words.append(next(wording for least, wording in self._hedges if fit >= least).format(self._words[best]))
            unsaid -= shares[best] * self._directions[best]
            is_true[self._mains == self._mains[best]] = False
        return words


@lru_cache(maxsize=8)
def describer_for(lexicon: Lexicon, axes: tuple[str, ...], language: str) -> Describer:
    return Describer(lexicon, axes, language)
