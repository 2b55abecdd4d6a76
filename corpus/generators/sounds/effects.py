"""Filters, distortion and spaces."""

import numpy as np
from scipy import signal as dsp

from .signals import RATE, Signal, at, decay, gate, glide, mix, noise, unit

# Formant frequencies of the vowels.
VOWELS = {"a": (780, 1180, 2800), "o": (450, 800, 2700), "u": (330, 750, 2400), "e": (480, 1900, 2600)}


def lowpass(signal: Signal, hertz: float, order: int = 2) -> Signal:
    return dsp.sosfilt(dsp.butter(order, hertz, "lowpass", fs=RATE, output="sos"), signal)


def highpass(signal: Signal, hertz: float, order: int = 2) -> Signal:
    return dsp.sosfilt(dsp.butter(order, hertz, "highpass", fs=RATE, output="sos"), signal)


def band(signal: Signal, low: float, high: float) -> Signal:
    return unit(highpass(lowpass(signal, high), low))


def resonate(signal: Signal, *hertz: float, sharpness: float = 8) -> Signal:
    """A body or a mouth: parallel resonances, each weaker than the last."""
    peaks = [dsp.lfilter(*dsp.iirpeak(centre, sharpness, fs=RATE), signal) for centre in hertz]
    return unit(mix(*(peak * 0.7**rank for rank, peak in enumerate(peaks))))


def sweep(signal: Signal, *hertz: float, octaves: float = 0.6) -> Signal:
    """A band-pass filter whose centre glides through the values."""
    bins, times, spectrum = dsp.stft(signal, RATE, nperseg=1024, noverlap=896)
    centres = np.interp(times, np.linspace(0, times[-1], len(hertz)), np.log2(hertz))
    distance = (np.log2(np.maximum(bins, 10))[:, None] - centres) / octaves
    return unit(dsp.istft(spectrum / (1 + distance**2) ** 2, RATE, nperseg=1024, noverlap=896)[1][: len(signal)])


def drive(signal: Signal, amount: float) -> Signal:
    """Saturation. It also gives deep sounds the overtones that small speakers can play."""
    return np.tanh(amount * unit(signal))


def echo(signal: Signal, delay: float, feedback: float = 0.35) -> Signal:
    return mix(signal, *(at(delay * n, lowpass(signal, 7000 / n)) * feedback**n for n in range(1, 5)))


def room(signal: Signal, seconds: float = 1.2, wet: float = 0.25) -> Signal:
    """Stereo reverberation whose highs die first. It comes last in a recipe, which is mono until then."""
    channels = []
    for _ in range(2):
        lows = lowpass(noise(seconds), 2500) * decay(seconds, 0.02)
        highs = highpass(noise(seconds / 2), 2500) * decay(seconds / 2, 0.01)
        response = at(0.012, highpass(mix(lows, 0.5 * highs), 120))
        tail = unit(dsp.fftconvolve(signal, response))
        tail *= np.linalg.norm(signal) / np.linalg.norm(tail)
        channels.append(mix((1 - wet) * signal, wet * tail))
    return np.stack(channels, axis=1)


def bed(signal: Signal, seconds: float = 5.0, wet: float = 0.4) -> Signal:
    """An ambience: cut to length, faded at both ends and spread across the stereo field."""
    envelope = gate(seconds, 0.25, 0.8)
    return room(mix(signal, 0 * envelope)[: len(envelope)] * envelope, 0.7, wet)


def burst(seconds: float, low: float, high: float, attack: float = 0.001) -> Signal:
    """A dying puff of noise in one band."""
    return band(noise(seconds, 2), low, high) * decay(seconds, attack)


def thump(seconds: float, start: float, end: float, attack: float = 0.002) -> Signal:
    """A drum-like tone that drops quickly in pitch."""
    hertz = glide(seconds, start, (start * end**2) ** (1 / 3), end * 1.1, end, end, end)
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE) * decay(seconds, attack)
