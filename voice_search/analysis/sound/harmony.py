"""Features that need fine frequency resolution: tone against noise, chords and keys."""

import numpy as np

from voice_search.analysis.sound.passages import RATE
from voice_search.analysis.sound.spectra import (
    LOUDNESS_EXPONENT,
    TINY,
    band_filters,
    bin_hertz,
    magnitudes,
)

_FRAME = 2048
_PITCHED = slice(12, 232)  # the bins from 130 to 2,500 Hz
_HIGHEST_PARTIAL = 700  # the bin at 7.5 kHz
_CLASSES = np.arange(12)

# How well each pitch class fits a key, as listeners judged it (Krumhansl and Kessler 1982).
_MAJOR = (6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88)
_MINOR = (6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17)


def _key_profiles() -> np.ndarray:
    """Shape (pitch classes, keys): the twelve major keys, then the twelve minor."""
    keys = np.array([np.roll(profile, tonic) for profile in (_MAJOR, _MINOR) for tonic in _CLASSES]).T
    keys -= keys.mean(axis=0)
    return (keys / np.linalg.norm(keys, axis=0)).astype(np.float32)


def _pitch_classes() -> np.ndarray:
    """Shape (pitched bins, pitch classes)."""
    semitones = 12 * np.log2(bin_hertz(_FRAME)[_PITCHED] / 440)
    return np.maximum(0, 1 - np.abs((semitones[:, None] - _CLASSES + 6) % 12 - 6)).astype(np.float32)


_KEYS = _key_profiles()
_PITCH_CLASSES = _pitch_classes()
_INTERVALS = (_CLASSES[:, None] - _CLASSES).ravel() % 12
_BINS_A_BAND = band_filters(_FRAME).sum(axis=0)


def harmony(samples: np.ndarray) -> dict[str, float]:
    spectra = magnitudes(samples, _FRAME)
    spectra /= spectra.max() + TINY
    peaks = spectra[:, :_HIGHEST_PARTIAL] * _is_peak(spectra[:, :_HIGHEST_PARTIAL])
    # A click is too short to be in a key, whatever its spectrum happens to resemble.
    musical = min(1.0, len(samples) / RATE)
    return {
        "noisiness": _noisiness(spectra),
        "partials": _partials(peaks),
        "steadiness": _steadiness(spectra),
        **_chords(peaks, musical),
    }


def _noisiness(spectra: np.ndarray) -> float:
    """Spectral flatness inside each band, so that a dull rumble counts as noise just as a hiss does."""
    power = spectra * spectra + 1e-7
    bands = power @ band_filters(_FRAME)
    flatness = np.exp(np.log(power) @ band_filters(_FRAME) / _BINS_A_BAND) * _BINS_A_BAND / bands
    weights = (bands ** (2 * LOUDNESS_EXPONENT)).ravel()
    return weights @ flatness.ravel() / weights.sum()


def _steadiness(spectra: np.ndarray) -> float:
    """How like each spectrum is to the one a tenth of a second later."""
    norms = _norms(spectra)
    return np.vdot(spectra[2:], spectra[:-2]) / (norms[2:] @ norms[:-2] + TINY)


def _is_peak(spectra: np.ndarray) -> np.ndarray:
    rising = spectra[:, 1:] > spectra[:, :-1]
    is_peak = np.zeros(spectra.shape, bool)
    is_peak[:, 1:-1] = rising[:, :-1] > rising[:, 1:]
    return is_peak


def _partials(peaks: np.ndarray) -> float:
    """The log of how many peaks come within 26 dB of their frame's highest."""
    highest = peaks.max(axis=1)
    counts = (peaks > highest[:, None] / 20).sum(axis=1)
    return np.log(1 + highest @ counts / (highest.sum() + TINY))


def _chords(peaks: np.ndarray, musical: float) -> dict[str, float]:
    chroma = peaks[:, _PITCHED] @ _PITCH_CLASSES
    whole = chroma.sum(axis=0)
    keys = whole @ _KEYS / (np.sqrt(whole @ whole) + TINY)
    together = np.bincount(_INTERVALS, (chroma.T @ chroma).ravel())
    _, semitone, tone, minor_third, major_third, fourth, tritone = together[:7] / (together[0] + TINY)
    return {
        "tonality": (chroma @ _KEYS).max(axis=1).sum() / (_norms(chroma).sum() + TINY),
        "key": musical * keys.max(),
        "major": musical * (keys[:12].max() - keys[12:].max()),
        "dissonance": musical * (semitone + tritone),
        "consonance": musical * (minor_third + major_third + fourth - semitone - tone - tritone),
    }


def _norms(rows: np.ndarray) -> np.ndarray:
    return np.sqrt(np.vecdot(rows, rows))
