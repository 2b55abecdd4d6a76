"""A stretch of an utterance with the part that it plays."""

from typing import NamedTuple

from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.phrases import Phrases
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term

CONTENT = frozenset({Role.TERM, Role.SUBJECT, Role.UNKNOWN})
THINGS = frozenset({Role.SUBJECT, Role.UNKNOWN})
# What negation and degree apply to.
HEADS = CONTENT | {Role.LEVEL, Role.LIMIT}
# The value of a word that says what the thing is for, and of a verb or an attribute of it; a thing's own is 1.
PURPOSE, SECONDARY = 0.35, 0.6


class Limit(NamedTuple):
    attribute: str
    low: float
    high: float


class Word(NamedTuple):
    """`text` is normalised, and `start` and `end` are its place in the text as given.

    `value` is a degree, a number, or how much a thing counts. `keys` are the folded forms by which a file name may
    match. `term` and `subject` are kept whatever the role, for when the sentence rules that role out.
    An inflected unknown word has its dictionary form as `base`.
    """

    text: str
    role: Role
    reading: str = ""
    value: float = 1.0
    term: Term | None = None
    subject: str | None = None
    keys: tuple[str, ...] = ()
    part: str = ""
    is_comparative: bool = False
    is_in_dictionary: bool = True
    base: str = ""
    limits: tuple[Limit, ...] = ()
    start: int = 0
    end: int = 0


def role_at(words: list[Word], at: int) -> Role | None:
    return words[at].role if 0 <= at < len(words) else None


def text_at(words: list[Word], at: int) -> str:
    return words[at].text if 0 <= at < len(words) else ""


def without_breaks(words: list[Word]) -> list[Word]:
    return [word for word in words if word.role is not Role.BREAK]


def last_head_at(words: list[Word]) -> int:
    """The words must hold one of the `HEADS`."""
    return max(at for at, word in enumerate(words) if word.role in HEADS)


def is_qualifier(word: Word, phrases: Phrases) -> bool:
    return not phrases.qualifiers.isdisjoint(word.keys)


def listed_word(text: str, keys: list[str], lexicon: Lexicon) -> Word | None:
    """The phrase, term or subject that has one of these keys, in that order of preference."""
    phrase = next(filter(None, map(lexicon.phrases.roles.get, keys)), None)
    term = next(filter(None, map(lexicon.spelled, keys)), None)
    subject = next(filter(None, map(lexicon.subjects.find, keys)), None)
    if not (phrase or term or subject):
        return None
    # いかり may be anger, but イカリ listed as an anchor is no inflection of anything.
    is_subject = subject == keys[0] and not lexicon.spelled(keys[0])
    role, value = phrase or (Role.TERM if term and not is_subject else Role.SUBJECT, 1.0)
    return Word(text, role, keys[0], value, term, subject, tuple(keys))
