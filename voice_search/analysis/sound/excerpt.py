"""The part of a sound that the content model hears, and its spectrograms."""

from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from voice_search.analysis.sound.passages import RATE, Passages
from voice_search.analysis.sound.spectra import FRAME, TINY, bin_hertz, magnitudes

SECONDS = 2.3
_PASSAGES = 3
_LEAD_IN = 0.1  # a share of the energy of the loudest stretch
_STARTS_AT, _ENDS_AT = 0.05, 0.005  # shares of the peak


def main_part(path: Path) -> np.ndarray | None:
    """The loudest of the first few passages, past any quiet lead-in; or None for a silent file."""
    passage, length = max(islice(Passages(path), _PASSAGES), key=np.ptp, default=None), round(SECONDS * RATE)
    if passage is None or len(passage) <= length:
        return passage
    sums = np.cumsum(np.square(passage, dtype=float))
    energies = sums[length:] - sums[:-length]
    return passage if sums[length] > _LEAD_IN * energies.max() else passage[energies.argmax() :]


def trimmed(samples: np.ndarray, seconds: float = SECONDS) -> np.ndarray:
    """A few seconds from where the sound is under way, at full scale."""
    height = np.abs(samples)
    start = max(0, int((height > _STARTS_AT * height.max()).argmax()) - RATE // 100)
    height = height[start : start + round(seconds * RATE)]
    length = len(height) - (height > _ENDS_AT * height.max())[::-1].argmax()
    return samples[start : start + length] / height.max()


def spectrograms(samples: np.ndarray) -> dict[str, np.ndarray]:
    """For each network, bands of shape (frames, bands), scaled as in its training. A little silence follows."""
    whisper = np.log10(_padded(magnitudes(samples, FRAME) ** 2 @ _whisper_filters(), 2, 6) * 1000 + 1e-10)
    aisfx = _padded(magnitudes(samples, 2 * FRAME) ** 2 @ _aisfx_filters(), 8, 1)
    return {
        "aisfx": np.log10(1 + 3e8 * aisfx) / 9.46,
        "whisper": np.maximum(whisper, whisper.max() - 8) / 4 + 1,
    }


@cache
def _aisfx_filters() -> np.ndarray:
    """The lower 80 of its 96 mel bands, which reach 22 kHz."""
    return _triangles(np.log1p(bin_hertz(2 * FRAME) / 700) / np.log1p(22050 / 700) * 97, 80)


@cache
def _whisper_filters() -> np.ndarray:
    """Slaney's mel scale, even below 1 kHz, up to 8 kHz."""
    kilohertz = bin_hertz(FRAME) / 1000
    mels = 15 * np.minimum(kilohertz, 1) + 27 * np.log(np.maximum(kilohertz, 1)) / np.log(6.4)
    return _triangles(mels / 45.25 * 81, 80)


def _triangles(places: np.ndarray, bands: int) -> np.ndarray:
    """Shape (bins, bands), where each bin has a place among the bands, from 1. A band is its bins' mean."""
    filters = np.maximum(0, 1 - np.abs(places[:, None] - np.arange(1, bands + 1)))
    return (filters / np.maximum(filters.sum(axis=0), TINY)).astype(np.float32)


def _padded(bands: np.ndarray, multiple: int, least: int) -> np.ndarray:
    padded = np.zeros((-(-(len(bands) + least) // multiple) * multiple, bands.shape[1]), np.float32)
    padded[: len(bands)] = bands
    return padded
