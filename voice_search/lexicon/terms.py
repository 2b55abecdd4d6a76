"""A term of the lexicon, and its entry in a YAML file."""

import math
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from voice_search.engine.distributions import EVEN, HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.lexicon.axes import words_in
from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.tokenizer import normalise, reading_of
from voice_search.text import fold

MAX_WORD_LENGTH = 60
MAX_GLOSS_LENGTH = 200

_FULL_LEAN, _CURVE = 1.8, 0.6
_WITHOUT_JOINS = str.maketrans("", "", " _-")
_LENGTHS = {"short": -1, "long": 1}


class Term(NamedTuple):
    """An impression word. The first of its `levels` is its main meaning.

    It asks for more (1) or less (-1) of its `attributes`, and may then have no levels. Its `gloss` describes what it
    looks like, in English. An estimated term names the listed words that its levels were `taken_from`.
    """

    name: str
    reading: str
    levels: dict[str, float]
    is_mimetic: bool = False
    also: tuple[str, ...] = ()
    attributes: dict[str, int] = {}  # noqa: RUF012 (never changed)
    gloss: str | None = None
    taken_from: tuple[str, ...] = ()

    def __reduce__(self) -> tuple:
        """Every command loads thousands of these, and this way without running any Python."""
        return tuple.__new__, (Term, tuple(self))

    @property
    def language(self) -> str:
        return language_of(self.name)

    @property
    def source(self) -> str:
        return "estimated" if self.taken_from else "lexicon"


def language_of(text: str) -> str:
    return "ja" if any("\u3005" <= letter <= "\u9fff" for letter in text) else "en"


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """How a word is looked up: folded, and the same with or without spaces and hyphens."""
    return fold(normalise(text)).translate(_WITHOUT_JOINS)


def term_from(name: str, entry: Any, axis_names: dict[str, str], source: Path) -> Term:
    """Check an entry. `axis_names` maps every folded name of an axis to the axis."""

    def error(problem: str) -> InputError:
        return InputError(f"{source}, entry {name[:MAX_WORD_LENGTH]}: {problem}")

    if not re.search(r"\w", key_of(name)) or len(name) > MAX_WORD_LENGTH:
        raise error(f"a word needs letters, and at most {MAX_WORD_LENGTH} of them.")
    if not isinstance(entry, dict):
        raise error("expected axes and levels, as in {soft: 5, warm: 4}.")
    fields = {fold(field): value for field, value in entry.items()}
    reading = fields.pop("reading", None)
    if reading is not None and not (isinstance(reading, str) and is_kana(fold(reading))):
        raise error("`reading` must be kana.")
    also = fields.pop("also", [])
    if also and not (words_in(also) and all(map(normalise, words_in(also)))):
        raise error("`also` must be a list of words.")
    length = fields.pop("length", None)
    if length is not None and str(length) not in _LENGTHS:
        raise error("`length` must be short or long.")
    gloss = fields.pop("gloss", None)
    if gloss is not None and not (isinstance(gloss, str) and 0 < len(gloss.strip()) <= MAX_GLOSS_LENGTH):
        raise error(f"`gloss` must be a few words, of at most {MAX_GLOSS_LENGTH} characters.")
    levels = {}
    for axis, value in fields.items():
        if axis not in axis_names:
            known = ", ".join(dict.fromkeys(axis_names.values()))
            raise error(f"{axis} is not an axis. Use one of {known}, or declare your own under `axes:`.")
        if axis_names[axis] in levels:
            raise error(f"{axis_names[axis]} is given twice.")
        levels[axis_names[axis]] = _number(value)
        if not LOWEST <= levels[axis_names[axis]] <= HIGHEST:
            raise error(f"the level of {axis} must be a number from 1 to 5, not '{value}'.")
    if not (levels or length or gloss):
        raise error("give a level on at least one axis, as in {soft: 5}.")
    attributes = {"seconds": _LENGTHS[length]} if length else {}
    return Term(name, reading_for(name, reading), levels, also=words_in(also), attributes=attributes, gloss=gloss)


def stretched(level: float) -> float:
    """A shipped level, moved further from 3 if it is mild. Items are rated over the whole scale, so mild levels in a
    query would favour bland items. The curve keeps each axis's order of words.
    """
    distance = abs(level - EVEN)
    if distance >= _FULL_LEAN:
        return level
    return round(EVEN + math.copysign(_FULL_LEAN * (distance / _FULL_LEAN) ** _CURVE, level - EVEN), 1)


def reading_for(name: str, given: str | None = None) -> str:
    if language_of(name) == "en":
        return name.lower()
    if given or is_kana(key_of(name)):
        return key_of(given or name)
    return reading_of(normalise(name))


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        return math.nan
