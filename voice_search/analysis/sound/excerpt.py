"""The part of a sound that the content model hears, and its spectrogram."""

from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from voice_search.analysis.sound.passages import RATE, Passages
from voice_search.analysis.sound.spectra import bin_hertz, magnitudes

SECONDS = 2.3
# The network was first trained on 96 bands up to 22 kHz, 43 frames a second. These are the lower 80.
MEL_BANDS = 80
_FRAME = 1024
_PASSAGES = 3
_STARTS_AT, _ENDS_AT = 0.05, 0.005  # shares of the peak


def excerpt(path: Path) -> np.ndarray:
    """A few seconds from where the sound is under way, or none of a silent file."""
    passage = max(islice(Passages(path), _PASSAGES), key=np.ptp, default=None)
    return np.zeros(0, np.float32) if passage is None else trimmed(passage)


def trimmed(samples: np.ndarray, seconds: float = SECONDS) -> np.ndarray:
    height = np.abs(samples)
    start = max(0, int((height > _STARTS_AT * height.max()).argmax()) - RATE // 100)
    height = height[start : start + round(seconds * RATE)]
    length = len(height) - (height > _ENDS_AT * height.max())[::-1].argmax()
    return samples[start : start + length] / height.max()


def mel_power(samples: np.ndarray) -> np.ndarray:
    """Shape (frames, bands)."""
    return magnitudes(samples, _FRAME) ** 2 @ _mel_filters()


def compressed(power: np.ndarray) -> np.ndarray:
    """Roughly from 0 to 1, as the network was first trained."""
    return np.log10(1 + power * np.float32(1e10)) / np.float32(9.46)


@cache
def _mel_filters() -> np.ndarray:
    place = np.log1p(bin_hertz(_FRAME) / 700) / np.log1p(22050 / 700) * 97
    filters = np.maximum(0, 1 - np.abs(place[:, None] - np.arange(1, MEL_BANDS + 1)))
    return (filters / np.maximum(filters.sum(axis=0), 1e-9)).astype(np.float32)
