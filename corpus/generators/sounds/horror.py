"""Stings, drones and other things that frighten."""

import numpy as np

from .catalogue import sound
from .effects import VOWELS, band, bed, burst, drive, highpass, lowpass, resonate, room, sweep, thump
from .instruments import (
    CHURCH_BELL,
    PLATE,
    beats,
    brass,
    music_box,
    pitch,
    play,
    section,
)
from .signals import (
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
    saw,
    scatter,
    sine,
    swell,
    wander,
    wobble,
)


@sound("突然の恐怖の一撃", "Sudden horror jump scare sting")
def sting_01() -> Signal:
    cluster = mix(*(section(pitch(note), 1.8, 3) for note in ("C3", "F#3", "B4", "C5", "F5", "F#5", "C6", "Db6")))
    return room(
        mix(drive(cluster, 3) * decay(1.8, 0.004) ** 0.6, thump(1.2, 120, 42), 0.7 * burst(0.4, 300, 8000)),
        2,
        0.35,
    )


@sound("悲鳴のようなホラーのバイオリン", "Shrieking horror violins")
def sting_02() -> Signal:
    bows = mix(
        *(
            saw(glide(2.4, hertz, hertz * 1.1, hertz * 1.5) * (1 + 0.012 * wander(2.4, 14)))
            * wobble(2.4, between(10, 15), 0.7)
            for hertz in (932, 988, 1047, 1319, 1397, 1480)
        )
    )
    return room(band(bows, 800, 6000) * gate(2.4, 0.15, 0.25), 1.6, 0.35)


@sound("サスペンスの衝撃の真相", "Suspense reveal sting")
def sting_03() -> Signal:
    horns = play(brass, "D2+D3+F3+A3 -:0.5 Db2+Db3+E3+Ab3 -:0.5 F2+B2+D3+Ab3+F4:7", 0.24)
    return room(mix(drive(horns, 1.8), 0.6 * beats(lambda: thump(0.9, 110, 73), "XXX", 0.36)), 2, 0.35)


@sound("迫りくる緊張", "Approaching tension riser")
def riser_01() -> Signal:
    swarm = mix(*(saw(glide(3.5, hertz, hertz * 1.25, hertz * 2.4)) for hertz in chance.uniform(70, 330, 14)))
    return room(
        (sweep(swarm, 200, 600, 3000, octaves=1.3) + 0.3 * sweep(noise(3.5), 200, 5000)) * swell(3.5, 0.97) ** 0.5,
        1.2,
        0.3,
    )


@sound("不穏な暗い低音", "Ominous dark drone")
def drone_01() -> Signal:
    depths = mix(*(saw(hertz * (1 + 0.004 * wander(5, 1))) for hertz in (49, 51.9, 73.4, 103.8)))
    return bed(sweep(depths, 110, 260, 130, 200) + 0.4 * band(noise(5, 6), 30, 200))


@sound("廃墟の不気味な金属の響き", "Eerie metallic drone in a ruin")
def drone_02() -> Signal:
    rubbed = mix(
        *(
            sine(310 * ratio * (1 + 0.004 * wander(4.4, 2))) * np.maximum(wander(4.4, 1.2), 0) ** 2
            for ratio in PLATE + CHURCH_BELL
        )
    )
    return room(rubbed * gate(4.4, 0.7, 1), 3, 0.7)


@sound("冷たく果てしない宇宙", "Cold endless space drone")
def drone_03() -> Signal:
    void = resonate(noise(5), 587, 880, 1245, 2490, 3520, sharpness=150)
    return bed(void + 0.3 * sweep(noise(5), 5000, 1500, 4000, octaves=0.2), wet=0.7)


@sound("ひゅ〜どろどろ、お化けの登場", "Wailing ghost appears")
def ghost_01() -> Signal:
    wail = fm(glide(3, 520, 800, 880, 830, 620, 660, 440) * wobble(3, 6, 0.025), 1, 0.3) * swell(3, 0.35) ** 0.5
    return room(mix(wail, at(1.2, 0.7 * beats(lambda: thump(0.3, 120, 85, 0.008), "xxxXXXXXXxxxxxxx", 0.1))), 2.4, 0.5)


@sound("幽霊のささやき", "Ghostly whisper")
def ghost_02() -> Signal:
    def syllable() -> Signal:
        seconds = between(0.15, 0.45)
        breath = resonate(noise(seconds), *VOWELS[chance.choice(list(VOWELS))], sharpness=9) * swell(seconds, 0.3)
        return mix(0.35 * band(noise(0.14), 4000, 8000) * swell(0.14), at(0.09, breath))

    return room(scatter(2.8, 13, syllable), 2.2, 0.55)


@sound("亡霊のうめき声の合唱", "Moaning choir of the dead")
def ghost_03() -> Signal:
    moans = mix(
        *(
            saw(glide(4, hertz, hertz * between(1, 1.15), hertz * 0.8) * (1 + 0.012 * wander(4, 7)))
            for hertz in (110, 117, 156, 165, 233)
        )
    )
    return room(resonate(moans, *VOWELS["o"]) * swell(4, 0.4), 2.8, 0.6)


@sound("呪いの人形の壊れたオルゴール", "Cursed doll's broken music box")
def doll_01() -> Signal:
    def warped(hertz: float, seconds: float) -> Signal:
        return mix(music_box(hertz * between(0.975, 1.02), seconds), 0.6 * music_box(hertz * 0.965, seconds))

    return room(play(warped, "A5 C6 Eb6:1.4 D6:0.7 G#5:1.6 A5 F#5:1.8 Eb5+A4:2", 0.4), 2.4, 0.45)


@sound("ドキドキ速い心臓の鼓動", "Racing heartbeat")
def heartbeat_01() -> Signal:
    return lowpass(beats(lambda: drive(thump(0.2, 110, 58, 0.012), 3), "Xx." * 7, 0.15), 350)


@sound("ゆっくり落ち着いた心臓の鼓動", "Slow calm heartbeat")
def heartbeat_02() -> Signal:
    return lowpass(beats(lambda: drive(thump(0.28, 100, 56, 0.025), 2.5), "Xx.." * 4, 0.27), 260)


@sound("ギィーときしむ古いドア", "Old door creaking")
def creak_01() -> Signal:
    slips = highpass(saw(glide(2, 22, 60, 48, 130, 210, 90, 30) * (1 + 0.12 * wander(2, 25))), 900, 1)
    return room(resonate(slips, 620, 980, 1530, 2300, 3400, sharpness=22) * gate(2, 0.1, 0.3), 1.2, 0.3)
