"""Measures of a passage that research ties to timbre and mood. docs/sounds.md lists their grounds."""

from math import log, log10, sqrt, tanh

import numpy as np

from voice_search.analysis.sound.harmony import harmony
from voice_search.analysis.sound.passages import RATE
from voice_search.analysis.sound.shape import shape
from voice_search.analysis.sound.spectra import (
    BAND_HERTZ,
    BANDS,
    FRAME,
    FRAMES_A_SECOND,
    LOUDNESS_EXPONENT,
    TINY,
    band_filters,
    magnitudes,
)

_ENVELOPE_STEP = 64  # 3 ms
# Power 60 dB under the loudest frame is not heard. This also hides a codec's noise.
_MASKED = 1e-6
# The `noisiness` of a clear note and of white noise.
_ALL_TONE, _ALL_NOISE = 0.1, 0.55
_SUMMED = np.full(17, 16 / 3 / 17, np.float32)  # 16/3 undoes the window and the one-sided spectrum

_PLACE = np.linspace(0, 1, BANDS, dtype=np.float32)
_OCTAVES = np.log2(BAND_HERTZ)
_BASS = BAND_HERTZ < 200
_BODY = (BAND_HERTZ > 150) & (BAND_HERTZ < 700)
_TREBLE = BAND_HERTZ > 2000

_RHYTHM_FRAME = 1024
_RHYTHM_HERTZ = np.fft.rfftfreq(_RHYTHM_FRAME, 1 / FRAMES_A_SECOND)
_QUICK = (_RHYTHM_HERTZ > 3) & (_RHYTHM_HERTZ < 10)
_BEAT_LAGS = slice(15, 130)  # 0.17 to 1.5 s


def measure(passage: np.ndarray) -> tuple[dict[str, float], dict[str, float]]:
    """(features, attributes) of mono samples that are not silent. Only `level` and `volume` depend on their gain."""
    height = np.abs(passage)
    peak = float(height.max())
    audible = height > peak / 100
    sounding = slice(audible.argmax(), len(audible) - audible[::-1].argmax())
    samples = passage[sounding] / peak

    spectra = magnitudes(samples, FRAME)
    power = spectra**2 @ band_filters(FRAME)
    frame_power = power.sum(axis=1)
    loudest = float(frame_power.max()) + TINY
    power /= loudest
    loudness = np.maximum((power + _MASKED) ** LOUDNESS_EXPONENT - _MASKED**LOUDNESS_EXPONENT, TINY)
    features = {
        "level": log10(loudest * peak**2),
        "crest": -log10(loudest),
        "length": log(min(np.sqrt(frame_power / loudest).sum() / FRAMES_A_SECOND + 0.01, 3)),
        "attack": _attack(height[sounding] / peak),
        **_balance(power.sum(axis=0)),
        **_timbre(loudness),
        **_motion(loudness),
        **harmony(samples),
    }
    tonal = min(1.0, max(0.0, (_ALL_NOISE - features["noisiness"]) / (_ALL_NOISE - _ALL_TONE)))
    attributes = {
        "pitch": 2 ** features["register"],
        "tonal": tonal,
        "volume": _volume(frame_power) + 20 * log10(peak),
        **shape(spectra, power, tonal),
    }
    return _floats(features), _floats(attributes)


def _floats(numbers: dict[str, float]) -> dict[str, float]:
    return {name: float(value) for name, value in numbers.items()}


def _volume(frame_power: np.ndarray) -> float:
    """Decibels of the loudest fifth of a second, over which the ear sums. A full-scale sine is -3."""
    return 10 * log10(np.convolve(frame_power, _SUMMED).max() + TINY)


def _attack(height: np.ndarray) -> float:
    """Log attack time, as the area above the rising envelope, which a stray peak hardly changes."""
    start = height[: RATE // 2]
    envelope = np.maximum.reduceat(start, np.arange(0, len(start), _ENVELOPE_STEP))
    risen = np.maximum.accumulate(envelope) / envelope.max()
    # Hiss and a codec's pre-echo are not yet the attack.
    return log(1 + np.interp(risen, (0.03, 0.12, 0.7), (0, 0.83, 0)).sum())


def _balance(power: np.ndarray) -> dict[str, float]:
    """Where the energy lies."""
    shares = power / (power.sum() + TINY)
    return {
        "register": shares @ _OCTAVES,
        "bass": sqrt(shares @ _BASS),
        "treble": log10(shares @ _TREBLE + 1e-4),
    }


def _timbre(loudness: np.ndarray) -> dict[str, float]:
    """Where the loudness lies and how it moves. Loud frames count most, so a tail of hiss does not."""
    total = loudness.sum(axis=1)
    weights = total * total / (total @ total)
    spectrum = weights @ loudness
    spectrum /= spectrum.sum()
    sharpness = spectrum @ _PLACE
    places = loudness @ _PLACE / total
    places -= weights @ places
    times = np.arange(len(total), dtype=np.float32)
    times -= weights @ times
    return {
        "sharpness": sharpness,
        "ceiling": np.interp(0.9, spectrum.cumsum(), _PLACE),
        "width": sqrt(spectrum @ (_PLACE - sharpness) ** 2),
        "body": spectrum @ _BODY,
        "fullness": log(total.max()),
        "movement": (weights @ places**2 + 1e-5) ** 0.25,
        "rise": tanh(20 * (weights @ (places * times)) / (sqrt(weights @ times**2) + 1)),
    }


def _motion(loudness: np.ndarray) -> dict[str, float]:
    """How suddenly, how often and how regularly loudness changes after the first onset."""
    total = loudness.sum(axis=1)
    whole = total.sum()
    steps = loudness.copy()
    steps[1:] -= loudness[:-1]
    jumps = np.maximum(steps, 0)
    rises = np.maximum(loudness[4:] - loudness[2:-2], 0)
    onsets = rises.sum(axis=1)
    return {
        "strike": log(jumps.sum(axis=1).max() / total.max()),
        "edge": (jumps @ _PLACE).max() / total.max(),
        "roughness": log(np.abs(steps[3:] - steps[2:-1]).sum() / whole + 0.02),
        "activity": sqrt(onsets.sum() / whole),
        "sparkle": sqrt((rises @ _TREBLE).sum() / whole),
        **_rhythm(onsets / total.max()),
    }


def _rhythm(onsets: np.ndarray) -> dict[str, float]:
    # No rhythm is heard in under half a second; from there it fades in.
    heard = min(1.0, len(onsets) / FRAMES_A_SECOND - 0.5)
    if heard <= 0:
        return {"pulse": 0.0, "pace": 0.0}
    spectrum = np.abs(np.fft.rfft(onsets - onsets.mean(), _RHYTHM_FRAME)) ** 2
    # Without this floor, the faint ripple of a held tone would be a perfect beat.
    spectrum += 1e-4 * len(onsets)
    repeats = np.fft.irfft(spectrum)
    return {
        "pulse": heard * max(0, repeats[_BEAT_LAGS].max() / repeats[0]),
        "pace": heard * (spectrum @ _QUICK) / spectrum.sum(),
    }
