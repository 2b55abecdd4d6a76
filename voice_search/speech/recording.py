"""A recorded utterance, as the microphone would have delivered it."""

from pathlib import Path

import numpy as np
import soxr

from voice_search.errors import InputError
from voice_search.formats.audio import read_blocks
from voice_search.speech.recogniser import RATE

MAX_RECORDING_SECONDS = 300

_PEAK = 0.5


def read_recording(path: Path) -> np.ndarray:
    """Mono at `RATE`, at an even loudness."""
    parts, resampler, seconds = [], None, 0.0
    for block, rate in read_blocks(path):
        if (seconds := seconds + len(block) / rate) > MAX_RECORDING_SECONDS:
            raise InputError(f"{path} is longer than {MAX_RECORDING_SECONDS} seconds. Cut it down to the query.")
        resampler = resampler or soxr.ResampleStream(rate, RATE, 1)
        parts.append(resampler.resample_chunk(mono(block)))
    if resampler is None:
        return np.zeros(0, np.float32)
    samples = np.concatenate([*parts, resampler.resample_chunk(np.zeros(0, np.float32), last=True)])
    if len(samples):
        samples -= samples.mean()
    return samples * np.float32(_PEAK / max(float(np.abs(samples).max(initial=0)), 1e-6))


def mono(block: np.ndarray) -> np.ndarray:
    """The mean of the channels, with any that is wired the other way round turned back."""
    loudest = block[:, np.square(block).sum(axis=0).argmax()]
    is_inverted = np.einsum("t,tc->c", loudest, block) < -0.5 * np.square(loudest).sum()
    return np.where(is_inverted, -block, block).mean(axis=1)
