"""Which items a query is about, whatever they feel like: their subjects and their length."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from voice_search.engine.distributions import EVEN
from voice_search.lexicon.lexicon import Lexicon
from voice_search.library.collection import Collection
from voice_search.parsing.request import Wish
from voice_search.parsing.words import Word

# "Shorter" is at most this share of the length, if anything is.
NOTICEABLY_SHORTER = 0.75
# "Short" is this share of the candidates; "very short" is fewer.
_SHORT_SHARE = 1 / 3
_MOST_WORDS = 12
# What a name earns for a subject: 戻るボタン is about going back, and a fire extinguisher is hardly a fire.
_SUBJECT, _QUALIFIER, _IN_COMPOUND = 200, 150, 100


@dataclass(frozen=True)
class Selection:
    subjects: tuple[Word, ...] = ()
    excluded: tuple[Word, ...] = ()
    seconds: tuple[float, float] | None = None

    def unmatched(self, collection: Collection, lexicon: Lexicon) -> list[Word]:
        return [word for word in self.subjects if not collection.name_index.closeness(word, lexicon).any()]

    def tiers(self, collection: Collection, lexicon: Lexicon, wishes: tuple[Wish, ...] = ()) -> list[np.ndarray | None]:
        """Masks of the candidates, those named with more of the query first. None stands for every item."""
        named = [wish for wish in wishes if wish.degree > 0] if isinstance(collection.source, Path) else []
        if not (self.subjects or self.excluded or self.seconds or named):
            return [None]
        points, is_candidate = np.zeros(len(collection), np.int16), np.ones(len(collection), bool)
        qualifiers = lexicon.subjects.synonyms("qualifier")
        for word in self.subjects[:_MOST_WORDS]:
            closeness = collection.name_index.closeness(word, lexicon)
            points[closeness >= 1] += _QUALIFIER if word.subject in qualifiers else _SUBJECT
            points[(closeness > 0) & (closeness < 1)] += _IN_COMPOUND
        if points.any():
            is_candidate = points > 0
        for word in self.excluded[:_MOST_WORDS]:
            is_candidate &= collection.name_index.closeness(word, lexicon) == 0
        if self.seconds and collection.seconds is not None:
            shortest, longest = self.seconds
            is_candidate &= (collection.seconds >= shortest - 1e-4) & (collection.seconds <= longest + 1e-4)
        for wish in named[:_MOST_WORDS]:
            level = collection.name_index.closeness(wish.word, lexicon).astype(np.int16)
            points += level * ~_rated_otherwise(collection, wish)
        return [is_candidate & (points == earned) for earned in np.unique(points[is_candidate])[::-1]]

    def pool(self, collection: Collection, lexicon: Lexicon) -> np.ndarray | None:
        """A mask of the items that refinement stays among: those with the most of the subjects."""
        return next(iter(self.tiers(collection, lexicon)), np.zeros(len(collection), bool))

    def of_length(self, collection: Collection, lexicon: Lexicon, lean: float) -> "Selection":
        """Narrowed to the short (a negative lean) or the long among its own items."""
        seconds = replace(self, seconds=None)._lengths(collection, lexicon)
        if not len(seconds):
            return self
        share = min(0.6, _SHORT_SHARE / abs(lean) ** 2)
        # The middle on a log scale keeps minutes of ambience from counting as short where they are most.
        middle = float(np.sqrt(np.prod(np.quantile(seconds, [0.05, 0.95]))))
        if lean < 0:
            return replace(self, seconds=(0, min(float(np.quantile(seconds, share)), middle)))
        return replace(self, seconds=(max(float(np.quantile(seconds, 1 - share)), middle), np.inf))

    def beyond_length(self, collection: Collection, lexicon: Lexicon, anchor: int, lean: float) -> "Selection":
        """Narrowed to what is noticeably shorter or longer than the anchor or, failing that, at all."""
        assert collection.seconds is not None
        own = float(collection.seconds[anchor])
        for shorter, longer in (
            (own * NOTICEABLY_SHORTER, own / NOTICEABLY_SHORTER),
            (own - 0.002, own + 0.002),
        ):
            narrowed = replace(self, seconds=(0, min(shorter, own - 0.002)) if lean < 0 else (longer, np.inf))
            if len(narrowed._lengths(collection, lexicon)):
                break
        return narrowed

    def _lengths(self, collection: Collection, lexicon: Lexicon) -> np.ndarray:
        assert collection.seconds is not None
        pool = self.pool(collection, lexicon)
        return collection.seconds if pool is None else collection.seconds[pool]


def _rated_otherwise(collection: Collection, wish: Wish) -> np.ndarray:
    """A file named "soft" that people rated hard does not come first for "soft"."""
    axis = next((axis for axis in wish.term.levels if axis in collection.axes), None)
    if axis is None:
        return np.zeros(len(collection), bool)
    column = collection.axes.index(axis)
    disagrees = (collection.vectors.means[column] - EVEN) * (wish.term.levels[axis] - EVEN) <= 0
    return collection.is_rated[:, column] & disagrees
