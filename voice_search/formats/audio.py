"""Decoding of sound files, for spoken queries and for indexed sounds alike."""

import os
import sys
from collections.abc import Iterator
from functools import cache
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import numpy as np

from voice_search.errors import InputError

Block = tuple[np.ndarray, int]

_BLOCK_SAMPLES = 1 << 18
_RATES = range(1000, 1_000_000)
# Float files may pass full scale, 1, by far. A sample beyond this is damage, as NaN is.
_LARGEST_SAMPLE = 1e6
# libsndfile is several times quicker on short files. MP3 is left to FFmpeg, because libsndfile
# cuts one short when its bit rate varies and it has no header.
_SNDFILE_SUFFIXES = {".wav", ".flac", ".ogg", ".oga", ".aif", ".aiff", ".aifc"}
# No playlists: FFmpeg would open whatever they name.
_FFMPEG_FORMATS = "aac,aiff,amr,asf,au,caf,flac,matroska,mov,mp3,ogg,w64,wav"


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
    sound = _open_sndfile(path) if path.suffix.lower() in _SNDFILE_SUFFIXES else None
    return _ffmpeg_blocks(path) if sound is None else _sndfile_blocks(sound, path)


@cache
def _forward_only_sndfile() -> type:
    import soundfile

    class ForwardOnly(soundfile.SoundFile):
        # Otherwise soundfile seeks after each read, which is slow in Ogg and fails in streamed FLAC.
        def seekable(self) -> bool:
            return False

    return ForwardOnly


def _open_sndfile(path: Path) -> Any:
    """The open file, or None for one that FFmpeg should judge: misnamed, unfinished or in a rare codec."""
    import soundfile

    try:
        # Windows needs text to open any Unicode name; elsewhere only bytes can spell every name.
        sound = _forward_only_sndfile()(str(path) if sys.platform == "win32" else os.fsencode(path))
    except soundfile.LibsndfileError:
        return None
    if sound.frames and sound.format != "MP3":
        return sound
    sound.close()
    return None


def _sndfile_blocks(sound: Any, path: Path) -> Iterator[Block]:
    import soundfile

    frames = min(sound.frames, _BLOCK_SAMPLES // sound.channels)
    try:
        with sound:
            while len(block := sound.read(frames, dtype="float32", always_2d=True)):
                yield block, sound.samplerate
    except soundfile.LibsndfileError as error:
        raise _undecodable(path, error.error_string) from error


def _ffmpeg_blocks(path: Path) -> Iterator[Block]:
    import av

    try:
        path.open("rb").close()  # The system words its own refusals best.
        options = {"format_whitelist": _FFMPEG_FORMATS}
        # Tags are not used, and Japanese ones are often in CP932.
        with av.open(f"file:{path}", container_options=options, metadata_errors="ignore") as container:
            if not container.streams.audio:
                raise _undecodable(path, "it holds no sound")
            yield from _as_blocks(_intact_frames(container))
    except av.FFmpegError as error:
        raise _undecodable(path, "it is damaged, or not a sound file") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def _intact_frames(container: Any) -> Iterator[Any]:
    """Skip damaged packets as players do: a cut-off end, or a tag between two joined MP3 files."""
    import av

    for packet in container.demux(audio=0):
        try:
            yield from packet.decode()
        except av.InvalidDataError:
            continue


def _as_blocks(frames: Iterator[Any]) -> Iterator[Block]:
    """Convert to the first frame's rate and channels, which a joined file may change on the way."""
    import av

    first = None
    for (_, layout, rate), run in groupby(frames, lambda f: (f.format.name, f.layout.name, f.sample_rate)):
        first = first or (layout, rate)
        convert = av.AudioResampler("flt", *first, frame_size=1 << 15)
        for frame in chain(run, [None]):
            for block in convert.resample(frame):
                yield block.to_ndarray().reshape(block.samples, -1), block.sample_rate


def _undecodable(path: Path, cause: str) -> InputError:
    return InputError(f"Cannot decode {path} ({cause.rstrip('.')}). Save it again as WAV, FLAC, MP3, Ogg, AIFF or M4A.")
