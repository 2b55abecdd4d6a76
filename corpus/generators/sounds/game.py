"""Arcade effects, cartoon effects and things that fly past."""

import numpy as np

from .catalogue import sound
from .effects import band, burst, drive, echo, highpass, lowpass, resonate, room, sweep, thump
from .instruments import (
    PLATE,
    beats,
    chip,
    play,
    struck,
)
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
    pulse,
    saw,
    scatter,
    sine,
    swell,
    wander,
    wobble,
)


@sound("レトロゲームのコイン獲得", "Retro game coin pickup")
def coin_01() -> Signal:
    return play(chip, "D6 A6 D7:6", 0.045)


@sound("ジャラジャラこぼれる硬貨、お金", "Money, coins spilling")
def coin_02() -> Signal:
    return room(
        scatter(1.1, 38, lambda: struck(between(2900, 5200), between(0.08, 0.35), PLATE[:5], 0.85), 1.6),
        0.4,
        0.15,
    )


@sound("元気なパワーアップ", "Lively power-up")
def powerup_01() -> Signal:
    return echo(play(chip, "C4 E4 G4 C5 D4 F#4 A4 D5 E4 G#4 B4 E5 A4 C#5 E5 A5 C#6 E6:4", 0.04), 0.12, 0.25)


@sound("力が抜けるパワーダウン", "Fading power-down")
def powerdown_01() -> Signal:
    return room(
        lowpass(pulse(glide(1.3, 700, 260, 60) * wobble(1.3, 13, 0.06)), 1400) * gate(1.3, 0.01, 0.8),
        0.5,
        0.15,
    )


@sound("高まるエネルギーのチャージ", "Rising energy charge")
def charge_01() -> Signal:
    rise = fm(glide(2, 90, 1100), 1.5, curve(2, 1, 4)) * (1 + 0.5 * sine(glide(2, 6, 40)))
    return room((rise + sweep(noise(2), 300, 7000)) * swell(2, 0.94), 0.9)


@sound("軽いジャンプ", "Light jump")
def jump_01() -> Signal:
    return lowpass(pulse(glide(0.2, 260, 420, 900)), 4000) * gate(0.2, 0.003, 0.14)


@sound("ぼよーんと弾むばね", "Bouncy spring boing")
def boing_01() -> Signal:
    hertz = glide(0.9, 130, 230, 250, 260) * (1 + 0.3 * decay(0.9) ** 0.5 * sine(glide(0.9, 15, 9)))
    return room(fm(hertz, 1, 2.2 * decay(0.9) ** 0.4) * decay(0.9, 0.005) ** 0.6, 0.3, 0.1)


@sound("ひゅーんと落下する笛", "Falling slide whistle")
def whistle_01() -> Signal:
    return room(fm(glide(1.1, 1900, 1350, 480) * wobble(1.1, 7, 0.012), 1, 0.2) * gate(1.1, 0.04, 0.25), 0.5, 0.15)


@sound("審判の鋭いホイッスル", "Sharp referee whistle")
def whistle_02() -> Signal:
    def blow(seconds: float) -> Signal:
        trill = sine(2750 * wobble(seconds, 38, 0.035)) * wobble(seconds, 38, 0.5)
        return (trill + 0.25 * band(noise(seconds), 2000, 6000)) * gate(seconds, 0.015, 0.04)

    return room(mix(blow(0.14), at(0.22, blow(0.65))), 0.8, 0.18)


@sound("ピュンと撃つレーザー", "Laser shot, pew")
def laser_01() -> Signal:
    return echo(fm(glide(0.25, 3200, 900, 300), 0.5, 1.2) * decay(0.25) ** 0.6, 0.07, 0.2)


@sound("強力なビーム砲", "Powerful laser beam cannon")
def laser_02() -> Signal:
    beam = saw(glide(1.4, 1500, 190, 130, 110, 100, 70)) + fm(glide(1.4, 700, 220, 200, 140), 1.41, 6) + noise(1.4, 2)
    return room(lowpass(drive(beam, 4), 6000) * wobble(1.4, 32, 0.35) * gate(1.4, 0.005, 0.9), 1.2)


@sound("レーザー銃の連射", "Rapid laser gun fire")
def laser_03() -> Signal:
    return room(
        beats(lambda: saw(glide(0.16, between(2000, 2600), 600, 250)) * decay(0.16) ** 0.6, "XXXXXXX", 0.1),
        0.5,
        0.18,
    )


@sound("ビリビリ走る電撃", "Crackling electric zap")
def zap_01() -> Signal:
    arc = highpass(drive(saw(110 * (1 + 0.3 * wander(0.9, 60))) + noise(0.9), 6), 900) * np.abs(wander(0.9, 45))
    return room(arc * gate(0.9, 0.002, 0.4), 0.3, 0.12)


@sound("不思議なワープ", "Strange warp teleport")
def warp_01() -> Signal:
    return room(echo(fm(glide(1, 180, 500, 2800) * wobble(1, 17, 0.2), 2.01, 1) * swell(1, 0.6), 0.13, 0.45), 1.4, 0.4)


@sound("素早い風切り音、シュッ", "Quick swish whoosh")
def whoosh_01() -> Signal:
    return sweep(noise(0.26), 900, 4800, 1800) * swell(0.26, 0.4)


@sound("重く通り過ぎる風切り音", "Heavy passing whoosh")
def whoosh_02() -> Signal:
    return room(drive(sweep(noise(1.3, 3), 90, 250, 700, 160, 70, octaves=0.9) * swell(1.3, 0.45) ** 2, 1.6), 1)


@sound("ふわっとした場面転換", "Airy scene transition whoosh")
def whoosh_03() -> Signal:
    return room(sweep(noise(1.4, 3), 450, 1100, 2600, octaves=0.8) * swell(1.4, 0.55), 1.5, 0.5)


@sound("ふわふわの煙がぽふっ", "Fluffy puff of smoke")
def puff_01() -> Signal:
    return room(sweep(noise(0.5, 3), 800, 350, 250) * decay(0.5, 0.07), 0.4)


@sound("剣を抜く音、シャキーン", "Sword drawn with a ring")
def sword_01() -> Signal:
    scrape = resonate(noise(0.2), 3300, 5200, 7600, sharpness=14) * swell(0.2, 0.85)
    return room(mix(0.7 * scrape, at(0.16, struck(2480, 1.4, PLATE[:7], 0.92, 0.3))), 1.1)


@sound("刀で斬る鋭い斬撃", "Sharp sword slash")
def sword_02() -> Signal:
    cut = mix(drive(burst(0.25, 900, 9000), 3), 0.5 * thump(0.15, 240, 90), 0.3 * struck(3100, 0.45, PLATE, 0.9))
    return room(mix(0.6 * sweep(noise(0.15), 1000, 6000) * swell(0.15, 0.8), at(0.12, cut)), 0.5, 0.15)
