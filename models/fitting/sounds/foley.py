"""Random imitations of recorded sounds: struck things, steps, weather and machines."""

from collections.abc import Callable

import numpy as np

from corpus.generators.sounds.effects import band, burst, drive, lowpass, resonate, sweep, thump
from corpus.generators.sounds.signals import (
    RATE,
    Signal,
    at,
    between,
    chance,
    decay,
    gate,
    glide,
    mix,
    noise,
    pulse,
    saw,
    scatter,
    sine,
    swell,
    unit,
    wander,
)

# A thing's lowest mode in hertz, how long that rings in seconds, and how many modes it has: each as (least, most).
MATERIALS = {
    "metal": ((200, 1500), (0.2, 1.5), (12, 40)),
    "wood": ((140, 700), (0.05, 0.16), (8, 25)),
    "glass": ((1100, 3200), (0.1, 0.6), (4, 10)),
    "stone": ((400, 1500), (0.015, 0.05), (20, 40)),
}


def hit(material: str, size: float = 1) -> Signal:
    """Decaying modes, and the noise of the contact."""
    lowest, ring, count = (between(*bounds) for bounds in MATERIALS[material])
    lowest, ring, tilt = min(lowest / size, 6000), ring * min(size, 1.5), between(0.2, 0.9)
    ratios = [1, *(between(1.2, min(18, 11000 / lowest)) for _ in range(int(count)))]
    modes = [sine(glide(s := ring * r**-0.4 * between(0.5, 1), lowest * r)) * decay(s, 3e-4) / r**tilt for r in ratios]
    body = unit(mix(*(between(0.2, 1) * mode for mode in modes)))
    return mix(body, between(0.2, 1.2) * burst(between(0.02, 0.09), min(lowest, 1500), between(3000, 9000)))


def crackles(seconds: float, count: float, low: float, thinning: float = 1) -> Signal:
    grains = [burst(between(0.003, 0.015), hertz := low * between(1, 3), min(hertz * 4, 15000), 1e-4) for _ in range(9)]
    return scatter(seconds, int(count), lambda: grains[chance.integers(9)] * between(0.1, 1), thinning)


def thud() -> Signal:
    seconds, hertz = between(0.12, 0.4), between(50, 120)
    return mix(between(0.3, 1) * thump(seconds, hertz * 1.6, hertz), burst(seconds, 50, between(250, 900), 0.003))


def step(ground: Callable[[], Signal]) -> Signal:
    """The heel, and then the toe."""
    return mix(ground(), between(0.1, 0.7) * thud(), at(between(0.04, 0.14), between(0.15, 0.7) * ground()))


def crunch(count: float, low: float) -> Signal:
    grains = crackles(between(0.15, 0.35), count * between(0.5, 2), low)
    return unit(grains * swell(len(grains) / RATE, between(0.1, 0.4)))


def rustle(low: float, high: float, crispness: float) -> Signal:
    seconds = between(0.3, 1.1)
    rub = band(noise(seconds, 2), low, high * between(0.7, 1.4)) * np.exp(1.3 * wander(seconds, between(8, 30)))
    both = mix(unit(rub), crispness * between(0.5, 2) * crackles(seconds, seconds * between(40, 250), low * 1.5))
    return both * swell(len(both) / RATE, between(0.2, 0.6))


def shatter(material: str) -> Signal:
    shards = scatter(between(0.3, 1.1), int(between(10, 45)), lambda: hit(material, between(0.25, 0.8)), 2.2)
    return mix(between(0.4, 1) * burst(between(0.1, 0.4), 500, 9000), shards, 0.6 * crackles(0.2, 40, 900, 2))


def latch() -> Signal:
    return scatter(between(0.08, 0.35), int(between(2, 6)), lambda: mix(hit("metal", 0.2), 0.7 * hit("stone", 0.6)))


def door() -> Signal:
    slam = mix(thud(), between(0.4, 1) * hit("wood", 2), between(0.2, 0.7) * latch())
    return mix(between(0.1, 0.8) * latch(), at(between(0.05, 0.5), slam))


def creak() -> Signal:
    """Sticking and slipping, through a body."""
    seconds, hertz = between(0.4, 1.8), between(35, 600)
    slips = np.diff(
        saw(glide(seconds, hertz) * np.exp(0.5 * wander(seconds, 3) + 0.04 * wander(seconds, 60))), prepend=0
    )
    body = resonate(slips, *(between(300, 3500) for _ in range(6)), sharpness=between(8, 25))
    return body * swell(seconds, between(0.2, 0.7)) * np.exp(0.5 * wander(seconds, 12))


def blade() -> Signal:
    seconds = between(0.3, 0.9)
    ring = resonate(noise(seconds), *(between(2500, 9500) for _ in range(7)), sharpness=between(60, 400))
    return mix(ring * swell(seconds, between(0.1, 0.5)), at(between(0.01, 0.2), between(0.2, 2) * hit("metal", 0.45)))


def bubble(low: float) -> Signal:
    seconds, hertz = between(0.02, 0.09), low * between(1, 3)
    return sine(glide(seconds, hertz, hertz * between(1.1, 2))) * decay(seconds)


def bubbles(seconds: float, rate: float, low: float, thinning: float = 1) -> Signal:
    return scatter(seconds, int(seconds * rate) + 1, lambda: bubble(low) * between(0.1, 1), thinning)


def hiss(low: float, high: float, unrest: float) -> Signal:
    return unit(band(noise(3, 2), low, high) * np.exp(unrest * wander(3, between(2, 12))))


def wind() -> Signal:
    hertz = between(250, 700)
    gusts = sweep(noise(3, 2), *(hertz * between(0.7, 1.4) for _ in range(4)), octaves=between(0.1, 1.2))
    return gusts * np.exp(0.5 * wander(3, 1)) + between(0.1, 0.6) * hiss(40, 900, 0.2)


def engine() -> Signal:
    firing = glide(3, *(rate := between(18, 90)) * chance.uniform(1, between(1.02, 1.6), 3))
    puffs = pulse(firing, 0.2) * (1 + 0.4 * sine(firing / 2) + 0.3 * sine(firing / 4))
    exhaust = resonate(puffs * (1 + between(0.5, 3) * noise(3)), 3 * rate, between(250, 600), 1100, sharpness=2)
    return lowpass(drive(exhaust, between(1, 3)), between(1200, 6000))


def shot() -> Signal:
    blast = mix(burst(between(0.08, 0.3), 150, between(4000, 10000), 2e-4), between(0.2, 0.8) * thud())
    return mix(drive(blast, between(2, 8)), between(0.08, 0.4) * burst(between(0.4, 1.6), 120, between(1200, 4000)))


def volley() -> Signal:
    one, period = shot(), between(0.06, 0.13)
    return mix(*(at(n * period, between(0.8, 1) * one) for n in range(int(between(4, 16)))))


def drip() -> Signal:
    return mix(bubble(between(500, 900)), 0.2 * burst(0.01, 2000, 8000), at(0.2, np.zeros(1)))


RECIPES: dict[str, Callable[[], Signal]] = {
    **{f"impact+{material}": lambda material=material: hit(material) for material in MATERIALS},
    "thud": thud,
    "punch": lambda: drive(mix(thud(), between(0.4, 1.2) * burst(between(0.05, 0.2), 500, 5000)), between(1.5, 5)),
    "footstep+stone": lambda: step(lambda: mix(0.5 * hit("stone"), burst(between(0.05, 0.15), 200, 4000, 0.004))),
    "footstep+wood": lambda: step(lambda: mix(hit("wood", 2.5), 0.4 * burst(0.1, 200, 2500, 0.004))),
    "footstep+gravel": lambda: step(lambda: crunch(120, 700)),
    "footstep+grass": lambda: step(lambda: crunch(300, 1500)),
    "footstep+snow": lambda: step(lambda: crunch(90, 250)),
    "cloth": lambda: rustle(250, 4000, 0.15),
    "paper": lambda: rustle(900, 9000, 0.9),
    "glass+break": lambda: shatter("glass"),
    "wood+break": lambda: shatter("wood"),
    "chain": lambda: scatter(between(0.4, 1.4), int(between(15, 60)), lambda: hit("metal", 0.2)),
    "latch": latch,
    "door": door,
    "creak": creak,
    "sword": blade,
    "drip": drip,
    "bubble": lambda: bubbles(between(0.6, 2.5), between(8, 40), between(180, 500)),
    "splash": lambda: mix(burst(between(0.4, 1.2), 400, 8000, 0.03), bubbles(between(0.5, 1.3), 150, 500, 1.6)),
    "stream": lambda: mix(bubbles(3, between(150, 500), between(400, 900)), between(0.1, 0.6) * hiss(300, 6000, 0.1)),
    "rain": lambda: mix(crackles(3, between(200, 2500), 900), between(0.1, 0.6) * hiss(300, 9000, 0.05)),
    "fire": lambda: mix(crackles(3, between(15, 150), 900), between(0.1, 0.8) * hiss(40, between(200, 1200), 0.5)),
    "wind": wind,
    "rumble": lambda: hiss(25, between(70, 200), 0.5) * gate(3, between(0.05, 0.8)),
    "engine": engine,
    "gunshot": shot,
    "machine-gun": volley,
}
