"""Clocks, engines and other devices."""

from .catalogue import sound
from .effects import band, bed, burst, drive, lowpass, resonate, room, sweep
from .instruments import PLATE, WOOD, beats, struck
from .signals import (
    Signal,
    at,
    between,
    fm,
    gate,
    glide,
    mix,
    noise,
    pulse,
    saw,
    scatter,
    swell,
    wander,
    wobble,
)


@sound("チクタク刻む時計", "Ticking clock")
def clock_01() -> Signal:
    tick, tock = (mix(struck(hertz, 0.06, WOOD, 0.8), 0.4 * burst(0.01, 2000, 8000)) for hertz in (1500, 1120))
    return room(mix(beats(lambda: tick, "X.X.X.X", 0.5), beats(lambda: tock, ".X.X.X.X", 0.5)), 0.5, 0.15)


@sound("単調な機械のうなり", "Monotonous machine hum")
def hum_01() -> Signal:
    return bed(mix(lowpass(saw(glide(4, 100)), 380), 0.12 * band(noise(4, 3), 150, 1500)), 4, 0.15)


@sound("荒々しくふかす車のエンジン", "Car engine revving hard")
def engine_01() -> Signal:
    firing = glide(3, 34, 36, 115, 60, 135, 165, 150, 50) * (1 + 0.04 * wander(3, 50))
    exhaust = (saw(firing) + 0.6 * saw(firing / 2)) * (1 + noise(3, 2))
    return room(lowpass(drive(resonate(exhaust, 130, 380, 950, sharpness=2), 4), 3500) * gate(3, 0.08, 0.5), 0.5, 0.15)


@sound("いらだつ車のクラクション", "Irritated car horn")
def horn_01() -> Signal:
    def honk(seconds: float) -> Signal:
        return band(drive(pulse(glide(seconds, 410), 0.3) + pulse(glide(seconds, 508), 0.3), 2), 400, 3800) * gate(
            seconds, 0.01, 0.03
        )

    return room(mix(honk(0.15), at(0.23, honk(0.15)), at(0.46, honk(0.8))), 0.7, 0.18)


@sound("ピコピコ計算するロボット", "Robot computer bleeping")
def robot_01() -> Signal:
    def bleep() -> Signal:
        return fm(glide(0.06, between(600, 2800)), 2, between(0.2, 1.2)) * gate(0.06)

    return room(beats(bleep, "XXxXX.XxXXXx.XXxXXXX", 0.07), 0.3, 0.12)


@sound("ふらふら飛ぶ怪しいUFO", "Wobbling alien UFO")
def ufo_01() -> Signal:
    return room(fm(glide(3, 500, 820, 640, 950, 560) * wobble(3, 8, 0.13), 1.41, 0.8) * swell(3) ** 0.5, 1.4, 0.4)


@sound("ザーッという砂嵐の雑音", "Television static noise")
def static_01() -> Signal:
    return band(noise(2), 250, 10000) * gate(2, 0.01, 0.08)


@sound("カメラのシャッター", "Camera shutter")
def camera_01() -> Signal:
    def blade(hertz: float) -> Signal:
        return mix(struck(hertz, 0.04, PLATE, 0.95), burst(0.06, 1500, 10000))

    return mix(blade(1500), at(0.025, 0.2 * burst(0.08, 2000, 6000, 0.02)), at(0.1, 0.8 * blade(1050)))


@sound("カタカタ打つキーボード", "Typing on a keyboard")
def keyboard_01() -> Signal:
    def key() -> Signal:
        press = mix(struck(between(380, 620), 0.04, WOOD, 0.9), burst(0.02, 1500, 7000))
        return at(between(0.002, 0.04), mix(press, at(0.06, 0.3 * burst(0.015, 2000, 6000))))

    return room(beats(key, "XxXX.xXxxX..XxXxX.X", 0.105), 0.25, 0.12)


@sound("本のページをめくる紙の音", "Paper page turning")
def paper_01() -> Signal:
    rustle = scatter(0.4, 90, lambda: burst(0.012, 1500, 9000))
    return mix(
        0.5 * rustle,
        sweep(noise(0.45), 1500, 4000, 2200, octaves=1) * swell(0.45, 0.6),
        at(0.42, 0.5 * burst(0.09, 300, 3000, 0.006)),
    )
