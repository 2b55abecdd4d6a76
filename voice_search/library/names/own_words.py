"""Which names a change to the user's own words may bear on, so that the others need not be read again."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.mimetics import root_of
from voice_search.lexicon.terms import key_of

_NEXT_ITEM = "\0"
# What a word's forms add, drop or stretch.
_IGNORED = np.array(list(map(ord, " _-あいうえおぁぃぅぇぉっー")), np.uint32)
_INFLECTING_END = re.compile("(?<=.)[eyくぐすつぶむる]$")


class OwnWordsInNames:
    """The items' names and tags as one text, and the user's words as they were when those were read."""

    def __init__(self, texts: Iterable[str], lexicon: Lexicon) -> None:
        self._text = _skeleton(_NEXT_ITEM.join(text.replace(_NEXT_ITEM, " ") for text in texts))
        self._meanings = _meanings(lexicon)

    def changed(self, lexicon: Lexicon) -> set[str]:
        """The spellings whose meaning has been added, changed or removed."""
        return {word for word, _ in self._meanings ^ _meanings(lexicon)}

    def rows_with(self, words: Iterable[str]) -> np.ndarray:
        """Every row that holds a form of one of these words, and some that do not."""
        stems = {_skeleton(_INFLECTING_END.sub("", root_of(key_of(word)))) for word in words}
        places = [
            found.start() for stem in stems if stem in self._text for found in re.finditer(re.escape(stem), self._text)
        ]
        ends = np.flatnonzero(np.frombuffer(self._text, np.uint8) == 0) if places else np.zeros(0, int)
        return ends.searchsorted(places)


def _meanings(lexicon: Lexicon) -> set[tuple[str, str]]:
    terms = map(lexicon.terms.__getitem__, lexicon.own)
    said = {(word, repr(term)) for term in terms for word in (term.name, term.reading, *term.also)}
    return said | {(word, "subject") for word in lexicon.own_subjects}


def _skeleton(text: str) -> bytes:
    """`fold`, without what is ignored. On all of a library's names, `str.translate` would take ten times as long."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    codes = np.frombuffer(folded.encode("utf-32-le", "replace"), "<u4").copy()
    codes[(codes >= ord("ァ")) & (codes <= ord("ヶ"))] -= ord("ァ") - ord("ぁ")
    return codes[~np.isin(codes, _IGNORED)].tobytes().decode("utf-32-le").encode()
