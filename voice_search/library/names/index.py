"""An index of the words in items' names, folders and tags, and which items a word points at."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice

import numpy as np

from voice_search.cache import keep, recall
from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.lexicon import Lexicon, shipped_key
from voice_search.lexicon.terms import Term, key_of
from voice_search.library.names.own_words import OwnWordsInNames
from voice_search.library.names.ucs import ucs_words
from voice_search.library.names.words import KANA, TERM, words_of_chunk, words_of_name
from voice_search.parsing.en.words import singular
from voice_search.parsing.words import Word

# An item's path without its suffix, with "/" between folders and any title on a second line; then its tags.
Entry = tuple[str, ...]

# How close an item is to a word that is part of a compound in its name, in a folder's name, in a tag, in its name by
# a synonym, or in its name as it was said.
AS_PART, IN_FOLDER, IN_TAG, BY_SYNONYM, AS_SAID = 0.5, 1.0, 1.5, 2.0, 3.0
# Fractions of closeness, which order the names of one level and together stay below the next.
_BY_OWN_GROUP, _BY_USUAL_NAME, _AS_LAST_WORD, _BY_BREVITY = 0.3, 0.6, 0.15, 0.1
# Prefixes that say where a key came from.
_FOLDER, _TAG, _LAST, _PART, _FILE = "/", "#", "$", "-", "@"
_MARKS = ("", _FOLDER, _TAG, _PART)
_LONGEST_KEY = 40
# Past this many changed spellings, bringing an index up to date is cheaper than checking them at every search.
_MOST_CHECKED = 24
_COMMONEST = 4000


class NameIndex:
    """One sorted array of keys and not a dict, because it loads at once however many there are."""

    def __init__(self, entries: Sequence[Entry], lexicon: Lexicon, earlier: "_Kept | None" = None) -> None:
        """Entries that an `earlier` index has are not read again, unless the user's words for them have changed."""
        old_entries, old = earlier or ([], None)
        outdated = set(old._rows_outdated(lexicon).tolist()) if old is not None else set()
        old_rows = {entry: row for row, entry in enumerate(old_entries) if row not in outdated}
        self._own_words = OwnWordsInNames(map("\n".join, entries), lexicon)
        came_from = np.array([old_rows.pop(entry, -1) for entry in entries], int)
        is_new = came_from < 0
        rows_by_key, lengths = _read({row: entries[row] for row in np.flatnonzero(is_new).tolist()}, lexicon)
        self._lengths = np.zeros(len(entries), np.uint8)
        self._lengths[is_new] = np.clip(lengths, 1, 255)
        keys = np.array(list(map(_encoded, rows_by_key)), "S")
        counts = np.array(list(map(len, rows_by_key.values())), int)
        rows = np.fromiter(chain.from_iterable(rows_by_key.values()), np.int32)
        if old is not None:
            self._lengths[~is_new] = old._lengths[came_from[~is_new]]
            went_to = np.full(len(old_entries), -1, np.int32)
            went_to[came_from[~is_new]] = np.flatnonzero(~is_new)
            keys, counts, rows = (
                np.r_[old._keys, keys],
                np.r_[np.diff(old._starts), counts],
                np.r_[went_to[old._rows], rows],
            )
        keys, places = np.unique(keys, return_inverse=True)
        places, rows = np.repeat(places, counts)[rows >= 0], rows[rows >= 0]
        counts = np.bincount(places, minlength=len(keys))
        self._keys: np.ndarray = keys[counts > 0]
        self._starts: np.ndarray = np.r_[0, np.cumsum(counts[counts > 0])]
        self._rows: np.ndarray = rows[places.argsort(kind="stable")]

    @classmethod
    def blank(cls, count: int, lexicon: Lexicon) -> "NameIndex":
        """Of items whose names say nothing."""
        index = cls([], lexicon)
        index._lengths = np.ones(count, np.uint8)
        return index

    def __contains__(self, key: object) -> bool:
        return any(len(self._rows_with(f"{mark}{key}")) for mark in _MARKS)

    def __len__(self) -> int:
        return len(self._lengths)

    def closeness(self, word: Word, lexicon: Lexicon) -> np.ndarray:
        """For each item, 0 or one of the levels above. A fraction more tells how much of the name is about the word."""
        said = [form for key in word.keys for form in (key, singular(key))]
        if word.reading and not word.reading.isascii():
            said += [word.reading, *([KANA + word.reading] if is_kana(key_of(word.text)) else [])]
        meant = [form for key in lexicon.subjects.synonyms(word.subject or "") for form in (key, singular(key))]
        meant += [TERM + word.term.name] if word.term else []
        anyhow = list(dict.fromkeys(said + meant))
        groups = lexicon.subjects.groups.get(word.subject or "", ())
        own = [singular(key) for group in groups for key in lexicon.subjects.members[group]]
        closeness = np.zeros(len(self), np.float32)
        for level, mark, keys in (
            (AS_PART, _PART, anyhow),
            (IN_FOLDER, _FOLDER, anyhow),
            (IN_TAG, _TAG, anyhow),
            (BY_SYNONYM, "", anyhow),
            (BY_SYNONYM + _BY_OWN_GROUP, "", own + said),
            (BY_SYNONYM + _BY_USUAL_NAME, "", [key_of(group) for group in groups]),
            (AS_SAID, "", said[:1]),
        ):
            closeness[self._rows_with_any(mark, keys)] = level
        closeness[self._rows_with_any(_LAST, anyhow)] += _AS_LAST_WORD
        named = np.flatnonzero(closeness >= BY_SYNONYM)
        closeness[named] += _BY_BREVITY / self._lengths[named]
        return closeness

    def holds_for(self, lexicon: Lexicon) -> bool:
        """Whether it, and what its words say of levels, would be the same with the user's words as they are now."""
        return len(self._own_words.changed(lexicon)) <= _MOST_CHECKED and not len(self._rows_outdated(lexicon))

    def files(self, key: str) -> np.ndarray:
        """The rows whose file has `key_of` its name as this, with or without a suffix."""
        return self._rows_with_any(_FILE, list({key, key.rpartition(".")[0] or key}))

    def commonest(self) -> list[str]:
        """The words that are in the most names, folders and tags."""
        keys = self._keys[np.argsort(-np.diff(self._starts), kind="stable")]
        words = (key.decode(errors="ignore").lstrip(_FOLDER + _TAG) for key in keys)
        return list(islice(filter(str.isalpha, words), _COMMONEST))

    def impressions(self, lexicon: Lexicon) -> Iterator[tuple[Term, np.ndarray]]:
        """Each term that files are named with, and their rows."""
        first, last = self._keys.searchsorted([TERM.encode(), bytes([ord(TERM) + 1])])
        named = {key.decode(errors="ignore").removeprefix(TERM) for key in self._keys[first:last]}
        for name in sorted((named & lexicon.terms.keys()) | lexicon.own):
            keys = [TERM + name, *([key_of(name)] if name in lexicon.own else [])]
            yield lexicon.terms[name], np.unique(self._rows_with_any("", keys))

    def _rows_outdated(self, lexicon: Lexicon) -> np.ndarray:
        words = self._own_words.changed(lexicon)
        keys = [key for word in words for key in (TERM + word, key_of(word))]
        return np.concatenate([self._own_words.rows_with(words), *(self._rows_with_any(mark, keys) for mark in _MARKS)])

    def _rows_with_any(self, mark: str, keys: list[str]) -> np.ndarray:
        if not (keys and len(self._keys)):
            return self._rows[:0]
        wanted = [key for key in (_encoded(mark + key) for key in keys) if len(key) <= self._keys.itemsize]
        places = self._keys.searchsorted(np.array(wanted, self._keys.dtype)).clip(max=len(self._keys) - 1)
        found = places[self._keys[places] == np.array(wanted, self._keys.dtype)].tolist()
        return np.concatenate([self._rows[:0], *(self._rows[self._starts[at] : self._starts[at + 1]] for at in found)])

    def _rows_with(self, key: str) -> np.ndarray:
        return self._rows_with_any("", [key])


_Kept = tuple[Sequence[Entry], NameIndex]


def kept_index(cache_name: str, entries: Sequence[Entry], lexicon: Lexicon) -> NameIndex:
    """The index that is cached under this name, brought up to date."""
    earlier: _Kept | None = recall(cache_name, shipped_key())
    if earlier and earlier[0] == entries and earlier[1].holds_for(lexicon):
        return earlier[1]
    index = NameIndex(entries, lexicon, earlier)
    keep(cache_name, shipped_key(), (entries, index))
    return index


def _read(entries: dict[int, Entry], lexicon: Lexicon) -> tuple[dict[str, list[int]], list[int]]:
    """The rows that have each key, and the number of words in each name."""
    read = partial(words_of_name, chunk_words=cache(partial(words_of_chunk, lexicon=lexicon)), lexicon=lexicon)

    @cache
    def keys_of(mark: str, text: str) -> set[str]:
        return {mark + key for part in map(read, text.split("/")) for key in part.keys | part.parts}

    rows: defaultdict[str, list[int]] = defaultdict(list)
    lengths = []
    for row, (name, *tags) in entries.items():
        folder, _, file = name.rpartition("/")
        words = read(file)
        marked = (
            [_PART + key for key in words.parts]
            + [_LAST + key for key in words.last]
            + [_FILE + key_of(file.partition("\n")[0])]
        )
        marked += [key for word in ucs_words(file) for key in keys_of("", word)]
        tagged = {key for tag in tags for text in (tag, *ucs_words(tag)) for key in keys_of(_TAG, text)}
        for key in words.keys.union(marked, keys_of(_FOLDER, folder), tagged):
            rows[key].append(row)
        lengths.append(words.words)
    return rows, lengths


def _encoded(key: str) -> bytes:
    whole = key.encode(errors="replace")
    return whole if len(whole) <= _LONGEST_KEY else whole[: _LONGEST_KEY - 8] + b"%08x" % zlib.crc32(whole)
