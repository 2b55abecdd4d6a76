"""A recorded utterance, as the microphone would have delivered it."""

from pathlib import Path

import numpy as np

from voice_search.errors import InputError
from voice_search.formats.audio import read_blocks
from voice_search.formats.samples import first_seconds, mono, resampled
from voice_search.speech.recogniser import RATE

MAX_RECORDING_SECONDS = 300

_PEAK = 0.5


def read_recording(path: Path) -> np.ndarray:
    """Mono at `RATE`, at an even loudness."""
    try:
        path.open("rb").close()
    except OSError as error:  # the user named this file, so here it is bad input
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    start = first_seconds(read_blocks(path), MAX_RECORDING_SECONDS + 1)
    parts = resampled(((mono(block), rate) for block, rate in start), RATE)
    samples = np.concatenate([np.zeros(0, np.float32), *parts])
    if len(samples) > MAX_RECORDING_SECONDS * RATE:
        raise InputError(f"{path} is longer than {MAX_RECORDING_SECONDS} seconds. Cut it down to the query.")
    if len(samples):
        samples -= samples.mean()
    return samples * np.float32(_PEAK / max(float(np.abs(samples).max(initial=0)), 1e-6))
