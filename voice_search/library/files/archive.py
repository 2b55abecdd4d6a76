"""Items' files as a zip, which is sent as it grows."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from voice_search.errors import InputError
from voice_search.library.files.items import ItemFile

_BLOCK_BYTES = 1 << 20


def zipped(files: Sequence[ItemFile]) -> Iterator[bytes]:
    """Files keep their subfolders, and those of several sources stand under each source's name."""
    outlet, taken = _Outlet(), set[str]()
    has_several_sources = len({file.source.key for file in files}) > 1
    with zipfile.ZipFile(outlet, "w") as archive:
        for file in files:
            top = Path(file.source.key).name.encode(errors="replace").decode() if has_several_sources else ""
            try:
                path = file.checked()
            except InputError:  # gone since the picks were listed
                continue
            entry = zipfile.ZipInfo.from_file(path, _unused(top / file.relative_path, taken), strict_timestamps=False)
            # Some unpackers cannot stream an entry that is only stored.
            entry.compress_type = zipfile.ZIP_DEFLATED
            with path.open("rb") as source, archive.open(entry, "w") as target:
                while block := source.read(_BLOCK_BYTES):
                    target.write(block)
                    yield outlet.drain()
    yield outlet.drain()


def _unused(wanted: PurePosixPath, taken: set[str]) -> str:
    name, copy = wanted, 1
    while str(name).casefold() in taken:
        copy += 1
        name = wanted.with_stem(f"{wanted.stem} ({copy})")
    taken.add(str(name).casefold())
    return str(name)


class _Outlet(io.RawIOBase):
    """A file that cannot seek, so that the zip is written strictly forward."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, part: Any) -> int:
        self._parts.append(bytes(part))
        return len(part)

    def drain(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)
