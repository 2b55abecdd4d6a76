"""Weather, water and fire."""

import numpy as np

from .catalogue import sound
from .effects import band, bed, burst, drive, echo, lowpass, resonate, room, sweep
from .instruments import (
    PLATE,
    struck,
)
from .signals import (
    Signal,
    at,
    between,
    decay,
    gate,
    glide,
    mix,
    noise,
    scatter,
    sine,
    swell,
    unit,
    wander,
    wobble,
)


def bubble(hertz: float) -> Signal:
    """A bubble rings briefly and rises in pitch. Small ones are higher and shorter."""
    seconds = 18 / hertz**0.8
    return sine(glide(seconds, hertz, hertz * 1.6)) * decay(seconds)


def gusts(seconds: float, rate: float, depth: float) -> Signal:
    return np.exp(depth * wander(seconds, rate))


@sound("しとしと降る静かな雨", "Quiet gentle rain")
def rain_01() -> Signal:
    drops = scatter(5, 700, lambda: burst(0.008, 1200, between(2500, 8000)))
    return bed(
        mix(
            0.3 * band(noise(5, 3), 500, 5500),
            0.7 * drops,
            0.12 * scatter(5, 25, lambda: bubble(between(1200, 3000))),
        )
    )


@sound("激しい嵐の豪雨", "Heavy rain storm")
def rain_02() -> Signal:
    downpour = band(noise(5, 2), 200, 9000) * gusts(5, 1.2, 0.3)
    gale = sweep(noise(5, 3), 250, 620, 330, 750, 300, octaves=0.25)
    return bed(mix(downpour, 0.7 * gale, 0.7 * band(noise(5, 6), 35, 160) * gusts(5, 2, 0.6)), wet=0.5)


@sound("近くに落ちる雷", "Close thunder strike")
def thunder_01() -> Signal:
    crack = scatter(0.5, 60, lambda: burst(between(0.02, 0.14), 300, 9000), 2)
    roll = sweep(noise(4.5, 4), 900, 180, 110, 70, octaves=1.4) * gusts(4.5, 9, 0.8) * decay(4.5, 0.03) ** 0.55
    return room(drive(mix(crack, unit(roll)), 2.5), 2, 0.35)


@sound("ゴロゴロ鳴る遠くの雷", "Distant rumbling thunder")
def thunder_02() -> Signal:
    return room(band(noise(4.6, 5), 40, 230) * gusts(4.6, 6, 0.9) * swell(4.6, 0.2), 2.4, 0.5)


@sound("地震の地響き", "Earthquake rumble")
def earthquake_01() -> Signal:
    rattle = scatter(4.5, 160, lambda: burst(0.05, 250, between(500, 2000)))
    return bed(mix(drive(band(noise(5, 6), 28, 130) * gusts(5, 11, 0.6), 3), 0.15 * rattle))


@sound("草原のそよ風", "Gentle breeze over a meadow")
def wind_01() -> Signal:
    leaves = band(noise(5), 2500, 8000) * gusts(5, 16, 0.25)
    return bed((sweep(noise(5, 3), 450, 800, 600, 900, 500) + 0.22 * leaves) * swell(5) ** 0.4, wet=0.6)


@sound("凍える吹雪の風", "Freezing blizzard wind")
def wind_02() -> Signal:
    whistles = sweep(noise(5), 700, 1250, 850, 1500, 1100, 700, octaves=0.05) + 0.6 * sweep(
        noise(5), 1150, 1700, 2300, 1500, 1900, octaves=0.04
    )
    return bed((whistles + 0.5 * band(noise(5, 1), 400, 7000)) * gusts(5, 1.3, 0.5), wet=0.5)


@sound("荒野の寂しい風", "Lonely wind in a wasteland")
def wind_03() -> Signal:
    return bed(sweep(noise(5, 3), 260, 430, 330, 500, 240, octaves=0.09) * gusts(5, 1, 0.6), wet=0.6)


@sound("さらさら流れる小川の水", "Babbling stream of water")
def stream_01() -> Signal:
    return bed(mix(scatter(5, 1900, lambda: bubble(between(550, 4200))), 0.2 * band(noise(5, 2), 700, 8000)))


@sound("浜辺に寄せる海の波", "Sea wave on a beach")
def wave_01() -> Signal:
    surge = sweep(noise(5.6, 3), 200, 450, 1300, 1700, 2400, 3000, octaves=1.6) * swell(5.6, 0.36) ** 0.7
    return bed(mix(surge, at(2, 0.12 * band(noise(3.6), 3500, 10000) * swell(3.6, 0.3))), 5.6, 0.6)


@sound("ぽちゃんと落ちる水滴", "Single water drop")
def drop_01() -> Signal:
    return room(mix(0.2 * burst(0.006, 2000, 7000), at(0.02, bubble(850)), at(0.13, 0.25 * bubble(1400))), 0.7, 0.2)


@sound("暗い洞窟に響くしずく", "Water dripping in a dark cave")
def cave_01() -> Signal:
    drips = scatter(3.6, 8, lambda: bubble(between(700, 1900)))
    return room(mix(echo(drips, 0.27), 0.1 * resonate(noise(4.5, 4), 85, 140, 230) * gate(4.5, 0.5, 1)), 3, 0.65)


@sound("水しぶき、バシャッ", "Water splash")
def splash_01() -> Signal:
    spray = scatter(0.8, 170, lambda: bubble(between(600, 5000)), 1.8)
    return room(mix(burst(0.6, 600, 9000, 0.012), 0.5 * bubble(190), at(0.05, 0.6 * spray)), 0.5, 0.2)


@sound("ぶくぶく水中の泡", "Bubbles under water")
def bubble_01() -> Signal:
    return room(lowpass(scatter(2.6, 60, lambda: bubble(between(170, 750))), 1100), 0.9, 0.4)


@sound("シュワシュワの炭酸ソーダ", "Fizzy soda")
def soda_01() -> Signal:
    fizz = scatter(2.6, 1500, lambda: bubble(between(4000, 10000)), 1.3)
    return room(
        mix(0.5 * struck(1200, 0.04, PLATE, 0.9), burst(0.4, 3000, 11000, 0.008), at(0.2, 0.5 * fizz)),
        0.3,
        0.2,
    )


@sound("ねばねば、どろどろのスライム", "Sticky slime squelch")
def slime_01() -> Signal:
    def squelch() -> Signal:
        return (
            sweep(noise(0.2, 2), between(250, 500), between(900, 2200), 400, octaves=0.15)
            * wobble(0.2, 45, 0.8)
            * swell(0.2, 0.3)
        )

    return room(mix(scatter(0.9, 8, squelch), 0.6 * scatter(1, 9, lambda: bubble(between(130, 400)))), 0.3, 0.12)


@sound("パチパチ燃える暖かい焚き火", "Warm crackling campfire")
def fire_01() -> Signal:
    crackles = scatter(5, 75, lambda: burst(between(0.003, 0.02), 900, between(2500, 9000)) * between(0.15, 1))
    return bed(mix(0.4 * band(noise(5, 5), 60, 500) * gusts(5, 5, 0.4), crackles, 0.02 * noise(5, 2)), wet=0.2)


@sound("ゴオッと噴き出す炎", "Roaring burst of fire")
def fire_02() -> Signal:
    flame = sweep(noise(1.9, 3), 180, 900, 600, 400, 200, octaves=1.5) * gusts(1.9, 28, 0.45)
    return room(drive(flame, 3) * swell(1.9, 0.15), 0.9)
