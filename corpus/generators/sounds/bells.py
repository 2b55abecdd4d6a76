"""Bells, chimes and sparkles."""

from .catalogue import sound
from .effects import band, burst, echo, lowpass, room, sweep
from .instruments import BAR, CHURCH_BELL, GLASS, PLATE, beats, glockenspiel, harp, pad, pitch, play, struck
from .signals import (
    Signal,
    at,
    between,
    chance,
    decay,
    fm,
    glide,
    mix,
    noise,
    scatter,
    sine,
    swell,
    unit,
    wobble,
)


@sound("遠くで鳴る教会の鐘", "Distant church bell")
def bell_01() -> Signal:
    toll = mix(struck(330, 4.5, CHURCH_BELL, 0.8, 0.25), 0.15 * burst(0.03, 500, 3000))
    return room(lowpass(mix(toll, at(1.7, 0.8 * toll)), 2500), 2.5, 0.45)


@sound("重く響くお寺の鐘", "Deep temple bell")
def bell_02() -> Signal:
    return room(struck(98, 9, (1, 2.02, 2.71, 3.9, 5.2, 6.8, 8.7), 0.72, 0.45), 2.5, 0.25)


@sound("受付の呼び鈴、チーン", "Reception desk bell, ding")
def bell_03() -> Signal:
    return room(mix(struck(2093, 2, GLASS, 0.6, 0.3), 0.2 * burst(0.008, 3000, 9000)), 0.6, 0.12)


@sound("涼しい風鈴", "Cool glass wind bell")
def bell_04() -> Signal:
    rings = [
        at(t, gain * struck(2650, 1.5, GLASS, 0.55, 0.2))
        for t, gain in ((0, 1), (0.17, 0.5), (1.2, 0.7), (1.9, 0.4), (2.05, 0.6))
    ]
    return room(mix(*rings, 0.04 * sweep(noise(3.2, 3), 600, 1200, 700) * swell(3.2)))


@sound("シャンシャン鳴るクリスマスの鈴", "Jingling Christmas sleigh bells")
def bell_05() -> Signal:
    def shake() -> Signal:
        return scatter(0.09, 22, lambda: struck(between(2600, 4400), 0.25, PLATE[:4], 0.8), 2)

    return room(beats(shake, "XxXxXxXxX", 0.23), 0.8, 0.2)


@sound("静かな瞑想のおりん", "Calm singing bowl bell")
def bell_06() -> Signal:
    return room(struck(392, 8, (1, 2.77, 5.18, 8.1), 0.35, 0.35), 2, 0.2)


@sound("鳴り響く銅鑼", "Crashing gong")
def gong_01() -> Signal:
    bloom = mix(*(sine(glide(4, between(300, 3500))) * decay(4, between(0.05, 0.7)) for _ in range(70)))
    return room(mix(struck(82, 5, PLATE, 0.85, 0.4), 0.7 * unit(bloom), 0.3 * burst(0.1, 80, 900)), 2)


@sound("玄関のチャイム、ピンポーン", "Doorbell chime, ding-dong")
def chime_01() -> Signal:
    return room(play(lambda hertz, _: struck(hertz, 2.2, BAR, 0.22, 0.12), "E5 C5", 0.55), 0.9, 0.18)


@sound("お知らせの放送チャイム", "Announcement chime")
def chime_02() -> Signal:
    return room(play(lambda hertz, _: struck(hertz, 2, (1, 4, 10), 0.22, 0.15), "F4 A4 C5 F5", 0.36), 1.8, 0.3)


@sound("そよ風のウィンドチャイム", "Wind chimes in a breeze")
def chime_03() -> Signal:
    tubes = [pitch(note) for note in ("D5", "E5", "G5", "A5", "B5", "D6", "E6")]
    return room(scatter(3.2, 17, lambda: struck(chance.choice(tubes), 2.4, BAR, 0.45, 0.2)), 2, 0.3)


@sound("学校のチャイム", "School chime")
def chime_04() -> Signal:
    return room(
        play(
            lambda hertz, _: struck(hertz, 2.4, (1, 2, 3, 4.2, 5.4), 0.5, 0.15),
            "F4 A4 G4 C4:2 F4 G4 A4 F4",
            0.45,
        ),
        1.8,
        0.35,
    )


@sound("キラキラ輝く魔法", "Glittering magic sparkle")
def sparkle_01() -> Signal:
    run = play(glockenspiel, "C6 E6 G6 B6 D7 E7 G7 C8", 0.055)
    dust = scatter(1.2, 40, lambda: struck(between(4000, 9000), 0.25, (1,)), 1.5)
    return room(mix(run, at(0.2, 0.35 * dust)), 1.6, 0.35)


@sound("キラッと光る星", "Twinkle of a star")
def sparkle_02() -> Signal:
    return room(echo(play(lambda hertz, _: struck(hertz, 0.5, BAR, 0.3), "B6 F#7 B7", 0.045), 0.11, 0.25), 0.8)


@sound("降りそそぐ星くずのきらめき", "Falling stardust sparkle")
def sparkle_03() -> Signal:
    return room(
        echo(play(glockenspiel, "A7 E7 F#7 C#7 E7 B6 C#7 A6 B6 F#6 A6 E6 F#6 C#6 E6 A5", 0.095), 0.21),
        2.2,
        0.5,
    )


@sound("冷たい氷の結晶のきらめき", "Cold ice crystal shimmer")
def sparkle_04() -> Signal:
    crystals = scatter(1.8, 55, lambda: struck(between(2800, 7500), between(0.1, 0.7), GLASS, 0.7), 1.4)
    return room(mix(crystals, 0.1 * band(noise(2), 6000, 12000) * swell(2, 0.2)), 1.8, 0.4)


@sound("やさしい回復の魔法", "Gentle healing magic")
def magic_01() -> Signal:
    return room(mix(play(harp, "F4 A4 C5 E5 G5 A5 C6 E6", 0.085), 0.5 * play(pad, "F4+C5+A5", 1.4)), 2, 0.4)


@sound("夢の回想シーンのハープ", "Dream flashback harp")
def magic_02() -> Signal:
    return room(
        play(harp, "C4 D4 E4 F#4 G#4 A#4 C5 D5 E5 F#5 G#5 A#5 C6 A#5 G#5 F#5 E5 F#5 G#5 A#5 C6 D6 E6", 0.07),
        2.6,
        0.6,
    )


@sound("闇の呪いの魔法", "Dark curse magic")
def magic_03() -> Signal:
    whirl = sweep(noise(2.2, 3), 200, 1800, 300, 120, octaves=0.3) * wobble(2.2, 11, 0.5)
    return room((whirl + 0.4 * fm(glide(2.2, 150, 210, 70), 1.414, 3)) * swell(2.2, 0.35), 2, 0.45)
