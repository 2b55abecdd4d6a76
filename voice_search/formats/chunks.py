"""The text chunks of WAV, RF64 and AIFF files, as bytes.

Tag libraries read neither `bext` nor `iXML`, and take INFO for UTF-8, which Japanese editors do not write.
"""

import io
from collections.abc import Container, Iterator
from itertools import islice
from typing import BinaryIO, Literal

MAX_CHUNKS = 1000
MAX_CHUNK_BYTES = 4_000_000

_Order = Literal["little", "big"]
_ORDERS: dict[bytes, _Order] = {b"RIFF": "little", b"RF64": "little", b"BW64": "little", b"RIFX": "big", b"FORM": "big"}


def has_chunks(start: bytes) -> bool:
    return start[:4] in _ORDERS


def read_chunks(file: BinaryIO, wanted: Container[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """The name and content of each wanted chunk, before the sound or after it. INFO's fields count as chunks."""
    file.seek(0)
    order = _ORDERS[file.read(12)[:4]]
    for name, size in islice(_walk(file, order), MAX_CHUNKS):
        if name == b"LIST" and file.read(4) == b"INFO":
            info = io.BytesIO(file.read(min(max(0, size - 4), MAX_CHUNK_BYTES)))
            fields = islice(_walk(info, order), MAX_CHUNKS)
            yield from ((field, info.read(length)) for field, length in fields if field in wanted)
        elif name in wanted:
            yield name, file.read(min(size, MAX_CHUNK_BYTES))


def _walk(file: BinaryIO, order: _Order) -> Iterator[tuple[bytes, int]]:
    """Each name and size, with the file at that chunk's content."""
    long_size, here = 0, file.tell()
    end = file.seek(0, io.SEEK_END)
    file.seek(here)
    while len(header := file.read(8)) == 8:
        name, size, start = header[:4], int.from_bytes(header[4:], order), file.tell()
        if name == b"ds64":
            long_size = int.from_bytes(file.read(16)[8:], order)
        elif name == b"data" and size == 0xFFFFFFFF:
            size = long_size or size
        size = min(size, end - start)
        yield name, size
        file.seek(start + size)
        # An odd chunk should be followed by a zero, which some programs leave out.
        if size % 2 and file.read(1).isalnum():
            file.seek(start + size)
