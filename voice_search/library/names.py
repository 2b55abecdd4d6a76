"""The words in items' names, and which items a spoken word points at.

A key is a folded word. A prefix marks where it came from: a folder's name, the reading of kanji,
a term of the lexicon in any of its forms, the name's last word, or a mere part of a compound.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from voice_search.lexicon.kana import from_romaji, is_kana
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term, key_of
from voice_search.lexicon.tokenizer import AUXILIARY, PARTICLE, tokenize
from voice_search.parsing.en.words import singular
from voice_search.parsing.grammar import apply_grammar
from voice_search.parsing.request import Action, Request
from voice_search.parsing.utterance import read_plain
from voice_search.parsing.words import Word

_FOLDER, _READING, _TERM, _LAST, _PART = "/", "~", "=", "$", "-"
_CHUNK = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-zß-ÿ]+|\d+|[^\W\d_A-Za-z]+")
_LONGEST_PHRASE = 4
_SHORTEST_PART = 3
_SHORTEST_ROMAJI = 5
_NEGATIONS = ("no", "not", "non", "不", "非", "無", "未")
# The dictionary holds 黒猫 and 大波 as single words.
_COLOUR_OR_SIZE = re.compile("[黒白赤青大小子]([一-鿿]+)")
# Fractions of closeness, which order the names of one level and together stay below the next.
_AS_PART, _BY_OWN_GROUP, _BY_USUAL_NAME, _AS_LAST_WORD, _BY_BREVITY = 0.5, 0.3, 0.6, 0.15, 0.1


class _Reading(NamedTuple):
    """Of a name or a piece of one. `parts` occur only inside a compound: the fire of a fire extinguisher."""

    keys: set[str]
    parts: set[str]
    last: set[str]
    words: int


class NameIndex:
    """`names` are paths without their suffix, with "/" between folders."""

    def __init__(self, names: Iterable[str], lexicon: Lexicon) -> None:
        read = partial(_read_name, read_chunk=cache(partial(_read_chunk, lexicon=lexicon)), lexicon=lexicon)

        @cache
        def folder_keys(folder: str) -> set[str]:
            return {_FOLDER + key for part in map(read, folder.split("/")) for key in part.keys | part.parts}

        rows: defaultdict[str, list[int]] = defaultdict(list)
        lengths = []
        for row, name in enumerate(names):
            folder, _, file = name.rpartition("/")
            reading = read(file)
            marked = [_PART + key for key in reading.parts] + [_LAST + key for key in reading.last]
            for key in chain(reading.keys, marked, folder_keys(folder)):
                rows[key].append(row)
            lengths.append(reading.words)
        self._lengths = np.clip(lengths, 1, 255).astype(np.uint8)
        # One sorted array of bytes, not a dict, because it loads at once however many keys there are.
        keys = sorted(rows)
        self._keys = np.array([_encoded(key) for key in keys], "S")
        self._starts = np.cumsum([0, *(len(rows[key]) for key in keys)])
        self._rows = np.fromiter(chain.from_iterable(rows[key] for key in keys), np.int32)

    def __contains__(self, key: object) -> bool:
        return any(len(self._rows_with(f"{mark}{key}")) for mark in ("", _FOLDER, _PART))

    def closeness(self, word: Word, lexicon: Lexicon) -> np.ndarray:
        """For each item: 0 if the word is not in its name, under 1 as part of a compound, 1 by a folder, 2 by a
        synonym, 3 as it was said. A fraction more tells how much of the name is about it.
        """
        said = [form for key in word.keys for form in (key, singular(key))]
        if word.reading and not word.reading.isascii():
            said += [word.reading, *([_READING + word.reading] if is_kana(key_of(word.text)) else [])]
        meant = [form for key in lexicon.subjects.synonyms(word.subject or "") for form in (key, singular(key))]
        meant += [_TERM + word.term.name] if word.term else []
        anyhow = said + meant
        groups = lexicon.subjects.groups.get(word.subject or "", [])
        own = [singular(key) for group in groups for key in lexicon.subjects.members[group]]
        closeness = np.zeros(len(self._lengths), np.float32)
        for level, mark, keys in (
            (_AS_PART, _PART, anyhow),
            (1, _FOLDER, anyhow),
            (2, "", anyhow),
            (2 + _BY_OWN_GROUP, "", own + said),
            (2 + _BY_USUAL_NAME, "", [key_of(group) for group in groups]),
            (3, "", said[:1]),
        ):
            closeness[self._rows_with_any(mark, keys)] = level
        closeness[self._rows_with_any(_LAST, anyhow)] += _AS_LAST_WORD
        named = np.flatnonzero(closeness >= 2)
        closeness[named] += _BY_BREVITY / self._lengths[named]
        return closeness

    def impressions(self, lexicon: Lexicon) -> Iterator[tuple[Term, np.ndarray]]:
        """Each term that files are named with, and their rows. A word taught since needs no new index."""
        first, last = self._keys.searchsorted([_TERM.encode(), bytes([ord(_TERM) + 1])])
        named = {key.decode(errors="ignore").removeprefix(_TERM) for key in self._keys[first:last]}
        for name in sorted((named & lexicon.terms.keys()) | lexicon.own):
            keys = [_TERM + name, *([key_of(name)] if name in lexicon.own else [])]
            yield lexicon.terms[name], np.unique(self._rows_with_any("", keys))

    def _rows_with_any(self, mark: str, keys: list[str]) -> np.ndarray:
        return np.concatenate([self._rows[:0], *(self._rows_with(mark + key) for key in keys)])

    def _rows_with(self, key: str) -> np.ndarray:
        wanted = _encoded(key)
        at = int(self._keys.searchsorted(wanted)) if len(wanted) <= self._keys.itemsize else len(self._keys)
        is_there = at < len(self._keys) and self._keys[at] == wanted
        return self._rows[self._starts[at] : self._starts[at + 1]] if is_there else self._rows[:0]


def _encoded(key: str) -> bytes:
    return key.encode(errors="replace")[:40]


def _read_name(name: str, read_chunk: Callable[[str], _Reading], lexicon: Lexicon) -> _Reading:
    chunks = [chunk.lower() for chunk in _CHUNK.findall(unicodedata.normalize("NFKC", name))]
    # The number of a take is no word of the name.
    count = max((at + 1 for at, chunk in enumerate(chunks) if not chunk.isdecimal()), default=0)
    keys, parts, last, words, in_compound = set[str](), set[str](), set[str](), 0, set[int]()
    for key, span in _phrases(chunks, lexicon):
        keys |= {key, singular(key)}
        if singular(key) in lexicon.subjects.groups or key in lexicon.subjects.groups:
            in_compound.update(span)
            last |= {key, singular(key)} if span.stop >= count else set()
    for at, chunk in enumerate(chunks):
        if at and chunks[at - 1] in _NEGATIONS and not chunk.isdecimal():
            continue
        reading = read_chunk(chunk)
        own = {key for key in reading.keys if key.startswith(_TERM)} if at in in_compound else reading.keys
        keys |= own
        parts |= reading.parts | (reading.keys - own)
        last |= own if at == count - 1 else set()
        words += reading.words if at < count else 0
    return _Reading(keys, parts, last, words)


def _phrases(chunks: list[str], lexicon: Lexicon) -> Iterator[tuple[str, range]]:
    """powerUp and level_up as one key, with the chunks that it spans."""
    for start in range(len(chunks) - 1):
        for end in range(start + 2, min(start + _LONGEST_PHRASE, len(chunks)) + 1):
            key = "".join(chunks[start:end])
            if (end - start == 2 and key.isalpha()) or singular(key) in lexicon.subjects.groups:
                yield key, range(start, end)


def _read_chunk(chunk: str, lexicon: Lexicon) -> _Reading:
    if chunk.isdecimal():
        return _Reading({chunk}, set(), set(), 1)
    keys = _latin_keys(chunk, lexicon) if chunk.isascii() else [key_of(chunk), *_japanese_keys(chunk)]
    request = Request(Action.NONE)
    words = read_plain(chunk, lexicon)
    apply_grammar(words, request)
    listed = {word.subject for word in words if word.subject}
    listed |= {word.keys[0] for word in words if word.term and word.keys}
    listed |= {_TERM + wish.term.name for wish in request.wishes if wish.degree > 0}
    parts = set() if chunk.isascii() else {part for word in words for part in _japanese_parts(word)} - listed
    count = sum(word.role not in (Role.GLUE, Role.GENERIC) for word in words)
    return _Reading({*keys, *listed} - parts, parts, set(), count)


def _japanese_parts(word: Word) -> list[str]:
    """The 虫 of 虫眼鏡, and the 猫 of 黒猫."""
    if not word.subject:
        plain = _COLOUR_OR_SIZE.fullmatch(word.text)
        return [plain[1]] if plain else []
    tokens = tokenize(word.text)
    keys = [key for token in tokens for key in (token.folded, token.base, _READING + token.reading)]
    return keys if len(tokens) > 1 and not any(token.text in _NEGATIONS for token in tokens) else []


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
