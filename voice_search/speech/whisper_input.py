"""What Whisper's encoder is given: a log-mel spectrogram only as long as the utterance needs."""

from functools import cache

import numpy as np

from voice_search.speech.recogniser import RATE

FRAMES_A_POSITION = 2
_WINDOW, _HOP = 400, 160
_PEAK = 0.5
_LEAD_SECONDS = 0.1
_SILENT_MEL = -0.5


def encoder_input(samples: np.ndarray, seconds: float, *, registers: int = 0, bands: int = 80) -> np.ndarray:
    """A spectrogram of shape (bands, frames) that lasts `seconds`, after blank frames for the registers."""
    window = np.zeros(int(seconds * RATE) // (_HOP * FRAMES_A_POSITION) * _HOP * FRAMES_A_POSITION, np.float32)
    lead = int(_LEAD_SECONDS * RATE)
    speech = samples[: len(window) - lead]
    window[lead : lead + len(speech)] = speech * (_PEAK / max(float(np.abs(speech).max(initial=0)), 1e-9))
    blank = np.full((bands, registers * FRAMES_A_POSITION), _SILENT_MEL, np.float32)
    return np.concatenate([blank, _log_mel(window, bands)], axis=1)


def _log_mel(samples: np.ndarray, bands: int) -> np.ndarray:
    padded = np.pad(samples, _WINDOW // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))) ** 2
    # einsum, because BLAS threads would go on spinning while the recogniser needs the cores.
    decades = np.log10(np.maximum(np.einsum("bf,tf->bt", _mel_filters(bands), power), 1e-10))
    return ((np.maximum(decades, decades.max() - 8) + 4) / 4).astype(np.float32)


@cache
def _mel_filters(bands: int) -> np.ndarray:
    """Slaney's filters: evenly spaced up to 1 kHz (15 mels), logarithmic above, each of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = np.array([np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(bands)])
    return (triangles * (2 / (edges[2:] - edges[:-2]))[:, None]).astype(np.float32)
