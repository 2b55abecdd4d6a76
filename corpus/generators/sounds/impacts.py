"""Blows, crashes, explosions and drums."""

import numpy as np

from .catalogue import sound
from .effects import burst, drive, echo, lowpass, room, sweep, thump
from .instruments import (
    GLASS,
    PLATE,
    WOOD,
    beats,
    cymbal,
    kick,
    snare,
    struck,
)
from .signals import (
    RATE,
    Signal,
    at,
    between,
    chance,
    decay,
    glide,
    mix,
    noise,
    scatter,
    sine,
    swell,
    unit,
    wander,
)


def blast(seconds: float, crack: float) -> Signal:
    """An explosion whose roar starts around `crack` hertz and sinks into a rumble."""
    roar = sweep(noise(seconds, 3), crack, crack / 5, 130, 80, 60, octaves=1.8)
    roar *= (1 + 0.45 * wander(seconds, 22)) * decay(seconds, 0.003) ** 0.7
    return drive(mix(unit(roar), 0.6 * thump(seconds / 2, 110, 38)), 2.5)


def knock(hertz: float, ring: float = 0.13) -> Signal:
    return mix(struck(hertz * between(0.97, 1.03), ring, WOOD, 0.7), 0.45 * burst(0.025, hertz, hertz * 8))


def taiko() -> Signal:
    return drive(mix(thump(0.9, 125, 68), 0.5 * struck(118, 0.4, PLATE[:6], 0.7), 0.4 * burst(0.06, 200, 2200)), 1.8)


@sound("激しい大爆発", "Huge violent explosion")
def explosion_01() -> Signal:
    debris = scatter(2, 70, lambda: burst(between(0.01, 0.05), 700, 5000), 1.8)
    return room(mix(blast(3.2, 2600), at(0.2, 0.2 * debris)), 2, 0.3)


@sound("遠くの重い爆発", "Distant heavy explosion")
def explosion_02() -> Signal:
    return room(lowpass(echo(blast(3, 500), 0.38), 380, 4), 2.5, 0.5)


@sound("レトロゲームの小さな爆発", "Small retro game explosion")
def explosion_03() -> Signal:
    steps = np.cumsum(glide(0.6, 6000, 500) / RATE).astype(int)
    return lowpass(chance.choice([-1.0, 1.0], steps[-1] + 1)[steps], 7000) * decay(0.6) ** 0.7


@sound("夏の打ち上げ花火", "Summer firework")
def firework_01() -> Signal:
    climb = sine(glide(1.1, 1300, 2100, 2400) * (1 + 0.01 * wander(1.1, 25))) * swell(1.1, 0.4)
    crackle = scatter(1.4, 140, lambda: burst(0.012, 1800, 9000), 1.3)
    return room(mix(0.12 * climb, at(1.25, blast(1.3, 1200)), at(1.7, 0.45 * crackle)), 2, 0.35)


@sound("鋭い銃声", "Sharp gunshot")
def gunshot_01() -> Signal:
    return room(
        drive(mix(burst(0.16, 300, 10000, 0.0003), 0.7 * thump(0.2, 220, 60), 0.15 * burst(0.7, 150, 2500)), 5),
        1.3,
        0.25,
    )


@sound("映画風の重い衝撃、ドーン", "Heavy cinematic impact boom")
def impact_01() -> Signal:
    return room(
        drive(mix(thump(2.8, 90, 38), 1.1 * burst(1.1, 70, 1100), 0.25 * struck(73, 2.4, PLATE, 0.8)), 3),
        2.5,
        0.3,
    )


@sound("重い鉄の扉が閉まる衝撃", "Heavy iron door slam")
def impact_02() -> Signal:
    return room(
        drive(
            mix(
                struck(92, 1.3, PLATE, 0.95, 0.4),
                thump(0.5, 120, 50),
                burst(0.18, 200, 4500),
                0.5 * struck(263, 0.9, PLATE, 0.9),
            ),
            2.5,
        ),
        1.8,
        0.35,
    )


@sound("カーンと響く硬い金属の打撃", "Hard metal clang")
def impact_03() -> Signal:
    return room(mix(struck(690, 1.2, PLATE, 0.95, 0.3), 0.6 * burst(0.025, 1500, 10000)), 0.8, 0.18)


@sound("クッションに落ちる柔らかい音", "Soft thud on a cushion")
def impact_04() -> Signal:
    return mix(0.7 * thump(0.28, 130, 85, 0.025), lowpass(burst(0.3, 90, 450, 0.03), 700))


@sound("強烈なパンチ", "Hard punch")
def punch_01() -> Signal:
    hit = drive(mix(thump(0.3, 200, 55), 0.9 * burst(0.11, 300, 4500)), 4)
    return room(mix(0.2 * sweep(noise(0.1), 400, 1600) * swell(0.1, 0.8), at(0.09, hit)), 0.35, 0.12)


@sound("パシッと叩くツッコミ", "Quick comic slap")
def slap_01() -> Signal:
    return room(drive(mix(burst(0.09, 1000, 7000), at(0.009, burst(0.12, 700, 4500))), 2.5), 0.4, 0.15)


@sound("木のドアのノック", "Knock on a wooden door")
def knock_01() -> Signal:
    return room(beats(lambda: knock(190), "XxX", 0.19), 0.45, 0.18)


@sound("怒ってドアを叩く音", "Angry pounding on a door")
def knock_02() -> Signal:
    return room(
        beats(lambda: drive(mix(knock(105, 0.25), 0.35 * burst(0.12, 600, 3500)), 3), "XXXX..XXXXX", 0.16),
        0.7,
        0.25,
    )


@sound("コンと鳴る軽いウッドブロック", "Light woodblock")
def woodblock_01() -> Signal:
    return room(struck(880, 0.13, WOOD, 0.4), 0.35, 0.12)


@sound("ガラスが割れる音", "Glass shattering")
def glass_01() -> Signal:
    shards = scatter(0.9, 95, lambda: struck(between(1900, 8500), between(0.04, 0.3), GLASS, 0.9), 2.6)
    return room(mix(shards, 0.9 * burst(0.3, 1500, 12000), 0.3 * thump(0.08, 400, 200)), 0.7, 0.2)


@sound("乾杯のグラス", "Glasses clinking in a toast")
def glass_02() -> Signal:
    return room(mix(struck(1720, 1.2, GLASS, 0.55, 0.2), at(0.004, 0.7 * struck(2160, 1, GLASS, 0.55))), 0.6, 0.15)


@sound("ガラガラ崩れる岩", "Rocks collapsing into rubble")
def rubble_01() -> Signal:
    rocks = scatter(
        2.2,
        110,
        lambda: mix(burst(between(0.04, 0.2), 70, between(300, 3500)), 0.3 * knock(between(90, 500), 0.07)),
        1.5,
    )
    return room(drive(mix(rocks, 0.6 * burst(3, 35, 180, 0.1)), 2), 1.2)


@sound("廊下に響く足音", "Footsteps echoing in a corridor")
def footsteps_01() -> Signal:
    return room(
        beats(lambda: mix(knock(240, 0.07), at(0.06, 0.3 * burst(0.07, 600, 3500, 0.006))), "XxXxXx", 0.56),
        1.6,
        0.4,
    )


@sound("ザクザク雪を踏む足音", "Footsteps crunching in snow")
def footsteps_02() -> Signal:
    return room(
        beats(lambda: scatter(0.26, 130, lambda: burst(0.008, 400, between(1200, 6000)), 1.3), "XxXxX", 0.55),
        0.2,
        0.1,
    )


@sound("巨人の重い足音", "Heavy footsteps of a giant")
def footsteps_03() -> Signal:
    return room(beats(lambda: lowpass(blast(0.9, 450), 900), "XXXX", 0.95), 1.5, 0.3)


@sound("和太鼓のドドン", "Taiko drum hit")
def drum_01() -> Signal:
    return room(beats(taiko, "xX", 0.17), 1.3)


@sound("祭りの太鼓のリズム", "Festival taiko drum rhythm")
def drum_02() -> Signal:
    rim = beats(lambda: knock(1150, 0.05), "...xX.x....xX.x..", 0.135)
    return room(
        mix(
            beats(taiko, "X.X.....XxX.....X", 0.135),
            0.5 * rim,
            0.15 * beats(lambda: struck(1500, 0.25, PLATE, 0.7), "X.xx" * 4 + "X", 0.135),
        ),
        1,
        0.2,
    )


@sound("結果発表のドラムロール", "Drum roll for a reveal")
def drum_03() -> Signal:
    roll = mix(*(at(n * 0.043 + between(0.001, 0.006), snare() * (0.15 + n / 110)) for n in range(48)))
    return room(mix(roll, at(2.15, mix(kick(), snare(), cymbal(2.2)))), 1, 0.2)
