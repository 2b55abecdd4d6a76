"""Results that are slow to make and safe to lose, kept in the user's data folder.

One result is kept a name. Its `key` must spell out every input but the package's own code.
"""

import contextlib
import gc
import hashlib
import os
import pickle
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from voice_search import paths

T = TypeVar("T")

_CHECKSUM_BYTES = 4


def cached(name: str, key: str, make: Callable[[], T]) -> T:
    result = recall(name, key)
    if result is None:
        keep(name, key, result := make())
    return result


def recall(name: str, key: str) -> Any:
    """What was kept under this name and key, or None. A damaged file counts as missing."""
    stamp = _stamp(key)
    with contextlib.suppress(OSError), _path(name).open("rb") as file:
        if file.read(len(stamp)) == stamp:
            checksum, pickled = file.read(_CHECKSUM_BYTES), file.read()
            if checksum == _checksum(pickled):
                return _unpickled(pickled)
    return None


def keep(name: str, key: str, result: object) -> None:
    import tempfile

    path, pickled = _path(name), pickle.dumps(result, pickle.HIGHEST_PROTOCOL)
    # A full or read-only disk only costs time.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.writelines([_stamp(key), _checksum(pickled), pickled])
            draft.replace(path)


def discard(name: str) -> None:
    _path(name).unlink(missing_ok=True)


def files_key(files: Iterable[Path]) -> str:
    """A key that changes when any of these files does."""
    return repr([(str(file), (status := file.stat()).st_mtime_ns, status.st_size) for file in files])


def _unpickled(pickled: bytes) -> Any:
    # The collector would otherwise scan the growing lexicon again and again, which doubles the time.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return pickle.loads(pickled)
    finally:
        if was_enabled:
            gc.enable()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def _stamp(key: str) -> bytes:
    return _digest(_code_key() + key).encode()


def _path(name: str) -> Path:
    return paths.home() / "cache" / _digest(name)


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).hexdigest()


@cache
def _code_key() -> str:
    stamps = []
    for folder, subfolders, names in os.walk(Path(__file__).parent):
        subfolders[:] = [name for name in subfolders if name not in ("__pycache__", "data", "static")]
        stamps += [(name, os.stat(f"{folder}/{name}").st_mtime_ns) for name in names]  # noqa: PTH116 (quicker)
    return repr((__file__, sorted(stamps)))
