import os
import sys
from pathlib import Path

import av
import numpy as np
import pytest
import soundfile
import soxr
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_search.analysis.sound.passages import PASSAGE_SAMPLES, Passages
from voice_search.analysis.sound.signal import analyse
from voice_search.errors import InputError, VoiceSearchError
from voice_search.formats.audio import read_blocks

ROOT = Path(__file__).parents[1]
CORPUS = ROOT / "corpus" / "sounds"
AXES = list(yaml.safe_load((ROOT / "lexicon" / "axes.yaml").read_bytes()))
RATE = 44100


@pytest.fixture(scope="module")
def jingle():
    return soundfile.read(CORPUS / "fanfare-02.ogg", dtype="float32")[0].mean(axis=1)


def write(path, samples, rate=RATE, subtype=None):
    soundfile.write(path, samples, rate, subtype)
    return path


def encode(path, samples, codec, rate=RATE, **options):
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream(codec, rate, layout="mono")
        stream.bit_rate = 128_000
        frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "flt", "mono")
        frame.sample_rate, frame.pts = rate, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def levels(path):
    return {axis: mean for axis, (mean, _) in analyse(path).levels.items()}


@pytest.fixture
def like_the_jingle(tmp_path, jingle):
    expected = levels(write(tmp_path / "clean.wav", jingle, subtype="FLOAT"))
    return lambda within: pytest.approx(expected, abs=within)


def impact(hertz, ring, cutoff):
    """A struck object: three dying modes and a burst of noise below the cut-off."""
    time = np.arange(RATE // 2) / RATE
    modes = sum(np.sin(2 * np.pi * hertz * ratio * time) / ratio**2 for ratio in (1, 2.3, 3.9))
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=len(time)))
    burst = np.fft.irfft(spectrum / (1 + (np.fft.rfftfreq(len(time), 1 / RATE) / cutoff) ** 4))
    return 0.3 * (modes * np.exp(-time / ring) + burst / burst.std() * 0.3 * np.exp(-time / 0.01))


@pytest.mark.parametrize(
    ("name", "subtype", "rate"),
    [
        ("a.wav", "PCM_16", 44100),
        ("a.WAV", "PCM_24", 96000),
        ("a.wav", "DOUBLE", 22050),
        ("山田の音.flac", "PCM_24", 48000),
        ("a.aiff", "PCM_16", 32000),
        ("a.ogg", "VORBIS", 48000),
        ("a.ogg", "OPUS", 48000),
        ("a.mp3", None, 44100),
    ],
)
def test_format_and_rate_hardly_matter(tmp_path, jingle, like_the_jingle, name, subtype, rate):
    path = write(tmp_path / name, soxr.resample(jingle, RATE, rate), rate, subtype)
    assert levels(path) == like_the_jingle(0.15)
    assert analyse(path).features["seconds"] == pytest.approx(len(jingle) / RATE, abs=0.03)


@pytest.mark.parametrize("name", ["a.m4a", "really-m4a.mp3", "really-m4a.wav"])
def test_m4a_is_read_whatever_it_is_called(tmp_path, jingle, like_the_jingle, name):
    path = encode(tmp_path / "made.m4a", jingle, "aac").rename(tmp_path / name)
    assert levels(path) == like_the_jingle(0.15)


@pytest.mark.parametrize("gains", [(1, 1), (1, -1), (0, 1), (0.5, 0.5, 1, 0, -0.2, 0.2)])
def test_channels_neither_cancel_nor_dilute(tmp_path, jingle, like_the_jingle, gains):
    assert levels(write(tmp_path / "a.wav", np.outer(jingle, gains))) == like_the_jingle(0.05)


def test_silence_around_a_sound_changes_only_its_length(tmp_path, jingle, like_the_jingle):
    path = write(tmp_path / "a.wav", np.pad(jingle, (9 * RATE + 123, 12 * RATE)))
    assert levels(path) == like_the_jingle(0.05)
    assert analyse(path).features["seconds"] == pytest.approx(21 + (len(jingle) + 123) / RATE)


def test_offset_and_damaged_samples_are_not_heard(tmp_path, jingle, like_the_jingle):
    assert levels(write(tmp_path / "offset.wav", jingle + 0.1)) == like_the_jingle(0.1)
    damaged = jingle.copy()
    damaged[[-3000, -2000, -1000]] = np.nan, np.inf, -1e30
    assert levels(write(tmp_path / "nan.wav", damaged, subtype="FLOAT")) == like_the_jingle(0.05)


def test_a_quiet_copy_is_weaker_with_the_same_timbre(tmp_path, jingle):
    loud, quiet = (levels(write(tmp_path / "a.wav", jingle * gain, subtype="FLOAT")) for gain in (1, 0.1))
    assert quiet["strong"] < loud["strong"] - 0.2
    assert quiet["bright"] == pytest.approx(loud["bright"], abs=0.05)


def test_silence_is_weak_and_otherwise_unknown(tmp_path):
    result = analyse(write(tmp_path / "a.wav", np.zeros(RATE)))
    assert (result.features["seconds"], result.levels["strong"], result.levels["bright"]) == (1, (1, 1), (3, 1))


def test_a_long_file_is_taken_in_bounded_pieces(tmp_path):
    path = write(tmp_path / "a.wav", np.random.default_rng(0).uniform(-0.5, 0.5, 65 * 8000), 8000)
    passages = Passages(path)
    assert [len(passage) for passage in passages][:-1] == [PASSAGE_SAMPLES] * 6
    assert passages.recording.seconds == 65
    assert max(block.size for block, _ in read_blocks(path)) <= 1 << 18


def test_a_recording_whose_header_was_never_finished_is_read(tmp_path, jingle, like_the_jingle):
    path = write(tmp_path / "a.wav", jingle)
    path.write_bytes(path.read_bytes()[:40] + bytes(4) + path.read_bytes()[44:])
    assert levels(path) == like_the_jingle(0.05)


def test_joined_mp3_files_of_different_rates_are_read_to_the_end(tmp_path, jingle):
    parts = [
        encode(tmp_path / "part.mp3", jingle[:rate], "mp3", rate, write_xing="0").read_bytes()
        for rate in (44100, 32000)
    ]
    (tmp_path / "joined.mp3").write_bytes(b"".join(parts))
    assert len({rate for _, rate in read_blocks(tmp_path / "joined.mp3")}) == 1
    assert analyse(tmp_path / "joined.mp3").features["seconds"] == pytest.approx(2, abs=0.2)


def test_tags_in_cp932_do_no_harm(tmp_path, jingle, like_the_jingle):
    path = write(tmp_path / "a.wav", jingle)
    tag = b"LIST\x10\0\0\0INFOINAM\x04\0\0\0" + "爆発".encode("cp932")
    (tmp_path / "a.mp3").write_bytes(path.read_bytes()[:36] + tag + path.read_bytes()[36:])
    assert levels(tmp_path / "a.mp3") == like_the_jingle(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows names that are not Unicode")
@pytest.mark.parametrize("suffix", [".wav", ".mp3"])
def test_a_name_from_a_japanese_zip_is_opened(tmp_path, jingle, like_the_jingle, suffix):
    name = os.fsdecode("音".encode("cp932")) + suffix
    assert levels(write(tmp_path / f"a{suffix}", jingle).rename(tmp_path / name)) == like_the_jingle(0.15)


@pytest.mark.parametrize("suffix", [".wav", ".ogg", ".mp3", ".m4a"])
@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>", b"ffconcat version 1.0\nfile other.wav\n"])
def test_what_is_not_sound_gets_one_message(tmp_path, capfd, jingle, suffix, content):
    write(tmp_path / "other.wav", jingle)
    (tmp_path / f"bad{suffix}").write_bytes(content)
    with pytest.raises(InputError, match=rf"bad\{suffix}.*Save it again"):
        analyse(tmp_path / f"bad{suffix}")
    assert capfd.readouterr().err == ""


def test_missing_and_empty_files_name_the_cause(tmp_path):
    with pytest.raises(VoiceSearchError, match="No such file"):
        analyse(tmp_path / "gone.wav")
    with pytest.raises(InputError, match="no sound"):
        analyse(write(tmp_path / "empty.wav", np.zeros(0)))


@pytest.mark.filterwarnings("error")
@settings(max_examples=60, deadline=None)
@given(
    st.lists(st.floats(width=32), min_size=1, max_size=40),
    st.sampled_from([1, 30, 900]),
    st.sampled_from([8000, 44100, 192000]),
    st.integers(1, 3),
)
def test_any_samples_give_levels_on_every_axis(tmp_path_factory, values, repeats, rate, channels):
    samples = np.resize(np.float32(values), (len(values) * repeats, channels))
    result = analyse(write(tmp_path_factory.getbasetemp() / "any.wav", samples, rate, "FLOAT"))
    assert list(result.levels) == AXES
    assert all(1 <= mean <= 5 and 0 <= spread <= 1 for mean, spread in result.levels.values())
    assert result.features["seconds"] == len(samples) / rate


@pytest.mark.parametrize(("hertz", "ring", "cutoff"), [(300, 0.02, 3000), (700, 0.1, 6000), (1800, 0.05, 9000)])
def test_bigger_objects_are_heavier_and_thuds_are_softer(tmp_path, hertz, ring, cutoff):
    small = levels(write(tmp_path / "a.wav", impact(hertz, ring, cutoff)))
    big = levels(write(tmp_path / "a.wav", impact(hertz / 2, ring * 1.5, cutoff)))
    thud = levels(write(tmp_path / "a.wav", impact(90, 0.04, 400)))
    assert big["light"] < small["light"] - 0.2
    assert thud["soft"] > max(small["soft"], big["soft"]) + 0.3


@pytest.mark.parametrize(
    ("axis", "more", "less"),
    [
        ("complex", "rubble-01", "beep-01"),
        ("bright", "sparkle-01", "drone-01"),
        ("soft", "pad-01", "glass-01"),
        ("warm", "lullaby-02", "sparkle-04"),
        ("light", "bird-02", "impact-01"),
        ("vague", "pad-02", "click-02"),
        ("strong", "explosion-01", "drop-01"),
        ("energetic", "powerup-01", "bell-06"),
        ("delight", "victory-01", "lament-05"),
        ("sadness", "lament-02", "coin-01"),
        ("terror", "roar-01", "confirm-01"),
        ("stability", "bell-06", "glitch-01"),
        ("anger", "riff-01", "lullaby-01"),
        ("eerie", "ghost-03", "correct-01"),
        ("refreshing", "sparkle-02", "growl-01"),
    ],
)
def test_plain_opposites_lie_far_apart(axis, more, less):
    assert levels(CORPUS / f"{more}.ogg")[axis] > levels(CORPUS / f"{less}.ogg")[axis] + 1


def test_opus_and_webm_are_read(tmp_path, jingle, like_the_jingle):
    for name in ("a.opus", "a.webm"):
        path = encode(tmp_path / name, soxr.resample(jingle, RATE, 48000), "libopus", 48000)
        assert levels(path) == like_the_jingle(0.15)
