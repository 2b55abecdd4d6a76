""" "Did you mean": the listed word that a typed one may be a slip for. The query itself is never changed."""

from functools import lru_cache
from itertools import groupby

from voice_search.lexicon import mimetics
from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import key_of
from voice_search.parsing.request import Request
from voice_search.parsing.words import Word

_SHORTEST = 4
# A word this long may hold two slips.
_LONG = 9
_MOST_WORDS = 5
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def suggestions_for(request: Request, lexicon: Lexicon) -> dict[str, str]:
    # A word that repeats itself was typed twice alike, so it is an invention and no slip.
    estimated = [wish.word for wish in request.wishes if wish.term.taken_from]
    words = [
        *(word for word in request.unknown + request.excluded if _may_be_slip(word)),
        *(word for word in estimated if not mimetics.REPEATED.fullmatch(word.reading)),
    ]
    meant = {word.text: _nearest(key_of(word.text), lexicon) for word in words[:_MOST_WORDS]}
    return {text: word for text, word in meant.items() if word}


def _may_be_slip(word: Word) -> bool:
    """Only Japanese has a dictionary to tell a real word that the lexicon lacks."""
    return word.role is Role.UNKNOWN and (word.text.isascii() or not word.is_in_dictionary)


def _nearest(key: str, lexicon: Lexicon) -> str | None:
    if len(key) < _SHORTEST or not key.isalpha():
        return None
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    spellings = _spellings(lexicon)
    near = process.extract(key, spellings.keys(), scorer=OSA.distance, score_cutoff=1 + (len(key) >= _LONG), limit=20)
    costs = [
        (cost + distance, at, other)
        for other, distance, at in near
        if (cost := _slip(key, other, distance)) is not None
    ]
    return spellings[min(costs)[2]] if costs else None


def _slip(typed: str, meant: str, distance: int) -> float | None:
    """How unlikely the slip is, or None where two real words are likelier to differ so: "koala" is no "cola"."""
    if sorted(typed) == sorted(meant) and distance == 1:
        return 0
    if typed[0] != meant[0] or typed == meant:
        return None
    if not typed.isascii():
        # Scraps of ordinary kana are a letter away from many words, so only a repeated word's pattern is trusted.
        return 0.1 if mimetics.REPEATED.fullmatch(meant) or len(meant) > _SHORTEST else None
    if _undoubled(typed) == _undoubled(meant):
        return 0.1
    # English is full of words that differ by an ending, or by a letter before one.
    is_other_form = typed.startswith(meant) or (meant.startswith(typed) and len(typed) < _LONG - 2)
    if is_other_form or len(typed) <= _SHORTEST or distance > 1:
        return None
    if len(typed) != len(meant):
        return 0.2
    pair = next(one + other for one, other in zip(typed, meant, strict=True) if one != other)
    is_beside = any(pair in row or pair[::-1] in row for row in _KEY_ROWS)
    return 0.3 if is_beside or (len(typed) > _SHORTEST + 1 and set(pair) <= set("aeiou")) else None


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


@lru_cache(maxsize=2)
def _spellings(lexicon: Lexicon) -> dict[str, str]:
    """Each key with the word to offer for it. Of two as near, the earlier is offered, and common words are first."""
    spellings: dict[str, str] = {}
    for term in lexicon.terms.values():
        spellings.setdefault(term.reading.replace("-", "").replace(" ", ""), term.name)
        if term.name.isascii() and (term.attributes or term.name in lexicon.axis_words):
            comparative = term.name.removesuffix("e") + "er" if term.name[-1] != "y" else term.name[:-1] + "ier"
            spellings |= {comparative: comparative} if len(term.name) <= len("bright") else {}
    texts = [*lexicon.phrases.command_texts, *lexicon.subjects.spellings.values()]
    keys = [*map(key_of, lexicon.phrases.command_texts), *lexicon.subjects.spellings]
    others = {key: text for key, text in zip(keys, texts, strict=True) if key.isascii() or is_kana(key)}
    return spellings | {key: text for key, text in others.items() if key not in spellings}
