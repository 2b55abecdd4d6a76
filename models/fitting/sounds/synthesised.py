"""Random arcade, interface and signal sounds, for kinds that are made by synthesis in real libraries too.

python -m models.fitting.sounds.synthesised FOLDER
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

from corpus.generators.sounds.effects import burst, echo, lowpass, sweep, thump
from corpus.generators.sounds.instruments import BAR, GLASS, PLATE, struck
from corpus.generators.sounds.signals import (
    RATE,
    Signal,
    at,
    between,
    chance,
    decay,
    fm,
    gate,
    glide,
    mix,
    noise,
    pulse,
    reseed,
    saw,
    scatter,
    sine,
    swell,
    unit,
    wobble,
)
from models.fitting.sounds import foley

TAKES = 16
BELL = (0.5, 1, 1.19, 1.5, 2, 2.51, 2.66, 3.01, 4.1)


def few(least: int, most: int) -> int:
    return int(chance.integers(least, most + 1))


def chip(hertz: Signal) -> Signal:
    """One of the waves of an old console."""
    waves = [pulse, lambda h: pulse(h, 0.2), saw, lambda h: np.arcsin(sine(h)), lambda h: fm(h, 2, 1.5)]
    return waves[few(0, 4)](hertz)


def fading(hertz: Signal, wave: Callable[[Signal], Signal] = chip) -> Signal:
    return wave(hertz) * gate(len(hertz) / RATE) * np.linspace(1, 0, len(hertz)) ** between(0.3, 2)


def steps(hertz: float, semitones: list[int], beat: float, last: float = 1) -> Signal:
    lengths = [beat] * (len(semitones) - 1) + [beat * last]
    return np.concatenate([glide(s, hertz * 2 ** (n / 12)) for n, s in zip(semitones, lengths, strict=True)])


def pings(hertz: float, semitones: list[int], beat: float, ring: float) -> Signal:
    ratios, hardness = [(1, 2, 3), BAR, (1, 2)][few(0, 2)], between(0.1, 0.5)
    return mix(*(at(n * beat, struck(hertz * 2 ** (s / 12), ring, ratios, hardness)) for n, s in enumerate(semitones)))


def repeated(sound: Signal, times: int, period: float) -> Signal:
    return mix(*(at(n * period, sound) for n in range(times)))


def tone(seconds: float, hertz: float, wave: Callable[[Signal], Signal] = chip) -> Signal:
    return wave(glide(seconds, hertz)) * gate(seconds, 0.002, 0.008)


def tick(low: float) -> Signal:
    return mix(burst(between(0.01, 0.04), low, low * 4), between(0.1, 1) * struck(low * between(1, 2), 0.03, PLATE[:4]))


def slide(low: float, ratio: float, seconds: float) -> Signal:
    """A glide that may be stepped, or repeat as it goes."""
    bend = [np.ones(round(seconds * RATE)), wobble(seconds, between(10, 30), 0.1)][few(0, 1)]
    if chance.random() < 0.4:
        bend = ratio ** (0.5 * (np.linspace(0, few(3, 7), len(bend)) % 1))
    return fading(glide(seconds, low, low * ratio) * bend)


def siren() -> Signal:
    low, turns = between(450, 800), few(1, 6)
    hertz = glide(3, *[low, low * between(1.5, 2)] * turns, low) if few(0, 2) else steps(low, [4, 0] * 3, 0.5)
    return lowpass(chip(hertz), between(1500, 4000))


def horn() -> Signal:
    seconds, hertz = between(0.15, 0.9), between(320, 480)
    honk = lowpass(tone(seconds, hertz, saw) + tone(seconds, hertz * between(1.18, 1.27), saw), 3000)
    return repeated(honk, few(1, 2), seconds + 0.1)


def glitch() -> Signal:
    grains = [tone(between(0.01, 0.04), between(80, 6000)) if few(0, 1) else noise(0.02) / 3 for _ in range(few(2, 9))]
    return np.concatenate([np.tile(np.append(grain, np.zeros(few(0, 900))), few(1, 4)) for grain in grains])


def heartbeat() -> Signal:
    hertz = between(45, 80)
    beat = mix(
        thump(0.18, hertz * 1.5, hertz, 0.01), at(between(0.18, 0.3), 0.7 * thump(0.15, hertz * 1.7, hertz, 0.01))
    )
    return repeated(beat, 4, between(0.5, 1))


def swept(seconds: float, peak: float, *hertz: float) -> Signal:
    return sweep(noise(seconds, 2), *hertz, octaves=between(0.4, 1.2)) * swell(seconds, peak)


def applause() -> Signal:
    return scatter(3, few(60, 700), lambda: burst(between(0.02, 0.06), between(500, 1500), between(2000, 7000)))


def clatter(count: int, lowest: float, ring: float) -> Signal:
    """Small things that knock against each other."""
    hertz = [lowest * between(1, 2) for _ in range(4)]
    return scatter(
        between(0.2, 0.8), count, lambda: struck(chance.choice(hertz), ring * between(0.6, 1.5), PLATE, 0.85), 1.4
    )


def laser() -> Signal:
    high = between(900, 4000)
    return fading(glide(between(0.12, 0.6), high, high / 3, high / between(4, 14)))


def buzzer() -> Signal:
    seconds = between(0.07, 0.35)
    return repeated(tone(seconds, between(80, 240)), few(1, 3), seconds + between(0.02, 0.06))


def confirm() -> Signal:
    return pings(between(450, 1100), [0, few(4, 7), 12][: few(2, 3)], between(0.05, 0.12), between(0.1, 0.5))


def sparkle() -> Signal:
    return echo(scatter(between(0.4, 1.5), few(8, 40), lambda: struck(between(2500, 8000), 0.4, BAR, 0.3)), 0.1)


def clock() -> Signal:
    beat = between(0.2, 0.6)
    return repeated(mix(tick(between(700, 2000)), at(beat, tick(between(700, 2000)))), 4, 2 * beat)


def pop() -> Signal:
    seconds, hertz = between(0.04, 0.12), between(250, 800)
    return sine(glide(seconds, hertz, hertz * between(0.4, 3))) * decay(seconds)


def boing() -> Signal:
    seconds, low = between(0.4, 1), between(110, 300)
    return fm(glide(seconds, low, low * 1.6) * wobble(seconds, between(9, 20), 0.15), 1, 2) * decay(seconds)


def alarm() -> Signal:
    seconds = between(0.08, 0.4)
    return repeated(tone(seconds, between(600, 2600)), round(1.8 / seconds), seconds * between(1.3, 2))


def phone() -> Signal:
    trill = steps(between(600, 1400), [0, 4] * few(8, 16), between(0.025, 0.05))
    return repeated(lowpass(chip(trill), 4000), 2, 1.8)


def whoosh() -> Signal:
    hertz = between(250, 900), between(900, 3500), between(250, 900)
    return swept(between(0.15, 0.9), between(0.3, 0.6), *hertz)


def riser() -> Signal:
    seconds = between(1.2, 3)
    climb = chip(glide(seconds, between(80, 300), between(700, 2000))) * swell(seconds, 0.95)
    return unit(swept(seconds, 0.95, 300, between(2000, 7000))) + between(0.05, 1) * climb


def knock() -> Signal:
    rap = mix(struck(between(120, 300), 0.12, PLATE, 0.75), 0.5 * burst(0.04, 200, 2500))
    return repeated(rap, few(2, 4), between(0.14, 0.28))


RECIPES: dict[str, Callable[[], Signal]] = {
    "pickup+chiptune": lambda: fading(steps(between(700, 1600), [0, few(4, 7)], between(0.04, 0.09), between(2, 6))),
    "jump+chiptune": lambda: fading(glide(between(0.12, 0.35), (low := between(150, 450)), low * between(1.8, 4))),
    "laser": laser,
    "power-up+chiptune": lambda: slide(between(180, 600), between(2, 5), between(0.35, 1.1)),
    "power-down+chiptune": lambda: slide(between(400, 1400), 1 / between(2.5, 7), between(0.5, 1.4)),
    "beep": lambda: repeated(tone(between(0.04, 0.2), between(500, 3000), [sine, chip][few(0, 1)]), few(1, 2), 0.25),
    "error": buzzer,
    "confirm": confirm,
    "notification": lambda: pings(between(500, 1200), [few(0, 9) for _ in range(few(1, 3))], 0.13, between(0.3, 1)),
    "chime": lambda: pings(between(550, 1300), [4, 0, 2, -5][: few(1, 4)], between(0.3, 0.6), between(1.2, 2.5)),
    "sparkle": sparkle,
    "click": lambda: mix(tick(between(600, 2500)), at(between(0.03, 0.12), few(0, 1) * 0.5 * tick(between(800, 2500)))),
    "clock": clock,
    "pop": pop,
    "boing": boing,
    "alarm": alarm,
    "phone": phone,
    "siren": siren,
    "car-horn": horn,
    "glitch": glitch,
    "heartbeat": heartbeat,
    "applause": applause,
    "static": lambda: noise((s := between(0.6, 3)), chance.uniform(-1, 2)) * gate(s),
    "whoosh": whoosh,
    "riser": riser,
    "bell": lambda: struck(between(180, 900), between(2, 4), BELL, between(0.7, 0.9), 0.2),
    "gong": lambda: mix(*(struck(between(70, 400), 4, PLATE, 0.8, 0.4) for _ in range(4))),
    "glass+impact": lambda: struck(between(1200, 3500), between(0.12, 0.9), GLASS, between(0.4, 0.8)),
    "knock": knock,
    "coin": lambda: clatter(few(4, 25), between(2500, 4000), between(0.08, 0.3)),
    "dice": lambda: clatter(few(4, 14), between(900, 2200), 0.025),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder / "synthesised"
    for kinds, recipe in (RECIPES | foley.RECIPES).items():
        (folder / kinds).mkdir(parents=True, exist_ok=True)
        reseed(kinds)
        for take in range(TAKES):
            soundfile.write(folder / kinds / f"{take}.wav", 0.9 * unit(recipe()), RATE)


if __name__ == "__main__":
    main()
