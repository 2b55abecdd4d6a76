"""Instruments, each a function of pitch and held length, and a small notation to play them."""

from collections.abc import Callable, Sequence

import numpy as np

from .effects import VOWELS, band, burst, drive, highpass, lowpass, resonate, thump
from .signals import (
    Signal,
    at,
    between,
    chance,
    clock,
    curve,
    decay,
    fm,
    gate,
    glide,
    mix,
    noise,
    pulse,
    saw,
    sine,
    unit,
    wander,
    wobble,
)

Instrument = Callable[[float, float], Signal]

# Ratios of the partials to the lowest, as the objects' shapes give them.
BAR = (1, 2.756, 5.404, 8.933)
PLATE = (1, 1.59, 2.14, 2.65, 3.16, 4.06, 4.83, 5.97, 7.12, 8.9, 10.7)
CHURCH_BELL = (0.5, 1, 1.19, 1.5, 2, 2.51, 2.67, 3.01, 4.17, 5.43)
GLASS = (1, 2.32, 4.25, 6.63)
WOOD = (1, 1.73, 2.61, 3.9, 5.3)


def pitch(note: str) -> float:
    """The frequency of a note such as A4, F#5 or Bb3."""
    semitones = "C.D.EF.G.A.B".index(note[0]) + note[1:].count("#") - note[1:].count("b")
    return 440 * 2 ** ((semitones - 9) / 12 + int(note[-1]) - 4)


def play(instrument: Instrument, score: str, beat: float) -> Signal:
    """Play notes in turn: `C4+E4` is a chord, `-` a rest, and `:3` holds for three beats."""
    voices, time = [], 0.0
    for step in score.split():
        chord, _, beats = step.partition(":")
        seconds = beat * float(beats or 1)
        notes = [] if chord == "-" else chord.split("+")
        for note in notes:
            touch = chance.uniform(0.85, 1) / len(notes) ** 0.5
            voices.append(at(time, touch * unit(instrument(pitch(note), seconds))))
        time += seconds
    return unit(mix(*voices))


def struck(hertz: float, ring: float, ratios: Sequence[float], hardness: float = 0.6, beating: float = 0) -> Signal:
    """Modal synthesis: higher partials die sooner, and a soft mallet hardly wakes them."""
    partials = []
    for rank, ratio in enumerate(ratios):
        if hertz * ratio < 16000:
            seconds = ring / (ratio / ratios[0]) ** 0.55
            tone = sine(glide(seconds, hertz * ratio)) * wobble(seconds, between(1.5, 5), beating)
            partials.append(tone * decay(seconds, 0.0005 + 0.005 * (1 - hardness) ** 2) * hardness**rank)
    return unit(mix(*partials))


def glockenspiel(hertz: float, _: float) -> Signal:
    return struck(hertz, 1.3, BAR, 0.4)


def music_box(hertz: float, _: float) -> Signal:
    return mix(struck(hertz, 1.8, (1, 2, 6.27), 0.3, 0.1), 0.05 * burst(0.012, 3000, 8000))


def marimba(hertz: float, _: float) -> Signal:
    return mix(struck(hertz, 0.6 * (440 / hertz) ** 0.5, (1, 4, 9.9), 0.3), 0.12 * burst(0.02, 300, 1800))


def steel_drum(hertz: float, _: float) -> Signal:
    return mix(struck(hertz, 0.9, (1, 2, 3.01, 4.04, 5.1), 0.55, 0.3), 0.4 * struck(hertz * 2.005, 0.7, (1,), 0))


def electric_piano(hertz: float, seconds: float) -> Signal:
    ring = seconds + 1.4
    return fm(glide(ring, hertz), 1, 1.3 * decay(ring)) * decay(ring, 0.006)


def plucked(hertz: float, ring: float, point: float, rolloff: float, stiffness: float = 0.0001) -> Signal:
    """A string set off at `point` of its length. Stiffness stretches its partials."""
    partials = []
    for n in range(1, min(24, int(12000 / hertz)) + 1):
        seconds = ring / (1 + 0.22 * (n - 1))
        tone = sine(glide(seconds, hertz * n * (1 + stiffness * n * n) ** 0.5))
        partials.append(tone * decay(seconds, 0.002) * np.sin(np.pi * n * point) / n**rolloff)
    return unit(mix(*partials))


def harp(hertz: float, _: float) -> Signal:
    return plucked(hertz, 2.0, 0.3, 1.9)


def guitar(hertz: float, _: float) -> Signal:
    return plucked(hertz, 2.2, 0.17, 1.4)


def koto(hertz: float, _: float) -> Signal:
    return mix(plucked(hertz, 1.6, 0.09, 1.0), 0.15 * burst(0.015, 1500, 5000))


def pizzicato(hertz: float, _: float) -> Signal:
    return plucked(hertz, 0.4, 0.22, 1.4)


def piano(hertz: float, seconds: float) -> Signal:
    strings = mix(*(plucked(hertz * tuning, 4.0, 0.12, 1.7, 0.0004) for tuning in (0.9994, 1.0006)))
    damper = gate(min(seconds + 0.7, 4.0), 0.001, 0.6)
    return mix(strings[: len(damper)] * damper, 0.04 * burst(0.04, 100, 900))


def section(hertz: float, seconds: float, players: int = 4) -> Signal:
    """Sawtooth voices in unison, each with its own tuning and vibrato."""
    voices = []
    for _ in range(players):
        drift = (1 + 0.003 * wander(seconds, 3)) * wobble(seconds, between(4.6, 6.2), 0.004)
        voices.append(saw(hertz * drift, chance.random()))
    return unit(mix(*voices))


def strings(hertz: float, seconds: float) -> Signal:
    held = seconds + 0.3
    return lowpass(section(hertz, held), 2400) * gate(held, min(0.25, seconds / 2), 0.45 * min(held, 1))


def cello(hertz: float, seconds: float) -> Signal:
    held = seconds + 0.15
    bowed = saw(hertz * wobble(held, 5.4, 0.009)) + 0.05 * noise(held, 3)
    return lowpass(resonate(bowed, 220, 450, 1100, 2300, sharpness=2.5), 3500) * gate(held, 0.12, 0.25)


def pad(hertz: float, seconds: float) -> Signal:
    held = seconds + 0.8
    return lowpass(section(hertz, held), hertz * 2.2, 4) * gate(held, seconds * 0.45, 1.1)


def choir(hertz: float, seconds: float) -> Signal:
    held = seconds + 0.4
    throats = lowpass(section(hertz, held, 6), 1600, 1) + 0.02 * noise(held)
    return resonate(throats, *VOWELS["a"], sharpness=6) * gate(held, 0.45, 0.7)


def brass(hertz: float, seconds: float) -> Signal:
    """The overtones open with the breath, and the pitch scoops up into the note."""
    held = seconds + 0.03
    scoop = 1 - 0.025 * np.exp(-clock(held) / 0.025)
    lips = saw(hertz * scoop * wobble(held, 5.5, 0.003)) + 0.5 * saw(hertz * scoop * 1.003)
    breath = gate(held, 0.06, held / 2) * curve(held, 1, 0.7, 0.8)
    return (lowpass(lips, hertz * 1.5) * (1 - breath) + lowpass(lips, hertz * 7) * breath) * gate(held, 0.02, 0.06)


def flute(hertz: float, seconds: float) -> Signal:
    held = seconds + 0.06
    tone = fm(hertz * wobble(held, 5, 0.005), 1, 0.45) + 0.07 * band(noise(held), hertz, hertz * 4)
    return tone * gate(held, 0.05, 0.1) * curve(held, 0.85, 1, 0.7)


def organ(hertz: float, seconds: float) -> Signal:
    held = seconds + 0.05
    pipes = [sine(glide(held, hertz * stop * between(0.999, 1.001))) / stop**0.7 for stop in (1, 2, 3, 4, 6, 8)]
    return mix(*pipes) * gate(held, 0.03, 0.08)


def chip(hertz: float, seconds: float) -> Signal:
    return lowpass(pulse(glide(seconds, hertz), 0.25), 7000) * gate(seconds, 0.002, 0.012) * curve(seconds, 1, 0.4)


def blip(hertz: float, seconds: float) -> Signal:
    return struck(hertz, seconds + 0.2, (1, 2, 3), 0.2)


def power_chord(hertz: float, seconds: float) -> Signal:
    chord = mix(*(saw(glide(seconds, hertz * ratio)) for ratio in (1, 1.498, 2.004)))
    return band(drive(chord, 14), 80, 3800) * gate(seconds, 0.003, min(0.4, seconds / 3))


def kick() -> Signal:
    return mix(drive(thump(0.3, 170, 50), 1.8), 0.2 * burst(0.015, 1000, 5000))


def snare() -> Signal:
    return mix(0.6 * thump(0.12, 260, 180), burst(0.22, 900, 8000))


def cymbal(ring: float = 1.8) -> Signal:
    shimmer = mix(*(struck(between(2500, 11000), ring, (1,), 1) for _ in range(50)))
    return unit(mix(0.4 * unit(shimmer), highpass(noise(ring), 4000) * decay(ring)))


def beats(hit: Callable[[], Signal], pattern: str, step: float) -> Signal:
    """Play a drum line: `X` is an accent, `x` a light stroke and `.` a rest."""
    strokes = [(n, 1 if mark == "X" else 0.55) for n, mark in enumerate(pattern) if mark != "."]
    return unit(mix(*(at(n * step, strength * hit()) for n, strength in strokes)))
