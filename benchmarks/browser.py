"""The real server and a real Chromium, for the page's tests and its benchmark."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
import soxr
from playwright.sync_api import Browser, Playwright

_MICROPHONE_RATE = 48_000


class Server(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def serving(home: Path, *arguments: object, stderr: int | None = None, **environment: str) -> Iterator[Server]:
    """`voice-search serve` on a free port, with this data folder."""
    command = [sys.executable, "-m", "voice_search", "serve", "--no-browser", "--port", "0", *map(str, arguments)]
    environment = os.environ | {"VOICE_SEARCH_HOME": str(home)} | environment
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, env=environment, encoding="utf-8") as process:
        try:
            if not (url := process.stdout.readline().strip()):
                raise RuntimeError("The server did not start.")
            yield Server(url, process)
        finally:
            process.terminate()


def launch(playwright: Playwright, microphone: Path | None = None) -> Browser:
    """The system's Chromium, else Playwright's own. Each time the microphone opens, it plays that WAV file once."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    flags = ["--use-fake-device-for-media-stream"]
    flags += [f"--use-file-for-fake-audio-capture={microphone}%noloop"] if microphone else []
    return playwright.chromium.launch(executable_path=path, channel=None if path else "chromium", args=flags)


def write_microphone(path: Path, utterances: Sequence[np.ndarray], rate: int, pause: float) -> None:
    """The utterances with `pause` seconds after each, over the faint hiss of any real microphone."""
    parts = [np.zeros(rate // 2), *(part for speech in utterances for part in (speech, np.zeros(round(pause * rate))))]
    samples = soxr.resample(np.concatenate(parts), rate, _MICROPHONE_RATE)
    samples *= 0.5 / np.abs(samples).max()
    soundfile.write(path, samples + np.random.default_rng(0).normal(0, 3e-4, len(samples)), _MICROPHONE_RATE, "PCM_16")
