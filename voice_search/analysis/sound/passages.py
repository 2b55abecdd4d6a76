"""A sound file as mono passages at one rate, so that neither its format nor its length matters."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from voice_search.analysis.sound.recording import Recording
from voice_search.formats.audio import read_blocks
from voice_search.formats.samples import Block, mono, resampled

RATE = 22050
PASSAGE_SAMPLES = 10 * RATE
# Below 16-bit dither.
SILENCE = 1e-4


class Passages:
    """Iterates over the audible passages of up to ten seconds. Afterwards `recording` tells of the whole file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.recording = Recording()

    def __iter__(self) -> Iterator[np.ndarray]:
        pending = np.empty(0, np.float32)
        for samples in resampled(self._mono_blocks(), RATE):
            pending = _from_first_sound(np.concatenate([pending, samples]))
            while len(pending) >= PASSAGE_SAMPLES:
                yield pending[:PASSAGE_SAMPLES]
                pending = _from_first_sound(pending[PASSAGE_SAMPLES:])
        if len(pending):
            yield pending

    def _mono_blocks(self) -> Iterator[Block]:
        for samples, rate in read_blocks(self.path):
            if not self.recording.frames:
                # Room for the filter to ring before a click on the very first sample.
                yield np.zeros(rate // 50, np.float32), rate
            mixed = _without_offset(mono(samples))
            self.recording.add(samples, mixed, rate)
            yield mixed, rate
        if self.recording.frames:
            yield np.zeros(64, np.float32), rate


def _without_offset(samples: np.ndarray) -> np.ndarray:
    """Remove DC that most of the block agrees on. A plain mean would be misled by one lopsided click."""
    if len(samples) < 9 * 32:
        return samples
    means = samples[: len(samples) // 9 * 9].reshape(9, -1).mean(axis=1)
    low, offset, high = np.sort(means)[2:7:2]
    return samples - offset if high - low < abs(offset) else samples


def _from_first_sound(samples: np.ndarray) -> np.ndarray:
    audible = np.abs(samples) > SILENCE
    return samples[audible.argmax() :] if audible.any() else samples[:0]
