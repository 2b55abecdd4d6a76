"""The microphone and the loudspeaker, through sounddevice."""

import queue
import re
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from voice_search.errors import InputError, VoiceSearchError
from voice_search.formats.audio import read_blocks
from voice_search.formats.samples import Block, first_seconds, mono, resampled
from voice_search.native import load_failure
from voice_search.speech.recogniser import RATE
from voice_search.text import fold

_BLOCK_SECONDS = 0.02
_STALLED_SECONDS = 3
_MOST_QUEUED_BLOCKS = 3000
# A room goes on ringing for a moment after playback ends.
_ECHO_SECONDS = 0.3


class Microphone:
    """Use as a context manager. `device` is a number or part of a name; None is the system's default."""

    def __init__(self, device: str | None = None) -> None:
        sounddevice = _sounddevice()
        try:
            chosen = input_named(device, sounddevice.query_devices(), sounddevice.query_hostapis()) if device else None
            info = sounddevice.query_devices(chosen, "input")
        except (ValueError, OverflowError, sounddevice.PortAudioError) as error:
            raise _no_such_input(sounddevice, device) from error
        self.name: str = info["name"]
        self._device, self._channels = info["index"], min(2, info["max_input_channels"])
        # Many devices refuse 16 kHz, so we take their own rate.
        self._rate = int(info["default_samplerate"])
        self._queue: queue.Queue[np.ndarray] = queue.Queue(_MOST_QUEUED_BLOCKS)
        self._is_deaf = False

    def __enter__(self) -> "Microphone":
        sounddevice = _sounddevice()
        try:
            self._stream = sounddevice.InputStream(
                self._rate, int(self._rate * _BLOCK_SECONDS), self._device, self._channels, "float32", "low",
                callback=self._receive,
            )  # fmt: skip
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise VoiceSearchError(
                f"Cannot open the microphone {self.name} ({error}). Close other programs that use it, "
                "or choose another with --device."
            ) from error
        return self

    def __exit__(self, *_: object) -> None:
        self._stream.close()

    def blocks(self) -> Iterator[np.ndarray]:
        """Mono audio at `RATE`, for as long as the microphone delivers."""
        return resampled(self._received(), RATE, quality="MQ")

    def _received(self) -> Iterator[Block]:
        while True:
            try:
                yield mono(self._queue.get(timeout=_STALLED_SECONDS)), self._rate
            except queue.Empty:
                raise VoiceSearchError(
                    f"The microphone {self.name} stopped delivering sound. Plug it in again and start over."
                ) from None

    @contextmanager
    def deaf(self) -> Iterator[None]:
        """Hear nothing meanwhile, so that our own playback never becomes a query."""
        self._is_deaf = True
        try:
            yield
            time.sleep(_ECHO_SECONDS)
        finally:
            self._is_deaf = False

    def _receive(self, block: np.ndarray, *_: object) -> None:
        if not self._is_deaf and not self._queue.full():
            self._queue.put_nowait(block.copy())


def input_named(wanted: str, devices: Sequence[Mapping[str, Any]], host_apis: Sequence[Mapping[str, Any]]) -> int:
    """The number of the one input that a number or words of a name mean, else ValueError.

    Windows lists a microphone once for each host API, so only the first API with any match counts.
    """
    if wanted.isdecimal():
        return int(wanted)
    words = re.compile(".*".join(map(re.escape, fold(wanted).split())))
    for number, api in enumerate(host_apis):
        inputs = [one for one in devices if one["hostapi"] == number and one["max_input_channels"]]
        names = {one["index"]: (fold(one["name"]), fold(f"{one['name']}, {api['name']}")) for one in inputs}
        exact = [index for index in names if fold(wanted) in names[index]]
        if found := exact or [index for index in names if words.search(names[index][1])]:
            [index] = found
            return index
    raise ValueError(wanted)


def play(path: Path, seconds: float) -> None:
    """Play the start of a sound file, and wait until it has been heard."""
    sounddevice = _sounddevice()
    try:
        output = sounddevice.query_devices(kind="output")
        rate, channels = int(output["default_samplerate"]), min(2, output["max_output_channels"])
        if parts := list(resampled(first_seconds(read_blocks(path), seconds), rate)):
            sounddevice.play(np.concatenate(parts)[:, :channels].clip(-1, 1), rate, blocking=True)
    except sounddevice.PortAudioError as error:
        raise VoiceSearchError(f"Cannot play sound ({error}). Check the system's output device.") from error


def _sounddevice() -> Any:
    try:
        import sounddevice
    except (ImportError, OSError) as error:
        # Elsewhere the package brings PortAudio with it.
        if sys.platform != "linux" or isinstance(error, ImportError):
            raise load_failure("sounddevice", error) from error
        raise VoiceSearchError(
            "The microphone needs the PortAudio library. Install it (Debian and Ubuntu: `sudo apt install "
            "libportaudio2`), or use `voice-search serve`, which listens through the browser."
        ) from error
    return sounddevice


def _no_such_input(sounddevice: Any, device: str | None) -> VoiceSearchError:
    inputs = [f"{one['index']} ({one['name']})" for one in sounddevice.query_devices() if one["max_input_channels"]]
    if not inputs:
        return VoiceSearchError(
            "No microphone was found. Plug one in, or type the query: `voice-search search ふわふわ`."
        )
    cause = f"{device} does not name exactly one microphone" if device else "There is no default microphone"
    return InputError(f"{cause}. Give --device one of: {', '.join(inputs)}.")
