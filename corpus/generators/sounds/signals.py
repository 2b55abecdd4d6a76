"""Envelopes, oscillators and noise. Times are in seconds and frequencies in hertz."""

import zlib
from collections.abc import Callable

import numpy as np
from scipy.interpolate import CubicSpline

RATE = 44100
Signal = np.ndarray

chance = np.random.default_rng()


def reseed(name: str) -> None:
    """Give each sound its own random stream, so that adding one changes no other."""
    chance.bit_generator.state = np.random.PCG64(zlib.crc32(name.encode())).state


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *hertz: float) -> Signal:
    """A frequency that moves at an even musical pace through the values; one value holds."""
    return np.exp(curve(seconds, *np.log(hertz)))


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """A struck envelope, 55 dB down near its end."""
    return np.exp(-6.3 * clock(seconds) / seconds) * gate(seconds, attack, seconds / 10)


def gate(seconds: float, attack: float = 0.004, release: float = 0.02) -> Signal:
    time = clock(seconds)
    edges = np.minimum(time / attack, 1) * np.minimum((seconds - time) / release, 1)
    return np.sin(edges * np.pi / 2) ** 2


def swell(seconds: float, peak: float = 0.5) -> Signal:
    """A smooth rise and fall that tops out at the given share of its length."""
    return gate(seconds, seconds * peak, seconds * (1 - peak)) ** 1.5


def wander(seconds: float, rate: float) -> Signal:
    """A smooth random drift within about -1..1, with `rate` turns a second."""
    count = int(seconds * rate) + 4
    return CubicSpline(np.arange(count) / rate, chance.uniform(-1, 1, count))(clock(seconds))


def wobble(seconds: float, rate: float, depth: float) -> Signal:
    """A factor around 1, for vibrato or tremolo."""
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def sine(hertz: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def fm(hertz: Signal, ratio: float, index: Signal | float) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE + index * sine(hertz * ratio))


def saw(hertz: Signal, offset: float = 0.5) -> Signal:
    """A sawtooth whose jump is rounded (polyBLEP), so that it hardly aliases."""
    step = hertz / RATE
    phase = (np.cumsum(step) + offset) % 1
    after, before = np.minimum(phase / step, 1), np.minimum((1 - phase) / step, 1)
    return 2 * phase - 1 + (1 - after) ** 2 - (1 - before) ** 2


def pulse(hertz: Signal, width: float = 0.5) -> Signal:
    return saw(hertz, 0) - saw(hertz, width)


def noise(seconds: float, tilt: float = 0) -> Signal:
    """Noise that falls by `tilt` dB an octave: 0 is white, 3 pink, 6 brown."""
    count = len(clock(seconds))
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 40)
    shaped = np.fft.irfft(np.fft.rfft(chance.normal(size=count)) * hertz ** (-tilt / 6), count)
    return 0.3 * shaped / shaped.std()


def unit(signal: Signal) -> Signal:
    return signal / np.abs(signal).max()


def at(seconds: float, signal: Signal) -> Signal:
    """The signal, starting later."""
    return np.concatenate([np.zeros(round(seconds * RATE)), signal])


def mix(*signals: Signal) -> Signal:
    total = np.zeros(max(map(len, signals)))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def scatter(seconds: float, count: int, grain: Callable[[], Signal], thinning: float = 1) -> Signal:
    """Grains at random times and strengths. With `thinning` over 1 they crowd the start and die away."""
    shares = np.sort(chance.random(count)) ** thinning
    grains = [grain() * chance.uniform(0.25, 1) * (1 - 0.85 * share) ** (thinning > 1) for share in shares]
    total = np.zeros(round(seconds * RATE) + max(map(len, grains)))
    for share, piece in zip(shares, grains, strict=True):
        start = int(share * seconds * RATE)
        total[start : start + len(piece)] += piece
    return unit(total)


def between(low: float, high: float) -> float:
    """A random value, even on a logarithmic scale."""
    return float(low * (high / low) ** chance.random())
