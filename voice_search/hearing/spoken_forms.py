"""Everything that may be said to us, by sound, and the texts that a hypothesis could be a slip for."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.sound_alikes import SoundAlikes, sounds_of
from voice_search.lexicon.terms import Term, language_of
from voice_search.lexicon.tokenizer import normalise, reading_of
from voice_search.parsing.words import Word, without_breaks
from voice_search.text import katakana

# A repair may change this much for each sound of the word.
REACH = 0.3

EVERYDAY = frozenset({Role.CHAT, Role.TIME, Role.PERSON})
DOUBTFUL = EVERYDAY | {Role.UNKNOWN, Role.SUBJECT}

_NEAREST = 4
_LONGEST_STRETCH = 3
_MOST_WORDS = 24
_SHORTEST_SOUND = 3
_SHORTEST_NAME = 4
_ADJECTIVE_ENDINGS = ("く", "くて", "くない", "すぎる")
_DIGITS = str.maketrans("123456789", "一二三四五六七八九")


class Kind(Enum):
    """An `ADJECTIVE` is a term that can stand right before a noun. A `NAME` is a word in the user's library."""

    ADJECTIVE = auto()
    TERM = auto()
    COMMAND = auto()
    NAME = auto()


class Form(NamedTuple):
    """A form of a term is `of` that term's name."""

    text: str
    reading: str
    kind: Kind
    of: str = ""


class SpokenForms:
    def __init__(self, forms: Iterable[Form], language: str) -> None:
        self._language = language
        readings = {form.text: form.reading for form in forms}
        self._texts = list(readings)
        self._alikes = SoundAlikes(list(readings.values()), "hearing")

    def repairs(self, words: list[Word]) -> dict[str, float]:
        """Texts with one doubtful stretch, or the whole, replaced by what sounds like it; each with the distance."""
        if len(words) > _MOST_WORDS:
            return {}
        stretches = {(0, len(words))} | {
            (start, end)
            for start in range(len(words))
            for end in range(start + 1, min(start + _LONGEST_STRETCH, len(words)) + 1)
            if any(map(_is_doubtful, words[start:end])) and Role.BREAK not in (words[start].role, words[end - 1].role)
        }
        repairs: dict[str, float] = {}
        for start, end in sorted(stretches):
            said = without_breaks(words[start:end])
            for text, distance in self._alike("".join(reading_in(word, self._language) for word in said)):
                # One real word for another of the same sound is a matter of context, and not of sound.
                if distance or len(said) > 1 or _is_no_word(said[0]) or self._language == "en":
                    texts = [word.text for word in words]
                    repair = joined([*texts[:start], text, *texts[end:]], self._language)
                    repairs[repair] = min(distance, repairs.get(repair, distance))
        return repairs

    def _alike(self, reading: str) -> list[tuple[str, float]]:
        length = len(sounds_of(reading))
        nearest = self._alikes.nearest(reading, _NEAREST, REACH * length) if length >= _SHORTEST_SOUND else []
        return [(self._texts[position], distance) for position, distance in nearest]


def joined(texts: Iterable[str], language: str) -> str:
    return " ".join(texts).replace(" ,", ",") if language == "en" else "".join(texts)


def reading_in(word: Word, language: str) -> str:
    if language == "en":
        return word.text
    # Whisper writes にこにこ as 2個2個.
    return word.reading if is_kana(word.reading) else reading_of(word.text.translate(_DIGITS))


def lexicon_forms(lexicon: Lexicon, language: str) -> Iterator[Form]:
    for term in lexicon.terms.values():
        if term.language == language:
            yield from _forms_of(term, is_own=term.name in lexicon.own)
    comparisons = [key for key, (role, _) in lexicon.phrases.roles.items() if role in (Role.MORE, Role.LESS)]
    for text in lexicon.phrases.command_texts + comparisons:
        if language_of(text) == language:
            yield Form(text, reading_of(text) if language == "ja" else text, Kind.COMMAND)


def name_forms(words: Iterable[str], lexicon: Lexicon, language: str) -> Iterator[Form]:
    """Of folded words in a library's names, and of the user's own subjects."""
    for word in (*sorted(lexicon.own_subjects & lexicon.subjects.groups.keys()), *words):
        if language_of(word) == language and word not in lexicon.phrases.roles and not lexicon.spelled(word):
            reading = reading_of(normalise(word)) if language == "ja" else word
            if len(sounds_of(reading)) >= _SHORTEST_NAME:
                # The analyser keeps an unknown word whole only in katakana.
                text = katakana(word) if is_kana(word) else word
                yield Form(lexicon.subjects.spellings.get(word, text), reading, Kind.NAME)


def _is_doubtful(word: Word) -> bool:
    return word.role in DOUBTFUL or _is_no_word(word)


def _is_no_word(word: Word) -> bool:
    return bool(word.term and word.term.taken_from) or not word.is_in_dictionary


def _forms_of(term: Term, *, is_own: bool) -> Iterator[Form]:
    inflects = not term.is_mimetic and term.name.endswith("い") and term.reading.endswith("い")
    kind = Kind.ADJECTIVE if inflects or is_own or term.language == "en" else Kind.TERM
    yield Form(term.name, term.reading, kind, term.name)
    for other in term.also:
        yield Form(other, reading_of(other) if term.language == "ja" else other, kind, term.name)
    for ending in _ADJECTIVE_ENDINGS if inflects else ():
        yield Form(term.name[:-1] + ending, term.reading[:-1] + ending, kind, term.name)
