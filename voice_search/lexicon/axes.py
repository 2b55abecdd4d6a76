"""The axes and their names: the shipped ones, then the user's own."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from voice_search import paths
from voice_search.errors import InputError
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon.own_words import own_words_path, own_words_text, parse_own_words
from voice_search.text import fold


@dataclass(frozen=True)
class Axis:
    """`kinds` is empty for an axis of the user's own, which only ratings give to items."""

    name: str
    kinds: tuple[str, ...]
    ja: str
    en: str
    less: tuple[str, ...]
    also: tuple[str, ...]

    @classmethod
    def named(cls, name: str) -> "Axis":
        """One that only a sheet's heading names."""
        return cls(name, (), name, name, (), ())

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.ja, self.en, *self.also)


def load_axes() -> dict[str, Axis]:
    return axes_with(own_words_text())


def axes_of(kind: str) -> tuple[str, ...]:
    """The shipped axes of "sounds" or "pictures"."""
    return tuple(name for name, axis in _shipped_axes().items() if kind in axis.kinds)


def names_of(axes: dict[str, Axis]) -> dict[str, str]:
    """Every folded name of every axis, with the axis that it names."""
    return {fold(name): axis.name for axis in axes.values() for name in axis.names}


@lru_cache(maxsize=2)
def axes_with(own_text: str) -> dict[str, Axis]:
    """The shipped axes and those that this text of the user's file declares."""
    axes = dict(_shipped_axes())
    for name, entry in parse_own_words(own_text).axes.items():
        axis = _axis(name, entry or {}, own_words_path(), kinds=())
        taken = names_of(axes)
        if clash := next((word for word in axis.names if fold(word) in taken), None):
            raise InputError(f"{own_words_path()}, axis {name}: {clash} already names {taken[fold(clash)]}.")
        axes[name] = axis
    return axes


@cache
def _shipped_axes() -> dict[str, Axis]:
    path = paths.LEXICON / "axes.yaml"
    entries = read_mapping(path).items()
    return {name: _axis(name, entry, path, kinds=tuple(entry.pop("kinds"))) for name, entry in entries}


def _axis(name: str, entry: Any, source: Path, kinds: tuple[str, ...]) -> Axis:
    is_valid = isinstance(entry, dict) and set(entry) <= {"ja", "en", "less", "also"}
    if not is_valid or not name.strip() or not all(map(words_in, entry.values())):
        raise InputError(f"{source}, axis {name}: expected {{ja: word, en: word, less: [words]}}, or {{}}.")
    ja, en = (words_in(entry.get(language, name))[0] for language in ("ja", "en"))
    return Axis(name, kinds, ja, en, words_in(entry.get("less")), words_in(entry.get("also")))


def words_in(value: Any) -> tuple[str, ...]:
    """A word or a list of words as a tuple; empty for anything else."""
    words = value if isinstance(value, list) else [value]
    return tuple(words) if all(isinstance(word, str) and word.strip() for word in words) else ()
