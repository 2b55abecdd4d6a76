"""The words of a query that are neither impressions nor subjects, as lexicon/phrases lists them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from voice_search import paths
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.terms import key_of, language_of
from voice_search.lexicon.tokenizer import reading_of


@dataclass
class Phrases:
    """Both languages together. Keys are `key_of` a phrase."""

    roles: dict[str, tuple[str, float]] = field(default_factory=dict)
    commands: dict[str, str] = field(default_factory=dict)
    command_texts: list[str] = field(default_factory=list)
    quantities: list[tuple[str, str]] = field(default_factory=list)
    units: dict[str, float] = field(default_factory=dict)
    numerals: dict[str, float] = field(default_factory=dict)
    not_mimetic: set[str] = field(default_factory=set)
    not_derived: set[str] = field(default_factory=set)


def read_phrases() -> Phrases:
    phrases = Phrases()
    for path in sorted((paths.LEXICON / "phrases").glob("*.yaml")):
        sections = read_mapping(path)
        for action, texts in sections.pop("commands").items():
            phrases.command_texts += texts
            for text in texts:
                phrases.commands[key_of(text)] = action
                if language_of(text) == "ja":
                    phrases.commands.setdefault(reading_of(text), action)
        units, numerals = sections.pop("units"), sections.pop("numerals")
        phrases.units |= {unit: float(seconds) for unit, seconds in units.items()}
        phrases.numerals |= {numeral: float(value) for numeral, value in numerals.items()}
        for role, patterns in sections.pop("quantities").items():
            phrases.quantities += [(role, _filled_in(pattern, units, numerals)) for pattern in patterns]
        phrases.not_mimetic |= set(sections.pop("not_mimetic", []))
        phrases.not_derived |= set(sections.pop("not_derived", []))
        for role, words in sections.items():
            for word, value in (words if isinstance(words, dict) else dict.fromkeys(words, 1)).items():
                phrases.roles.setdefault(key_of(word), (role, float(value)))
    return phrases


def alternatives(words: Iterable[str]) -> str:
    return "|".join(re.escape(word) for word in sorted(words, key=len, reverse=True))


def _filled_in(pattern: str, units: dict[str, object], numerals: dict[str, object]) -> str:
    numeral = f"(?:{alternatives(numerals)})"
    # Up to three numerals make one number: 二十四, twenty-four.
    number = rf"(?P<n>(?<![\d.])\d{{1,6}}(?:\.\d{{1,6}})?|{numeral}(?:[ -]?{numeral}){{0,2}})"
    return pattern.replace("{n}", number).replace("{unit}", f"(?P<unit>{alternatives(units)})")
