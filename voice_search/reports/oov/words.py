"""The words that an OOV report counts: the lexicon's terms, or the content words of a query."""

import re
from typing import NamedTuple

from voice_search.lexicon.kana import with_long_marks, without_marks
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term, language_of
from voice_search.lexicon.tokenizer import ADJECTIVE, AUXILIARY, NA_ADJECTIVE, PARTICLE, VERB, normalise, tokenize
from voice_search.parsing.en.words import singular
from voice_search.parsing.parser import parse
from voice_search.parsing.words import Word
from voice_search.text import fold

MIMETICS, ADJECTIVES, OTHERS = GROUPS = ("mimetics", "adjectives", "others")

# The と of ふわっと and どかんと, and not that of しとしと.
MIMETIC_TO = re.compile("(?<=[っんーり])と$")

_UNLISTED_ROLES = (Role.UNKNOWN, Role.CHAT, Role.TIME, Role.PERSON)
_CONTENT_ROLES = (Role.TERM, Role.SUBJECT, Role.GENERIC, Role.ASIDE, *_UNLISTED_ROLES)
_ADJECTIVE_SUFFIXES = ("形容詞的", "形状詞的")


class ContentWord(NamedTuple):
    """`name` is a dictionary form, and `key` is the same for all of its spellings and inflections.

    `also` are other spellings that the lexicon or a query gives. `in_lexicon` is yes, estimated or no.
    """

    key: str
    name: str
    reading: str
    group: str
    also: tuple[str, ...] = ()
    in_lexicon: str = "yes"


def lexicon_words(lexicon: Lexicon, language: str) -> list[ContentWord]:
    return [_of_term(term) for term in lexicon.terms.values() if term.language == language]


def content_words(query: str, lexicon: Lexicon) -> list[ContentWord]:
    """Impression words, subjects, nouns such as 形, and unknown words."""
    return [
        _of_impression(word, word.term) if word.role is Role.TERM and word.term else _of_other(word)
        for word in parse(query, lexicon).words
        if word.role in _CONTENT_ROLES
        and any(map(str.isalpha, word.text))
        and not (word.role is Role.UNKNOWN and word.part in (PARTICLE, AUXILIARY))
    ]


def _of_term(term: Term) -> ContentWord:
    if term.is_mimetic:
        return ContentWord(_mimetic_key(term.reading), term.name, term.reading, MIMETICS, term.also)
    group = ADJECTIVES if term.language == "en" else _group_of(term.name)
    return ContentWord(term.name, term.name, term.reading, group, term.also)


def _of_impression(word: Word, term: Term) -> ContentWord:
    listed = _of_term(term)
    if not term.is_mimetic:
        is_uninflected = term.reading in (word.reading, fold(word.text))
        return listed._replace(name=word.text if is_uninflected else term.name, also=(term.name, *term.also, word.text))
    said = word.reading if word.text.isascii() else fold(word.text)
    in_lexicon = "estimated" if term.taken_from else "yes"
    # ふわっふわ is ふわふわ with emphasis. ふわっと takes its meaning from it, but is another word to a recogniser.
    if without_marks(_mimetic_key(said)) == without_marks(listed.key) or said in map(fold, term.also):
        return listed._replace(name=word.text, also=(*term.also, said), in_lexicon=in_lexicon)
    return ContentWord(_mimetic_key(said), word.text, said, MIMETICS, in_lexicon=in_lexicon)


def _of_other(word: Word) -> ContentWord:
    in_lexicon = "no" if word.role in (*_UNLISTED_ROLES, Role.ASIDE) and not word.subject else "yes"
    if language_of(word.text) == "en":
        return ContentWord(singular(word.text), word.text, word.text, OTHERS, (singular(word.text),), in_lexicon)
    is_inflected = word.part in (VERB, ADJECTIVE) and word.role is not Role.GENERIC and word.keys
    name = word.keys[-1] if is_inflected and word.keys[-1] != fold(word.text) else word.text
    tokens = tokenize(name)
    reading = "".join(token.reading for token in tokens)
    key = f"{tokens[0].lemma}/{reading}" if len(tokens) == 1 else fold(name)
    return ContentWord(key, name, reading, _group_of(name), (word.text,), in_lexicon)


def _mimetic_key(reading: str) -> str:
    return MIMETIC_TO.sub("", with_long_marks(reading))


def _group_of(name: str) -> str:
    last = tokenize(normalise(name))[-1]
    is_adjective = last.part in (ADJECTIVE, NA_ADJECTIVE) or last.subpart in _ADJECTIVE_SUFFIXES
    # 物足りない is a verb and an auxiliary to the analyser.
    return ADJECTIVES if is_adjective or last.base == "ない" else OTHERS
