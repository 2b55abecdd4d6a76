"""Everything that may be said to us, by sound, and the texts that a hypothesis could be a slip for."""

from collections.abc import Iterator

from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.sound_alikes import SoundAlikes, sounds_of
from voice_search.lexicon.terms import Term, language_of
from voice_search.lexicon.tokenizer import reading_of
from voice_search.parsing.words import Word

# A repair may change this much for each sound of the word.
REACH = 0.3

EVERYDAY = frozenset({Role.CHAT, Role.TIME, Role.PERSON})
DOUBTFUL = EVERYDAY | {Role.UNKNOWN, Role.SUBJECT}

_NEAREST = 4
_LONGEST_STRETCH = 3
_MOST_WORDS = 24
_SHORTEST_SOUND = 3
_ADJECTIVE_ENDINGS = ("く", "くて", "くない", "すぎる")
_DIGITS = str.maketrans("123456789", "一二三四五六七八九")


class SpokenForms:
    def __init__(self, lexicon: Lexicon, language: str) -> None:
        self._language, self._space = language, " " if language == "en" else ""
        spoken = dict(_spoken_forms(lexicon, language))
        self._texts = list(spoken)
        self._alikes = SoundAlikes(list(spoken.values()), "hearing")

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
            for text, distance in self._alike(
                "".join(self._reading(word) for word in words[start:end] if word.role is not Role.BREAK)
            ):
                repair = self._space.join(
                    [*(word.text for word in words[:start]), text, *(word.text for word in words[end:])]
                )
                repairs[repair] = min(distance, repairs.get(repair, distance))
        return repairs

    def as_pronounced(self, words: list[Word]) -> str:
        """The text with its impression words in kana."""
        return self._space.join(self._reading(word) if word.term else word.text for word in words)

    def _alike(self, reading: str) -> list[tuple[str, float]]:
        length = len(sounds_of(reading))
        nearest = self._alikes.nearest(reading, _NEAREST, REACH * length) if length >= _SHORTEST_SOUND else []
        return [(self._texts[position], distance) for position, distance in nearest]

    def _reading(self, word: Word) -> str:
        if self._language == "en":
            return word.text
        # Whisper writes にこにこ as 2個2個.
        return word.reading if is_kana(word.reading) else reading_of(word.text.translate(_DIGITS))


def _is_doubtful(word: Word) -> bool:
    is_estimated = bool(word.term and word.term.taken_from)
    return word.role in DOUBTFUL or is_estimated or not word.is_in_dictionary


def _spoken_forms(lexicon: Lexicon, language: str) -> Iterator[tuple[str, str]]:
    """(text, reading)."""
    for term in lexicon.terms.values():
        if term.language == language:
            yield from _forms_of(term)
    comparisons = [key for key, (role, _) in lexicon.phrases.roles.items() if role in (Role.MORE, Role.LESS)]
    for text in lexicon.phrases.command_texts + comparisons:
        if language_of(text) == language:
            yield text, reading_of(text) if language == "ja" else text


def _forms_of(term: Term) -> Iterator[tuple[str, str]]:
    yield term.name, term.reading
    for other in term.also:
        yield other, reading_of(other) if term.language == "ja" else other
    if not term.is_mimetic and term.name.endswith("い") and term.reading.endswith("い"):
        for ending in _ADJECTIVE_ENDINGS:
            yield term.name[:-1] + ending, term.reading[:-1] + ending
