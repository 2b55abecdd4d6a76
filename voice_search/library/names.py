"""The words in items' names, and which items a spoken word points at.

A key is a folded word. A prefix marks where it came from: a folder's name, the reading of kanji, or
a term of the lexicon in any of its forms.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain

import numpy as np

from voice_search.language.english import singular
from voice_search.language.grammar import apply_grammar
from voice_search.language.kana import from_romaji, is_kana
from voice_search.language.lexicon import Lexicon
from voice_search.language.reading import read_plain
from voice_search.language.request import Request
from voice_search.language.terms import Term, key_of
from voice_search.language.tokenizer import AUXILIARY, PARTICLE, tokenize
from voice_search.language.words import Word

_FOLDER, _READING, _TERM = "/", "~", "="
_CHUNK = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-zß-ÿ]+|\d+|[^\W\d_A-Za-z]+")
_LONGEST_PHRASE = 4
_SHORTEST_PART = 3
_SHORTEST_ROMAJI = 5
_NEGATIONS = ("no", "not", "non", "不", "非", "無", "未")


class NameIndex:
    """`names` are paths without their suffix, with "/" between folders."""

    def __init__(self, names: Iterable[str], lexicon: Lexicon) -> None:
        chunk_keys = cache(partial(_chunk_keys, lexicon=lexicon))

        def keys_of(name: str) -> set[str]:
            chunks = [chunk.lower() for chunk in _CHUNK.findall(unicodedata.normalize("NFKC", name))]
            affirmed = [
                chunk
                for before, chunk in zip(["", *chunks], chunks, strict=False)
                if before not in _NEGATIONS or chunk.isdecimal()
            ]
            return {*chain.from_iterable(map(chunk_keys, affirmed)), *_phrases(chunks, lexicon)}

        folder_keys = cache(lambda folder: [_FOLDER + key for part in folder.split("/") for key in keys_of(part)])
        rows: defaultdict[str, list[int]] = defaultdict(list)
        self._size = 0
        for row, name in enumerate(names):
            folder, _, file = name.rpartition("/")
            for key in chain(keys_of(file), folder_keys(folder)):
                rows[key].append(row)
            self._size += 1
        # One sorted array of bytes, not a dict, because it loads at once however many keys there are.
        keys = sorted(rows)
        self._keys = np.array([_encoded(key) for key in keys], "S")
        self._starts = np.cumsum([0, *(len(rows[key]) for key in keys)])
        self._rows = np.fromiter(chain.from_iterable(rows[key] for key in keys), np.int32)

    def closeness(self, word: Word, lexicon: Lexicon) -> np.ndarray:
        """For each item: 0 if the word is not in its name, 1 by a folder or synonym, up to 3 as it was said."""
        said = [form for key in word.keys for form in (key, singular(key))]
        if word.reading and not word.reading.isascii():
            said += [word.reading, *([_READING + word.reading] if is_kana(key_of(word.text)) else [])]
        meant = [form for key in lexicon.subjects.synonyms(word.subject or "") for form in (key, singular(key))]
        meant += [_TERM + word.term.name] if word.term else []
        closeness = np.zeros(self._size, np.uint8)
        for level, keys in enumerate(([_FOLDER + key for key in said + meant], meant + said, said[:1]), 1):
            for key in keys:
                closeness[self._rows_with(key)] = level
        return closeness

    def impressions(self, lexicon: Lexicon) -> Iterator[tuple[Term, np.ndarray]]:
        """Each term that files are named with, and their rows. A word taught since needs no new index."""
        first, last = self._keys.searchsorted([_TERM.encode(), bytes([ord(_TERM) + 1])])
        named = {key.decode(errors="ignore").removeprefix(_TERM) for key in self._keys[first:last]}
        for name in sorted((named & lexicon.terms.keys()) | lexicon.own):
            keys = [_TERM + name, *([key_of(name)] if name in lexicon.own else [])]
            yield lexicon.terms[name], np.unique(np.concatenate([self._rows_with(key) for key in keys]))

    def _rows_with(self, key: str) -> np.ndarray:
        wanted = _encoded(key)
        at = int(self._keys.searchsorted(wanted)) if len(wanted) <= self._keys.itemsize else len(self._keys)
        is_there = at < len(self._keys) and self._keys[at] == wanted
        return self._rows[self._starts[at] : self._starts[at + 1]] if is_there else self._rows[:0]


def _encoded(key: str) -> bytes:
    return key.encode(errors="replace")[:40]


def _phrases(chunks: list[str], lexicon: Lexicon) -> Iterator[str]:
    """powerUp and level_up as one key."""
    for start in range(len(chunks) - 1):
        for end in range(start + 2, min(start + _LONGEST_PHRASE, len(chunks)) + 1):
            key = "".join(chunks[start:end])
            if (end - start == 2 and key.isalpha()) or singular(key) in lexicon.subjects.groups:
                yield from (key, singular(key))


def _chunk_keys(chunk: str, lexicon: Lexicon) -> list[str]:
    if chunk.isdecimal():
        return [chunk]
    keys = _latin_keys(chunk, lexicon) if chunk.isascii() else [key_of(chunk), *_japanese_keys(chunk)]
    request = Request("none")
    words = read_plain(chunk, lexicon)
    apply_grammar(words, request)
    keys += [word.subject for word in words if word.subject] + [
        word.keys[0] for word in words if word.term and word.keys
    ]
    return keys + [_TERM + wish.term.name for wish in request.wishes if wish.degree > 0]


def _latin_keys(chunk: str, lexicon: Lexicon) -> list[str]:
    keys = [chunk, singular(chunk)]
    if len(chunk) >= _SHORTEST_ROMAJI and (kana := from_romaji(chunk)):
        keys += [kana, *filter(None, [lexicon.subjects.readings.get(kana)])]
    known = lexicon.subjects.groups
    if len(chunk) > 2 * _SHORTEST_PART and not any(key in known or key in lexicon.spellings for key in keys):
        # doorclose, interfacesounds
        for at in range(_SHORTEST_PART, len(chunk) - _SHORTEST_PART + 1):
            parts = [chunk[:at], singular(chunk[at:])]
            if all(part in known or part in lexicon.spellings or part in lexicon.phrases.roles for part in parts):
                keys += parts
    return keys


def _japanese_keys(chunk: str) -> Iterator[str]:
    tokens = tokenize(chunk)
    for start, first in enumerate(tokens):
        # 不正解 is no 正解.
        if first.part in (PARTICLE, AUXILIARY) or (start and tokens[start - 1].text in _NEGATIONS):
            continue
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1):
            *before, last = tokens[start:end]
            prefix = "".join(token.folded for token in before)
            yield from (prefix + last.folded, prefix + last.base)
            if not is_kana(prefix + last.folded):
                yield _READING + "".join(token.reading for token in tokens[start:end])
