"""Which text was meant, given a recogniser's hypotheses. Typed text never comes through here.

Words that were not understood are matched to the lexicon by sound, so that a word missing from the
recogniser's dictionary is still found. Each candidate is then weighed: how well it fits the audio, against
how much of it makes sense as a query. Weights are in nats.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from voice_search.language.kana import is_kana
from voice_search.language.lexicon import Lexicon
from voice_search.language.parser import parse
from voice_search.language.request import Request
from voice_search.language.sound_alikes import SoundAlikes, sounds_of
from voice_search.language.terms import Term, language_of
from voice_search.language.tokenizer import normalise, reading_of
from voice_search.language.words import BREAK, SUBJECT, TERM, UNKNOWN, Word

# How unlikely each is in a query, next to a listed impression word.
SUBJECT_COST, ESTIMATED_COST, EVERYDAY_COST, NON_WORD_COST = 1.0, 4.0, 4.0, 9.0
# What a repair costs without the audio's word on it: for being one, and for each unit of distance.
REPAIR_COST, DISTANCE_COST = 2.5, 5.0
# A repair may change this much for each sound of the word.
REACH = 0.25
# The audio scores this many of the repairs; the rest of a repair's fit is its distance.
SCORED, AUDIO_SHARE = 4, 0.5

_LONGEST_STRETCH = 3
_MOST_REPAIRED_WORDS = 24
_SHORTEST_SOUND = 3
_ADJECTIVE_ENDINGS = ("く", "くて", "くない", "すぎる")

Scorer = Callable[[list[str]], list[float]]


class _Candidate(NamedTuple):
    text: str
    fit: float
    oddness: float

    @property
    def merit(self) -> float:
        return self.fit - self.oddness


class Hearing:
    def __init__(self, lexicon: Lexicon, language: str) -> None:
        self._lexicon, self._language = lexicon, language
        spoken = dict(_spoken_forms(lexicon, language))
        self._texts = list(spoken)
        self._alikes = SoundAlikes(list(spoken.values()), "hearing")

    def choose(
        self,
        hypotheses: Sequence[tuple[str, float]],
        score: Scorer | None = None,
        names_something: Callable[[Word], bool] | None = None,
    ) -> str:
        """`hypotheses` are (text, log-probability), best first; `score` gives that of any text."""
        heard: dict[str, float] = {}
        for text, fit in hypotheses:
            heard.setdefault(self._tidied(text), fit)
        if not next(iter(heard), ""):
            return ""
        requests = {text: parse(text, self._lexicon, names_something) for text in heard if text}
        candidates = [_Candidate(text, heard[text], _oddness(request)) for text, request in requests.items()]
        best = max(candidates, key=lambda candidate: candidate.merit)
        if not best.oddness:
            return best.text
        fits: dict[str, float] = {}
        for text, request in requests.items():
            for repair, distance in self.repairs(request.words):
                fit = heard[text] - REPAIR_COST - DISTANCE_COST * distance
                fits[repair] = max(fit, fits.get(repair, fit))
        likeliest = sorted(fits, key=lambda text: -fits[text])[: SCORED * 3]
        repaired = [
            _Candidate(text, fits[text], _oddness(parse(text, self._lexicon, names_something))) for text in likeliest
        ]
        repaired = [one for one in repaired if one.oddness < best.oddness and one.text not in heard]
        repaired = sorted(repaired, key=lambda candidate: -candidate.merit)[:SCORED]
        if score and repaired:
            scores = score([candidate.text for candidate in repaired])
            repaired = [
                one._replace(fit=max(fit, AUDIO_SHARE * fit + (1 - AUDIO_SHARE) * one.fit))
                for one, fit in zip(repaired, scores, strict=True)
            ]
        return max([best, *repaired], key=lambda candidate: candidate.merit).text

    def repairs(self, words: list[Word]) -> Iterator[tuple[str, float]]:
        """(text, distance) with one doubtful stretch of words replaced by a listed word that sounds like it."""
        if len(words) > _MOST_REPAIRED_WORDS:
            return
        space = " " if self._language == "en" else ""
        stretches = {(0, len(words))} | {
            (start, end)
            for start in range(len(words))
            for end in range(start + 1, min(start + _LONGEST_STRETCH, len(words)) + 1)
            if any(map(_is_doubtful, words[start:end])) and BREAK not in (words[start].role, words[end - 1].role)
        }
        for start, end in sorted(stretches):
            for text, distance in self.alike("".join(self._reading(word) for word in words[start:end])):
                parts = [*(word.text for word in words[:start]), text, *(word.text for word in words[end:])]
                yield space.join(parts), distance

    def alike(self, reading: str) -> list[tuple[str, float]]:
        """The listed words and commands that a recogniser might have turned into this reading."""
        length = len(sounds_of(reading))
        nearest = self._alikes.nearest(reading, SCORED, REACH * length) if length >= _SHORTEST_SOUND else []
        return [(self._texts[position], distance) for position, distance in nearest]

    def _reading(self, word: Word) -> str:
        if word.role == BREAK:
            return ""
        if self._language == "en" or (word.reading and is_kana(word.reading)):
            return word.text if self._language == "en" else word.reading
        # Whisper writes にこにこ as 2個2個.
        return reading_of(word.text.translate(_DIGITS))

    def _tidied(self, text: str) -> str:
        text = normalise(text.replace("\ufffd", "")).strip(" .,!?。、・-")
        return text if self._language == "en" else re.sub(r"(?<![a-z]) | (?![a-z])", "", text)


_DIGITS = str.maketrans("123456789", "一二三四五六七八九")


@lru_cache(maxsize=2)
def hearing_for(lexicon: Lexicon, language: str) -> Hearing:
    return Hearing(lexicon, language)


def _is_doubtful(word: Word) -> bool:
    return word.role in (UNKNOWN, SUBJECT, "chat") or bool(word.term and word.term.taken_from)


def _oddness(request: Request) -> float:
    if request.action not in ("none", "search", "adjust", "refine") or request.again:
        return 0
    costs = [_word_cost(word) for word in request.words]
    return max(sum(costs), EVERYDAY_COST if request.action == "none" else 0)


def _word_cost(word: Word) -> float:
    if word.role == TERM and word.term:
        return ESTIMATED_COST if word.term.taken_from else 0
    if word.role == UNKNOWN:
        return EVERYDAY_COST if word.is_in_dictionary else NON_WORD_COST
    return SUBJECT_COST if word.role == SUBJECT else 0


def _spoken_forms(lexicon: Lexicon, language: str) -> Iterator[tuple[str, str]]:
    """(text, reading) of what may be said."""
    for term in lexicon.terms.values():
        if term.language == language:
            yield from _forms_of(term)
    comparisons = [key for key, (role, _) in lexicon.phrases.roles.items() if role in ("more", "less")]
    for text in lexicon.phrases.command_texts + comparisons:
        if language_of(text) == language:
            yield text, reading_of(text) if language == "ja" else text


def _forms_of(term: Term) -> Iterator[tuple[str, str]]:
    yield term.name, term.reading
    if not term.is_mimetic and term.name.endswith("い") and term.reading.endswith("い"):
        for ending in _ADJECTIVE_ENDINGS:
            yield term.name[:-1] + ending, term.reading[:-1] + ending
