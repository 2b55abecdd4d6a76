"""Errors in the page's language.

As with gettext, a message is written once, in English, where it is raised, and errors_ja.yaml is keyed by it. The
keys are matched in the finished text, so a message that is made of several, or comes from the store or from a worker
process, needs nothing more. What no key matches stays in English.
"""

import re
from functools import cache
from pathlib import Path

from voice_search.formats.yaml_files import read_mapping

CATALOGUE = Path(__file__).with_name("errors_ja.yaml")

_LONGEST = 2000


def translated(text: str, language: str) -> str:
    if language != "ja":
        return text
    text = text[:_LONGEST]
    for english, japanese in _entries():
        text = english.sub(japanese, text)
    return re.sub("。[. ]+", "。", text)


@cache
def _entries() -> list[tuple[re.Pattern[str], str]]:
    """In the file's order. {} is a blank in a key, and {1} the first blank in its translation."""
    return [
        (_pattern(key), re.sub(r"\{(\d)\}", r"\\g<\1>", japanese)) for key, japanese in read_mapping(CATALOGUE).items()
    ]


def _pattern(key: str) -> re.Pattern[str]:
    """A key's last full stop is never one inside a file's name."""
    return re.compile("(.+?)".join(map(re.escape, key.split("{}"))) + "(?=[ ）]|$)" * key.endswith("."))
