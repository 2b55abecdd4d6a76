"""A sound as another library might have it: higher or lower, coloured, in a room, noisy, cut elsewhere or repeated."""

import numpy as np
import soxr
from scipy import fft, signal

from voice_search.analysis.sound.excerpt import SECONDS, trimmed
from voice_search.analysis.sound.passages import RATE

# Kinds that come as one event in some libraries, and as a series in others.
SERIAL = {
    "footstep", "hammer", "dig", "chop", "gunshot", "dog", "drip", "beep", "laser", "frog", "duck", "crow", "flap",
}  # fmt: skip
_LONGEST = round(SECONDS * RATE)


def varied(samples: np.ndarray, kinds: frozenset[str], chance: np.random.Generator) -> np.ndarray:
    if len(samples) > _LONGEST:
        start = chance.integers(len(samples) - _LONGEST)
        is_as_loud = samples[start : start + _LONGEST].std() > 0.7 * samples[:_LONGEST].std()
        samples = samples[start if is_as_loud else 0 :][: round(_LONGEST * chance.uniform(0.4, 1.2))]
    samples = soxr.resample(samples, RATE, RATE * np.exp(chance.normal(0, 0.13)), "LQ")
    if kinds & SERIAL and len(samples) < 0.7 * RATE and chance.random() < 0.3:
        once = np.pad(samples, (0, chance.integers(RATE // 4)))
        samples = np.concatenate([once * chance.uniform(0.6, 1) for _ in range(chance.integers(2, 6))])
    samples = _coloured(samples, 4, chance)
    if chance.random() < 0.3:
        length = round(RATE * chance.uniform(0.1, 0.9))
        room = _coloured(chance.normal(size=length), 6, chance) * np.logspace(0, -3, length)
        room *= chance.uniform(0.1, 0.7) / np.linalg.norm(room)
        samples = signal.fftconvolve(samples, np.append(1, room))
    if chance.random() < 0.25:
        noise = _coloured(chance.normal(size=len(samples)), 8, chance)
        samples = samples + noise * samples.std() / noise.std() * 10 ** chance.uniform(-2.2, -1.2)
    if chance.random() < 0.15:
        samples = np.tanh(samples / np.abs(samples).max() * chance.uniform(1, 3))
    return trimmed(samples.astype(np.float32))


def _coloured(samples: np.ndarray, decibels: float, chance: np.random.Generator) -> np.ndarray:
    size = fft.next_fast_len(len(samples) + 256, real=True)
    hertz = fft.rfftfreq(size, 1 / RATE) + 1
    gains = np.interp(np.log2(hertz), np.linspace(6, 13.4, 6), chance.normal(0, decibels, 6))
    if chance.random() < 0.15:
        gains -= 50 * ((hertz - chance.uniform(3800, 8000)) / 600).clip(0, 1)  # saved at a low rate
    return fft.irfft(fft.rfft(samples, size) * 10 ** (gains / 20), size)[: len(samples)]
