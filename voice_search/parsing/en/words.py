"""English text as words: phrases, terms in any derived form, subjects, and romanised Japanese."""

import re
from collections.abc import Iterator

from voice_search.lexicon import mimetics
from voice_search.lexicon.kana import from_romaji
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term
from voice_search.parsing.words import Word, listed_word

_PIECE = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[,.;:!?]")
_LONGEST_PHRASE = 4
_SHORTEST_ROMAJI = 5
# Each ending with the degree that it gives.
_ENDINGS = {"er": 1.0, "est": 1.3, "ish": 0.6, "ness": 1.0, "ly": 1.0, "ity": 1.0}


def read_english(text: str, lexicon: Lexicon) -> list[Word]:
    pieces, words, at = _PIECE.findall(text), [], 0
    while at < len(pieces):
        for end in range(min(at + _LONGEST_PHRASE, len(pieces)), at, -1):
            if word := _known(pieces[at:end], lexicon):
                break
        else:
            word = _other(pieces[at], lexicon)
        words.append(word)
        at = end
    return words


def singular(word: str) -> str:
    if len(word) < 4 or not word.isascii() or word.endswith(("ss", "us", "is")):
        return word
    return re.sub("(?:(?<=s[sh])|(?<=ch)|(?<=x))es$|s$", "", re.sub("(?<=..)ies$", "y", word))


def _known(pieces: list[str], lexicon: Lexicon) -> Word | None:
    text, key = " ".join(pieces), "".join(pieces)
    word = listed_word(text, [key], lexicon)
    is_repeated = len(pieces) == 2 and pieces[0] == pieces[1] and not listed_word(text, pieces[:1], lexicon)
    if is_repeated and (romanised := _other(key, lexicon)).term:  # kira-kira
        return romanised._replace(text=text)
    if word and len(pieces) > 1 and key in lexicon.phrases.roles and key not in lexicon.phrases.spelled_apart:
        return word if not any(piece in lexicon.phrases.roles for piece in pieces) else None  # "a round", "around"
    if word and len(pieces) > 1 and pieces[0] in lexicon.phrases.roles and not _is_spelled_apart(word, lexicon):
        return None  # "a part" is not "apart", nor "not ice" "notice"
    if word and word.role is not Role.SUBJECT:
        return word._replace(is_comparative=word.role is Role.TERM and pieces[0] in ("further", "farther"))
    derived = None if len(pieces) > 1 and pieces[0] in lexicon.phrases.roles else _derived(text, key, lexicon)
    # A "larger" button exists, but the word is far more often a request.
    if derived and (derived.is_comparative or not word):
        return derived
    return word or _plural(text, key, lexicon) or _participle(text, key, lexicon)


def _is_spelled_apart(word: Word, lexicon: Lexicon) -> bool:
    listed = word.term.name if word.term else lexicon.subjects.spellings.get(word.subject or "", "")
    return word.role not in (Role.TERM, Role.SUBJECT) or bool(re.search("[ -]", listed))


def _plural(text: str, key: str, lexicon: Lexicon) -> Word | None:
    """A plural is a thing before it is an impression: squares, lights."""
    if key in lexicon.phrases.not_derived or text.split()[0] in lexicon.phrases.roles:
        return None
    for one in dict.fromkeys((singular(key), key.removesuffix("s"))):
        if one != key and (word := listed_word(text, [one], lexicon)) and (word.subject or word.term):
            return word._replace(role=Role.SUBJECT if word.subject else Role.TERM, keys=(key, one))
    return None


def _participle(text: str, key: str, lexicon: Lexicon) -> Word | None:
    """ "Muting" is about what "mute" is."""
    bases = bases_of(key, "ing") if key.endswith("ing") and " " not in text else ()
    subject = next(filter(None, map(lexicon.subjects.find, bases)), None)
    return Word(text, Role.SUBJECT, key, subject=subject, keys=(key, subject)) if subject else None


def _derived(text: str, key: str, lexicon: Lexicon) -> Word | None:
    if key in lexicon.phrases.not_derived:
        return None
    for ending, degree in _ENDINGS.items():
        if key.endswith(ending) and (term := next(filter(None, map(lexicon.spelled, bases_of(key, ending))), None)):
            return Word(text, Role.TERM, key, degree, term, keys=(key,), is_comparative=ending == "er")
    return None


def bases_of(word: str, ending: str) -> Iterator[str]:
    stem = word.removesuffix(ending)
    if len(stem) < 3:
        return
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    # "tanner" doubles its n, so "taner" is not from "tan".
    if ending[0] not in "ei" or not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
        yield stem
    yield stem + "e"
    if stem[-1] == stem[-2]:
        yield stem[:-1]
    if ending == "ly":
        yield from (stem + "le", stem.removesuffix("al"))


def _other(piece: str, lexicon: Lexicon) -> Word:
    if not piece[0].isalnum():
        return Word(piece, Role.BREAK)
    kana = from_romaji(piece) if len(piece) >= _SHORTEST_ROMAJI and piece.isascii() else None
    if kana and (term := _romanised(kana, lexicon)):
        return Word(piece, Role.TERM, kana, term=term, keys=(piece, kana))
    return Word(piece, Role.UNKNOWN, piece, keys=(piece, singular(piece)))


def _romanised(kana: str, lexicon: Lexicon) -> Term | None:
    for end, name, _ in mimetics.listed_at_start(kana, lexicon.forms):
        if end == len(kana) and (end >= 4 or not kana.endswith("ん")):
            return lexicon.terms[name]
    if mimetics.REPEATED.fullmatch(kana) and kana not in lexicon.phrases.not_mimetic:
        return lexicon.estimator.estimate(kana)
    return lexicon.spelled(kana)
