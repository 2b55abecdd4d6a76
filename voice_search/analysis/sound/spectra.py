"""Short-time spectra, and the ear's bands to sum them into."""

from functools import cache

import numpy as np

from voice_search.analysis.sound.passages import RATE

FRAME = 512
FRAMES_A_SECOND = RATE / (FRAME // 2)
BANDS = 28
# Loudness grows as this power of intensity (Stevens).
LOUDNESS_EXPONENT = 0.3
TINY = 1e-12


def _erb_number(hertz: np.ndarray | float) -> np.ndarray:
    return 21.4 * np.log10(1 + hertz / 229)


_CENTRES = np.linspace(_erb_number(50), _erb_number(8500), BANDS)
BAND_HERTZ = 229 * (10 ** (_CENTRES / 21.4) - 1)


def magnitudes(samples: np.ndarray, frame: int) -> np.ndarray:
    """Spectra of half-overlapping frames, shape (frames, bins). The first is centred on the first sample."""
    hop = frame // 2
    count = len(samples) // hop + 2
    padded = np.zeros((count + 1) * hop, np.float32)
    padded[hop : hop + len(samples)] = samples
    frames: np.ndarray = np.ndarray((count, frame), np.float32, padded.data, strides=(4 * hop, 4))
    # With this norm NumPy stays in float32, which is four times quicker.
    return np.abs(np.fft.rfft(frames * _window(frame), norm="forward"))


def bin_hertz(frame: int) -> np.ndarray:
    return np.fft.rfftfreq(frame, 1 / RATE)


@cache
def band_filters(frame: int) -> np.ndarray:
    """Triangles of shape (bins, bands), evenly spaced along the cochlea. The last takes all above it."""
    place = np.minimum(_erb_number(bin_hertz(frame)), _CENTRES[-1])
    distance = np.abs(place[:, None] - _CENTRES) / (_CENTRES[1] - _CENTRES[0])
    return np.maximum(0, 1 - distance).astype(np.float32)


@cache
def _window(frame: int) -> np.ndarray:
    return np.hanning(frame + 1)[:-1].astype(np.float32)
