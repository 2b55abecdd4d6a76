"""A collection's view of its parts' name indexes: all of them as one, some of their rows, or the files' names."""

import math
from collections.abc import Callable
from functools import cached_property

import numpy as np

from voice_search.lexicon.lexicon import Lexicon
from voice_search.library.names.index import NameIndex
from voice_search.parsing.words import Word

_RECENT = 6


class JoinedIndex:
    """Several indexes, end to end. They are asked for when a word first needs them."""

    def __init__(self, indexes: Callable[[], list[NameIndex]]) -> None:
        self._make = indexes
        # A turn asks for the same word several times.
        self._recent: dict[tuple, np.ndarray] = {}

    def __contains__(self, key: object) -> bool:
        return any(key in index for index in self._indexes)

    def closeness(self, word: Word, lexicon: Lexicon) -> np.ndarray:
        """The array is shared, so it must not be changed."""
        key = (word.text, word.keys, word.reading, word.subject, word.term and word.term.name, lexicon)
        if (closeness := self._recent.get(key)) is None:
            found = [index.closeness(word, lexicon) for index in self._indexes]
            closeness = found[0] if len(found) == 1 else np.concatenate([np.zeros(0, np.float32), *found])
            self._recent = dict([*self._recent.items(), (key, closeness)][-_RECENT:])
        return closeness

    def commonest(self) -> tuple[str, ...]:
        return self._commonest

    def commonness(self, word: Word, lexicon: Lexicon) -> float:
        """0 for a word that one item has, and nearly 1 for one that all have."""
        closeness = self.closeness(word, lexicon)
        return math.log(int(np.count_nonzero(closeness > 0)) or 1) / math.log(len(closeness) + 1)

    def rows_of_file(self, key: str) -> list[int]:
        starts = np.cumsum([0, *map(len, self._indexes)]).tolist()
        return [
            start + row
            for start, index in zip(starts, self._indexes, strict=False)
            for row in index.files(key).tolist()
        ]

    @cached_property
    def _commonest(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word for index in self._indexes for word in index.commonest()))

    @cached_property
    def _indexes(self) -> list[NameIndex]:
        return self._make()


class TakenIndex(JoinedIndex):
    """The `closeness` of some rows of another."""

    def __init__(self, whole: JoinedIndex, rows: np.ndarray) -> None:
        self._whole, self._rows = whole, rows

    def closeness(self, word: Word, lexicon: Lexicon) -> np.ndarray:
        return self._whole.closeness(word, lexicon)[self._rows]

    def commonness(self, word: Word, lexicon: Lexicon) -> float:
        return self._whole.commonness(word, lexicon)


class FileNames:
    """The keys of files' names, as the parser is given them."""

    def __init__(self, index: JoinedIndex) -> None:
        self._index = index

    def __contains__(self, key: object) -> bool:
        return bool(self._index.rows_of_file(str(key)))
