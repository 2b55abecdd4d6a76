"""The scale on which a sheet's column is rated, as its heading or `--scale` states it."""

import re
from typing import NamedTuple

from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.formats.sheets import plain, read_number

_NUMBER = r"[+−-]?\d{1,9}(?:\.\d+)?"
_RANGE = rf"(?<![\d.])({_NUMBER}) ?(?:\.{{2,3}}|[-‐–—−~〜ー:→]|to|から) ?({_NUMBER})"
_POINTS = r"(\d{1,3})[ -]?(?:段階|件法|points?|pts?|steps?)"
_MARKS = r"(?:/|out of) ?(\d{1,4})\b|(\d{1,4})点満点"
_EITHER_WAY = r"(?:±|\+/-) ?(\d{1,9})"
_ANCHOR = rf"({_NUMBER}) ?[=:] ?([^\W\d_][^\d,;、~〜/→()\[\]】]*)"
# A note in brackets, or a bare scale, at the end of a heading.
_NOTE = re.compile(rf"[(\[【].*[)\]】]$|(?:{_RANGE}|{_POINTS}|{_MARKS}|{_EITHER_WAY})(?: scale|評価|尺度)?$")


class Scale(NamedTuple):
    low: float
    high: float

    def level(self, number: float) -> float | None:
        """The number's place on 1 to 5, or None if it lies outside."""
        if not self.low <= number <= self.high:
            return None
        return round(LOWEST + (HIGHEST - LOWEST) * (number - self.low) / (self.high - self.low), 12)


class Heading(NamedTuple):
    """`ends` are the words that it gives to the lowest and highest number, as in "(1 = dark, 7 = bright)"."""

    name: str
    scale: Scale | None = None
    ends: tuple[str, str] = ("", "")


def read_scale(text: str) -> Scale:
    """The option's "LOW:HIGH"."""
    match = re.fullmatch(_RANGE, plain(text))
    if not match or (low := _number(match[1])) >= (high := _number(match[2])):
        raise InputError(
            f"“{text[:40]}” is not a scale. Give its low and high ends, as in --scale=1:7 or --scale=-3:3."
        )
    return Scale(low, high)


def read_heading(heading: str) -> Heading:
    """Split a `plain` heading such as "bright (1-7)"."""
    if not (found := _NOTE.search(heading[:500])):
        return Heading(heading)
    name, note = heading[: found.start()].rstrip(" _:"), found[0]
    anchors = sorted((_number(number), word.strip(" .-–")) for number, word in re.findall(_ANCHOR, note))
    ends = (anchors[0][1], anchors[-1][1]) if len(anchors) > 1 else ("", "")
    stated = _stated_ends(note) or [number for number, _ in anchors]
    # Scales start at 1 or below, which dates and the like do not.
    is_scale = len(set(stated)) > 1 and min(stated) <= 1
    return Heading(name, Scale(min(stated), max(stated)) if is_scale else None, ends)


def _stated_ends(note: str) -> list[float]:
    if match := re.search(_RANGE, note):
        return [_number(match[1]), _number(match[2])]
    if match := re.search(_EITHER_WAY, note):
        return [-_number(match[1]), _number(match[1])]
    if match := re.search(_POINTS, note):
        return [1, _number(match[1])]
    if match := re.search(_MARKS, note):
        # Marks out of 10 or 100 start at 0, and out of 5 or 7 at 1.
        top = _number(match[1] or match[2])
        return [0 if top >= 10 else 1, top]
    return []


def _number(text: str) -> float:
    return read_number(text) or 0.0
