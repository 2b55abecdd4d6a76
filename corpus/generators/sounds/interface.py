"""Buttons, notices, answers and alarms."""

import numpy as np

from .catalogue import sound
from .effects import band, burst, drive, lowpass, room, thump
from .instruments import (
    PLATE,
    WOOD,
    beats,
    blip,
    glockenspiel,
    marimba,
    play,
    struck,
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
    pulse,
    saw,
    scatter,
    sine,
)


@sound("軽いボタンのクリック", "Light button click")
def click_01() -> Signal:
    return mix(struck(2300, 0.03, WOOD, 0.7), 0.5 * burst(0.01, 2000, 9000))


@sound("カチッと入る硬いスイッチ", "Hard switch click")
def click_02() -> Signal:
    return mix(
        0.6 * struck(1300, 0.03, PLATE, 0.9),
        at(0.055, mix(struck(1750, 0.06, PLATE, 0.9), burst(0.015, 1500, 9000))),
    )


@sound("柔らかいタップ", "Soft tap")
def click_03() -> Signal:
    return mix(thump(0.11, 420, 290, 0.005), 0.12 * burst(0.04, 200, 900, 0.004))


@sound("ポンと弾けるかわいい泡", "Cute bubble pop")
def pop_01() -> Signal:
    return room(sine(glide(0.12, 380, 1000, 1500)) * decay(0.12, 0.003), 0.25, 0.1)


@sound("コルクの栓を抜く音", "Cork pop and fizz")
def pop_02() -> Signal:
    fizz = scatter(1, 500, lambda: burst(0.004, 4000, 12000), 1.5)
    return room(mix(thump(0.1, 330, 620), 0.5 * burst(0.02, 500, 3000), at(0.08, 0.2 * fizz)), 0.4, 0.15)


@sound("メニューのカーソル選択", "Menu cursor select")
def select_01() -> Signal:
    return play(blip, "A5", 0.01)


@sound("明るい決定ボタン", "Bright confirm button")
def confirm_01() -> Signal:
    return room(play(blip, "C6 G6:3", 0.07), 0.5, 0.18)


@sound("キャンセルして戻る", "Cancel and go back")
def cancel_01() -> Signal:
    return room(play(blip, "G4 C4", 0.08), 0.3, 0.1)


@sound("穏やかなメッセージの通知", "Gentle message notification")
def notification_01() -> Signal:
    return room(play(marimba, "G4 D5 B4+G5", 0.12), 0.7, 0.2)


@sound("ひらめきの通知、ピコーン", "Idea notification, ping")
def notification_02() -> Signal:
    return room(mix(play(blip, "E6", 0.02), at(0.07, play(glockenspiel, "E7", 1))), 0.8, 0.2)


@sound("はてな、疑問の音", "Puzzled question")
def question_01() -> Signal:
    return room(
        mix(
            play(marimba, "D5", 0.1),
            at(0.16, fm(glide(0.3, 520, 540, 860), 1, 0.6) * gate(0.3, 0.02, 0.12) * 0.6),
        ),
        0.5,
        0.15,
    )


@sound("クイズの正解、ピンポンピンポン", "Correct quiz answer")
def correct_01() -> Signal:
    return room(play(lambda hertz, _: struck(hertz, 0.9, (1, 2, 3, 5), 0.35), "E6 C6 E6 C6", 0.13), 0.7, 0.15)


@sound("正解、成功のチャイム", "Correct answer success chime")
def correct_02() -> Signal:
    return room(mix(play(glockenspiel, "G5 B5 D6 G6+B6", 0.08), 0.6 * play(marimba, "G4 B4 D5 G5", 0.08)), 1, 0.2)


@sound("不正解のブザー、ブッブー", "Wrong answer buzzer")
def wrong_01() -> Signal:
    def buzz(seconds: float) -> Signal:
        return band(saw(glide(seconds, 146)) + saw(glide(seconds, 154)), 120, 2800) * gate(seconds)

    return mix(buzz(0.13), at(0.19, buzz(0.55)))


@sound("控えめなエラー", "Quiet error")
def error_01() -> Signal:
    return room(
        play(
            lambda hertz, _: fm(glide(0.3, hertz), 2, 1.2 * decay(0.3)) * decay(0.3, 0.005),
            "Eb4+A3 D4+Ab3",
            0.14,
        ),
        0.4,
        0.12,
    )


@sound("まっすぐな電子音のピー", "Plain electronic beep")
def beep_01() -> Signal:
    return sine(glide(0.7, 1000)) * gate(0.7)


@sound("スタートのカウントダウン", "Start countdown")
def countdown_01() -> Signal:
    return room(
        play(
            lambda hertz, seconds: fm(glide(seconds, hertz), 2, 0.5) * gate(seconds, 0.004, seconds / 2),
            "A4 -:3 A4 -:3 A4 -:3 A5:5",
            0.17,
        ),
        0.5,
        0.12,
    )


@sound("けたたましい警報アラーム", "Harsh warning alarm")
def alarm_01() -> Signal:
    blast = band(drive(saw(glide(0.38, 520, 800, 860)) + saw(glide(0.38, 551, 850, 912)), 3), 300, 5000) * gate(0.38)
    return room(beats(lambda: blast, "XXXXX", 0.5), 0.9, 0.2)


@sound("目覚まし時計のベル", "Alarm clock bell")
def alarm_02() -> Signal:
    return room(beats(lambda: struck(chance.choice([1870, 2210]), 0.5, PLATE[:6], 0.8), "Xx" * 20, 0.042), 0.4, 0.12)


@sound("緊急のサイレン", "Emergency siren")
def siren_01() -> Signal:
    return room(lowpass(pulse(glide(4, 420, 880, 960, 560, 880, 960, 480), 0.4), 2400) * gate(4, 0.3, 0.7), 1.6, 0.35)


@sound("デジタルの故障ノイズ、グリッチ", "Digital glitch noise")
def glitch_01() -> Signal:
    def fragment() -> Signal:
        seconds = between(0.015, 0.07)
        return np.round(2 * fm(glide(seconds, between(120, 3500)), 1.37, between(1, 14))) * gate(seconds, 0.001, 0.002)

    return lowpass(scatter(0.9, 30, fragment), 9000)
