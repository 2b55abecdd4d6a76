"""Previews for many callers at once. The latest are kept for as long as their files stay the same."""

import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from voice_search.errors import InputError
from voice_search.formats.pictures import is_svg
from voice_search.library.files import previews
from voice_search.library.files.items import version_of
from voice_search.workers import Worker, WorkerLostError

SVG_SECONDS = 20

# The SVG renderer holds the interpreter's lock, so in this process a slow drawing would stall every dialogue.
_worker, _drawing = Worker(), threading.Lock()


def thumbnail(path: Path, size: int, *, has_ground: bool = True) -> bytes:
    return _thumbnail(path, version_of(path), size, has_ground)


def waveform(path: Path) -> previews.Waveform:
    return _of_sound(previews.waveform, path, version_of(path))


def matching_gain(path: Path) -> float:
    return _of_sound(previews.matching_gain, path, version_of(path))


@lru_cache(maxsize=1024)
def _thumbnail(path: Path, version: str, size: int, has_ground: bool) -> bytes:
    if not is_svg(path):
        return previews.thumbnail(path, size, has_ground)
    try:
        with _drawing:
            return _worker.call(previews.thumbnail, path, size, has_ground, seconds=SVG_SECONDS)
    except WorkerLostError:
        raise InputError(f"{path.name} is too intricate to draw. Save it as PNG.") from None


@lru_cache(maxsize=4096)
def _of_sound(measure: Callable[[Path], Any], path: Path, version: str) -> Any:
    return measure(path)
