import math

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_search import paths
from voice_search.analysis.sound.signal import analyse
from voice_search.lexicon.attributes import read_attributes

RATE = 22050
ATTRIBUTES = [name for name, entry in read_attributes(paths.LEXICON / "attributes").items() if entry.kind == "sounds"]


@pytest.fixture(scope="module")
def shape_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("shape") / "sound.wav"

    def measure(samples):
        soundfile.write(path, samples, RATE, "FLOAT")
        return analyse(path).features

    return measure


def clock(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def tone(hertz):
    return 0.5 * np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def note(hertz, seconds):
    return tone(np.full(len(clock(seconds)), hertz))


def hit(ring, seconds):
    time = clock(seconds)
    return 0.2 * np.random.default_rng(0).normal(size=len(time)) * 10 ** (-3 * time / ring)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.floats(200, 1000), st.floats(1.6, 5), st.floats(0.3, 3))
def test_a_sweep_rises_and_falls_when_played_backwards(shape_of, hertz, ratio, seconds):
    sweep = tone(np.geomspace(hertz, hertz * ratio, len(clock(seconds))))
    assert shape_of(sweep)["glide"] > 0.6
    assert shape_of(sweep[::-1])["glide"] < -0.6


def test_a_scale_rises_but_a_bell_that_grows_dull_does_not_fall(shape_of):
    assert shape_of(np.concatenate([note(hertz, 0.12) for hertz in (523, 659, 784, 1047)]))["glide"] > 0.5
    bell = sum(note(400 * ratio, 2) * np.exp(-2 * ratio * clock(2)) * ratio / 10 for ratio in (1, 2.7, 5.4))
    assert abs(shape_of(bell)["glide"]) < 0.15


def test_more_hits_repeat_more_and_a_held_tone_does_not(shape_of):
    once, twice, often = (shape_of(np.tile(hit(0.1, 0.25), times))["repeats"] for times in (1, 2, 8))
    assert once < 0.1 < 0.4 < twice < often
    held = shape_of(note(440, 3))
    assert held["repeats"] < 0.15
    assert held["sustain"] == pytest.approx(3, abs=0.1)
    assert math.isnan(held["tempo"])


@pytest.mark.parametrize("tempo", [80, 100, 128, 150])
def test_the_tempo_of_a_steady_beat(shape_of, tempo):
    assert shape_of(np.tile(hit(0.1, 60 / tempo), 12))["tempo"] == pytest.approx(tempo, rel=0.02)


@pytest.mark.parametrize("ring", [0.3, 2.0])
def test_the_tail_is_the_time_of_27_decibels_of_decay(shape_of, ring):
    assert shape_of(hit(ring, 3))["tail"] == pytest.approx(ring * 27 / 60, rel=0.25)


def test_pitch_volume_and_tone(shape_of):
    sine = shape_of(note(1000, 1))
    assert (sine["pitch"], sine["volume"], sine["tonal"]) == pytest.approx((1000, -9, 1), rel=0.05)
    assert shape_of(hit(5, 1))["tonal"] < 0.1


def test_a_loop_neither_fades_nor_clicks_at_the_join(shape_of):
    assert shape_of(note(100, 1))["loop"] == 1
    assert shape_of(note(100, 1.0025))["loop"] == 0
    assert shape_of(note(100, 1) * np.linspace(1, 0, RATE))["loop"] == 0


def test_two_equal_channels_are_mono(shape_of):
    left, right = note(440, 1), note(660, 1)
    assert shape_of(left)["stereo"] == shape_of(np.stack([left, left], axis=1))["stereo"] == 0
    assert shape_of(np.stack([left, right], axis=1))["stereo"] == 1


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(1, 3000), st.integers(0, 9))
def test_every_attribute_with_words_is_measured_however_short_the_sound(shape_of, length, seed):
    features = shape_of(0.5 + np.random.default_rng(seed).uniform(-0.4, 0.4, length))
    assert all(math.isfinite(features[name]) for name in ATTRIBUTES if name != "tempo")
