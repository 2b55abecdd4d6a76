"""Animals, monsters and crowds."""

from .catalogue import sound
from .effects import band, bed, drive, echo, lowpass, resonate, room
from .instruments import beats
from .signals import (
    Signal,
    at,
    between,
    curve,
    decay,
    fm,
    gate,
    glide,
    mix,
    noise,
    saw,
    scatter,
    sine,
    swell,
    wander,
    wobble,
)


def throat(seconds: float, contour: tuple[float, ...], formants: tuple[float, ...], rasp: float) -> Signal:
    """A voice. Rasp adds jitter, breath and the rattle of a subharmonic."""
    hertz = glide(seconds, *contour) * (1 + 0.12 * rasp * wander(seconds, 70))
    folds = (saw(hertz) + rasp * noise(seconds, 2)) * (1 + rasp * sine(hertz * 0.31))
    return resonate(folds, *formants, sharpness=4)


def tweet(seconds: float, *contour: float) -> Signal:
    return fm(glide(seconds, *contour), 1, 0.12) * swell(seconds, 0.35) ** 0.6


@sound("獣の低いうなり声", "Low growl of a beast")
def growl_01() -> Signal:
    return room(
        drive(throat(2.2, (58, 74, 66, 80, 55), (240, 560, 1300), 0.9), 2)
        * wobble(2.2, 23, 0.5)
        * gate(2.2, 0.25, 0.6),
        0.7,
        0.2,
    )


@sound("怒り狂う怪獣の咆哮", "Furious monster roar")
def roar_01() -> Signal:
    voices = throat(2.4, (90, 190, 175, 150, 70), (520, 1000, 2300), 1) + 0.7 * throat(
        2.4, (50, 85, 75, 42), (180, 600), 1
    )
    return room(lowpass(drive(voices, 6), 5000) * gate(2.4, 0.12, 1), 1.8, 0.3)


@sound("蛇の威嚇、シャーッ", "Threatening snake hiss")
def hiss_01() -> Signal:
    return room(
        resonate(noise(1.2), 5200, 3400, 7800, sharpness=4) * gate(1.2, 0.05, 0.7) * (1 + 0.2 * wander(1.2, 30)),
        0.4,
        0.12,
    )


@sound("夜の狼の遠吠え", "Wolf howling at night")
def howl_01() -> Signal:
    hertz = glide(3.2, 280, 470, 500, 495, 480, 440, 410, 290) * (1 + 0.006 * wander(3.2, 9))
    return room(echo(fm(hertz, 1, curve(3.2, 0.3, 0.9, 0.3)) * gate(3.2, 0.4, 0.9), 0.45, 0.2), 2.4, 0.45)


@sound("朝の森の小鳥のさえずり", "Birds singing in a morning forest")
def bird_01() -> Signal:
    warbler = beats(lambda: tweet(0.09, 3100, between(4200, 5200), 3400), "xXX.xXXX.........xXXX.XX", 0.125)
    triller = beats(lambda: tweet(0.04, 6200, 4300), "xxXXXXXXXxx", 0.06)
    caller = mix(tweet(0.3, 2500, 2750, 2700), at(0.36, tweet(0.35, 2200, 2100)))
    return bed(
        mix(
            warbler,
            at(1.2, 0.5 * triller),
            at(3.2, 0.5 * caller),
            at(3.6, 0.3 * triller),
            0.03 * band(noise(5, 3), 300, 5000),
        )
    )


@sound("ピヨピヨ鳴くひよこ", "Baby bird, a chick peeping")
def bird_02() -> Signal:
    return room(beats(lambda: tweet(0.13, 2900, between(3900, 4300), 3500, 2500), "XX.XXx", 0.19), 0.3, 0.1)


@sound("夜のふくろう", "Owl hooting at night")
def owl_01() -> Signal:
    hoots = [
        at(time, tweet(seconds, 340, 395, 380, 345))
        for time, seconds in ((0, 0.45), (1, 0.16), (1.22, 0.16), (1.5, 0.7))
    ]
    return room(mix(*hoots), 1.8, 0.35)


@sound("秋の夜の虫の声、鈴虫", "Crickets, insects on an autumn night")
def insect_01() -> Signal:
    def cricket(hertz: float, pattern: str, step: float) -> Signal:
        return beats(
            lambda: sine(glide(0.3, hertz, hertz * 1.02)) * wobble(0.3, 42, 0.95) * swell(0.3, 0.4),
            pattern,
            step,
        )

    return bed(
        mix(
            cricket(4300, "XX.XXX.XX.X", 0.42),
            0.4 * cricket(3500, ".XxXxXxXx", 0.53),
            0.03 * band(noise(5, 5), 100, 1500),
        )
    )


@sound("うるさい蚊の羽音", "Annoying mosquito buzz")
def insect_02() -> Signal:
    return room(
        band(saw(590 * (1 + 0.07 * wander(3, 4))), 500, 4500) * (1 + 0.6 * wander(3, 2.5)) * gate(3, 0.4, 0.6),
        0.2,
        0.15,
    )


@sound("ゴロゴロ喉を鳴らす猫", "Cat purring")
def purr_01() -> Signal:
    def breath(seconds: float, rate: float) -> Signal:
        flutter = (1 + sine(glide(seconds, rate))) ** 3
        return band(noise(seconds, 4) * flutter, 60, 420) * gate(seconds, 0.25, 0.35)

    return mix(breath(1.2, 25), at(1.2, 0.6 * breath(0.85, 28)), at(2.1, breath(1.2, 25)))


@sound("お祝いの拍手", "Celebrating applause")
def applause_01() -> Signal:
    def clap() -> Signal:
        return resonate(noise(0.04), between(800, 2800), sharpness=2) * decay(0.04)

    return bed(scatter(4, 330, clap), 4, 0.35)
