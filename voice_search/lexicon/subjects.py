"""Groups of synonyms for what a thing is or is for, in both languages."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from voice_search.errors import InputError
from voice_search.lexicon.axes import words_in
from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.terms import key_of, language_of
from voice_search.lexicon.tokenizer import normalise, reading_of

# A shorter reading would be mistaken for grammar or for another word.
_SHORTEST_READING = 3


@cache
def _shared(groups: tuple[str, ...]) -> tuple[str, ...]:
    """One object for all the words that are in the same groups, which loads sooner."""
    return groups


@dataclass
class Subjects:
    """Words are held as `key_of` them. A group is known by its name in the file."""

    members: dict[str, list[str]] = field(default_factory=dict)
    kinds: dict[str, list[str]] = field(default_factory=dict)
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)
    readings: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)

    def add(self, entries: dict[str, Any], source: Path) -> None:
        """An entry for a group that is already there extends it."""
        for name, entry in entries.items():
            parts = entry if isinstance(entry, dict) else {"words": entry}
            if not set(parts) <= {"words", "kinds"} or not all(map(words_in, parts.values())):
                raise InputError(f"{source}, subject {name}: expected a list of synonyms, as in [星, スター].")
            self.kinds.setdefault(name, []).extend(words_in(parts.get("kinds")))
            for word in (name, *words_in(parts.get("words"))):
                self._add_word(word, name)
        for name in entries:
            if missing := [kind for kind in self.kinds[name] if kind not in self.members]:
                raise InputError(f"{source}, subject {name}: there is no group named {missing[0]}.")

    def find(self, key: str) -> str | None:
        """The listed word with this key, or with this reading if the key is kana."""
        return key if key in self.groups else self.readings.get(key)

    def synonyms(self, key: str) -> list[str]:
        """Every word that a file meant by this word may be named with."""
        groups = self.groups.get(key, ())
        narrower = [kind for group in groups for kind in self.kinds[group]]
        return [word for group in (*groups, *narrower) for word in self.members[group]]

    def _add_word(self, word: str, group: str) -> None:
        key = key_of(word)
        self.members.setdefault(group, []).append(key)
        self.groups[key] = _shared((*self.groups.get(key, ()), group))
        self.spellings.setdefault(key, word)
        if language_of(word) == "ja" and not is_kana(key):
            reading = reading_of(normalise(word))
            if len(reading) >= _SHORTEST_READING:
                self.readings.setdefault(reading, key)
