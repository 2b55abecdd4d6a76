"""A file named as the example to search by: "like door_02", door_02みたいな."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.phrases import Phrases, alternatives
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import key_of
from voice_search.parsing.words import Word, listed_word

_LONGEST_NAME = 120
_MOST_MARKERS = 4
_QUOTES = " \"'「」『』“”"
_INSIDE_WORD = re.compile(r"(?<=[a-z])[a-z_]|(?<=\d)[\d_]|(?<=_).|[_-]\d")


def find_example(text: str, lexicon: Lexicon, files: Container[str]) -> tuple[int, int, Word] | None:
    """(start, end, word) of the longest file name beside a word such as "like", in normalised text."""
    for start, end in _spans(text, lexicon):
        key = key_of(text[start:end].strip(_QUOTES))
        # "Like 2" is a shown result, and 星みたいな is about stars, whatever the files are called.
        if key and key in files and not key.isdecimal() and not listed_word(key, [key], lexicon):
            return start, end, Word(text[start:end].strip(_QUOTES), Role.EXAMPLE, keys=(key,))
    return None


def _spans(text: str, lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    if not any(marker in text for marker in (*lexicon.phrases.before_example, *lexicon.phrases.after_example)):
        return
    before, after = _markers(lexicon.phrases)
    for start in [marker.end() for marker in before.finditer(text)][:_MOST_MARKERS]:
        ends = range(min(start + _LONGEST_NAME, len(text)), start, -1)
        yield from ((start, end) for end in ends if not _INSIDE_WORD.match(text, end))
    for end in [marker.start() for marker in after.finditer(text)][:_MOST_MARKERS]:
        starts = range(max(0, end - _LONGEST_NAME), end)
        yield from ((start, end) for start in starts if not _INSIDE_WORD.match(text, start))


@lru_cache(maxsize=2)
def _markers(phrases: Phrases) -> tuple[re.Pattern[str], re.Pattern[str]]:
    before, after = alternatives(phrases.before_example), alternatives(phrases.after_example)
    return re.compile(rf"\b(?:{before}) "), re.compile(after)
