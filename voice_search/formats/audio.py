"""Decoding of sound files, for spoken queries and for indexed sounds alike.

Only a decoder's verdict on the file's bytes is an `InputError`, because an index remembers it. A file that cannot
be read just now, or a decoder that does not load, is a `VoiceSearchError`.
"""

import io
import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import numpy as np

from voice_search.errors import InputError, VoiceSearchError
from voice_search.formats.samples import Block
from voice_search.native import load_library

# libsndfile is several times quicker on short files. MP3 is left to FFmpeg, because libsndfile
# cuts one short when its bit rate varies and it has no header.
_SNDFILE_SUFFIXES = {".wav", ".wave", ".bwf", ".rf64", ".w64", ".flac", ".ogg", ".oga", ".aif", ".aiff", ".aifc"}
# FFmpeg's readers, and the suffixes that only they serve. No playlists: FFmpeg would open whatever they name.
_FFMPEG_FORMATS = {
    "aac": ".aac", "ac3": ".ac3", "adx": ".adx", "aiff": "", "amr": ".amr", "ape": ".ape", "asf": ".wma",
    "au": ".au .snd", "caf": ".caf", "dsf": ".dsf", "dts": ".dts", "eac3": ".eac3", "flac": "", "iff": ".8svx",
    "matroska": ".mka .weba .webm", "mov": ".3ga .m4a .m4b .m4r", "mp3": ".mp2 .mp3", "mpc": ".mpc", "mpc8": "",
    "nistsphere": ".sph", "ogg": ".opus .spx", "tak": ".tak", "tta": ".tta", "voc": ".voc",
    "w64": "", "wav": "", "wv": ".wv", "xwma": ".xwm .xwma",
}  # fmt: skip
SUFFIXES = frozenset(_SNDFILE_SUFFIXES).union(*map(str.split, _FFMPEG_FORMATS.values()))

_BLOCK_SAMPLES = 1 << 18
_RATES = range(1000, 1_000_000)
# Float files may pass full scale, 1, by far. A sample beyond this is damage, as NaN is.
_LARGEST_SAMPLE = 1e6
_DAMAGED = "it is damaged, or not a sound file"
# The first page of a Vorbis stream, which follows a WAV header of at most this many bytes.
_VORBIS_START, _LONGEST_HEADER = re.compile(rb"OggS\x00\x02.{22}\x01vorbis", re.DOTALL), 1 << 16


def read_blocks(path: Path) -> Iterator[Block]:
    """Yield (float32 samples of shape (frames, channels), sample rate), in bounded memory.

    The samples are finite, and the rate and the channels stay the same throughout.
    """
    for samples, rate in _decode(path):
        if rate not in _RATES:
            raise _undecodable(path, f"it claims a sample rate of {rate} Hz")
        if not -_LARGEST_SAMPLE < samples.min() <= samples.max() < _LARGEST_SAMPLE:
            samples = np.where(np.abs(samples) < _LARGEST_SAMPLE, samples, 0)
        yield samples, rate


def _decode(path: Path) -> Iterator[Block]:
    try:
        sound = None
        if path.suffix.lower() in _SNDFILE_SUFFIXES:
            # Windows needs text to open any Unicode name; elsewhere only bytes can spell every name.
            sound = _open_sndfile(str(path) if sys.platform == "win32" else os.fsencode(path))
        if sound is None and (inner := _vorbis_inside_wav(path)):
            sound = _open_sndfile(inner)
        yield from _ffmpeg_blocks(path) if sound is None else _sndfile_blocks(sound, path)
    except OSError as error:
        raise VoiceSearchError(f"Cannot read {path}: {error.strerror}.") from error


def _vorbis_inside_wav(path: Path) -> io.BytesIO | None:
    """FL Studio ships its samples as whole Ogg streams behind a WAV header, which neither decoder looks past."""
    with path.open("rb") as file:
        header = file.read(_LONGEST_HEADER)
        if not (header.startswith(b"RIFF") and (found := _VORBIS_START.search(header, max(header.find(b"data"), 0)))):
            return None
        return io.BytesIO(header[found.start() :] + file.read())


@cache
def _forward_only_sndfile() -> type:
    base: Any = load_library("soundfile").SoundFile

    class ForwardOnly(base):
        # Otherwise soundfile seeks after each read, which is slow in Ogg and fails in streamed FLAC.
        def seekable(self) -> bool:
            return False

    return ForwardOnly


def _open_sndfile(file: str | bytes | io.BytesIO) -> Any:
    """The open file, or None for one that FFmpeg should judge: misnamed, unfinished or in a rare codec."""
    soundfile = load_library("soundfile")
    try:
        sound = _forward_only_sndfile()(file)
    except soundfile.LibsndfileError:
        return None
    if sound.frames and sound.format != "MP3":
        return sound
    sound.close()
    return None


def _sndfile_blocks(sound: Any, path: Path) -> Iterator[Block]:
    soundfile = load_library("soundfile")
    frames = min(sound.frames, _BLOCK_SAMPLES // sound.channels)
    try:
        with sound:
            while len(block := sound.read(frames, dtype="float32", always_2d=True)):
                yield block, sound.samplerate
    except soundfile.LibsndfileError as error:
        _read_through(path)
        raise _undecodable(path, error.error_string) from error


def _ffmpeg_blocks(path: Path) -> Iterator[Block]:
    av = load_library("av")
    options = {"format_whitelist": ",".join(_FFMPEG_FORMATS)}
    # Japanese tags are often in CP932, and PyAV before 19 refuses the file for that unless told otherwise.
    lenient = {"metadata_errors": "ignore"} if int(av.__version__.partition(".")[0]) < 19 else {}
    try:
        with av.open(f"file:{path}", container_options=options, **lenient) as container:
            if not container.streams.audio:
                raise _undecodable(path, "it holds no sound")
            if not getattr(container.streams.audio[0].codec_context, "sample_rate", 0):
                raise _undecodable(path, _DAMAGED)  # FFmpeg went by the suffix, and found nothing that it can decode
            yield from _as_blocks(_intact_frames(container))
    except av.error.MemoryError as error:
        raise VoiceSearchError(f"Cannot decode {path}: there is not enough memory.") from error
    except av.FFmpegError as error:
        _read_through(path)
        raise _undecodable(path, _DAMAGED) from error


def _read_through(path: Path) -> None:
    """Raise the system's error if there is one. A decoder reports a failing drive as it does a damaged file."""
    with path.open("rb") as file:
        while file.read(1 << 20):
            pass


def _intact_frames(container: Any) -> Iterator[Any]:
    """Skip damaged packets as players do: a cut-off end, or a tag between two joined MP3 files."""
    av = load_library("av")
    for packet in container.demux(audio=0):
        try:
            yield from packet.decode()
        except av.InvalidDataError:
            continue


def _as_blocks(frames: Iterator[Any]) -> Iterator[Block]:
    """Convert to the first frame's rate and channels, which a joined file may change on the way."""
    av = load_library("av")
    first = None
    for (_, layout, rate), run in groupby(frames, lambda f: (f.format.name, f.layout.name, f.sample_rate)):
        first = first or (layout, rate)
        convert = av.AudioResampler("flt", *first, frame_size=1 << 15)
        for frame in chain(run, [None]):
            for block in convert.resample(frame):
                yield block.to_ndarray().reshape(block.samples, -1), block.sample_rate


def _undecodable(path: Path, cause: str) -> InputError:
    return InputError(f"Cannot decode {path} ({cause.rstrip('.')}). Save it again as WAV, FLAC, MP3, Ogg, AIFF or M4A.")
