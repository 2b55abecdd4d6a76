"""Results that are slow to make and safe to lose, kept in the user's data folder.

One result is kept a name. Its `key` must spell out every input but the package's own code.
"""

import contextlib
import gc
import os
import pickle
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from io import BufferedReader
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from voice_search import paths

T = TypeVar("T")

# A file holds a stamp, the number of pieces, each one's size and checksum, and the pieces: a pickle, then its arrays.
_NUMBER = np.dtype("<u8")
_BLOCK = 4096


def cached(name: str, key: str, make: Callable[[], T], holds: Callable[[T], bool] = lambda _: True) -> T:
    """`holds` may refuse a kept result, for inputs that the key does not spell out."""
    result = recall(name, key)
    if result is None or not holds(result):
        keep(name, key, result := make())
    return result


def cached_file(path: Path, read: Callable[[Path], T]) -> T:
    return cached(path.name, files_key([path]), lambda: read(path))


def recall(name: str, key: str) -> Any:
    """What was kept under this name and key, or None. A damaged file counts as missing."""
    stamp = _stamp(key)
    with contextlib.suppress(OSError), _path(name).open("rb") as file:
        if file.read(len(stamp)) == stamp and (pieces := _read_pieces(file)):
            return _unpickled(pieces)
    return None


def keep(name: str, key: str, result: object) -> None:
    import tempfile

    # Arrays are written and read in place, since a copy would double the memory that a large library needs.
    arrays: list[pickle.PickleBuffer] = []
    pickled = pickle.dumps(result, pickle.HIGHEST_PROTOCOL, buffer_callback=arrays.append)
    path, pieces = _path(name), [memoryview(pickled), *(array.raw() for array in arrays)]
    numbers = [len(pieces), *(number for piece in pieces for number in (len(piece), _checksum(piece)))]
    # A full or read-only disk only costs time.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.writelines([_stamp(key), np.array(numbers, _NUMBER).tobytes(), *pieces])
            draft.replace(path)


def discard(name: str) -> None:
    _path(name).unlink(missing_ok=True)


def digest(text: str) -> str:
    """It tells apart texts that nobody made to collide, and spares every command the loading of OpenSSL."""
    data = text.encode(errors="surrogatepass")
    return f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}{zlib.adler32(data):08x}"


def files_key(files: Iterable[Path]) -> str:
    """A key that changes when any of these files does."""
    return repr([(str(file), (status := file.stat()).st_mtime_ns, status.st_size) for file in files])


def _read_pieces(file: BufferedReader) -> list[memoryview] | None:
    length, count = os.fstat(file.fileno()).st_size, int.from_bytes(file.read(_NUMBER.itemsize), "little")
    if 2 * count * _NUMBER.itemsize > length - file.tell():
        return None
    listed = np.frombuffer(file.read(2 * count * _NUMBER.itemsize), _NUMBER).reshape(-1, 2).tolist()
    if sum(size for size, _ in listed) != length - file.tell():
        return None
    pieces = [np.empty(size, np.uint8).data for size, _ in listed]
    for piece, (size, checksum) in zip(pieces, listed, strict=True):
        if file.readinto(piece) != size or _checksum(piece) != checksum:
            return None
    return pieces


def _unpickled(pieces: list[memoryview]) -> Any:
    # The collector would otherwise scan the growing lexicon again and again, which doubles the time.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return pickle.loads(pieces[0], buffers=pieces[1:])
    finally:
        if was_enabled:
            gc.enable()


def _checksum(piece: memoryview) -> int:
    """A CRC of the sums of blocks, which is several times as quick as one of every byte."""
    whole = len(piece) - len(piece) % _BLOCK
    sums = np.frombuffer(piece[:whole], _NUMBER).reshape(-1, _BLOCK // _NUMBER.itemsize).sum(axis=1)
    return zlib.crc32(piece[whole:], zlib.crc32(sums.data))


def _stamp(key: str) -> bytes:
    return digest(_code_key() + key).encode()


def _path(name: str) -> Path:
    return paths.home() / "cache" / digest(name)


@cache
def _code_key() -> str:
    stamps = []
    for folder, subfolders, names in os.walk(Path(__file__).parent):
        subfolders[:] = [name for name in subfolders if name not in ("__pycache__", "data", "static")]
        stamps += [(name, os.stat(f"{folder}/{name}").st_mtime_ns) for name in names]  # noqa: PTH116 (quicker)
    return repr((__file__, sorted(stamps)))
