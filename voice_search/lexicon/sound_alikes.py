"""Words that sound like a given one: an edit distance over sounds, for all candidates at once."""

import re
from functools import cache
from typing import Any

import numpy as np

from voice_search import paths
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon import kana

_LONGEST = 28
_CODES = 128


class SoundAlikes:
    """`costs` names a section of lexicon/phonemes.yaml."""

    def __init__(self, readings: list[str], costs: str) -> None:
        self._swaps, self._gaps = _cost_tables(costs)
        sounds = [_codes(reading) for reading in readings]
        self._lengths = np.array([len(sound) for sound in sounds], int)
        padded = b"".join(sound.ljust(_LONGEST, b"\0") for sound in sounds)
        self._sounds = np.frombuffer(padded, np.uint8).reshape(-1, _LONGEST).T

    def nearest(self, reading: str, count: int, within: float) -> list[tuple[int, float]]:
        """(position in `readings`, distance) of the closest, closest first."""
        query = _codes(reading)
        rows = np.flatnonzero(np.abs(self._lengths - len(query)) <= 2 + within)
        sounds = self._sounds[: self._lengths[rows].max(initial=0), rows]
        inserted = np.zeros((len(sounds) + 1, len(rows)), np.float32)
        np.cumsum(self._gaps[sounds], axis=0, out=inserted[1:])
        table = inserted
        for code in query:
            previous, table = table, table + self._gaps[code]
            np.minimum(table[1:], previous[:-1] + self._swaps[code][sounds], out=table[1:])
            table = np.minimum.accumulate(table - inserted, axis=0) + inserted
        distances = table[self._lengths[rows], np.arange(len(rows))].round(3)
        closest = np.argsort(distances, kind="stable")[:count]
        return [(int(rows[at]), float(distances[at])) for at in closest if distances[at] <= within]


def sounds_of(reading: str) -> str:
    if not reading.isascii():
        return kana.phonemes(reading)
    for spelling, sound in _phonemes()["english"]:
        reading = re.sub(spelling, sound, reading)
    return reading


def _codes(reading: str) -> bytes:
    return sounds_of(reading).encode("ascii", "replace")[:_LONGEST]


@cache
def _phonemes() -> dict[str, Any]:
    return read_mapping(paths.LEXICON / "phonemes.yaml")


def _cost_tables(name: str) -> tuple[np.ndarray, np.ndarray]:
    swaps, gaps = 1 - np.eye(_CODES, dtype=np.float32), np.ones(_CODES, np.float32)
    for cost, sounds in _phonemes()[name]["swaps"]:
        group = np.ix_(list(sounds.encode()), list(sounds.encode()))
        swaps[group] = np.minimum(swaps[group], float(cost))
    for cost, sounds in _phonemes()[name]["gaps"]:
        gaps[list(sounds.encode())] = float(cost)
    return swaps, gaps
