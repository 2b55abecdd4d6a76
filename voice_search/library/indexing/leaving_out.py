"""What a scan leaves out: the folders that programs make, and what the user's patterns name."""

import fnmatch
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voice_search.errors import InputError
from voice_search.formats.yaml_files import read_mapping


class _Rule(NamedTuple):
    named: re.Pattern[str]
    beside: list[re.Pattern[str]]


def is_program_folder(name: str, neighbours: Sequence[str]) -> bool:
    """Whether its name shows it, with the names of all else in its parent."""
    return any(
        rule.named.match(name) and all(any(map(sign.match, neighbours)) for sign in rule.beside) for rule in _rules()[0]
    )


def marks_program_folder(names: Iterable[str]) -> bool:
    """Whether the names of what a folder holds show that a program made it."""
    return not _rules()[1].isdisjoint(map(str.lower, names))


def matcher(patterns: Sequence[str], folder: Path) -> Callable[[str], bool]:
    """A test of paths below `folder` against gitignore patterns, in any letter case. A folder's path ends in "/"."""
    if not patterns:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(_as_gitignore(pattern, folder) for pattern in patterns)
    except (ValueError, re.error) as error:
        raise InputError(f"Cannot use the patterns {', '.join(patterns)}: {error}.") from error
    return lambda path: spec.match_file(_loose(path))


def _as_gitignore(pattern: str, folder: Path) -> str:
    """People also give Windows' separators and whole paths, and by #recycle they mean no comment."""
    text = re.sub(r"\\(?![\[\]!#])", "/", _loose(pattern.strip()))
    return re.sub(rf"^(\.|{re.escape(_loose(folder.as_posix()))})/", "/", re.sub("^#", r"\\#", text))


def _loose(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


@cache
def _rules() -> tuple[list[_Rule], frozenset[str]]:
    listed = read_mapping(Path(__file__).with_name("program_folders.yaml"))
    entries = [{"named": listed["named"], "beside": []}, *listed["in_projects"].values()]
    rules = [_Rule(_any_of(entry["named"]), [_any_of([sign]) for sign in entry["beside"]]) for entry in entries]
    return rules, frozenset(listed["holding"])


def _any_of(names: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, names)), re.IGNORECASE)
