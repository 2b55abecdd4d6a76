"""Which text was meant, given a recogniser's hypotheses. Typed text never comes through here.

Doubtful words are matched to the lexicon by sound, so that a word missing from the recogniser's dictionary
is still found. Each candidate is then weighed: how well it fits the audio, against how odd it is as a query.
Fits are log-probabilities, and costs are in the same unit.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from voice_search.hearing.heard import Heard
from voice_search.hearing.homophones import ASKED_COST, LIKELY_COST, POSSIBLE_COST, Homophones
from voice_search.hearing.oddness import EVERYDAY_COST, WORD_COST, is_command, is_noise, is_other_talk, oddness
from voice_search.hearing.spoken_forms import DOUBTFUL, SpokenForms, joined, lexicon_forms, name_forms, reading_in
from voice_search.lexicon.kana import devoiced, phonemes
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.tokenizer import normalise
from voice_search.parsing.meaning import gist_of
from voice_search.parsing.parser import parse
from voice_search.parsing.request import NO_NAMES, Action, Names, Request
from voice_search.parsing.words import without_breaks
from voice_search.text import fold

# What a repair loses against the hypothesis that it came from: for being one, and for each unit of distance.
REPAIR_COST, DISTANCE_COST = 0.5, 4.0
# A recogniser that is sure of itself is seldom wrong, so its doubt counts toward a repair.
DOUBT_WEIGHT = 0.75
# The audio scores at most this many repairs, if they trail by less than this. Its say is a share, because
# it also marks a word down for being rare.
SCORED, HOPELESS, AUDIO_SHARE = 3, 3.0, 0.7
# Speakers barely voice a first g, d or b, so Whisper leans toward k, t and p.
VOICING_ALLOWANCE = 0.6
# A hypothesis stands out from this fit up, for each two words. Below the second, even the best is a guess.
SURE_FIT, POOR_FIT = -0.7, -2.5
# Another reading is offered if it trails by less than this.
CLOSE = 1.5
# Vosk's alternatives all lie within about 2 of its best, and no audio can check them, so their lag counts double.
UNCHECKED_WEIGHT = 2.0
# A command acts at once, so it must nearly be the recogniser's own choice.
TRAILING_COMMAND_COST = 1.5

_REPAIRS_PARSED, _MOST_IN_KANA = 10, 3

Scorer = Callable[[list[str]], list[float]]


class Candidate(NamedTuple):
    text: str
    fit: float
    oddness: float
    allowance: float

    @property
    def merit(self) -> float:
        return self.fit + self.allowance - self.oddness


class Hearing:
    """The weighing of one utterance in one language.

    `hypotheses` are (text, log-probability), best first; `score` gives that of any text.
    """

    def __init__(
        self,
        hypotheses: Sequence[tuple[str, float]],
        language: str,
        lexicon: Lexicon,
        names: Names = NO_NAMES,
        score: Scorer | None = None,
    ) -> None:
        self._language, self._lexicon, self._names, self._score = language, lexicon, names, score
        self._request = cache(lambda text: parse(text, lexicon, names, is_spoken=True))
        tidied = [(self._tidied(text), fit) for text, fit in hypotheses]
        if not score:
            tidied = [(text, fit + (UNCHECKED_WEIGHT - 1) * (fit - tidied[0][1])) for text, fit in tidied]
        self._first = self._as_asked(tidied[0][0]) if tidied else ""
        self._heard = self._pooled((self._as_asked(text), fit) for text, fit in tidied if text and self._first)

    @property
    def is_clear(self) -> bool:
        """Whether one hypothesis stands out, so that listening again would be a waste of time."""
        return any(one.fit >= SURE_FIT * self._length(one) for one in self._heard)

    @property
    def merit(self) -> float:
        """That of the best hypothesis, before any repair."""
        return max((one.merit for one in self._heard), default=-math.inf)

    def heard(self) -> Heard:
        if not (first := self._first):
            return Heard()
        if is_noise(first, self._request(first)) or is_other_talk(self._request(first)):
            return Heard(first, self._language)
        ranked = [*self._heard, *self._homophones()]
        if (best := max(ranked, key=lambda candidate: candidate.merit)).oddness > 0 or self._lexicon.own:
            ranked += self._repairs(best)
        ranked.sort(key=lambda candidate: -candidate.merit)
        best = next(one for one in ranked if not self._is_rash(one.text))
        alternative = next(
            (one.text for one in ranked if one.merit > best.merit - CLOSE and self._differ(best.text, one.text)), None
        )
        is_guess = best.fit < POOR_FIT * self._length(best)
        return Heard(best.text, self._language, alternative, is_guess or alternative is not None)

    @property
    def _sureness(self) -> float:
        return -DOUBT_WEIGHT * math.log(max(1 - math.exp(self._heard[0].fit), 0.01)) if self._score else 0

    def _is_rash(self, text: str) -> bool:
        """Ending or clearing a dialogue on a guess would lose the user's work."""
        return self._request(text).action in (Action.QUIT, Action.RESET) and self._trails(text)

    def _trails(self, text: str) -> bool:
        """Whether this is a command where the recogniser's own choice is real words of another sound and meaning."""
        request, first = self._request(text), self._request(self._first)
        if not is_command(request) or request.action is first.action or self._sounds_like_first(text):
            return False
        return all(word.is_in_dictionary for word in first.words) and text not in dict(self._respellings(self._first))

    def _sounds_like_first(self, text: str) -> bool:
        """Whisper errs on voicing both ways, so where its choice asks for nothing, voicing makes no difference."""
        own, first = self._sound(text), self._sound(self._first)
        may_be_a_slip = bool(self._score) and self._request(self._first).action is Action.NONE
        return devoiced(own) == devoiced(first) if may_be_a_slip else own == first

    def _differ(self, text: str, other: str) -> bool:
        requests = self._request(text), self._request(other)
        if all(request.action is Action.NONE for request in requests):
            return False
        first, second = (gist_of(request, self._lexicon) for request in requests)
        unknown = [{reading_in(word, self._language) for word in request.unknown} for request in requests]
        return first != second or unknown[0] != unknown[1]

    def _as_asked(self, text: str) -> str:
        """The text with each homophone that its own sentence asks for."""
        words = self._request(text).words
        if all(word.role not in DOUBTFUL and word.role is not Role.GLUE for word in words):
            return text
        found = reversed(list(_lexicon_sounds(self._lexicon, self._language).homophones.of(words)))
        asked = {at: spelling for at, spelling, cost in found if cost == ASKED_COST}
        return joined((asked.get(at, word.text) for at, word in enumerate(words)), self._language) if asked else text

    def _homophones(self) -> Iterator[Candidate]:
        for heard in self._heard:
            for text, cost in self._respellings(heard.text):
                candidate = self._candidate(text, heard.fit)
                # Whisper's choice of spelling shows which word is the commoner, and by how much.
                cost += self._sureness if cost == POSSIBLE_COST else 0
                yield candidate._replace(allowance=candidate.allowance - cost)

    def _respellings(self, text: str) -> Iterator[tuple[str, float]]:
        words = self._request(text).words
        texts = [word.text for word in words]
        for sounds in self._sounds(is_odd=any(word.role in DOUBTFUL for word in words)):
            for at, spelling, cost in sounds.homophones.of(words):
                yield joined([*texts[:at], spelling, *texts[at + 1 :]], self._language), cost
        # Commands and quantities are understood in kana, whatever the kanji: 二版 for 二番, 十秒委譲 for 十秒以上.
        doubtful = [word for word in words if word.role in DOUBTFUL] if self._language == "ja" else []
        unknown = [word for word in doubtful if word.role is Role.UNKNOWN]
        for respelt in (unknown, *([word] for word in doubtful)) if len(doubtful) <= _MOST_IN_KANA else ():
            in_kana = "".join(reading_in(word, "ja") if word in respelt else word.text for word in words)
            if respelt and _counts(self._request(in_kana)) > _counts(self._request(text)):
                yield in_kana, LIKELY_COST

    def _repairs(self, best: Candidate) -> list[Candidate]:
        fits, respellings = self._by_sound()
        likeliest = sorted(fits, key=lambda text: -fits[text])[:_REPAIRS_PARSED]
        repairs = [self._candidate(text, fits[text]) for text in likeliest]
        repairs = [one for one in repairs if one.oddness < best.oddness and one.merit > best.merit - HOPELESS]
        repairs = sorted(repairs, key=lambda candidate: -candidate.merit)[:SCORED]
        if self._score and repairs:
            # A rare kanji scores low whatever was said, so each is tried as it is pronounced too.
            spellings = [(one.text, self._as_pronounced(one.text)) for one in repairs]
            texts = list(dict.fromkeys(text for pair in spellings for text in pair))
            scores = dict(zip(texts, self._score(texts), strict=True))
            repairs = [
                _with_audio(one, max(map(scores.__getitem__, pair)))
                for one, pair in zip(repairs, spellings, strict=True)
            ]
        return repairs + [self._candidate(text, fit) for text, fit in respellings.items()]

    def _by_sound(self) -> tuple[dict[str, float], dict[str, float]]:
        """Each repair with its fit by sound alone, gathered from all the hypotheses that lead to it.

        Then those that only respell several words as one (不和 不和), which fit the audio as well as their source.
        """
        fits: dict[str, float] = {}
        respellings: dict[str, float] = {}
        for candidate in self._heard:
            words = self._request(candidate.text).words
            has_real_word = any(word.role in DOUBTFUL and word.is_in_dictionary for word in words)
            # With no audio to check against, one real word is never turned into another.
            cost = REPAIR_COST + (self._sureness if self._score else (EVERYDAY_COST + WORD_COST) * has_real_word)
            for sounds in self._sounds(is_odd=candidate.oddness > 0):
                for text, distance in sounds.forms.repairs(words).items():
                    if not distance and len(self._request(text).words) < len(words):
                        respellings.setdefault(text, candidate.fit - REPAIR_COST)
                    elif text != candidate.text:
                        fit = candidate.fit - cost - DISTANCE_COST * distance
                        fits[text] = float(np.logaddexp(fit, fits.get(text, -math.inf)))
        return fits, respellings

    def _sounds(self, *, is_odd: bool) -> Iterator["_Sounds"]:
        """A library's names are read only when some word is in doubt."""
        yield _lexicon_sounds(self._lexicon, self._language)
        if is_odd:
            yield _name_sounds(self._names.commonest(), self._lexicon, self._language)

    def _pooled(self, hypotheses: Iterable[tuple[str, float]]) -> list[Candidate]:
        """ころころ and コロコロ are one candidate, as likely as both together."""
        pooled: dict[tuple[str, ...], Candidate] = {}
        for text, fit in hypotheses:
            words = tuple(
                word.term.name if word.term and word.role is Role.TERM else fold(word.text)
                for word in without_breaks(self._request(text).words)
            )
            earlier = pooled.get(words) or self._candidate(text, -math.inf)
            pooled[words] = earlier._replace(fit=float(np.logaddexp(earlier.fit, fit)))
        return list(pooled.values())

    def _candidate(self, text: str, fit: float) -> Candidate:
        is_voiced = self._language == "ja" and bool(self._score) and self._sound(text).startswith(("g", "d", "b"))
        odd = oddness(self._request(text), self._lexicon, self._names)
        return Candidate(text, fit, odd, VOICING_ALLOWANCE * is_voiced - TRAILING_COMMAND_COST * self._trails(text))

    def _length(self, candidate: Candidate) -> float:
        return max(1, len(self._request(candidate.text).words) / 2)

    def _sound(self, text: str) -> str:
        words = without_breaks(self._request(text).words)
        return phonemes("".join(reading_in(word, self._language) for word in words))

    def _as_pronounced(self, text: str) -> str:
        """The text with its impression words, and the subjects that only a library knows, in kana."""
        words = self._request(text).words
        rare = [word for word in words if word.term or (word.role is Role.SUBJECT and not word.subject)]
        texts = (reading_in(word, self._language) if word in rare else word.text for word in words)
        return joined(texts, self._language)

    def _tidied(self, text: str) -> str:
        text = normalise(text.replace("\ufffd", "")).strip(" .,!?。、・-")
        return text if self._language == "en" else re.sub(r"(?<![a-z]) | (?![a-z])", "", text)


def prepare(language: str, lexicon: Lexicon, names: Names) -> None:
    """Build now what the first doubtful word would have to wait for."""
    _lexicon_sounds(lexicon, language)
    _name_sounds(names.commonest(), lexicon, language)


class _Sounds(NamedTuple):
    forms: SpokenForms
    homophones: Homophones


@lru_cache(maxsize=2)
def _lexicon_sounds(lexicon: Lexicon, language: str) -> _Sounds:
    forms = list(lexicon_forms(lexicon, language))
    return _Sounds(SpokenForms(forms, language), Homophones(forms, language))


@lru_cache(maxsize=4)
def _name_sounds(words: tuple[str, ...], lexicon: Lexicon, language: str) -> _Sounds:
    forms = list(name_forms(words, lexicon, language))
    return _Sounds(SpokenForms(forms, language), Homophones(forms, language))


def _counts(request: Request) -> int:
    """Its commands, numbers and bounds."""
    bounds = sum(low <= 0 or math.isinf(high) for low, high in request.limits.values())
    return is_command(request) + (request.number is not None) + bounds


def _with_audio(repair: Candidate, audio_fit: float) -> Candidate:
    return repair._replace(fit=max(audio_fit, AUDIO_SHARE * audio_fit + (1 - AUDIO_SHARE) * repair.fit))
