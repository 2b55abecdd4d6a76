"""Decoding of sound files, for spoken queries and for indexed sounds alike."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from voice_search.errors import InputError

Block = tuple[np.ndarray, int]

_BLOCK_FRAMES = 1 << 18
# libsndfile is several times quicker to open a file, but reads none of these containers.
_FFMPEG_SUFFIXES = {".m4a", ".mp4", ".aac", ".webm"}


def read_blocks(path: Path) -> Iterator[Block]:
    """Yield (float32 samples of shape (frames, channels), sample rate), in bounded memory."""
    decode = _ffmpeg_blocks if path.suffix.lower() in _FFMPEG_SUFFIXES else _sndfile_blocks
    try:
        yield from decode(path)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def _sndfile_blocks(path: Path) -> Iterator[Block]:
    import soundfile

    try:
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            while len(block := sound.read(_BLOCK_FRAMES, dtype="float32", always_2d=True)):
                yield block, sound.samplerate
    except soundfile.LibsndfileError as error:
        raise _undecodable(path, error.error_string) from error


def _ffmpeg_blocks(path: Path) -> Iterator[Block]:
    import av

    try:
        with path.open("rb") as file, av.open(file, "r") as container:
            if not container.streams.audio:
                raise _undecodable(path, "it holds no sound")
            to_float = av.AudioResampler(format="fltp")
            for frame in container.decode(audio=0):
                for converted in to_float.resample(frame):
                    yield converted.to_ndarray().T, converted.sample_rate
    except av.FFmpegError as error:
        raise _undecodable(path, error.strerror) from error


def _undecodable(path: Path, cause: str) -> InputError:
    return InputError(
        f"Cannot decode {path} ({cause.rstrip('.')}). Save it again as WAV, FLAC, MP3, Ogg, AIFF or M4A."
    )
