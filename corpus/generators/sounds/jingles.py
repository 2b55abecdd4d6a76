"""Short tunes for winning, losing and scenes. All are written for this corpus."""

from .catalogue import sound
from .effects import burst, drive, lowpass, room, sweep, thump
from .instruments import (
    beats,
    brass,
    chip,
    cymbal,
    electric_piano,
    flute,
    glockenspiel,
    harp,
    kick,
    koto,
    marimba,
    pad,
    piano,
    pizzicato,
    play,
    power_chord,
    section,
    snare,
    steel_drum,
    strings,
)
from .signals import Signal, at, gate, glide, mix, saw, wobble


@sound("勝利のファンファーレ", "Victory fanfare")
def fanfare_01() -> Signal:
    tune = play(brass, "G4 C5 E5 G5:2 E5 A5:2 B5 C6:8", 0.13)
    harmony = play(brass, "-:3 C4+E4+G4:3 F4+A4+C5:2 G4+D5 C3+G4+C5+E5:8", 0.13)
    return room(mix(tune, 0.8 * harmony, at(1.17, mix(0.3 * cymbal(), 0.5 * kick()))), 1.5, 0.28)


@sound("ジャジャーンと登場", "Ta-da entrance fanfare")
def fanfare_02() -> Signal:
    return room(mix(play(brass, "F3+C4+A4+F5 -:0.3 F3+C4+A4+C5+F5:7", 0.13), at(0.17, 0.3 * cymbal())), 1.2)


@sound("堂々とした王様のファンファーレ", "Stately royal fanfare")
def fanfare_03() -> Signal:
    horns = play(brass, "Bb2+F3+D4:3 Bb2+F3+D4 Eb3+Bb3+G4:2 F3+C4+A4:2 Bb2+F3+D4+Bb4:7", 0.24)
    return room(mix(horns, 0.5 * beats(lambda: thump(1, 130, 116.5), "X..x....X", 0.24)), 2.2, 0.35)


@sound("レトロゲームのステージクリア", "Retro game stage clear")
def victory_01() -> Signal:
    tune = play(chip, "E5 G5 C6:2 A5 C6 F6:2 D6 B5 G5 D6 E6 D6 C6:6", 0.09)
    bass = play(chip, "C3:2 G3:2 F3:2 A3:2 G3:2 B3:2 G2:2 C3:6", 0.09)
    return mix(tune, 0.6 * bass, 0.25 * beats(snare, "X.x.X.x.X.xxX.X", 0.09))


@sound("うきうき楽しいマリンバ", "Cheerful marimba jingle")
def jingle_01() -> Signal:
    tune = play(marimba, "C5 E5 G5 E5 A5:2 G5:2 F5 A5 G5 D5 E5 D5 C5+C6:2", 0.14)
    return room(mix(tune, 0.7 * play(pizzicato, "C3 E4+G4 F3 E4+G4 D3 G3+B3 G2 C3", 0.28)), 0.8, 0.2)


@sound("南国の陽気なスチールドラム", "Sunny tropical steel drum jingle")
def jingle_02() -> Signal:
    tune = play(steel_drum, "A4+F5:3 C5+A5:3 A4+F5:2 Bb4+G5:3 D5+Bb5:3 C5+G5:2 A5 G5 A4+F5:2", 0.115)
    shaker = beats(lambda: burst(0.07, 5000, 11000, 0.012), "Xxx" * 6 + "X", 0.115)
    return room(mix(tune, 0.6 * play(pizzicato, "F2:3 C3:5 Bb2:3 C3:7 F2", 0.115), 0.15 * shaker), 0.8, 0.2)


@sound("爽やかな朝のフルート", "Fresh morning flute jingle")
def jingle_03() -> Signal:
    return room(
        mix(
            0.7 * play(flute, "A5 D6 E6 F#6:3 E6 D6 B5:2 C#6:2 D6:5", 0.19),
            play(harp, "D4 A4 D5 F#5 A5 F#5 G4 D5 G5 B5 A4 E5 D4+A4+F#5", 0.19),
        ),
        1.6,
        0.3,
    )


@sound("抜き足差し足のいたずら", "Sneaky tiptoe jingle")
def jingle_04() -> Signal:
    return room(play(pizzicato, "E3:2 G3:2 A3:2 Bb3 B3:3 E4:2 D#4 B3:3 G3 F#3 E3+E4", 0.16), 0.9, 0.22)


@sound("和風の琴の調べ", "Japanese koto phrase")
def jingle_05() -> Signal:
    return room(play(koto, "D4:0.4 G4:0.4 A4:0.4 Bb4:0.4 D5:3 Eb5 D5 Bb4:2 A4:2 G4 A4 D4+D5:3", 0.2), 1.6, 0.28)


@sound("ノリのいいダンスビート", "Upbeat dance beat jingle")
def jingle_06() -> Signal:
    def stab(hertz: float, seconds: float) -> Signal:
        return lowpass(section(hertz, seconds), 6000) * gate(seconds, 0.003, seconds * 0.7)

    chords = play(stab, "A4+C#5+E5:3 A4+C#5+E5:3 B4+E5+G#5:2 A4+C#5+F#5:3 A4+D5+F#5:3 B4+E5+G#5:2 C#5+E5+A5:6", 0.115)
    bass = play(stab, "A2 A2 A2 E2 F#2 D2 D2 E2 A2:3", 0.23)
    drums = mix(
        beats(kick, "XXXXX", 0.46),
        0.5 * beats(snare, ".X.X", 0.46),
        0.2 * beats(lambda: cymbal(0.12), ".X" * 8, 0.23),
    )
    return room(mix(chords, 0.5 * bass, 0.8 * drums), 0.7, 0.15)


@sound("おしゃれなカフェのジャズ", "Stylish cafe jazz chords")
def jingle_07() -> Signal:
    return room(
        mix(
            play(electric_piano, "F3+A3+C4+E4:3 F3+B3+E4+A4:3 E3+G3+B3+D4+G4:6", 0.27),
            0.6 * play(pizzicato, "D2:2 A2 G2:2 Db2 C2", 0.27),
        ),
        1.1,
        0.22,
    )


@sound("透明感のある起動音", "Clear startup sound")
def startup_01() -> Signal:
    return room(
        mix(
            play(electric_piano, "E4 B4 F#5 G#5+B5:5", 0.15),
            0.4 * play(pad, "E4+B4+G#5", 1.3),
            at(0.45, 0.25 * play(glockenspiel, "E7", 1)),
        ),
        2,
        0.4,
    )


@sound("レトロゲームのゲームオーバー", "Retro game over")
def gameover_01() -> Signal:
    return mix(play(chip, "E5 C5 A4:2 D5 B4 G#4:2 A4:5", 0.2), 0.6 * play(chip, "A3:2 F3:2 D3:2 E3:2 A2:5", 0.2))


@sound("がっかり、失敗のトロンボーン", "Disappointed fail trombone")
def fail_01() -> Signal:
    def muted(hertz: float, seconds: float) -> Signal:
        lips = saw(glide(seconds, hertz, hertz * 0.97) * wobble(seconds, 6, 0.02 * seconds))
        return sweep(lips, 350, 1100, 700, 350) * gate(seconds, 0.04, 0.12)

    return room(play(muted, "C4 B3 Bb3 A3:3.5", 0.4), 0.7, 0.18)


@sound("ガーンとショックなピアノ", "Shocked piano crash")
def shock_01() -> Signal:
    return room(drive(play(piano, "C1+C2+G2+C3+Eb3+F#3+C4+Db4", 2.4), 1.6), 2, 0.3)


@sound("緊迫した戦闘の始まり", "Tense battle opening")
def battle_01() -> Signal:
    riff = play(brass, "D3 D3 F3 D3 D3 G3 D3 Ab3 " * 2 + "D2+D3+A3+F4:6", 0.13)
    drums = beats(lambda: mix(kick(), 0.4 * snare()), "X..X..X.X..X.xXXX", 0.13)
    return room(
        mix(
            riff,
            0.8 * drums,
            0.5 * play(strings, "D5+A5:8 Eb5+Bb5:8 D5+A5:5", 0.13),
            at(2.08, 0.3 * cymbal()),
        ),
        1.2,
    )


@sound("怒りのロックギター", "Angry rock guitar riff")
def riff_01() -> Signal:
    drums = mix(beats(kick, "XX.XX.X.XX..X", 0.15), 0.8 * beats(snare, "..X..X.X..XX", 0.15), at(1.8, 0.5 * cymbal()))
    return room(mix(play(power_chord, "E2 E2 G2 E2 E2 Bb2:2 A2 E2 E2 F2:2 E2:7", 0.15), 0.7 * drums), 0.6, 0.15)
