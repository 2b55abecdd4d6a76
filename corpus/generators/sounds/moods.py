"""Slow music and held chords: sad, tender and calm."""

from .catalogue import sound
from .effects import band, echo, lowpass, room, sweep
from .instruments import (
    beats,
    cello,
    choir,
    flute,
    guitar,
    harp,
    koto,
    music_box,
    organ,
    pad,
    piano,
    pitch,
    play,
    strings,
)
from .signals import Signal, at, mix, noise, sine, swell, unit, wander


@sound("悲しいピアノ", "Sad piano lament")
def lament_01() -> Signal:
    return room(
        mix(
            play(piano, "E5:2 D5 C5 B4:2 C5 B4 A4:4", 0.42),
            0.7 * play(piano, "A2+E3+C4:2 F3+A3:2 D3+F3:2 E3+G#3:2 A2+E3+C4:4", 0.42),
        ),
        2.2,
        0.35,
    )


@sound("すすり泣くチェロの哀歌", "Weeping cello lament")
def lament_02() -> Signal:
    return room(
        mix(
            play(cello, "G3:2 Eb4:3 D4 C4 B3:2 C4:4", 0.36),
            0.35 * play(pad, "C3+Eb3:5 F2+Ab3:2 G2+D3:2 C2+G3:3", 0.36),
        ),
        2,
        0.35,
    )


@sound("別れの切ない弦楽", "Sorrowful farewell strings")
def lament_03() -> Signal:
    return room(
        play(strings, "D3+A3+F4+A4 Bb2+Bb3+F4+D5 G2+Bb3+E4+D5:0.5 A2+A3+E4+C#5:0.7 D3+A3+F4+D5:1.3", 1.05),
        2.4,
        0.4,
    )


@sound("寂しいオルゴール", "Lonely music box")
def lament_04() -> Signal:
    return room(play(music_box, "E5+B5 G5 E6 D#6+B4:2 B5:1.1 C5+C6:1.2 A5:1.3 F#5+B4:1.5 E5+G4:2", 0.36), 2.2, 0.4)


@sound("重々しい葬送のオルガン", "Solemn funeral organ")
def lament_05() -> Signal:
    return room(
        lowpass(play(organ, "C2+G2+Eb3+C4:2 F2+Ab2+F3+C4 G2+D3+G3+B3 C2+G2+Eb3+C4:2.5", 0.68), 1500),
        2.8,
        0.45,
    )


@sound("孤独な夜の笛", "Lonely flute at night")
def lament_06() -> Signal:
    return room(echo(play(flute, "A4:3 C5 D5:3 F5 E5:2 D5 Bb4:2 A4:5", 0.24), 0.4, 0.2), 2.6, 0.5)


@sound("やさしいオルゴールの子守唄", "Gentle music box lullaby")
def lullaby_01() -> Signal:
    return room(play(music_box, "F4+A5 C5 C6 Bb4+D6 F5 Bb5 C5+A5 E5 G5 F4+A4+F5:3", 0.42), 1.6, 0.3)


@sound("おやすみのハープ", "Goodnight harp lullaby")
def lullaby_02() -> Signal:
    return room(lowpass(play(harp, "Eb3 Bb3 G4 Ab3 Eb4 C5 Bb3 F4 D4 Eb3+G3+Eb4:3", 0.42), 1800), 2, 0.35)


@sound("暖かく懐かしいギター", "Warm nostalgic guitar")
def guitar_01() -> Signal:
    return room(
        lowpass(play(guitar, "G2 D3 G3 B3 C3 G3 D4 E4 D3 A3 F#4:2 G2:0.15 D3:0.15 G3:0.15 B3:0.15 G4", 0.25), 2800),
        1.1,
        0.22,
    )


@sound("爽快なギターのストローク", "Breezy guitar strum")
def guitar_02() -> Signal:
    def strum(chord: str) -> Signal:
        return play(koto, chord, 0.012)

    first, second = "D3 A3 D4 E4 A4", "G3 B3 D4 G4 B4"
    return room(
        mix(
            beats(lambda: strum(first), "X.Xx", 0.17),
            at(0.85, beats(lambda: strum(second), "xXx", 0.17)),
            at(1.53, strum("D3 A3 D4 F#4 A4 D5")),
        ),
        1,
        0.22,
    )


@sound("包みこむ暖かい和音", "Warm enveloping pad chord")
def pad_01() -> Signal:
    return room(play(pad, "F2+C3+A3+C4+G4", 3.4), 2, 0.4)


@sound("ぼんやり霞む夢", "Hazy dream pad")
def pad_02() -> Signal:
    haze = mix(
        *(
            sine(pitch(note) * (1 + 0.006 * wander(4.2, 1.5))) * (1 + wander(4.2, 1))
            for note in ("Db4", "Ab4", "C5", "Eb5", "G5")
        )
    )
    return room((unit(haze) + 0.12 * sweep(noise(4.2), 700, 1500, 900)) * swell(4.2), 3, 0.8)


@sound("澄みきった青空の和音", "Clear blue sky pad")
def pad_03() -> Signal:
    return room(mix(play(pad, "A4+E5+B5+C#6+E6", 2.8), 0.08 * band(noise(3.5), 5000, 11000) * swell(3.5)), 2.4, 0.5)


@sound("神々しい天使の合唱", "Heavenly angel choir")
def choir_01() -> Signal:
    return room(play(choir, "G3+D4+G4+B4+D5 D3+D4+A4+D5+F#5:1.6", 1.3), 2.8, 0.5)
