"""Every kind of sound file gives the same samples, and only a decoder's verdict calls one broken."""

import struct
import sys

import av
import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from voice_search import InputError, VoiceSearchError
from voice_search.formats import audio
from voice_search.formats.audio import SUFFIXES, read_blocks
from voice_search.formats.samples import first_seconds, mono, resampled

RATE = 48_000
TONE = (0.3 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)).astype(np.float32)
# Suffix, FFmpeg's writer and its codec.
WRITTEN = """
    .aac adts aac, .ac3 ac3 ac3, .adx adx adpcm_adx, .aif aiff pcm_s24be, .aifc aiff adpcm_ima_qt, .au au pcm_mulaw,
    .bwf wav pcm_s24le, .caf caf alac, .caf caf pcm_s16be, .caf caf adpcm_ima_qt, .eac3 eac3 eac3, .flac flac flac,
    .m4a ipod aac, .m4a ipod alac, .m4r ipod aac, .mka matroska flac, .mp2 mp2 mp2, .mp3 mp3 mp3, .opus ogg libopus,
    .snd au pcm_s16be, .tta tta tta, .voc voc pcm_s16le, .w64 w64 pcm_f32le, .wav wav adpcm_ms, .wav wav mp3,
    .webm webm libopus, .wma asf wmav2, .wv wv wavpack
"""


def encode(path, writer, codec):
    with av.open(str(path), "w", writer) as container:
        stream = container.add_stream(codec, RATE, layout="mono")
        stream.codec_context.bit_rate = 128_000
        frame = av.AudioFrame.from_ndarray(TONE[None], "flt", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def samples_of(path):
    return np.concatenate([mono(block) for block, _ in read_blocks(path)])


def assert_is_the_tone(path):
    samples = samples_of(path)
    assert path.suffix in SUFFIXES
    assert len(samples) == pytest.approx(RATE, rel=0.05)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440
    assert samples.std() == pytest.approx(TONE.std(), rel=0.1)


@pytest.mark.parametrize(("suffix", "writer", "codec"), [one.split() for one in WRITTEN.split(",")])
def test_what_ffmpeg_writes_is_read(tmp_path, suffix, writer, codec):
    assert_is_the_tone(encode(tmp_path / f"山田 100%d{suffix}", writer, codec))


@pytest.mark.parametrize(("suffix", "writer"), [(".rf64", "RF64"), (".8svx", "SVX"), (".sph", "NIST"), (".caf", "CAF")])
def test_what_libsndfile_writes_is_read(tmp_path, suffix, writer):
    soundfile.write(tmp_path / f"a{suffix}", TONE, RATE, format=writer)
    assert_is_the_tone(tmp_path / f"a{suffix}")


def test_ffmpeg_has_every_reader_that_we_name():
    assert set(audio._FFMPEG_FORMATS) <= {name for names in av.formats_available for name in names.split(",")}


def chunk(name, content):
    return name + struct.pack("<I", len(content)) + content + bytes(len(content) % 2)


@pytest.mark.parametrize("tag", [0x674F, 0x6771])
@pytest.mark.parametrize("more", [b"", chunk(b"smpl", bytes(36)) + chunk(b"LIST", b"INFO" + chunk(b"ISFT", b"a DAW"))])
def test_vorbis_inside_a_wav_is_that_vorbis(tmp_path, tag, more):
    soundfile.write(tmp_path / "a.ogg", TONE, RATE)
    form = chunk(b"fmt ", struct.pack("<HHIIHH", tag, 1, RATE, 2 * RATE, 2, 16))
    data = chunk(b"data", (tmp_path / "a.ogg").read_bytes())
    (tmp_path / "a.wav").write_bytes(chunk(b"RIFF", b"WAVE" + form + more + data + more))
    assert np.array_equal(samples_of(tmp_path / "a.wav"), samples_of(tmp_path / "a.ogg"))


@pytest.mark.parametrize("suffix", sorted(SUFFIXES))
def test_noise_under_any_suffix_is_a_verdict(tmp_path, suffix):
    (tmp_path / f"a{suffix}").write_bytes(np.random.default_rng(0).bytes(5000))
    with pytest.raises(InputError, match="Save it again"):
        list(read_blocks(tmp_path / f"a{suffix}"))


@pytest.mark.parametrize("name", ["gone.wav", "gone.m4a", "folder.wav", "folder.m4a"])
def test_a_file_that_cannot_be_read_is_not_called_broken(tmp_path, name):
    if name.startswith("folder"):
        (tmp_path / name).mkdir()
    with pytest.raises(VoiceSearchError, match="Cannot read") as raised:
        list(read_blocks(tmp_path / name))
    assert not isinstance(raised.value, InputError)


@pytest.mark.parametrize(("library", "error", "kind"), [("av", ImportError, "mp3"), ("soundfile", OSError, "wav")])
def test_a_decoder_that_does_not_load_is_not_the_files_fault(tmp_path, monkeypatch, library, error, kind):
    path = encode(tmp_path / f"a.{kind}", kind, "mp3")
    (tmp_path / f"{library}.py").write_text(f"raise {error.__name__}('DLL load failed')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, library)
    with pytest.raises(VoiceSearchError, match=rf"{library} cannot be loaded \(DLL load failed\). Install") as raised:
        list(read_blocks(path))
    assert not isinstance(raised.value, InputError)


@given(st.lists(st.integers(0, RATE), max_size=5), st.sampled_from([8000, 44_100]), st.sampled_from([0.25, 0.5, 2]))
def test_resampling_does_not_depend_on_the_blocks(cuts, rate, seconds):
    blocks = [(block, RATE) for block in np.split(TONE, sorted(cuts))]
    samples = np.concatenate(list(resampled(first_seconds(blocks, seconds), rate)))
    expected = 0.3 * np.sin(2 * np.pi * 440 * np.arange(min(seconds, 1) * rate) / rate)
    np.testing.assert_allclose(samples[200:-200], expected[200:-200], atol=1e-4)
