"""A dialogue in words: what a turn did, and the parts of the standing request. lexicon/replies.yaml has the wording."""

import math
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from voice_search import paths
from voice_search.cache import cached_file
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.terms import language_of
from voice_search.lexicon.tokenizer import ADJECTIVE, tokenize
from voice_search.parsing.request import Wish

_STRONG, _WEAK = 1.15, 0.8


class Wording(StrEnum):
    THING = auto()
    VERY = auto()
    SLIGHTLY = auto()
    NEGATED = auto()
    WITHOUT = auto()
    MORE = auto()
    LESS = auto()
    HELD = auto()
    LEVEL = auto()
    AT_MOST = auto()
    AT_LEAST = auto()
    BETWEEN = auto()
    LIKE = auto()
    LIKE_NUMBER = auto()
    SOUNDS = auto()
    PICTURES = auto()
    ADDED = auto()
    DROPPED = auto()
    NEXT = auto()
    PREVIOUS = auto()
    WIDEN = auto()
    UNDO = auto()
    RESET = auto()
    PLAY = auto()


class Clause(NamedTuple):
    """`word` may itself be clauses. `unit` names the attribute that a number is of."""

    wording: Wording
    word: "str | tuple[Clause, ...]" = ""
    is_mimetic: bool = False
    unit: str = ""

    @classmethod
    def of_wish(cls, wish: Wish) -> "Clause":
        if wish.is_exact:
            return cls(Wording.LEVEL, " ".join(f"{axis}={level:.2g}" for axis, level in wish.term.levels.items()))
        if wish.word.is_comparative and wish.is_relative and wish.degree > 0:
            return cls(Wording.THING, wish.word.text)
        if wish.is_held:
            wording = Wording.HELD
        elif wish.is_relative:
            wording = Wording.MORE if wish.degree > 0 else Wording.LESS
        elif wish.degree < 0:
            wording = Wording.NEGATED
        else:
            wording = (
                Wording.VERY if wish.degree > _STRONG else Wording.SLIGHTLY if wish.degree < _WEAK else Wording.THING
            )
        return cls(wording, wish.word.text if wish.term.is_mimetic else wish.term.name, wish.term.is_mimetic)

    @classmethod
    def of_limit(cls, attribute: str, low: float, high: float) -> "Clause":
        if math.isinf(high) or low <= 0:
            wording, value = (Wording.AT_LEAST, low) if math.isinf(high) else (Wording.AT_MOST, high)
            return cls(wording, f"{value:.4g}", unit=attribute)
        return cls(Wording.BETWEEN, "–".join(dict.fromkeys([f"{low:.4g}", f"{high:.4g}"])), unit=attribute)

    def text(self, language: str) -> str:
        texts = _texts()[language]
        word = (
            self.word + texts["units"].get(self.unit, "") if isinstance(self.word, str) else joined(self.word, language)
        )
        template = texts["clauses"][self.wording]
        return str(template.format(word=word, **({} if "{word}" in template else self._forms(word, texts))))

    def _forms(self, word: str, texts: dict[str, Any]) -> dict[str, str]:
        if not word or language_of(word) != "ja":
            return {"adverb": word, "noun": word}
        is_adjective = not self.is_mimetic and word.endswith("い") and tokenize(word)[-1].part == ADJECTIVE
        endings = texts["endings"]["adjective" if is_adjective else "mimetic" if self.is_mimetic else "other"]
        return {form: (word[:-1] if is_adjective else word) + ending for form, ending in endings.items()}


def joined(clauses: Iterable[Clause], language: str) -> str:
    return str(_texts()[language]["join"].join(clause.text(language) for clause in clauses))


def reason_text(reason: str, kind: str, language: str) -> str:
    texts = _texts()[language]
    return str(texts.get(f"reasons_of_{kind}", {}).get(reason) or texts["reasons"][reason])


def about_words(sentence: str, words: Iterable[str], language: str) -> str:
    """`sentence` is "not_found", "suggestion" or "alternative"."""
    texts = _texts()[language]
    return str(texts[sentence].format(word=texts["join"].join(words)))


@cache
def _texts() -> dict[str, Any]:
    return cached_file(paths.LEXICON / "replies.yaml", read_mapping)
