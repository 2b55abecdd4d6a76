"""The last step of every sound: no offset, no dead air, no click at either end, and one loudness."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from .effects import highpass
from .signals import RATE, Signal, gate

SHORTEST, LONGEST = 0.1, 6.0
LOUDNESS_DB = -17.0
# Vorbis overshoots, so peaks keep 3 dB of room.
PEAK = 0.7


def master(signal: Signal) -> Signal:
    """Return samples of shape (frames, channels)."""
    channels = np.atleast_2d(signal.T)
    channels = highpass(np.pad(channels, ((0, 0), (0, round(SHORTEST * RATE)))), 28)
    height = np.abs(channels).max(axis=0)
    start, end = np.flatnonzero(height > height.max() / 700)[[0, -1]]
    seconds = float(np.clip((end - start) / RATE, SHORTEST, LONGEST))
    fade = gate(seconds, 0.0003, seconds / 8)
    channels = channels[:, start : start + len(fade)] * fade
    gain = min(10 ** ((LOUDNESS_DB - loudness(channels)) / 20), PEAK / height.max())
    return np.ascontiguousarray(gain * channels.T)


def loudness(channels: Signal) -> float:
    """The loudest 0.2 s in dB, with less bass and more treble, roughly as the ear weighs them."""
    weighted = highpass(channels, 90, 1) + 0.7 * highpass(channels, 1800, 1)
    power = uniform_filter1d((weighted**2).mean(axis=0), round(0.2 * RATE), mode="constant")
    return float(10 * np.log10(power.max()))
