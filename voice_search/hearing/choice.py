"""Which text was meant, given a recogniser's hypotheses. Typed text never comes through here.

Doubtful words are matched to the lexicon by sound, so that a word missing from the recogniser's dictionary
is still found. Each candidate is then weighed: how well it fits the audio, against how odd it is as a query.
Fits are log-probabilities, and costs are in the same unit.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from voice_search.hearing.spoken_forms import DOUBTFUL, EVERYDAY, SpokenForms
from voice_search.lexicon.kana import phonemes
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import language_of
from voice_search.lexicon.tokenizer import normalise
from voice_search.parsing.parser import parse
from voice_search.parsing.request import NO_NAMES, Action, Names, Request
from voice_search.parsing.words import CONTENT, Word
from voice_search.text import fold

# How odd each is in a query, next to a listed impression word; and each further odd word.
SUBJECT_COST, ESTIMATED_COST, EVERYDAY_COST, NON_WORD_COST, WORD_COST = 1.0, 5.5, 2.5, 8.0, 1.0
# Half of a blend, or a bare stem, may be a piece of some other word.
SCRAP_COST = 2.0
# What a repair loses against the hypothesis that it came from: for being one, and for each unit of distance.
REPAIR_COST, DISTANCE_COST = 0.5, 4.0
# A recogniser that is sure of itself is seldom wrong, so its doubt counts toward a repair.
DOUBT_WEIGHT = 0.75
# The audio scores at most this many repairs, if they trail by less than this. Its say is a share, because
# it also marks a word down for being rare.
SCORED, HOPELESS, AUDIO_SHARE = 3, 3.0, 0.7
# Speakers barely voice a first g, d or b, so recognisers lean toward k, t and p.
VOICING_ALLOWANCE = 1.2
# A hypothesis stands out from this fit up, for each two words.
SURE_FIT = -0.7

_REPAIRS_PARSED = 10
_TALK_WORDS = 3

Scorer = Callable[[list[str]], list[float]]


class _Candidate(NamedTuple):
    text: str
    fit: float
    oddness: float
    allowance: float

    @classmethod
    def of(cls, text: str, fit: float, request: Request) -> "_Candidate":
        first_kana = request.words[0].reading[:1] if request.words and language_of(text) == "ja" else ""
        is_voiced = phonemes(first_kana).startswith(("g", "d", "b"))
        return cls(text, fit, _oddness(request), VOICING_ALLOWANCE * is_voiced)

    @property
    def merit(self) -> float:
        return self.fit + self.allowance - self.oddness


class Hearing:
    def __init__(self, lexicon: Lexicon, language: str) -> None:
        self._lexicon, self._language = lexicon, language
        self._forms = SpokenForms(lexicon, language)

    def choose(
        self,
        hypotheses: Sequence[tuple[str, float]],
        score: Scorer | None = None,
        names: Names = NO_NAMES,
    ) -> str:
        """`hypotheses` are (text, log-probability), best first; `score` gives that of any text."""
        tidied = [(self._tidied(text), fit) for text, fit in hypotheses]
        if not tidied or not tidied[0][0]:
            return ""
        request_of = cache(lambda text: parse(text, self._lexicon, names, is_spoken=True))
        heard = _pooled([(text, fit) for text, fit in tidied if text], request_of)
        first = heard[0].text
        if _is_noise(first, request_of(first)) or _is_other_talk(request_of(first)):
            return first
        best = max(heard, key=lambda candidate: candidate.merit)
        if not best.oddness:
            return best.text

        fits, respellings = self._repairs(heard, request_of, has_audio=score is not None)
        likeliest = sorted(fits, key=lambda text: -fits[text])[:_REPAIRS_PARSED]
        repairs = [_Candidate.of(text, fits[text], request_of(text)) for text in likeliest]
        repairs = [one for one in repairs if one.oddness < best.oddness and one.merit > best.merit - HOPELESS]
        repairs = sorted(repairs, key=lambda candidate: -candidate.merit)[:SCORED]
        if score and repairs:
            # A rare kanji scores low whatever was said, so each is tried as it is pronounced too.
            spellings = [(one.text, self._forms.as_pronounced(request_of(one.text).words)) for one in repairs]
            texts = list(dict.fromkeys(text for pair in spellings for text in pair))
            scores = dict(zip(texts, score(texts), strict=True))
            repairs = [
                _with_audio(one, max(map(scores.__getitem__, pair)))
                for one, pair in zip(repairs, spellings, strict=True)
            ]
        repairs += [_Candidate.of(text, fit, request_of(text)) for text, fit in respellings.items()]
        return max([best, *repairs], key=lambda candidate: candidate.merit).text

    def is_sure(self, hypotheses: Sequence[tuple[str, float]]) -> bool:
        """Whether one hypothesis stands out, so that listening again would be a waste of time."""
        request_of = cache(lambda text: parse(text, self._lexicon, is_spoken=True))
        pooled = _pooled([(self._tidied(text), fit) for text, fit in hypotheses], request_of)
        return any(one.fit >= SURE_FIT * max(1, len(request_of(one.text).words) / 2) for one in pooled)

    def _repairs(
        self, heard: list[_Candidate], request_of: Callable[[str], Request], *, has_audio: bool
    ) -> tuple[dict[str, float], dict[str, float]]:
        """Each repair with its fit by sound alone, gathered from all the hypotheses that lead to it.

        Then those that only respell several words as one (不和 不和), which fit the audio as well as their source.
        """
        sureness = -DOUBT_WEIGHT * math.log(max(1 - math.exp(heard[0].fit), 0.01))
        fits: dict[str, float] = {}
        respellings: dict[str, float] = {}
        for candidate in heard:
            words = request_of(candidate.text).words
            has_real_word = any(word.role in DOUBTFUL and word.is_in_dictionary for word in words)
            # With no audio to check against, one real word is never turned into another.
            cost = REPAIR_COST + (sureness if has_audio else (EVERYDAY_COST + WORD_COST) * has_real_word)
            for text, distance in self._forms.repairs(words).items():
                if not distance and len(request_of(text).words) < len(words):
                    respellings.setdefault(text, candidate.fit - REPAIR_COST)
                elif text != candidate.text:
                    fit = candidate.fit - cost - DISTANCE_COST * distance
                    fits[text] = float(np.logaddexp(fit, fits.get(text, -math.inf)))
        return fits, respellings

    def _tidied(self, text: str) -> str:
        text = normalise(text.replace("\ufffd", "")).strip(" .,!?。、・-")
        return text if self._language == "en" else re.sub(r"(?<![a-z]) | (?![a-z])", "", text)


@lru_cache(maxsize=2)
def hearing_for(lexicon: Lexicon, language: str) -> Hearing:
    return Hearing(lexicon, language)


def _pooled(hypotheses: Iterable[tuple[str, float]], request_of: Callable[[str], Request]) -> list[_Candidate]:
    """ころころ and コロコロ are one candidate, as likely as both together."""
    pooled: dict[tuple[str, ...], _Candidate] = {}
    for text, fit in hypotheses:
        request = request_of(text)
        words = tuple(
            word.term.name if word.term and word.role is Role.TERM else fold(word.text) for word in request.words
        )
        earlier = pooled.get(words, _Candidate.of(text, -math.inf, request))
        pooled[words] = earlier._replace(fit=float(np.logaddexp(earlier.fit, fit)))
    return list(pooled.values())


def _with_audio(repair: _Candidate, audio_fit: float) -> _Candidate:
    return repair._replace(fit=max(audio_fit, AUDIO_SHARE * audio_fit + (1 - AUDIO_SHARE) * repair.fit))


def _is_noise(text: str, request: Request) -> bool:
    """A cough or a clatter comes out as ん, with arbitrary runners-up."""
    return len(text) < 3 and all(word.role in (Role.FILLER, Role.GLUE, Role.BREAK) for word in request.words)


def _is_other_talk(request: Request) -> bool:
    """A sentence of real words that asks for nothing. Any repair would be less odd, and wrong."""
    meaningful = [word for word in request.words if word.role in CONTENT | EVERYDAY]
    real_words = [word for word in meaningful if word.is_in_dictionary]
    return request.action is Action.NONE and len(real_words) >= _TALK_WORDS and len(request.words) > len(meaningful) + 1


def _oddness(request: Request) -> float:
    if request.action not in (Action.NONE, Action.SEARCH, Action.ADJUST, Action.REFINE) or request.again:
        return 0
    costs = [_word_cost(word) for word in request.words if word.role in (Role.TERM, Role.SUBJECT, Role.UNKNOWN)]
    cost = sum(costs) + WORD_COST * max(0, sum(cost > 0 for cost in costs) - 1)
    # 暑いね was heard rightly, and must not be mended into a request.
    is_empty = request.action is Action.NONE and not any(word.role is Role.TERM for word in request.words)
    return max(cost, EVERYDAY_COST if is_empty else 0)


def _word_cost(word: Word) -> float:
    if word.role is Role.TERM and word.term:
        return ESTIMATED_COST if word.term.taken_from else 0 if word.is_in_dictionary else SCRAP_COST
    if word.role is Role.UNKNOWN:
        return EVERYDAY_COST if word.is_in_dictionary else NON_WORD_COST
    return SUBJECT_COST
