"""A file's name, a folder's or a tag as the keys by which it can be found."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from voice_search.lexicon.kana import from_romaji, is_kana
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import key_of
from voice_search.lexicon.tokenizer import AUXILIARY, PARTICLE, tokenize
from voice_search.parsing.en.words import singular
from voice_search.parsing.grammar import apply_grammar
from voice_search.parsing.request import Action, Request
from voice_search.parsing.utterance import read_plain
from voice_search.parsing.words import Word

# Prefixes of keys: the pronunciation of kanji, and a term of the lexicon in any of its forms.
KANA, TERM = "~", "="

_CHUNK = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-zß-ÿ]+|\d+|[^\W\d_A-Za-z]+")
_LONGEST_PHRASE = 4
_SHORTEST_PART = 3
_SHORTEST_ROMAJI = 5
_NEGATIONS = ("no", "not", "non", "不", "非", "無", "未")
# The dictionary holds 黒猫 and 大波 as single words.
_COLOUR_OR_SIZE = "[黒白赤青大小子]([一-鿿]+)"


class NameWords(NamedTuple):
    """Of a name or a piece of one. `parts` occur only inside a compound: the fire of a fire extinguisher."""

    keys: set[str]
    parts: set[str]
    last: set[str]
    words: int


def words_of_name(name: str, chunk_words: Callable[[str], NameWords], lexicon: Lexicon) -> NameWords:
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
        found = chunk_words(chunk)
        own = {key for key in found.keys if key.startswith(TERM)} if at in in_compound else found.keys
        keys |= own
        parts |= found.parts | (found.keys - own)
        last |= own if at == count - 1 else set()
        words += found.words if at < count else 0
    return NameWords(keys, parts, last, words)


def _phrases(chunks: list[str], lexicon: Lexicon) -> Iterator[tuple[str, range]]:
    """powerUp and level_up as one key, with the chunks that it spans."""
    for start in range(len(chunks) - 1):
        for end in range(start + 2, min(start + _LONGEST_PHRASE, len(chunks)) + 1):
            key = "".join(chunks[start:end])
            if (end - start == 2 and key.isalpha()) or singular(key) in lexicon.subjects.groups:
                yield key, range(start, end)


def words_of_chunk(chunk: str, lexicon: Lexicon) -> NameWords:
    if chunk.isdecimal():
        return NameWords({chunk}, set(), set(), 1)
    keys = _latin_keys(chunk, lexicon) if chunk.isascii() else [key_of(chunk), *_japanese_keys(chunk)]
    request = Request(Action.NONE)
    words = read_plain(chunk, lexicon)
    apply_grammar(words, request)
    listed = {word.subject for word in words if word.subject}
    listed |= {word.keys[0] for word in words if word.term and word.keys}
    listed |= {TERM + wish.term.name for wish in request.wishes if wish.degree > 0}
    parts = set() if chunk.isascii() else {part for word in words for part in _japanese_parts(word)} - listed
    count = sum(word.role not in (Role.GLUE, Role.GENERIC) for word in words)
    return NameWords({*keys, *listed} - parts, parts, set(), count)


def _japanese_parts(word: Word) -> list[str]:
    """The 虫 of 虫眼鏡, and the 猫 of 黒猫."""
    if not word.subject:
        plain = re.fullmatch(_COLOUR_OR_SIZE, word.text)
        return [plain[1]] if plain else []
    tokens = tokenize(word.text)
    keys = [key for token in tokens for key in (token.folded, token.base, KANA + token.reading)]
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
                yield KANA + "".join(token.reading for token in tokens[start:end])
