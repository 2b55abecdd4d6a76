"""The words of a query that are neither impressions nor subjects, as lexicon/phrases lists them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from voice_search.errors import InputError
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.roles import Command, Quantity, Role
from voice_search.lexicon.terms import key_of, language_of
from voice_search.lexicon.tokenizer import reading_of

LANGUAGES = ("en", "ja")

Name = TypeVar("Name", bound=StrEnum)


_WORD_LISTS = (
    "reactions", "rejections", "flavours", "afresh", "pointers", "qualifiers",
    "purposes", "before_purpose", "after_purpose",
)  # fmt: skip


class Unit(NamedTuple):
    """`size` is in the attribute's own unit. "About" an amount allows the factor `leeway` either way."""

    attribute: str
    size: float
    leeway: float


@dataclass(eq=False)
class Phrases:
    """Both languages together. Keys are `key_of` a phrase. `quantities` are (what it gives, language, pattern)."""

    roles: dict[str, tuple[Role, float]] = field(default_factory=dict)
    commands: dict[str, Command] = field(default_factory=dict)
    hints: dict[str, Command] = field(default_factory=dict)
    command_texts: list[str] = field(default_factory=list)
    kinds: dict[str, str] = field(default_factory=dict)
    quantities: list[tuple[Quantity, str, str]] = field(default_factory=list)
    units: dict[str, Unit] = field(default_factory=dict)
    numerals: dict[str, float] = field(default_factory=dict)
    points: list[str] = field(default_factory=list)
    before_example: list[str] = field(default_factory=list)
    after_example: list[str] = field(default_factory=list)
    spelled_apart: set[str] = field(default_factory=set)
    magnitudes: dict[str, int] = field(default_factory=dict)
    reactions: set[str] = field(default_factory=set)
    purposes: set[str] = field(default_factory=set)
    before_purpose: set[str] = field(default_factory=set)
    after_purpose: set[str] = field(default_factory=set)
    qualifiers: set[str] = field(default_factory=set)
    qualities: dict[str, str] = field(default_factory=dict)
    afresh: set[str] = field(default_factory=set)
    rejections: set[str] = field(default_factory=set)
    flavours: set[str] = field(default_factory=set)
    pointers: set[str] = field(default_factory=set)
    not_mimetic: set[str] = field(default_factory=set)
    not_derived: set[str] = field(default_factory=set)


def read_phrases(folder: Path) -> Phrases:
    phrases = Phrases()
    for attribute, entry in read_mapping(folder / "units.yaml").items():
        for unit, size in entry["units"].items():
            phrases.units[unit] = Unit(attribute, float(size), float(entry["about"]))
    for path in (folder / f"{language}.yaml" for language in LANGUAGES):
        sections = read_mapping(path)
        _add_commands(phrases, sections.pop("commands"), path)
        for name, words in sections.pop("hints").items():
            phrases.hints |= dict.fromkeys(map(key_of, words), _named(Command, name, path))
        _add_quantities(phrases, sections, path)
        for kind, words in sections.pop("kinds").items():
            phrases.kinds |= dict.fromkeys(map(key_of, words), kind)
        phrases.before_example += sections.pop("before_example", [])
        phrases.after_example += sections.pop("after_example", [])
        phrases.magnitudes |= {word: int(sign) for word, sign in sections.pop("magnitudes").items()}
        phrases.qualities |= {key_of(noun): term for noun, term in sections.pop("qualities").items()}
        for name in _WORD_LISTS:
            getattr(phrases, name).update(map(key_of, sections.pop(name, [])))
        phrases.not_mimetic |= set(sections.pop("not_mimetic", []))
        phrases.not_derived |= set(sections.pop("not_derived", []))
        for section, words in sections.items():
            role = _named(Role, section, path)
            for word, value in (words if isinstance(words, dict) else dict.fromkeys(words, 1)).items():
                phrases.roles.setdefault(key_of(word), (role, float(value)))
                phrases.spelled_apart |= {key_of(word)} if " " in word else set()
    for key in phrases.kinds:
        phrases.roles.setdefault(key, (Role.GENERIC, 1.0))
    return phrases


def alternatives(words: Iterable[str]) -> str:
    return "|".join(re.escape(word) for word in sorted(words, key=len, reverse=True))


def _named(names: type[Name], section: str, path: Path) -> Name:
    try:
        return names(section)
    except ValueError:
        raise InputError(f"{path}: {section} is not a {names.__name__.lower()}.") from None


def _add_commands(phrases: Phrases, sections: dict[str, list[str]], path: Path) -> None:
    for section, texts in sections.items():
        command = _named(Command, section, path)
        phrases.command_texts += texts
        for text in texts:
            phrases.commands[key_of(text)] = command
            if language_of(text) == "ja":
                phrases.commands.setdefault(reading_of(text), command)
                phrases.commands.setdefault(key_of(text).replace("一", "1"), command)


def _add_quantities(phrases: Phrases, sections: dict[str, Any], path: Path) -> None:
    numerals, points = sections.pop("numerals"), sections.pop("points")
    phrases.numerals |= {numeral: float(value) for numeral, value in numerals.items()}
    phrases.points += points
    # Several numerals make one number: 二十四, twenty-four.
    whole = rf"(?<![\d.])\d{{1,6}}(?:,\d{{3}})?|(?:(?:{alternatives(numerals)})[ -]?){{1,5}}(?<![ -])"
    digits = rf"\d{{1,6}}|(?:(?:{alternatives(numerals)}) ?){{1,3}}(?<! )"
    number = rf"(?:(?:{whole}) ?)?(?:{alternatives(points)}) ?(?:{digits})|(?<![\d.])\d{{0,6}}\.\d{{1,6}}|{whole}"
    parts = {
        "{amount}": r"(?:(?P<width>\d{1,6}) ?[x×*] ?(?P<height>\d{1,6})(?: ?{unit})?|{n}[ -]?(?P<unit>{unit}))",
        "{n}": f"(?P<n>{number})",
        "{from}": f"(?P<from>{number})",
        "{unit}": f"(?:{alternatives(phrases.units)})",
    }
    for section, patterns in sections.pop("quantities").items():
        quantity = _named(Quantity, section, path)
        parts["{n}"] = f"(?P<n>{whole if quantity is Quantity.NUMBER else number})"
        for pattern in patterns:
            for name, part in parts.items():
                pattern = pattern.replace(name, part)
            phrases.quantities.append((quantity, path.stem, pattern))
    phrases.quantities.sort(key=lambda entry: list(Quantity).index(entry[0]))
