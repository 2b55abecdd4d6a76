"""The user's own lexicon file: their words, and under `axes:` and `subjects:` their axes and synonyms."""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from voice_search import paths
from voice_search.errors import InputError
from voice_search.formats.yaml_files import as_ascii_syntax, parse_mapping
from voice_search.text import fold

SECTIONS = ("axes", "subjects")
COMMENT = re.compile(r"(?<!\S)#.*")

# Up to and with the sign, which may be full-width too.
_BEFORE_COMMENT = re.compile(r"(?m)^.*?(?:(?<!\S)[#＃]|$)")
_COLON_BEFORE_VALUE = re.compile(r":(?=[\d{\[])")


class OwnWords(NamedTuple):
    terms: dict[str, Any]
    axes: dict[str, Any]
    subjects: dict[str, Any]


def own_words_path() -> Path:
    return _words_in(paths.home())


@lru_cache(maxsize=1)
def _words_in(home: Path) -> Path:
    return home / "words.yaml"


def own_words_text() -> str:
    """The file's text, or nothing while the user has no such file."""
    path = own_words_path()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a folder that we may not read)
        return ""
    status = path.stat()
    return _read(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=1)
def _read(path: Path, version: tuple[int, ...]) -> str:
    from voice_search.formats.text_files import read_text  # most users have no such file

    return read_text(path)


def in_yaml_syntax(text: str) -> str:
    """Mend `soft:5` and full-width typing. Lines keep their numbers, and comments their wording."""
    return _BEFORE_COMMENT.sub(lambda code: _COLON_BEFORE_VALUE.sub(": ", as_ascii_syntax(code[0])), text)


@lru_cache(maxsize=2)
def parse_own_words(text: str) -> OwnWords:
    entries = parse_mapping(in_yaml_syntax(text), own_words_path())
    names: dict[str, str] = {}
    for name in entries:
        if names.setdefault(fold(name), name) != name:
            raise InputError(f"{own_words_path()}, entry {name}: this is {names[fold(name)]} again. Keep one.")
    axes, subjects = (entries.pop(names.get(section, section), None) or {} for section in SECTIONS)
    if isinstance(axes, list) and all(isinstance(name, str) for name in axes):
        axes = {name: {} for name in axes}
    for section, value in zip(SECTIONS, (axes, subjects), strict=True):
        if not isinstance(value, dict):
            raise InputError(f"{own_words_path()}, entry {section}: expected indented `name: value` lines.")
    return OwnWords(entries, axes, subjects)
