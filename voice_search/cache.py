"""Results that are slow to make and safe to lose, kept in the user's data folder."""

import contextlib
import gc
import hashlib
import os
import pickle
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from voice_search import paths

T = TypeVar("T")


def cached(name: str, inputs: str, make: Callable[[], T]) -> T:
    """What `make` returned for the same `inputs`, code and shipped lexicon. One result is kept a name."""
    path, stamp = _path(name), _digest(_installation() + inputs).encode()
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        if file.read(len(stamp)) == stamp:
            return _unpickled(file)
    import tempfile

    result = make()
    # A full or read-only disk only costs time.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.write_bytes(stamp + pickle.dumps(result, pickle.HIGHEST_PROTOCOL))
            draft.replace(path)
    return result


def _unpickled(file: BinaryIO) -> Any:
    # The collector would otherwise scan the growing lexicon again and again, which doubles the time.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return pickle.load(file)
    finally:
        if was_enabled:
            gc.enable()


def discard(name: str) -> None:
    _path(name).unlink(missing_ok=True)


def _path(name: str) -> Path:
    return paths.home() / "cache" / _digest(name)


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).hexdigest()


@cache
def _installation() -> str:
    package = Path(__file__).parent
    folders = [package / "engine", package / "lexicon", package / "parsing", package / "library", paths.CORPUS]
    folders += [paths.LEXICON, paths.LEXICON / "terms", paths.LEXICON / "phrases"]
    files = [entry for folder in folders for entry in os.scandir(folder) if entry.is_file()]
    return repr(sorted((file.path, file.stat().st_mtime_ns) for file in files))
